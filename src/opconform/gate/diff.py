"""What changed between two runs, whatever their baselines said."""

from __future__ import annotations

from dataclasses import dataclass

from opconform.gate.counts import COUNTED, count, tolerated
from opconform.gate.targets import Absence, absences, targets_of
from opconform.results.records import Kind, Record, Results

GROWTH = 2  # an error may double before it counts as worse


@dataclass(frozen=True)
class Change:
    id: str
    target: str
    old: Record | None
    new: Record | None
    note: str = ""


@dataclass(frozen=True)
class Difference:
    regressed: tuple[Change, ...]
    fixed: tuple[Change, ...]
    added: tuple[Change, ...]
    removed: tuple[Change, ...]
    compared: int = 0  # checks on targets that both runs have
    executed: int = 0  # those of them that either ran
    absent: tuple[Absence, ...] = ()  # targets that ran in the old run, and that the new one lacks unasked

    @property
    def lost(self) -> tuple[Absence, ...]:
        return tuple(absence for absence in self.absent if absence.certain)

    @property
    def failing_additions(self) -> int:
        return sum(change.new is not None and change.new.status.failed for change in self.added)


def diff(old: Results, new: Results) -> Difference:
    before = {(record.id, record.target): record for record in old.records}
    after = {(record.id, record.target): record for record in new.records}
    shared = sorted(before.keys() & after.keys())
    regressed, fixed = [], []
    for key in shared:
        then, now = before[key], after[key]
        if note := _regression(then, now):
            regressed.append(Change(*key, then, now, note))
        elif now.status.fine and not then.status.fine:
            fixed.append(Change(*key, then, now, _transition(then, now)))
    added = (Change(*key, None, after[key], _lone(after[key], old)) for key in sorted(after.keys() - before.keys()))
    removed = (Change(*key, before[key], None, _lone(before[key], new)) for key in sorted(before.keys() - after.keys()))
    executed = sum(before[key].status.executed or after[key].status.executed for key in shared)
    ran = {record.target for record in old.records if record.status.executed}
    present = {target for _, target in after} | targets_of(run.header for run in new.runs)
    absent = {it.target: it for run in new.runs for it in absences(ran, run.header, present)}
    changes = tuple(regressed), tuple(fixed), tuple(added), tuple(removed)
    return Difference(*changes, len(shared), executed, tuple(absent.values()))


def _regression(then: Record, now: Record) -> str | None:
    if now.status.fine:
        changed = (
            f"the convention for {topic} was '{then.conventions[topic]}', and is now '{choice}'"
            for topic, choice in now.conventions.items()
            if then.status.fine and then.conventions.get(topic, choice) != choice
        )
        return "; ".join(changed) or None
    if not (then.status.executed or now.status.executed):
        return None
    if (then.status, then.kind) != (now.status, now.kind):
        milder = (then.kind, now.kind) == (Kind.WRONG, Kind.INACCURATE) and (now.error or 0) <= (then.error or 0)
        return _spread(then, now) if milder else _transition(then, now)
    if then.grade and not (now.grade and now.grade.meets(then.grade)):
        return f"the grade fell below {then.grade.value}"
    if then.error is not None and now.error is not None and now.error > max(GROWTH * then.error, 1):
        return f"the error grew from {then.error:.3g} to {now.error:.3g} allowances"
    return _spread(then, now)


def _spread(then: Record, now: Record) -> str | None:
    for key, words in reversed(COUNTED.items()):
        was, found = count(then, key), count(now, key)
        if was is not None and found is not None and found > tolerated(was, then.judged):
            return f"{found:,} of {now.judged:,} {words}, up from {was:,}"
    return None


def _lone(record: Record, other: Results) -> str:
    selected = any(run.header.selection.admits(record.id) for run in other.runs)
    return _outcome(record) + ("" if selected else "; the other run did not select it")


def _outcome(record: Record) -> str:
    return record.status.value + (f" ({record.kind.value})" if record.kind else "")


def _transition(then: Record, now: Record) -> str:
    return f"was {_outcome(then)}, now {_outcome(now)}"
