"""Make sure that each new failure is the fault of the check that shows it.

A new failure is run again alone, in a worker that is fresh or has just proved healthy. If it then passes, either an
earlier check spoiled the worker, and that one takes the blame, or it is flaky. A worker's health is shown by the
canary: a check that has passed on it, run once more.
"""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from opconform.results.records import Status
from opconform.runner.attempt import Attempt, Bench, Outcome
from opconform.runner.culprit import find_culprit

# Beyond these seconds and this share of the backend's time, only a sample of the failures is run again.
_FREE_SECONDS = 10.0
_SHARE = 0.1
_FRUITLESS_SEARCHES = 3  # always allowed, whatever they cost
_BLIND_RESTARTS = 3  # in place of a canary, on a backend that has passed nothing yet


@dataclass
class _Round:
    """The state of confirming one chunk's failures."""

    outcomes: dict[Attempt, Outcome]  # the latest word on each attempt
    unsettled: dict[Attempt, None]  # new failures that await confirmation, in the order in which they ran
    reproduced: set[tuple[str, ...]] = field(default_factory=set)
    erratic: set[tuple[str, ...]] = field(default_factory=set)
    convicted: set[Attempt] = field(default_factory=set)
    clean: bool = False  # the worker has run nothing suspect since it was last known to be healthy
    restarted: bool = False


class Confirmer:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._canary: Attempt | None = None
        self._working = self._confirming = 0.0
        self._since = time.monotonic()
        self._fruitless = self._blind = 0

    def settle(self, attempts: Sequence[Attempt], settled: list[Outcome]) -> None:
        """Run the attempts and append their final outcomes. If it is cut short, it leaves out unconfirmed failures."""
        state = _Round({}, {})
        try:
            self._since = time.monotonic()
            self._run(attempts, state, counted=True)
            self._working += time.monotonic() - self._since
            self._since = time.monotonic()
            self._confirm(state)
            self._confirming += time.monotonic() - self._since
        finally:
            done = [attempt for attempt in attempts if attempt in state.outcomes and attempt not in state.unsettled]
            settled.extend(state.outcomes[attempt] for attempt in done)

    @property
    def _affordable(self) -> bool:
        return self._confirming + time.monotonic() - self._since < _FREE_SECONDS + _SHARE * self._working

    def _run(self, attempts: Sequence[Attempt], state: _Round, *, counted: bool = False) -> None:
        outcomes: list[Outcome] = []
        try:
            self._bench.run(attempts, outcomes, counted=counted)
        finally:
            for outcome in sorted(outcomes, key=lambda outcome: outcome.exchange.last):
                state.outcomes[outcome.attempt] = outcome
                state.unsettled.pop(outcome.attempt, None)
                if outcome.new_failure:
                    state.unsettled[outcome.attempt] = None
        state.clean = False
        self._adopt_canary(outcomes)

    def _confirm(self, state: _Round) -> None:
        # The last checks of a chunk have no successors to show that they spoiled the worker.
        late = deque([self._bench.alone(self._canary)] if self._canary else [])
        state.clean = bool(late) and not late[0].new_failure
        while state.unsettled:
            attempt = next(iter(state.unsettled))
            first = state.outcomes[attempt]
            if self._worth_running(first, state):
                self._second_opinion(first, state)
            if state.outcomes[attempt] is first:
                del state.unsettled[attempt]
        if late and late[0].new_failure and not state.convicted:
            self._second_opinion(late[0], state, canary=True)
            while state.unsettled:
                self._confirm(state)

    def _worth_running(self, outcome: Outcome, state: _Round) -> bool:
        group = _group(outcome)
        return outcome.exchange.died or group not in state.reproduced or group in state.erratic or self._affordable

    def _second_opinion(self, first: Outcome, state: _Round, *, canary: bool = False) -> None:
        self._make_healthy(state, fresh=first.exchange.died or canary)
        second = self._bench.alone(first.attempt)
        state.clean = not second.new_failure
        if second.new_failure:
            state.reproduced.add(_group(first))
        else:
            state.erratic.add(_group(first))
            self._adopt_canary([second])
        if not canary:
            del state.unsettled[first.attempt]
            state.outcomes[first.attempt] = second
        if not second.new_failure and not self._convict(first, state) and first.attempt in state.outcomes:
            was = first.record
            how = f"{was.status.value}: {was.message or (was.kind and was.kind.value)}"
            message = f"it failed ({how}), then passed when run again alone"
            state.outcomes[first.attempt] = self._bench.restate(first, Status.FLAKY, message)

    def _make_healthy(self, state: _Round, *, fresh: bool) -> None:
        if fresh or (not state.restarted and self._affordable):
            pass
        elif state.clean:
            return
        elif self._canary is None:
            self._blind += 1
            if self._blind > _BLIND_RESTARTS:
                return
        elif not self._bench.alone(self._canary).new_failure:
            return
        self._bench.supervisor.refresh()
        state.restarted = True

    def _convict(self, victim: Outcome, state: _Round) -> bool:
        """Look for the check that spoiled the victim's worker. If there is one, blame it and run the rest again."""
        if self._fruitless >= _FRUITLESS_SEARCHES and not self._affordable:
            return False
        others = [outcome for attempt, outcome in state.outcomes.items() if attempt not in state.convicted]
        culprit = find_culprit(self._bench, victim, others)
        state.clean = False
        self._bench.supervisor.refresh()
        if culprit is None:
            self._fruitless += 1
            return False
        state.convicted.add(culprit.attempt)
        if self._canary is culprit.attempt:
            self._canary = victim.attempt
        state.unsettled.pop(culprit.attempt, None)
        state.outcomes[culprit.attempt] = self._blame(culprit, victim)
        spoiled = [
            outcome.attempt
            for outcome in others
            if outcome is not culprit
            and outcome.exchange.lives & culprit.exchange.lives
            and outcome.exchange.last > culprit.exchange.first
        ]
        self._run(spoiled, state)
        return True

    def _blame(self, culprit: Outcome, victim: Outcome) -> Outcome:
        record, harm = culprit.record, victim.record
        note = f"it leaves the worker broken: after it, {harm.id} gives '{harm.status.value}'"
        note += f" ({harm.message})" if harm.message else ""
        if record.status.failed:
            return self._bench.restate(culprit, record.status, "; ".join(filter(None, [record.message, note])))
        return self._bench.restate(culprit, harm.status if victim.exchange.died else Status.ERROR, note, harm.log)

    def _adopt_canary(self, outcomes: Sequence[Outcome]) -> None:
        """Take the first small check that passed, unless there is a canary for that device already."""
        for outcome in outcomes:
            if self._canary is None and outcome.record.status is Status.PASS and not outcome.new_failure:
                self._canary = outcome.attempt


def _group(outcome: Outcome) -> tuple[str, ...]:
    return outcome.record.op, outcome.record.target, outcome.record.status.value
