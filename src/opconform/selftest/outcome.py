"""What comes of putting correct and faulty kernels to the checks."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from opconform.results.records import Verdict
from opconform.selftest.rules import verdict_by
from opconform.verdict.trial import Trial
from opconform.worker.messages import Reply
from opconform.worker.tensor import Tensor


@dataclass(frozen=True)
class Alarm:
    """A correct kernel failed a check."""

    rule: str
    check: str
    style: str
    reason: str


@dataclass(frozen=True)
class Planting:
    fault: str
    caught_by: dict[str, str | None]  # for each rule, the id of the first check that failed
    place: str = ""  # in a graph


@dataclass
class OpScore:
    """Of one op or graph in one dtype."""

    op: str
    dtype: str
    correct: int = 0  # answers to a check; styles that agree bit for bit count once
    alarms: list[Alarm] = field(default_factory=list)
    plantings: list[Planting] = field(default_factory=list)
    apart: list[str] = field(default_factory=list)  # generic faults that cannot show here in principle
    is_graph: bool = False

    def try_correct(
        self, trial: Trial, answers: Iterable[tuple[str, Sequence[Reply]]], rules: Sequence[str]
    ) -> set[str]:
        """Judge the replies of each style. Gives the rules that accept the first."""
        seen: list[Sequence[Reply]] = []
        passed = set()
        for style, replies in answers:
            if any(same_replies(replies, earlier) for earlier in seen):
                continue
            for rule in rules:
                verdict = verdict_by(rule, trial, replies)
                if verdict.status.failed:
                    self.alarms.append(Alarm(rule, trial.check.id, style, _reason(verdict)))
                elif not seen:
                    passed.add(rule)
            seen.append(replies)
        self.correct += len(seen)
        return passed


def same_replies(replies: Sequence[Reply], others: Sequence[Reply]) -> bool:
    return all(
        (a.outcome, a.mutated, len(a.outputs)) == (b.outcome, b.mutated, len(b.outputs))
        and all(map(Tensor.same_bits, a.outputs, b.outputs))
        for a, b in zip(replies, others, strict=True)
        if a is not b
    )


def _reason(verdict: Verdict) -> str:
    words = [(verdict.kind or verdict.status).value, verdict.message]
    for worst in verdict.worst[:1]:
        inputs = "".join(f", {name} = {value}" for name, value in worst.inputs.items())
        words.append(
            f"{worst.output}{list(worst.index)}{inputs}: {worst.got}, not {worst.expected} ± {worst.allowance}"
        )
    return ": ".join(filter(None, words))
