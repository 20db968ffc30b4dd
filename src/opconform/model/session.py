"""A whole run on a model: from its file to results and cases."""

from __future__ import annotations

import contextlib
import gc
import re
import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Event

from opconform.dtypes import Array, dtype_of
from opconform.errors import InputError, Location
from opconform.model.cases import FOLDER, clear_cases, write_case, write_excerpt
from opconform.model.cutting import halves, windows_of
from opconform.model.examining import Examined, Examiner, Unjudgeable
from opconform.model.inputs import generate_inputs, read_inputs, symbolic_axes
from opconform.model.locating import culprits
from opconform.model.onnx_format.excerpt import excerpt
from opconform.model.reading import read_model
from opconform.model.source import ModelFile
from opconform.model.tracing import Origin
from opconform.model.walking import Walk
from opconform.model.weights import with_random_weights
from opconform.model.windows import Window
from opconform.results.merge import is_news
from opconform.results.model import Culprit, ModelResult, Unjudged, WindowResult
from opconform.results.records import Footer, Incident, Record, Results, Run, Status
from opconform.results.store import ResultsWriter
from opconform.runner.attempt import Place
from opconform.runner.configuration.options import RunOptions
from opconform.runner.scheduling.plan import Plan, make_plan
from opconform.runner.session import open_results
from opconform.runner.supervision.supervisor import GivenUp, Supervisor
from opconform.suite.check import Check

# A pass says too little if the allowance is above this share of the results' size: in a window, and in a lone node.
_COARSEST, _COARSEST_ALONE = 1 / 8, 1
# Bytes of the windows in one request, within which a worker compiles those that are alike once.
_TOGETHER, _TOGETHER_IF_FED = 16 << 20, 256 << 20
_MOST_NAMED = 5
_ONLY_NAN = "it gives nothing but NaN at these inputs; give --inputs"

Progress = Callable[[int, int, int], None]  # nodes that are done, nodes in all, and wrong windows


@dataclass(frozen=True, kw_only=True)
class ModelOptions:
    file: Path
    inputs: Path | None = None
    sizes: Mapping[str, int] = field(default_factory=dict)
    seed: int = 0
    random_weights: bool = False
    feed_weights: bool = False

    def words(self) -> list[str]:
        """As a command line has them."""
        words = [f"./{self.file}" if str(self.file).startswith("-") else str(self.file)]
        words += [f"--inputs={self.inputs}"] if self.inputs else []
        words += [f"--size={name}={size}" for name, size in self.sizes.items()]
        switches = {f"--seed={self.seed}": self.seed, "--random-weights": self.random_weights}
        return words + [word for word, on in {**switches, "--feed-weights": self.feed_weights}.items() if on]


def check_model(wanted: ModelOptions, options: RunOptions, progress: Progress = lambda *counts: None) -> Results:
    """Writes `results.jsonl` and `cases/` into `options.out` as it goes. An interruption ends it in good order."""
    started, model, folder = time.monotonic(), read_model(wanted.file), options.out / FOLDER
    if wanted.file.resolve().parent == folder.resolve():
        raise InputError(
            "the model is among the cases that this run would replace", Location(wanted.file), "choose another --out"
        )
    model = with_random_weights(model, wanted.seed) if wanted.random_weights else model
    if wanted.inputs:
        inputs = read_inputs(model, wanted.inputs, wanted.sizes)
    else:
        inputs = generate_inputs(model, wanted.sizes, wanted.seed)
    with contextlib.closing(make_plan(options, Event())) as plan:
        place = plan.most_optimised()
        header = plan.header_for(place, folder)
        if place and _dialect(model, plan, place):  # its cases, which are our translation, may fare otherwise
            header = replace(header, extra={**header.extra, "model": wanted.words()})
        plan = replace(plan, header=header)
        if place:  # or else the earlier results stay, and their cases with them
            clear_cases(folder)
        writer, _ = open_results(options.out, plan.header)
        session, interruption = _ModelRun(plan, writer, model, wanted), ""
        try:
            if place:
                session.run(place, inputs, progress)
        except KeyboardInterrupt:
            interruption = "it was interrupted"
        except GivenUp as reason:
            interruption = f"the backend was given up: {reason}"
        footer = Footer(
            complete=not interruption,
            interruption=interruption,
            missing=plan.coverage.missing,
            seconds=round(time.monotonic() - started, 2),
            model=session.result(inputs) if place else None,
        )
        writer.close(footer)
    return Results((Run(plan.header, footer),), tuple(session.records), incidents=tuple(session.incidents))


