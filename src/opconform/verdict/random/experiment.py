"""The calls of a check that draws random numbers, and the verdict on their results."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from opconform.dtypes import HALVES, Array, dtype_of, widen
from opconform.reference.random.laws import Draws, Impossible
from opconform.results.records import Grade, Kind, Status, Verdict
from opconform.suite.check import Check, Sample
from opconform.verdict.evidence import evidence
from opconform.verdict.expecting import candidates_for
from opconform.verdict.judging import Outputs, judge_outputs
from opconform.verdict.question import Question
from opconform.verdict.random.statistics import DrawSeries, Surprise, findings, rejected
from opconform.verdict.random.taps import Tap, Untappable, conditioned, tapped
from opconform.worker.messages import Call, Shape

_ENOUGH_ELEMENTS = 1 << 17
_FEWEST_CALLS, _MOST_CALLS = 4, 128

Noted = dict[int, Draws]  # by the step's position


@dataclass(frozen=True, eq=False)
class _Repeats:
    """One sample's calls. The first is left out of the statistics, since it may be traced, and so compiled apart from
    the others. A runtime may well begin every program that it loads at the same seed.
    """

    question: Question
    taps: Sequence[Tap]
    calls: range


@dataclass(frozen=True, eq=False)
class Experiment:
    check: Check
    groups: Sequence[_Repeats]

    @classmethod
    def plan(cls, check: Check, samples: Sequence[Sample]) -> Experiment:
        groups: list[_Repeats] = []
        for sample in samples:
            if sample.states_answers:
                raise Untappable("random results cannot be stated", "leave them out; their law judges them")
            question, taps = tapped(check, sample)
            sizes = [math.prod(it.shape) for it in question.outputs] + [it.size for it in question.tensors().values()]
            calls = min(max(math.ceil(_ENOUGH_ELEMENTS / max([1, *sizes])), _FEWEST_CALLS), _MOST_CALLS)
            start = groups[-1].calls.stop if groups else 0
            groups.append(_Repeats(question, taps, range(start, start + 1 + calls * bool(taps))))
        return cls(check, groups)

    @property
    def questions(self) -> list[Question]:
        return [group.question for group in self.groups for _ in group.calls]

    @property
    def fewest_draws(self) -> int:
        """That any step makes, for the sample at which it makes the most."""
        counts = [
            min(math.prod(group.question.results()[tap.result].shape) for tap in group.taps) * (len(group.calls) - 1)
            for group in self.groups
            if group.taps
        ]
        return max(counts, default=0)

    def calls(self, *, trace: bool, shapes: tuple[Shape, ...]) -> tuple[Call, ...]:
        """Each goes alone: a batch would run as often as they do, and be compiled anew if a neighbour raised."""
        calls: list[Call] = []
        for group in self.groups:
            call = group.question.call(alone=True, shapes=shapes)
            calls += [replace(call, trace=trace), *[call] * (len(group.calls) - 1)]
        return tuple(calls)

    def judge(self, questions: Sequence[Question], outputs: Outputs, profile: Grade) -> Verdict:
        """`questions` are this one's own, under the target's arithmetic."""
        judged = [(group, at, outputs[at]) for group in self.groups if group.taps for at in group.calls]
        if not judged or any(got is None for _, _, got in judged):
            return Verdict(status=Status.SURVIVED)  # some call was declined, which decides instead
        noted: dict[int, Noted] = {at: {} for _, at, _ in judged}
        settled = list(questions)
        for group, at, got in judged:
            assert got is not None
            if fault := _form_fault(questions[at], group.taps, got):
                return _failure(*fault, questions[at], at)
            seen = {tap.step: widen(got[tap.result]) for tap in group.taps}
            settled[at] = conditioned(questions[at], seen, noted[at].setdefault)
        try:
            candidates = candidates_for(settled, self.check.dtype, self.check.tolerance)
        except Impossible as reason:
            at = next(at for group, at, _ in judged if len(noted[at]) < len(group.taps))
            return _failure(Kind.WRONG, str(reason), questions[at], at)
        verdict = judge_outputs(settled, candidates, outputs, profile)
        if verdict.grade is Grade.STRICT and self.check.dtype in HALVES:  # which these bounds cannot tell
            verdict = replace(verdict, grade=Grade.CONFORMANT)
        if verdict.status.failed:
            count = f"given its draws, {verdict.bad:,} of {verdict.judged:,} elements fail"
            # A baseline's bounds must hold for any draws.
            message = verdict.message or count
            verdict = replace(verdict, bad=min(verdict.bad, 1), special=0, error=None, ulp=None, message=message)
        return verdict if verdict.kind not in (None, Kind.INACCURATE) else self._tested(verdict, noted, profile)

    def _tested(self, verdict: Verdict, noted: dict[int, Noted], profile: Grade) -> Verdict:
        found: dict[Surprise, _Repeats] = {}
        for group in self.groups:
            by_step = {it.words: [noted[at].get(it.step) for at in group.calls[1:]] for it in group.taps}
            steps = {words: DrawSeries([it for it in calls if it]) for words, calls in by_step.items() if all(calls)}
            steps = {words: series for words, series in steps.items() if series.known.any()}
            found |= dict.fromkeys(findings(steps), group)
        alarms = [(it.is_slight, f"{it.message}; {_odds(it)}", found[it]) for it in rejected(list(found))]
        blemishes = ((it.blemish, group) for group in self.groups if group.taps for it in _all(noted, group))
        alarms += [(True, words, group) for words, group in blemishes if words]
        if not alarms:
            return verdict
        is_slight, message, group = min(alarms, key=lambda it: it[0])
        if is_slight and profile is Grade.RELAXED:
            return replace(verdict, grade=Grade.RELAXED)
        failure = _failure(Kind.INACCURATE if is_slight else Kind.WRONG, message, group.question, group.calls.start)
        return replace(failure, grade=Grade.RELAXED if is_slight else None, judged=verdict.judged)


def _all(noted: dict[int, Noted], group: _Repeats) -> list[Draws]:
    return [draws for at in group.calls for draws in noted[at].values()]


def _odds(finding: Surprise) -> str:
    return f"the chance of that is below 1e{math.ceil(max(finding.log_chance / math.log(10), -300))}"


def _failure(kind: Kind, message: str, question: Question, at: int) -> Verdict:
    shown = evidence(question, at)
    if kind in (Kind.SHAPE, Kind.DTYPE):
        return Verdict(status=Status.FAIL, kind=kind, message=message, evidence=shown)
    return Verdict(status=Status.FAIL, kind=kind, message=message, evidence=shown, bad=1, special=0, judged=1)


def _form_fault(question: Question, taps: Sequence[Tap], got: Sequence[Array]) -> tuple[Kind, str] | None:
    """Of the results that show draws. The others may have a choice of dtypes."""
    slots = question.results()
    if len(slots) != len(got):
        return Kind.SHAPE, f"expected {len(slots)} results, got {len(got)}"
    for slot, array in ((slots[tap.result], got[tap.result]) for tap in taps):
        if array.shape != slot.shape:
            return Kind.SHAPE, f"{slot.name}: expected shape {list(slot.shape)}, got {list(array.shape)}"
        if dtype_of(array) != slot.dtype:
            return Kind.DTYPE, f"{slot.name}: expected dtype {slot.dtype}, got {dtype_of(array)}"
    return None
