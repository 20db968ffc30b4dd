"""Find out why a graph fails: one of its ops, or their combination, and then which pass of the optimiser."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from opconform.dtypes import Array
from opconform.results.records import Blame, FaultyStep, Grade, Kind, Status, Verdict
from opconform.runner.attempt import ENGINE, Attempt
from opconform.runner.supervision.hello import Hello
from opconform.runner.supervision.supervisor import Exchange, Supervisor
from opconform.verdict.steps import LoneStep, lone_steps
from opconform.verdict.trial import Trial, as_computed
from opconform.worker import Target
from opconform.worker.messages import Call, Reply

_OF_VALUES = (Kind.INACCURATE, Kind.WRONG, Kind.SPECIAL, Kind.INCONSISTENT)
_BLAMED = (*_OF_VALUES, Kind.SHAPE, Kind.DTYPE, Status.ERROR, Status.CRASH, Status.TIMEOUT)
_MOST_PASSES = 3  # that must all be left out


def wants_blame(verdict: Verdict) -> bool:
    return _symptom(verdict) in _BLAMED


@dataclass(frozen=True, eq=False)
class Blamer:
    supervisor: Supervisor
    hello: Hello
    profile: Grade
    batch: bool = True
    _latest: dict[tuple[object, ...], Blame] = field(default_factory=dict)  # a new failure is run again

    def blame(self, attempt: Attempt, trial: Trial, verdict: Verdict, replies: Sequence[Reply]) -> Blame:
        key = (attempt.check.id, attempt.place, _symptom(verdict), verdict.digest)
        if key not in self._latest:
            self._latest[key] = self.examine(trial, attempt.place.target, verdict, replies)
        return self._latest[key]

    def examine(
        self, trial: Trial, target: Target, verdict: Verdict, replies: Sequence[Reply], *, to_the_pass: bool = True
    ) -> Blame:
        with ENGINE:
            steps = lone_steps(trial, constants="constants" in self.hello.abilities)
        answers = self._run_steps(steps, target)
        with ENGINE:
            verdicts = [self._judge(step.trial, answer) for step, answer in zip(steps, answers, strict=True)]
            faulty = [it for it in zip(steps, verdicts, answers, strict=True) if _symptom(it[1]) in _BLAMED]
            excused: list[dict[int, Sequence[Array]]] = [{} for _ in trial.questions]
            for step, _, answer in faulty:
                for (sample, position), errors in zip(step.places, step.errors(answer, self.profile), strict=True):
                    excused[sample][position] = errors
            lenient = trial.excusing(excused) if faulty else trial
            if _symptom(verdict) in _OF_VALUES:
                explained = bool(faulty) and self._judge(lenient, replies).status.fine
            else:
                explained = any(_symptom(own) is _symptom(verdict) for _, own, _ in faulty)
        found = tuple(_described(step, own) for step, own, _ in faulty)
        if explained or not to_the_pass:
            return Blame(culprit="op" if explained else "combination", steps=found)

        def status(on: Target, without: Sequence[str] = ()) -> Status:
            [answer] = self._run([[replace(call, without=tuple(without)) for call in trial.calls]], on)
            with ENGINE:
                return self._judge(lenient, answer).status

        plain = self.hello.unoptimized.get(target)
        unoptimized = status(plain) if plain and self.hello.targets.get(plain, "absent") is None else None
        passes = _needed(self.hello.passes.get(target, ()), lambda without: status(target, without).fine)
        return Blame(culprit="combination", steps=found, unoptimized=unoptimized, passes=passes)

    def _judge(self, trial: Trial, replies: Sequence[Reply]) -> Verdict:
        return trial.judge(as_computed(replies), profile=self.profile, target="")

    def _run_steps(self, steps: Sequence[LoneStep], target: Target) -> list[list[Reply]]:
        """The graph may have damaged the worker's memory, so a step counts as crashing only if it kills a fresh one."""
        answers = self._run([step.trial.calls for step in steps], target)
        for at, step in enumerate(steps):
            if any(reply.outcome == "crash" for reply in answers[at]):
                self.supervisor.refresh(graceful=False)
                [answers[at]] = self._run([step.trial.calls], target)
        return answers

    def _run(self, calls: Sequence[Sequence[Call]], target: Target) -> list[list[Reply]]:
        exchanges = [Exchange(some) for some in calls]
        self.supervisor.answer(exchanges, target, batch=self.batch)
        return [exchange.replies for exchange in exchanges]


def _symptom(verdict: Verdict) -> Kind | Status:
    return verdict.kind if verdict.status is Status.FAIL and verdict.kind else verdict.status


def _described(step: LoneStep, verdict: Verdict) -> FaultyStep:
    check = step.trial.check
    return FaultyStep(
        line=step.line,
        op=check.op,
        dtype=check.dtype,
        check=check.kind.value,
        status=verdict.status,
        kind=verdict.kind,
        grade=verdict.grade,
        error=verdict.error,
    )


def _needed(passes: Sequence[str], mends: Callable[[Sequence[str]], bool]) -> tuple[str, ...]:
    """The fewest passes whose absence mends the graph, by bisection. None if leaving them all out does not."""
    if not (passes and mends(passes)):
        return ()
    found: list[str] = []
    while passes and len(found) < _MOST_PASSES:
        too_few, enough = 0, len(passes)
        while enough - too_few > 1:
            middle = (too_few + enough) // 2
            too_few, enough = (too_few, middle) if mends([*found, *passes[:middle]]) else (middle, enough)
        found, passes = [passes[enough - 1], *found], passes[: enough - 1]
        if mends(found):
            return tuple(found)
    return ()
