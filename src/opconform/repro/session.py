"""A whole repro: find the failure, shrink it, write it, and confirm what was written."""

from __future__ import annotations

import contextlib
import difflib
import glob
import io
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from opconform.errors import InputError
from opconform.extensions import configured_catalogue
from opconform.reference.graphs.composite import is_graph
from opconform.render.blame import describe_blame
from opconform.render.text import counted, describe_element, failure_in_brief
from opconform.repro import moves, script
from opconform.repro.attempts import Replay, Replayer, with_sample
from opconform.repro.casefile import case_text
from opconform.repro.judgement import judgement
from opconform.repro.literals import Literals
from opconform.repro.shrink import Shrinker, isolate
from opconform.results.atomic import replace_file
from opconform.results.records import Kind, Status
from opconform.runner.attempt import Place
from opconform.runner.configuration.backends import Backend, resolve
from opconform.runner.configuration.config import read_config
from opconform.runner.configuration.options import RunOptions
from opconform.runner.scheduling.targets import cover
from opconform.runner.supervision.client import Client, NotStarted
from opconform.runner.supervision.hello import Hello
from opconform.runner.supervision.supervisor import GivenUp
from opconform.suite.check import Check, CheckKind, Tier, Tolerance
from opconform.suite.load import load_checks, load_file
from opconform.verdict.trial import Trial

NO_FAILURE, NOT_VERIFIED = 1, 3
_HANG_SHARE, _SHORTEST_HANG = 0.1, 2.0  # of the time-out, and in seconds: the wait for each try at shrinking a hang

Say = Callable[[str], None]


class NoRepro(Exception):
    def __init__(self, reason: str, exit_code: int) -> None:
        super().__init__(reason)
        self.exit_code = exit_code


@dataclass(frozen=True)
class Repro:
    place: Place
    case: Path
    script: Path | None
    finding: Replay  # of the case as it is written


def reproduce(check_id: str, options: RunOptions, effort: float, say: Say) -> Repro:
    """`options` names one backend. `effort` is the time for shrinking, in seconds."""
    check = _find_check(check_id, options)
    backend = resolve(options.backends[0], read_config(options.config))
    try:
        client = Client(backend, options.limits)
        with contextlib.closing(Replayer(backend, options.limits, options.profile, client)) as replayer:
            coverage = cover([(backend, client.hello)], options, 1)
            if not coverage.places:
                raise NoRepro("; ".join(coverage.missing) or f"{backend.label} has no target here", NOT_VERIFIED)
            place, failure = _find_failure(Trial(check), coverage.places, replayer)
            say(_described(failure, place, check.id))
            return Writer(backend, client.hello, place, options, replayer, say).reproduce(failure, effort)
    except (NotStarted, GivenUp) as error:
        raise NoRepro(f"{backend.label} is not available: {error}", NOT_VERIFIED) from None


def _find_check(check_id: str, options: RunOptions) -> Check:
    op, ops = check_id.partition("/")[0], configured_catalogue(options.config)
    checks = {it.id: it for it in load_checks(options.paths, globs=[f"{glob.escape(op)}/*"], tier=Tier.FULL, ops=ops)}
    if check_id in checks:
        return checks[check_id]
    hint = "an id is op/case/dtype/check, as `opconform list` prints; for a case of your own, give its path too"
    if close := difflib.get_close_matches(check_id, checks, n=1):
        hint = f"did you mean '{close[0]}'?"
    raise InputError(f"there is no check '{check_id}'", hint=hint)


def _find_failure(trial: Trial, places: tuple[Place, ...], replayer: Replayer) -> tuple[Place, Replay]:
    """On the first target that has one."""
    verdicts = {}
    for place in places:
        finding = replayer.run(trial, place)
        if finding.verdict.status.failed:
            return place, finding
        verdicts[place] = finding.verdict
    found = [f"  {at}: {': '.join(filter(None, [it.status.value, it.message]))}" for at, it in verdicts.items()]
    if not any(verdict.status.executed for verdict in verdicts.values()):
        raise NoRepro("\n".join([f"{trial.check.id} did not run, so there is nothing to shrink", *found]), NOT_VERIFIED)
    hint = "If it failed in a run, check the profile and the arithmetic. It may also need earlier checks, or its batch."
    raise NoRepro(
        "\n".join([f"{trial.check.id} does not fail, so there is nothing to shrink", *found, hint]), NO_FAILURE
    )


def _described(finding: Replay, place: Place, label: str) -> str:
    record = place.record(finding.check, finding.verdict)
    brief = failure_in_brief(record)
    lines = [f"{record.status.value.upper()}  {label}  on {place}" + (f"  ({brief})" if brief else "")]
    lines += [*map(describe_element, record.worst[:1]), *record.message.strip().splitlines()[:1]]
    lines += [describe_blame(record.blame)] if record.blame else []
    return "\n      ".join(line[:400] for line in lines)


