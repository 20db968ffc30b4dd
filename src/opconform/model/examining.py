"""Put windows to a backend, and judge what comes back."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from opconform.dtypes import Array, is_exact
from opconform.errors import InputError, Location
from opconform.model.tracing import Origin, Wire
from opconform.model.walking import Visit
from opconform.model.windows import Window, own_call
from opconform.results.records import Grade, Status, Verdict
from opconform.runner.attempt import Place
from opconform.runner.diagnosis.blame import Blamer
from opconform.runner.supervision.hello import Hello
from opconform.runner.supervision.incidents import incident
from opconform.runner.supervision.supervisor import Exchange, Supervisor
from opconform.suite.check import Check, CheckKind
from opconform.suite.graphs import FAMILY
from opconform.verdict.compare import Comparison
from opconform.verdict.expected import Expected
from opconform.verdict.steps import errors_of
from opconform.verdict.trial import Trial, as_computed
from opconform.worker.messages import Call, Reply, Shape

CASE = "model"
_WIDENED = 5  # an allowance is four bounds, so it grows so many times by an error of its own size
Errors = Mapping[Wire, Array]  # how far a backend is known to be off in some results


class Unjudgeable(InputError):
    """A window is beyond a limit, or its nodes fit together only on rounded values."""


@dataclass(frozen=True, eq=False)
class Examined:
    window: Window
    trial: Trial
    verdict: Verdict
    replies: Sequence[Reply]
    log: str = ""
    error: float | None = None  # over allowance; none where that measures nothing
    resolution: float = math.inf  # of a window that passes: its usual allowance over the size of its results


@dataclass(eq=False)
class Examiner:
    supervisor: Supervisor
    hello: Hello
    place: Place
    profile: Grade
    source: Path
    dialect: str  # empty if the backend is to get our translation
    lowest_fed: Origin
    symbols: Mapping[tuple[int, int], str]  # see `symbolic_axes`. Optimisers fuse differently where sizes are fixed
    compiled: int = field(default=0, init=False)  # distinct programs in each request, summed

    def examine(self, windows: Sequence[Window], *, fresh: bool = False) -> list[Examined]:
        """Windows that differ only in names and in what is fed are compiled once."""
        if fresh:
            self.supervisor.refresh()
        trials = [self._trial(window) for window in windows]
        first: dict[tuple[object, ...], Call] = {}
        exchanges = []
        for [call] in (trial.calls for trial in trials):
            exchanges.append(Exchange([replace(call, graph=first.setdefault(_likeness(call), call).graph)]))
        self.compiled += len(first)
        first.clear()
        self.supervisor.answer(exchanges, self.place.target, batch=False, counted=True)
        for at, trial in enumerate(trials):
            # Which sizes are symbolic is a guess, and a compiler may find that they do not fit together.
            if trial.calls[0].shapes and exchanges[at].replies[0].outcome != "ok" and not exchanges[at].died:
                trial.calls = (replace(trial.calls[0], shapes=()),)
                exchanges[at] = Exchange(trial.calls)
                self.supervisor.answer([exchanges[at]], self.place.target, batch=False, counted=True)
        return [self._judged(*each) for each in zip(windows, trials, exchanges, strict=True)]

    def failing_case(self, window: Window, name: str) -> Check | None:
        """The failing window as a check of our ops, or None if that passes.

        Its sizes are symbolic only if they must be.
        """
        fixed, symbolic = (self.check(window, name, symbolic=it) for it in (False, True))
        if not self.dialect:
            return fixed
        for check in (fixed, symbolic) if symbolic.build()[0].shapes else (fixed,):
            trial = Trial(check).under(self.hello.arithmetic[self.place.target])
            self.supervisor.answer([exchange := Exchange(trial.calls)], self.place.target, batch=False, counted=True)
            status = self._verdict(trial, exchange.replies)[0].status
            if status.failed and (check is fixed or status is not Status.ERROR):
                return check
        return None

    def check(self, window: Window, name: str, *, symbolic: bool = False) -> Check:
        specimen, inputs = window.specimen(name, self.lowest_fed), window.assembly.inputs
        plain = {symbol: f"n{at}" for at, symbol in enumerate(dict.fromkeys(self.symbols.values()))}
        shapes = {
            inputs[it]: tuple(plain[size] if isinstance(size, str) else size for size in shape)
            for it, shape in self.fed(window).items()
            if symbolic and shape != it.shape
        }
        samples, where = [replace(specimen.sample, shapes=shapes)], Location(self.source)
        return Check(name, CASE, specimen.dtype, CheckKind.FORWARD, samples.copy, where, FAMILY, definition=specimen.op)

    def fed(self, window: Window) -> dict[Wire, Shape]:
        """The inputs that are fed, each with the shape that the model's own nodes are compiled for."""
        return {
            it: tuple(self.symbols.get(axis, axis[1]) for axis in enumerate(it.shape))
            if it.origin is Origin.ACTIVATION
            else it.shape
            for it in window.fed(self.lowest_fed)
        }

    def errors(self, examined: Examined) -> Errors:
        if any(reply.outcome != "ok" for reply in as_computed(examined.replies)):
            return {}
        [errors] = errors_of(examined.trial, examined.replies, self.profile)
        return dict(zip(examined.window.outputs, errors, strict=False))

    def excusing(self, examined: Examined, errors: Errors) -> Verdict:
        """The verdict on a window, if these errors of its nodes are allowed for."""
        excused = _by_step(examined.window, errors)
        if not (excused and examined.verdict.status is Status.FAIL):
            return examined.verdict
        return self._verdict(examined.trial.excusing([excused]), as_computed(examined.replies))[0]

    def reaches(self, examined: Examined, errors: Errors) -> bool:
        """Whether these errors of its nodes come to a whole allowance in some result of a window."""
        trials = examined.trial, examined.trial.excusing([_by_step(examined.window, errors)])
        plain, widened = (it.likeliest().candidates[0].outputs[0] or () for it in trials)
        return any(
            np.any(((new.allowance(self.profile) > _WIDENED * old.allowance(self.profile)) | new.open) & ~old.open)
            for old, new in zip(plain, widened, strict=False)
        )

    def blamed(self, examined: Examined, *, to_the_pass: bool = False) -> Examined:
        """Add the steps that are to blame, which lets a baseline's inaccurate op excuse the window.

        With `to_the_pass`, also look for the optimiser's passes that are to blame.
        """
        blamer, verdict = Blamer(self.supervisor, self.hello, self.profile, batch=False), examined.verdict
        if not (to_the_pass or verdict.status is Status.FAIL):
            return examined
        blame = blamer.examine(examined.trial, self.place.target, verdict, examined.replies, to_the_pass=to_the_pass)
        says_something = to_the_pass or blame.culprit == "op"
        return replace(examined, verdict=replace(verdict, blame=blame)) if says_something else examined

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
        is_whole = reply.outcome == "ok" and len(reply.outputs) == call.results
        return [it.numpy() for it in reply.outputs] if is_whole else None

    def _trial(self, window: Window) -> Trial:
        try:
            trial = Trial(self.check(window, "window")).under(self.hello.arithmetic[self.place.target])
        except InputError as error:
            raise Unjudgeable(error.cause, Location(self.source)) from None
        if dialect := self.dialect:
            fed = self.fed(window)
            shapes = tuple(fed.values()) if any(shape != it.shape for it, shape in fed.items()) else ()
            trial.calls = (replace(own_call(window.visits, window.outputs, list(fed), dialect), shapes=shapes),)
        return trial

    def _judged(self, window: Window, trial: Trial, exchange: Exchange) -> Examined:
        verdict, judge = self._verdict(trial, exchange.replies)
        error, resolution = None if verdict.special else verdict.error, math.inf
        if verdict.status is Status.PASS:
            answer = judge.candidates[0].outputs[0] or ()
            resolution = max((_resolution(it, self.profile) for it in answer if it.value.size), default=math.inf)
            if judge is not trial:  # and so it passed by this answer
                results = zip(answer, exchange.replies[0].outputs, window.outputs, strict=True)
                error = max(_off_kinks(Comparison(it, got.numpy(), self.profile), wire) for it, got, wire in results)
        return Examined(window, trial, verdict, exchange.replies, exchange.log, error, resolution)

    def _verdict(self, trial: Trial, replies: Sequence[Reply]) -> tuple[Verdict, Trial]:
        """The verdict, and the trial that gave it.

        Other conventions and the lowest grade are tried only on a failure.
        """
        for judge in (trial.likeliest(), trial):
            verdict = judge.judge(replies, profile=self.profile, target=str(self.place))
            if verdict.status is not Status.FAIL:
                break
        return verdict, judge


