"""Follow a failure to its cause, and keep one small case for each cause that is new."""

from __future__ import annotations

import contextlib
import re
import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from opconform.errors import InputError
from opconform.hunt import pairs
from opconform.hunt.causes import ApparentCause, Found, Known
from opconform.hunt.steering import Steering
from opconform.reference.graphs.composite import is_graph
from opconform.render.blame import describe_blame
from opconform.repro.attempts import Replay
from opconform.repro.session import NoRepro, Writer
from opconform.results.records import Blame, Kind, Record, Standing, Status
from opconform.verdict.steps import lone_steps
from opconform.verdict.trial import Trial
from opconform.worker.errors import states_a_rule

_OPS_IN_A_NAME = 4


@dataclass
class Outcomes:
    findings: int = 0
    repeats: int = 0  # failures with the cause of an earlier finding
    known: int = 0  # and with one that a baseline has
    declined: int = 0  # errors that state a limit of one op
    lost: int = 0  # failures that did not come back, alone or beside one other check


@dataclass
class Pursuit:
    writer: Writer
    known: Known
    steering: Steering
    origin: str  # for the descriptions
    effort: float
    outcomes: Outcomes
    record: Callable[[Record, Path | None], None]  # with the file of a new finding
    _found: Found = field(default_factory=Found)
    _names: Counter[str] = field(default_factory=Counter)
    _claimed: set[str] = field(default_factory=set)
    _limits: set[tuple[str, str]] = field(default_factory=set)  # an op, and the words of its refusal

    def follow(self, suspect: Replay, company: Sequence[Trial]) -> None:
        """Each stage is dearer than the last, and may show that the cause is known. `company` ran before or with it."""
        if suspect.verdict.status is Status.FALLBACK and suspect.sample.shapes:
            return  # a compiler that has no symbolic sizes, as every run of the shipped cases says
        replayer, place = self.writer.replayer, self.writer.place
        for one in self._at_fault(replayer.blamed(suspect, place)):
            if self._is_declined(one) or self._is_old(one, ApparentCause.of(one)):
                continue
            try:
                self._pursue(replayer.run(Trial(one.check), place) if one.trial is suspect.trial else one)
            except NoRepro:
                self._pursue_in_company(suspect, company)
                return

    def _at_fault(self, suspect: Replay) -> list[Replay]:
        """The graph, or in its place the steps that are to blame for something new, as checks of their own."""
        blame = suspect.verdict.blame
        if not (blame and _lies_with_a_step(blame)):
            return [suspect]
        new = {
            (step.line, step.check) for step in blame.steps if not self._is_old(suspect, ApparentCause.of_step(step))
        }
        steps = lone_steps(suspect.trial, constants="constants" in self.writer.hello.abilities) if new else []
        trials = [it.trial for it in steps if (it.line, it.trial.check.kind.value) in new]
        alone = (self.writer.replayer.run(trial, self.writer.place) for trial in trials)
        return [it for it in alone if it.verdict.status.failed]

    def _pursue(self, finding: Replay) -> None:
        """Take a failure on to a finding. It has run alone, but in a worker that earlier checks may have damaged."""
        writer = self.writer
        if not finding.verdict.status.failed:
            raise NoRepro("it passes alone", 0)
        if finding.verdict.blame and _lies_with_a_step(finding.verdict.blame):  # which only the full allowance showed
            for step in self._at_fault(finding):
                self._pursue(step)
            return
        finding = writer.replayer.traced(finding, writer.place)
        if self._is_declined(finding) or self._is_old(finding, ApparentCause.of(finding)):
            return
        sample, old = writer.isolated(finding), []

        def is_old(smaller: Replay) -> bool:
            cause = replace(ApparentCause.of(smaller), name=_name(smaller), passes=ApparentCause.of(finding).passes)
            old.extend([cause] * (smaller is not sample and self._is_old(finding, cause, shrunk=True)))
            return bool(old)

        shrunk = writer.shrunk(sample, self.effort, is_old)
        if not (old or self._is_declined(shrunk)):
            self._keep(writer.replayer.traced(shrunk, writer.place), sample)

    def _pursue_in_company(self, victim: Replay, company: Sequence[Trial]) -> None:
        writer, others = self.writer, [it for it in company if it is not victim.trial]

        def fails_with(some: Sequence[Trial]) -> bool:
            *_, again = writer.replayer.run_all([*some, victim.trial], writer.place, fresh=True)
            return again.verdict.status is victim.verdict.status

        if partner := pairs.partner_among(others, fails_with):
            if both := pairs.as_one_graph(partner.check, victim.check):
                with contextlib.suppress(NoRepro, InputError):
                    return self._pursue(writer.replayer.run(Trial(both), writer.place, fresh=True))
            if self._keep_pair(partner, victim):
                return None
        self.outcomes.lost += 1
        return None

    def _is_declined(self, seen: Replay) -> bool:
        """Whether one op refused its made-up arguments by stating a limit, which is no defect.

        It is one if the unoptimised mode runs that op, since the limit is then the optimiser's.
        """
        verdict, writer = seen.verdict, self.writer
        if verdict.status is not Status.ERROR or len(seen.trial.calls[0].as_graph().steps) > 1:
            return False
        if not states_a_rule(verdict.message):
            return False
        limit, plain = (seen.check.op, ApparentCause.of(seen).words), writer.hello.unoptimized.get(writer.place.target)
        if limit not in self._limits:
            if plain and writer.replayer.run(seen.trial, replace(writer.place, target=plain)).verdict.status.fine:
                return False
            self._limits.add(limit)
            self.record(
                writer.place.record(seen.check, replace(verdict, status=Status.UNSUPPORTED, evidence=None)), None
            )
        self.outcomes.declined += 1
        return True

    def _is_old(self, seen: Replay, cause: ApparentCause, *, shrunk: bool = False) -> bool:
        if self._found.has(cause, shrunk=shrunk):
            self.outcomes.repeats += 1
        elif claim := self.known.claim_on(cause, shrunk=shrunk):
            self.outcomes.known += 1
            if claim.cause not in self._claimed:  # one example is enough for the report
                self._claimed.add(claim.cause)
                self._record(seen, None, standing=Standing.KNOWN, cause=claim.cause)
        else:
            return False
        self.steering.wasted(seen.check.op if shrunk else cause.name, cause.dtype, cause.order, cause.status)
        return True

    def _keep(self, shrunk: Replay, origin: Replay) -> None:
        named = Replay(Trial(replace(shrunk.check, op=_name(shrunk))), shrunk.verdict)
        cause = ApparentCause.of(named)
        if self._is_old(origin, cause, shrunk=True):
            return
        blame = f"; {describe_blame(shrunk.verdict.blame)}" if shrunk.verdict.blame else ""
        case = self._case_name(cause)
        repro = self.writer.write(named, origin, f"{cause.name}-{case}", case, f"{self.origin}{blame}.")
        self._kept(cause, repro.finding, repro.case)

    def _keep_pair(self, partner: Trial, victim: Replay) -> bool:
        """Write a failure that needs another check beside it as a file of both. False if it does not then show."""
        cause = replace(ApparentCause.of(victim), name=_name(victim))
        case = f"{cause.symptom}-beside-{_name(Replay(partner, victim.verdict))}"
        write = partial(self.writer.write_pair, victim=replace(victim.check, op=cause.name), name=case)
        description = f"{self.origin}; it passes alone, and fails together with the other check in this file."
        for first in pairs.as_first_of_two(partner.check):
            with contextlib.suppress(NoRepro, InputError):
                repro = write(first, stem=f"{cause.name}-{case}", description=description)
                self._kept(cause, repro.finding, repro.case)
                return True
        return False

    def _case_name(self, cause: ApparentCause) -> str:
        """The same on every machine for one cause, so that the findings of shards and of nights merge by name."""
        marks = [re.sub(r"(?<=[a-z])(?=[A-Z])", "-", it).lower() for it in cause.passes]
        marks += [f"{zlib.crc32(cause.words.encode()):08x}"[:4]] if cause.words and not marks else []
        name = "-".join([*["grad"] * cause.order, cause.symptom, *marks])
        self._names[f"{cause.name}-{name}"] += 1
        return name if (count := self._names[f"{cause.name}-{name}"]) == 1 else f"{name}-{count}"

    def _kept(self, cause: ApparentCause, finding: Replay, path: Path) -> None:
        self._found.add(cause)
        self.outcomes.findings += 1
        self._record(finding, path, standing=Standing.NEW)

    def _record(self, finding: Replay, path: Path | None, *, standing: Standing, cause: str | None = None) -> None:
        record = self.writer.place.record(finding.check, finding.verdict)
        self.record(replace(record, standing=standing, cause=cause), path)


def _lies_with_a_step(blame: Blame) -> bool:
    """Whether to pursue single steps in place of the graph: they explain the failure, or are grossly wrong alone.

    After a grossly wrong step anything may happen, and a read of stale memory is not even the same twice.
    """
    return blame.culprit == "op" or any(step.kind in (Kind.SHAPE, Kind.DTYPE, Kind.WRONG) for step in blame.steps)


def _name(finding: Replay) -> str:
    """An op's own, or a graph's last few steps."""
    if not is_graph(finding.check.definition):
        return finding.check.op
    ops = list(dict.fromkeys(step.op for step in finding.trial.calls[0].as_graph().steps))
    return "_".join(ops[-_OPS_IN_A_NAME:]) if len(ops) > 1 else f"{ops[0]}_graph"