@dataclass(frozen=True)
class Writer:
    """Shrinks failures on one target, and writes each as a case and a script."""

    backend: Backend
    hello: Hello
    place: Place
    options: RunOptions
    replayer: Replayer
    say: Say

    def reproduce(self, failure: Replay, effort: float) -> Repro:
        check, place = failure.check, self.place
        device = "" if place.target.device == "cpu" else f"-{place.target.device}"
        suffix, sample = f"{place.backend}-{place.target.mode}{device}", self.isolated(failure)
        description = f"Shrunk by opconform from {check.id}, which fails on {place}."
        shrunk = sample if sample.trial.experiment else self.shrunk(sample, effort)  # fewer draws would show less
        return self.write(shrunk, sample, f"{check.id}-{suffix}", f"{check.case}-{suffix}", description)

    def isolated(self, failure: Replay) -> Replay:
        if (sample := isolate(failure, self._run)) is None:
            raise NoRepro("no sample of this check fails by itself, so no case can hold the failure", NO_FAILURE)
        return sample

    def write(self, shrunk: Replay, sample: Replay, stem: str, name: str, description: str) -> Repro:
        """`sample` is the failure before it was shrunk."""
        check, place, literals = sample.check, self.place, Literals(_file_name(stem))
        path, name = self.options.out / f"{literals.stem}.yaml", _file_name(name)
        written = self._write_case(shrunk, path, name, description, literals)
        if not written.verdict.status.failed and shrunk is not sample:
            self.say("the shrunk case passes in a fresh worker, so the case is written as it was")
            written = self._write_case(sample, path, name, description, literals)
        if not written.verdict.status.failed:
            path.unlink()
            raise NoRepro(f"{check.id} failed, but passes when run again alone: it is flaky", NO_FAILURE)
        self.say(_described(written, place, written.check.id))
        try:
            return Repro(place, path, self._write_script(written, description, literals), written)
        except script.NoScript as reason:
            self.say(f"no script: {reason}")
            path.with_suffix(".py").unlink(missing_ok=True)
            return Repro(place, path, None, written)

    def write_pair(self, partner: Check, victim: Check, stem: str, name: str, description: str) -> Repro:
        """Two checks in one file, which must fail as `run` would run them. No script goes with it."""
        stem, name = _file_name(stem), _file_name(name)
        path, first, second = self.options.out / f"{stem}.yaml", Literals(f"{stem}-partner"), Literals(stem)
        texts = case_text(partner, "partner", description, first), case_text(victim, name, description, second)
        self._save(path, "---\n".join(texts), Literals(stem, first.files | second.files))
        checks = load_checks([path], ops=configured_catalogue(self.options.config))
        for finding in self.replayer.run_all(list(map(Trial, checks)), self.place, fresh=True):
            if finding.check.case == name and finding.verdict.status.failed:
                return Repro(self.place, path, None, finding)
        for file in (path.name, *first.files, *second.files):
            path.with_name(file).unlink()
        raise NoRepro(f"{victim.id} passes together with {partner.id}", NO_FAILURE)

    def _run(self, trial: Trial) -> Replay:
        return self.replayer.run(trial, self.place)

    def shrunk(self, failure: Replay, effort: float, enough: Callable[[Replay], bool] = lambda best: False) -> Replay:
        limits = self.options.limits
        with contextlib.ExitStack() as stack:
            replayer = self.replayer
            if failure.verdict.status is Status.TIMEOUT:
                patience = min(limits.timeout, max(_HANG_SHARE * limits.timeout, _SHORTEST_HANG))
                hasty = replace(limits, timeout=patience, start_timeout=limits.seconds_to_start)
                replayer = stack.enter_context(
                    contextlib.closing(Replayer(self.backend, hasty, self.options.profile, hello=self.hello))
                )
            shrinker = Shrinker(failure, partial(replayer.run, place=self.place), effort, enough)
            shrunk = shrinker.shrink()
        sizes = f"from {counted(moves.size(failure.sample), 'input element')} to {moves.size(shrunk.sample):,}"
        if steps := [_steps(it) for it in (failure, shrunk) if is_graph(it.check.definition)]:
            sizes += f" and from {counted(steps[0], 'step')} to {steps[1]}"
        ending = "" if shrinker.finished else "; a larger --effort may get further"
        self.say(f"shrunk {sizes}, in {counted(shrinker.runs, 'run')}{ending}")
        return shrunk

    def _write_case(self, finding: Replay, path: Path, name: str, description: str, literals: Literals) -> Replay:
        """And run what the file holds, in a fresh worker."""
        check = finding.check
        if finding.sample.shuffled and check.tolerance is None and not finding.trial.experiment:
            # Values that are written out get the allowance of the worst case, which is wider than a random draw's.
            samples = [replace(sample, shuffled=False) for sample in check.build()]
            literal = self._run(Trial(replace(check, build=samples.copy)))
            if not literal.verdict.status.failed:
                answers = [it for candidate in finding.trial.candidates for it in candidate.outputs[-1] or ()]
                widest = max(float(it.allowance(self.options.profile).max(initial=0)) for it in answers)
                check = replace(check, tolerance=Tolerance(atol=widest))
        text = case_text(check, name, description, literals)
        self._save(path, text, literals)
        [loaded] = load_file(path, ops=configured_catalogue(self.options.config))
        return self.replayer.run(Trial(loaded), self.place, fresh=True)

    def _write_script(self, finding: Replay, origin: str, literals: Literals) -> Path:
        """Keep the shortest script that is seen to fail."""
        if finding.verdict.kind is Kind.KERNELS:
            raise script.NoScript("only the adapter can tell which kernels ran")
        if finding.trial.experiment:
            raise script.NoScript("random results are judged over many calls; run the case file")
        if finding.check.kind.by_differences:
            finding = self._by_reference(finding)
        self.replayer.close()  # a device may admit only one process
        backend, limits = self.backend, self.options.limits
        main = judgement(finding, script.variable_names(finding), self.options.profile, limits.timeout, literals)
        summary = self._summary(finding, origin)
        texts = [
            script.script_text(summary, it, main, backend)
            for it in script.harnesses(backend, self.place, finding, limits)
        ]
        path, python = self.options.out / f"{literals.stem}.py", script.interpreter(backend)
        endings = []
        for text in texts if python else ():
            self._save(path, text, literals)
            endings.append(script.run_script(path, str(python), backend, limits))
            if endings[-1].shows(finding):
                return path
        self._save(path, texts[0], literals)
        if endings:
            last = "".join(f"\n  {line[:400]}" for line in endings[0].output.strip().splitlines()[-4:])
            self.say(
                f"warning: the script does not show the failure; it {endings[0].how.removeprefix('the worker ')}{last}"
            )
        else:
            self.say("warning: the script was not tried, since the backend is started by a command")
        return path

    def _by_reference(self, finding: Replay) -> Replay:
        """When autodiff and finite differences disagree, a script shows which disagrees with the reference."""
        check, order = finding.check, finding.check.kind.order
        sample = replace(finding.sample, expected=None, expected_grad={}, cotangents=None)
        kinds = (CheckKind.FORWARD, CheckKind.GRAD, CheckKind.GRADGRAD)
        for kind in (kinds[order], kinds[order - 1]) if check.definition else ():
            plain = self._run(Trial(replace(with_sample(check, sample), kind=kind, tolerance=None)))
            if plain.verdict.status.failed:
                return plain
        raise script.NoScript("only finite differences show this failure")

    def _summary(self, finding: Replay, origin: str) -> str:
        check, verdict, target = finding.check, finding.verdict, self.place.target
        derivative = ("", "the gradient of ", "the second gradient of ")[check.kind.order]
        what = f"{'the JVP of ' if check.kind is CheckKind.JVP else derivative}{check.op} in {check.dtype}"
        framework = f"{self.place.backend} {self.hello.version}".strip()
        detail = [*map(describe_element, verdict.worst[:1]), *verdict.message.strip().splitlines()[:1]]
        detail += [blame] if verdict.blame and (blame := describe_blame(verdict.blame)) not in origin else []
        arithmetic = self.hello.arithmetic[target]
        symptom = verdict.kind.value if verdict.kind else verdict.status.value
        return (
            f"{framework}, mode {target.mode}, device {target.device}: {what} fails ({symptom}).\n"
            + "".join(f"{line[:400]}\n" for line in detail)
            + (f"The allowances are for its declared arithmetic: {arithmetic}.\n" if arithmetic else "")
            + origin
        )

    def _save(self, path: Path, text: str, literals: Literals) -> None:
        for name, array in literals.files.items():
            stored = io.BytesIO()
            np.save(stored, array)
            replace_file(path.with_name(name), [stored.getvalue()])
        replace_file(path, [text.encode()])


def _steps(finding: Replay) -> int:
    return len(finding.trial.calls[0].as_graph().every_step())


def _file_name(text: str) -> str:
    return re.sub(r"[^\w.+-]+", "-", text)[:180]