def _by_step(window: Window, errors: Errors) -> dict[int, list[Array]]:
    found: dict[int, list[Array]] = {}
    for result, (position, at) in window.assembly.places.items():
        if result in errors:
            of_step = found.setdefault(position, [])
            of_step.extend([np.zeros(())] * (at + 1 - len(of_step)))
            of_step[at] = errors[result]
    return found


def _likeness(call: Call) -> tuple[object, ...]:
    graph = call.as_graph()
    unnamed = tuple(replace(it, attrs={**it.attrs, "name": ""}) for it in graph.steps)
    return replace(call, graph=replace(graph, steps=unnamed)).signature()


def _off_kinks(comparison: Comparison, walked: Wire) -> float:
    """The worst error over allowance, without the elements that equal the reference's own value.

    Near a kink that value lies at the edge of the allowance, and would show as an error although it is right.
    """
    return comparison.largest_finite(np.where(comparison.got == walked.array, 0.0, comparison.ratio))


def _resolution(expected: Expected, profile: Grade) -> float:
    """Infinite if most of it is open, or all of it NaN, which hides whatever went wrong before."""
    if 2 * np.count_nonzero(expected.open) > expected.open.size:
        return math.inf
    if is_exact(expected.dtype):
        return 0.0
    if np.isnan(expected.value).all():
        return math.inf
    counted = np.isfinite(expected.value) & ~expected.open & (expected.value != 0)
    if not counted.any():
        return 0.0
    scale = np.hypot.reduce(np.abs(expected.value[counted])) / math.sqrt(np.count_nonzero(counted))
    return float(np.median(expected.allowance(profile)[counted]) / scale)
