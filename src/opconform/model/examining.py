"""Put windows to a backend, and judge what comes back."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from opconform.dtypes import Array, is_exact
from opconform.errors import Location
from opconform.model.tracing import Origin, Wire
from opconform.model.walking import Visit
from opconform.model.windows import Window, own_call
from opconform.results.records import Blame, Grade, Status, Verdict
from opconform.runner.attempt import Place
from opconform.runner.blame import Blamer
from opconform.runner.hello import Hello
from opconform.runner.incidents import incident
from opconform.runner.supervisor import Exchange, Supervisor
from opconform.suite.check import Check, CheckKind
from opconform.suite.graphs import FAMILY
from opconform.verdict.expected import Expected
from opconform.verdict.steps import errors_of
from opconform.verdict.trial import Trial, as_computed
from opconform.worker.messages import Call, Reply

CASE = "model"
Errors = Mapping[Wire, Array]  # how far a backend is known to be off in some results


@dataclass(frozen=True, eq=False)
class Examined:
    window: Window
    trial: Trial
    verdict: Verdict
    replies: Sequence[Reply]
    log: str = ""
    resolution: float | None = None  # of a window that passes: its usual allowance over the size of its results


@dataclass(eq=False)
class Examiner:
    supervisor: Supervisor
    hello: Hello
    place: Place
    profile: Grade
    source: Path
    dialect: str  # empty if the backend is to get our translation
    lowest_fed: Origin
    compiled: int = field(default=0, init=False)  # distinct programs in each request, summed

    def examine(self, windows: Sequence[Window], *, fresh: bool = False, translated: bool = False) -> list[Examined]:
        """Windows that differ only in names and in what is fed are compiled once."""
        if fresh:
            self.supervisor.refresh()
        trials = [self._trial(window, "" if translated else self.dialect) for window in windows]
        first: dict[tuple[object, ...], Call] = {}
        exchanges = []
        for [call] in (trial.calls for trial in trials):
            exchanges.append(Exchange([replace(call, graph=first.setdefault(_likeness(call), call).graph)]))
        self.compiled += len(first)
        first.clear()
        self.supervisor.answer(exchanges, self.place.target, batch=False, counted=True)
        return [self._judged(*each) for each in zip(windows, trials, exchanges, strict=True)]

    def check(self, window: Window, name: str) -> Check:
        specimen = window.specimen(name, self.lowest_fed)
        samples, where = [specimen.sample], Location(self.source)
        return Check(name, CASE, specimen.dtype, CheckKind.FORWARD, samples.copy, where, FAMILY, definition=specimen.op)

    def errors(self, examined: Examined) -> Errors:
        if any(reply.outcome != "ok" for reply in as_computed(examined.replies)):
            return {}
        [errors] = errors_of(examined.trial, examined.replies, self.profile)
        return dict(zip(examined.window.outputs, errors, strict=False))

    def excusing(self, examined: Examined, errors: Errors) -> Verdict:
        """The verdict on a window, if these errors of its nodes are allowed for."""
        excused: dict[int, list[Array]] = {}
        for result, (position, at) in examined.window.assembly.places.items():
            if result in errors:
                of_step = excused.setdefault(position, [])
                of_step.extend([np.zeros(())] * (at + 1 - len(of_step)))
                of_step[at] = errors[result]
        if not (excused and examined.verdict.status is Status.FAIL):
            return examined.verdict
        return self._verdict(examined.trial.excusing([excused]), as_computed(examined.replies))[0]

    def blame(self, examined: Examined) -> Blame:
        blamer = Blamer(self.supervisor, self.hello, self.profile, batch=False)
        return blamer.examine(examined.trial, self.place.target, examined.verdict, examined.replies)

    def results_of(self, visit: Visit) -> list[Array] | None:
        """Of a node that has no reference, if the backend reads the model's format and runs it."""
        if not self.dialect:
            return None
        fed = [it for it in dict.fromkeys(visit.operands()) if it.origin is Origin.ACTIVATION]
        exchange = Exchange([call := own_call([visit], (), fed, self.dialect)])
        self.supervisor.answer([exchange], self.place.target, batch=False, counted=True)
        [reply] = as_computed(exchange.replies)
        if exchange.died:  # its inputs may be none that the model would give it
            reply = replace(reply, message=f"at the node '{visit.node.name}', which has no reference: {reply.message}")
            self.supervisor.incidents.append(
                incident("model", self.place.backend, reply, self.place.target, log=exchange.log, warning=True)
            )
        return (
            [it.numpy() for it in reply.outputs]
            if reply.outcome == "ok" and len(reply.outputs) == call.results
            else None
        )

    def _trial(self, window: Window, dialect: str) -> Trial:
        trial = Trial(self.check(window, "window")).under(self.hello.arithmetic[self.place.target])
        if dialect:
            trial.calls = (window.own_call(dialect, self.lowest_fed),)
        return trial

    def _judged(self, window: Window, trial: Trial, exchange: Exchange) -> Examined:
        verdict, judge = self._verdict(trial, exchange.replies)
        answer = judge.candidates[0].outputs[0] if verdict.status is Status.PASS else None
        resolution = max(_resolution(it, self.profile) for it in answer) if answer else None
        return Examined(window, trial, verdict, exchange.replies, exchange.log, resolution)

    def _verdict(self, trial: Trial, replies: Sequence[Reply]) -> tuple[Verdict, Trial]:
        """And the trial that gave it. Other conventions and the lowest grade are worked out only for a failure."""
        for judge in (trial.likeliest(), trial):
            verdict = judge.judge(replies, profile=self.profile, target=str(self.place))
            if verdict.status is not Status.FAIL:
                break
        return verdict, judge


def _likeness(call: Call) -> tuple[object, ...]:
    graph = call.as_graph()
    unnamed = tuple(replace(it, attrs={**it.attrs, "name": ""}) for it in graph.steps)
    return replace(call, graph=replace(graph, steps=unnamed)).signature()


def _resolution(expected: Expected, profile: Grade) -> float:
    """Infinite if most of it is open."""
    if 2 * np.count_nonzero(expected.open) > expected.open.size:
        return math.inf
    counted = np.isfinite(expected.value) & ~expected.open
    if is_exact(expected.dtype) or not expected.value[counted].any():
        return 0.0
    scale = np.hypot.reduce(np.abs(expected.value[counted])) / math.sqrt(np.count_nonzero(counted))
    return float(np.median(expected.allowance(profile)[counted]) / scale)
