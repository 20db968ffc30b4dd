"""Find the check that spoiled a worker for a later one, by replaying what ran before that one."""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace

from opconform.results.records import Status
from opconform.runner.attempt import AttemptRunner, Outcome

_LINGER = 0.5  # seconds to wait for a crash that comes by itself, from a thread that an earlier check left behind
_REPEATS = 3  # before a check that passed is blamed, so that a victim's own randomness cannot frame it


def find_culprit(runner: AttemptRunner, victim: Outcome, others: Iterable[Outcome]) -> Outcome | None:
    """`victim` failed in company and passes alone. The culprit opens the shortest replay that makes it fail again."""
    seen = victim.exchange
    earlier = [
        other
        for other in others
        if other.exchange.lives & seen.lives and other.exchange.first < seen.last and not other.exchange.died
    ]
    history = sorted(earlier, key=lambda other: other.exchange.first)

    def fails_after(count: int, runner: AttemptRunner = runner) -> bool:
        return _fails_after(runner, victim, history[len(history) - count :])

    if not history or not fails_after(len(history)):
        return None
    harmless, harmful = 0, len(history)
    while harmful - harmless > 1:
        middle = min(2 * harmless + 1, (harmless + harmful) // 2)  # the culprit is most often near its victim
        harmless, harmful = (harmless, middle) if fails_after(middle) else (middle, harmful)
    culprit = history[-harmful]
    repeats = 1 if culprit.record.status.failed else _REPEATS
    # A compiler that dies of a large batch is no one check's doing.
    proving = replace(runner, batch=False) if seen.died else runner
    proven = all(fails_after(harmful, proving) and not fails_after(harmless, proving) for _ in range(repeats))
    # A victim that reads uninitialised memory fails after almost anything, so it must not fail without the culprit.
    without = [other for other in history if other is not culprit]
    framed = proven and not culprit.record.status.failed and _fails_after(proving, victim, without)
    return culprit if proven and not framed else None


def convicted(runner: AttemptRunner, culprit: Outcome, victim: Outcome) -> Outcome:
    """A culprit that failed keeps its status, so that a baseline entry for it still holds."""
    record, harm = culprit.record, victim.record
    note = f"it leaves the worker broken: after it, {harm.id} gives '{harm.status.value}'"
    note += f" ({harm.message})" if harm.message else ""
    if record.status.failed:
        return runner.restate(culprit, record.status, "; ".join(filter(None, [record.message, note])))
    return runner.restate(culprit, harm.status if victim.exchange.died else Status.ERROR, note, harm.log)


def _fails_after(runner: AttemptRunner, victim: Outcome, history: Sequence[Outcome]) -> bool:
    runner.supervisor.refresh(graceful=False)  # a search takes many workers, and their exits tell nothing new
    replayed: list[Outcome] = []
    runner.run([outcome.attempt for outcome in history], replayed)
    if any(outcome.exchange.died for outcome in replayed):
        return victim.exchange.died
    if runner.alone(victim.attempt).new_failure:
        return True
    if not victim.exchange.died:
        return False
    time.sleep(_LINGER)
    return runner.alone(victim.attempt).new_failure


blame = convicted  # its name in the first release