def _dialect(model: ModelFile, plan: Plan, place: Place) -> str:
    """The model's, if the target reads it."""
    return model.dialect if model.dialect in plan.members[place.backend].hello.dialects.get(place.target, ()) else ""


@dataclass(eq=False)
class _ModelRun:
    plan: Plan
    writer: ResultsWriter
    model: ModelFile
    wanted: ModelOptions
    records: list[Record] = field(default_factory=list)
    incidents: list[Incident] = field(default_factory=list)
    windows: list[WindowResult] = field(default_factory=list)
    culprits: dict[Culprit, int] = field(default_factory=dict)  # with the position of its last node
    judged: set[int] = field(default_factory=set)  # nodes, by position
    declined: dict[int, str] = field(default_factory=dict)  # with the reason
    programs: int = 0

    def run(self, place: Place, inputs: Mapping[str, Array], progress: Progress) -> None:
        options, member, model = self.plan.options, self.plan.members[place.backend], self.model
        hello, spare, member.spare = member.hello, member.spare, None
        lowest_fed = Origin.WEIGHT if self.wanted.feed_weights else Origin.ACTIVATION
        lowest_fed = lowest_fed if "constants" in hello.abilities else Origin.STATIC
        dialect = _dialect(model, self.plan, place)
        supervisor = Supervisor(member.backend, options.limits, Event(), member.crashes, spare, hello)
        # A torch program's nodes hold the sizes of this run as numbers, which would fix every symbol.
        symbols = symbolic_axes(model, inputs) if dialect == "onnx" and "sizes" in hello.abilities else {}
        self._examiner = Examiner(supervisor, hello, place, options.profile, model.path, dialect, lowest_fed, symbols)
        self._walk = Walk(model, self._examiner.results_of)
        stem = re.sub(r"[^A-Za-z0-9]+", "_", model.path.stem).strip("_")[:60] or "model"
        room, waiting = _TOGETHER if lowest_fed is Origin.ACTIVATION else _TOGETHER_IF_FED, {}
        try:
            for number, window in enumerate(windows_of(self._walk.visits(inputs)), 1):
                waiting[f"{stem}_{number:03}"] = window
                if sum(it.bytes for it in waiting.values()) > room:
                    self._settle(waiting)
                    waiting = {}
                    gc.collect()  # values refer to themselves, and the collector counts objects, not their bytes
                    done = len(self.judged) + len(self.declined) + len(self._walk.skipped) + self._walk.folded
                    progress(done, len(model.nodes), sum(it.status != Status.PASS for it in self.windows))
            self._settle(waiting)
            supervisor.close()
        finally:
            supervisor.close(graceful=False)
            for incident in map(self.plan.assess, supervisor.incidents):
                if isinstance(incident, Incident) and is_news(incident, self.incidents):
                    self.incidents.append(incident)
                    self.writer.append(incident)

    def result(self, inputs: Mapping[str, Array]) -> ModelResult:
        model, walk, examiner = self.model, self._walk, self._examiner
        by_cause: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for position, reason in sorted({**self.declined, **walk.skipped}.items()):
            if position not in self.judged:
                by_cause[model.nodes[position].op, reason].append(model.nodes[position].name)
        return ModelResult(
            file=model.path.name,
            target=str(examiner.place),
            inputs={name: f"{dtype_of(it)} {list(it.shape)}" for name, it in inputs.items()},
            generated=self.wanted.inputs is None,
            random_weights=self.wanted.random_weights,
            own_nodes=bool(examiner.dialect),
            weights_fed=examiner.lowest_fed is not Origin.ACTIVATION,
            computing=len(model.nodes) - walk.folded,
            folded=walk.folded,
            judged=len(self.judged),
            invented=walk.invented,
            programs=self.programs,
            windows=tuple(self.windows),
            culprits=tuple(sorted(self.culprits, key=self.culprits.__getitem__)),
            unjudged=tuple(
                Unjudged(op, reason, len(names), tuple(names[:_MOST_NAMED]))
                for (op, reason), names in sorted(by_cause.items(), key=lambda it: -len(it[1]))
            ),
        )

    def _settle(self, windows: Mapping[str, Window]) -> None:
        examiner, before = self._examiner, self._examiner.compiled
        try:
            found = examiner.examine(list(windows.values()))
        except Unjudgeable as refusal:
            for name, window in windows.items():
                if len(windows) > 1:
                    self._settle({name: window})
                else:
                    self._narrow(name, window, f"the reference refuses it: {refusal.cause}")
            return
        self.programs += examiner.compiled - before
        for name, examined in zip(windows, found, strict=True):
            window, verdict = examined.window, examined.verdict
            if verdict.status.failed:
                self._pursue(name, examined)
            elif examined.resolution <= (_COARSEST if window.visits[1:] else _COARSEST_ALONE):
                self._count(self._keep(name, examined), examined)
            elif verdict.status.executed:
                self._narrow(name, window, _ONLY_NAN if window.gives_only_nan else "almost any result would do")
            else:
                if not window.visits[1:]:  # its case is still a gate for other backends
                    self._keep(name, examined)
                self._narrow(name, window, f"{verdict.status.value}: {verdict.message.strip()}".partition("\n")[0])

    def _narrow(self, name: str, window: Window, reason: str) -> None:
        """Halve a window that cannot be judged, until the one node that prevents it is left."""
        if window.visits[1:]:
            self._settle(dict(zip((f"{name}a", f"{name}b"), halves(window), strict=True)))
        else:
            self.declined[window.visits[0].position] = reason

    def _pursue(self, name: str, failing: Examined) -> None:
        check_id = self._keep(name, self._examiner.blamed(failing))
        self._count(check_id, failing)
        for number, culprit in enumerate(culprits(failing, self._examiner), 1):
            self._accuse(
                f"{name}_fault{number}", culprit, check_id, failing.window.visits.index(culprit.window.visits[-1])
            )

    def _accuse(self, name: str, culprit: Examined, window_id: str, offset: int) -> None:
        examiner, window = self._examiner, culprit.window
        case = examiner.failing_case(window, name)
        check_id = self._keep(name, examiner.blamed(culprit, to_the_pass=len(window.visits) > 1), case)
        if is_onnx := self.model.dialect == "onnx":
            write_excerpt(self.plan.options.out / FOLDER, name, *excerpt(window, examiner.fed(window)))
        found = Culprit(
            id=check_id,
            window=window_id,
            offset=offset,
            nodes=tuple(it.node.name for it in window.visits),
            ops=tuple(it.node.op for it in window.visits),
            case_fails=case is not None,
            excerpt=name if is_onnx else "",
        )
        self.culprits[found] = window.visits[-1].position

    def _count(self, check_id: str, examined: Examined) -> None:
        visits, verdict = examined.window.visits, examined.verdict
        self.judged.update(visit.position for visit in visits)
        self.windows.append(
            WindowResult(
                id=check_id,
                nodes=len(visits),
                first=visits[0].node.name,
                last=visits[-1].node.name,
                status=verdict.status.value,
                error=examined.error and float(f"{examined.error:.4g}"),
                resolution=None if verdict.status.failed else float(f"{examined.resolution:.2g}"),
            )
        )

    def _keep(self, name: str, examined: Examined, case: Check | None = None) -> str:
        """Write the window as a case file and as a record. Returns its check's id."""
        check, place = case or self._examiner.check(examined.window, name), self._examiner.place
        write_case(self.plan.options.out / FOLDER, check, f"Of {self.model.path.name}: {examined.window}.")
        record = self.plan.assess(place.record(check, examined.verdict, examined.log))
        self.records.append(record)
        self.writer.append(record)
        return check.id
