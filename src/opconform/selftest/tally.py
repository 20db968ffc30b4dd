"""Count outcomes, and decide whether the suite has passed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from opconform.dtypes import BOOL, COMPLEX, HALVES, INTEGERS
from opconform.selftest.outcome import OpScore
from opconform.selftest.rules import OURS

REQUIRED_PERCENT = 95
GATED = ("float32", "float64", "graphs float32", "graphs float64")
_DTYPES = {
    "float32": ("float32",),
    "float64": ("float64",),
    "half": HALVES,
    "complex": COMPLEX,
    "exact": INTEGERS + BOOL,
}
GROUPS = (*_DTYPES, *(f"graphs {group}" for group in _DTYPES))


def group_of(outcome: OpScore) -> str | None:
    groups = (group for group, dtypes in _DTYPES.items() if outcome.dtype in dtypes)
    return next((f"graphs {group}" if outcome.is_graph else group for group in groups), None)


@dataclass(frozen=True)
class Tally:
    planted: int
    caught: int
    correct: int
    false_alarms: int


def tally(outcomes: Iterable[OpScore], group: str, rule: str = OURS, fault: str | None = None) -> Tally:
    chosen = [outcome for outcome in outcomes if group_of(outcome) == group]
    plantings = [one for outcome in chosen for one in outcome.plantings if fault in (None, one.fault)]
    return Tally(
        planted=len(plantings),
        caught=sum(one.caught_by[rule] is not None for one in plantings),
        correct=sum(outcome.correct for outcome in chosen),
        false_alarms=sum(alarm.rule == rule for outcome in chosen for alarm in outcome.alarms),
    )


def complaints(outcomes: Sequence[OpScore], reported: bool = False) -> list[str]:
    """Why the suite fails its own test; nothing if it passes. No rate is required of reported faults."""
    found = [] if any(outcome.plantings for outcome in outcomes) else ["no fault was planted, so nothing was measured"]
    if alarms := sum(tally(outcomes, group).false_alarms for group in GROUPS):
        found.append(f"{alarms} false alarm{'s' * (alarms > 1)}")
    for group in () if reported else GATED:
        counts = tally(outcomes, group)
        if 100 * counts.caught < REQUIRED_PERCENT * counts.planted:
            found.append(f"{counts.caught} of {counts.planted} faults caught in {group}, under {REQUIRED_PERCENT}%")
    return found
