"""Make sure that each new failure is the fault of the check that shows it.

A new failure is run again alone, in a worker that is fresh or has just proved healthy. If it then passes, either an
earlier check spoiled the worker, and that one takes the blame, or it is flaky. A worker's health is shown by a
canary: a check that has passed on it, run once more.
"""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from opconform.results.records import Incident, Status
from opconform.runner.attempt import Attempt, AttemptRunner, Outcome
from opconform.runner.diagnosis.culprit import convicted, find_culprit
from opconform.runner.supervision.incidents import incident
from opconform.runner.supervision.supervisor import GivenUp
from opconform.worker.messages import Reply

# Beyond these seconds and this share of the backend's time, only a sample of the failures is run again.
_FREE_SECONDS = 10.0
_SHARE = 0.1
_FRUITLESS_SEARCHES = 3  # for a culprit; so many are allowed whatever they cost
_BLIND_RESTARTS = 3  # in place of a canary, on a device that has passed nothing yet
_CANARY_LIVES = 3


@dataclass
class _Round:
    """The state of confirming one chunk's failures."""

    outcomes: dict[Attempt, Outcome]  # the latest word on each attempt
    history: dict[Attempt, Outcome]  # how each went among the others, before any second run
    unsettled: dict[Attempt, None] = field(default_factory=dict)  # new failures, in the order in which they ran
    unwatched: set[str] = field(default_factory=set)  # devices that have run checks since their canary last did
    healthy: set[str] = field(default_factory=set)  # devices that have run nothing suspect since then
    reproduced: set[tuple[str, ...]] = field(default_factory=set)
    erratic: set[tuple[str, ...]] = field(default_factory=set)
    restarted: bool = False


class Confirmer:
    def __init__(self, runner: AttemptRunner) -> None:
        self._runner = runner
        self._canaries: dict[str, Attempt] = {}  # by device
        self._held: list[Outcome] = []
        self._working = self._confirming = self._since = 0.0
        self._fruitless = self._blind = 0

    def settle(self, attempts: Sequence[Attempt], settled: list[Outcome]) -> None:
        """Run the attempts and append final outcomes. If it is cut short, it leaves out unconfirmed failures.

        The last quarter is held back until the next chunk has run, as a delayed crash may yet be traced to it.
        """
        earlier = {outcome.attempt: outcome for outcome in self.release()}
        state = _Round(earlier, dict(earlier))
        try:
            self._since = time.monotonic()
            try:
                self._run(attempts, state, counted=True)
            except GivenUp:
                state.unsettled.clear()  # there will be no second run, and the report must show what happened
                raise
            self._working += time.monotonic() - self._since
            self._since = time.monotonic()
            self._confirm(state)
            self._confirming += time.monotonic() - self._since
        finally:
            final = [outcome for attempt, outcome in state.outcomes.items() if attempt not in state.unsettled]
            latest = sorted(final, key=lambda outcome: -outcome.exchange.last)[: len(attempts) // 4]
            self._held = [outcome for outcome in reversed(latest) if not outcome.record.status.failed]
            held = set(self._held)
            settled.extend(outcome for outcome in final if outcome not in held)

    def release(self) -> list[Outcome]:
        held, self._held = self._held, []
        return held

    @property
    def _affordable(self) -> bool:
        return self._confirming + time.monotonic() - self._since < _FREE_SECONDS + _SHARE * self._working

    def _run(self, attempts: Sequence[Attempt], state: _Round, *, counted: bool = False) -> None:
        outcomes: list[Outcome] = []
        try:
            self._runner.run(attempts, outcomes, counted=counted)
        finally:
            state.outcomes.update((outcome.attempt, outcome) for outcome in outcomes)
            for outcome in sorted(outcomes, key=lambda outcome: outcome.exchange.last):
                state.history[outcome.attempt] = outcome
                state.unsettled.pop(outcome.attempt, None)
                if outcome.new_failure:
                    state.unsettled[outcome.attempt] = None
        state.healthy.clear()
        state.unwatched.update(outcome.record.device for outcome in outcomes)
        self._adopt_canaries(outcomes)

    def _confirm(self, state: _Round) -> None:
        while state.unwatched or state.unsettled:
            if state.unwatched:
                self._watch(state.unwatched.pop(), state)
                continue
            first = state.outcomes[next(iter(state.unsettled))]
            group = _group(first)
            if first.exchange.died or group not in state.reproduced or group in state.erratic or self._affordable:
                self._second_opinion(first, state)
            else:
                del state.unsettled[first.attempt]

    def _watch(self, device: str, state: _Round) -> None:
        """The last checks of a chunk have no successors to show that they spoiled the worker, so the canary does."""
        if device not in self._canaries:
            return
        first = self._runner.alone(self._canaries[device])
        if not first.new_failure:
            state.healthy.add(device)
            return
        for _ in range(_CANARY_LIVES):
            self._runner.supervisor.refresh()
            if not self._runner.alone(first.attempt).new_failure:
                break
        else:
            raise GivenUp(f"{first.record.id} passed, and now fails even in a fresh worker; is {device} out of order?")
        if not self._convict(first, state):
            del self._canaries[device]
            if first.attempt in state.outcomes:
                state.outcomes[first.attempt] = self._flaky(first)
            else:  # its record has been written
                self._runner.report(_relapse(first))

    def _second_opinion(self, first: Outcome, state: _Round) -> None:
        self._make_healthy(first, state)
        second = state.outcomes[first.attempt] = self._runner.alone(first.attempt)
        if second.new_failure:
            state.healthy.clear()
            state.reproduced.add(_group(first))
        else:
            state.erratic.add(_group(first))
            self._adopt_canaries([second])
            of_batch = first.exchange.incident
            if not self._convict(first, state) and (of_batch is None or self._runner.report(of_batch)):
                state.outcomes[first.attempt] = self._unrepeated(first, second)
        state.unsettled.pop(first.attempt, None)

    def _make_healthy(self, first: Outcome, state: _Round) -> None:
        device = first.record.device
        if first.exchange.died or (not state.restarted and self._affordable):
            doubtful = True
        elif device in state.healthy:
            doubtful = False
        elif device in self._canaries:
            doubtful = self._runner.alone(self._canaries[device]).new_failure
        else:
            self._blind += 1
            doubtful = self._blind <= _BLIND_RESTARTS
        if doubtful:
            self._runner.supervisor.refresh()
            state.restarted = True

    def _convict(self, victim: Outcome, state: _Round) -> bool:
        """Look for the check that spoiled the victim's worker. If there is one, blame it and run the rest again."""
        if self._fruitless >= _FRUITLESS_SEARCHES and not self._affordable:
            return False
        others = list(state.history.values())
        self._runner.supervisor.refresh()
        culprit = find_culprit(self._runner, victim, others)
        self._runner.supervisor.refresh(graceful=False)
        if culprit is None:
            self._fruitless += 1
            return False
        del state.history[culprit.attempt]
        state.unsettled.pop(culprit.attempt, None)
        state.outcomes[culprit.attempt] = convicted(self._runner, culprit, victim)
        self._canaries = {device: it for device, it in self._canaries.items() if it is not culprit.attempt}
        spoiled = [
            other.attempt
            for other in others
            if other is not culprit
            and other.exchange.lives & culprit.exchange.lives
            and other.exchange.last > culprit.exchange.first
        ]
        state.unsettled.update(dict.fromkeys(spoiled))
        self._run(spoiled, state)
        return True

    def _flaky(self, first: Outcome, then: str = "passed") -> Outcome:
        return self._runner.restate(first, Status.FLAKY, f"it failed ({_how(first)}), then {then} when run again alone")

    def _unrepeated(self, first: Outcome, second: Outcome) -> Outcome:
        """The outcome of a check whose second run did not turn the gate red."""
        status = second.record.status
        if status.fine:
            return self._flaky(first)
        then = f"failed as the baseline expects ({_how(second)})" if status.failed else f"was {status.value}"
        if not (erratic := self._flaky(first, then)).new_failure:  # an intermittent defect, which varies
            return erratic
        message = "; ".join(filter(None, [first.record.message, f"run again alone, it {then}"]))
        return self._runner.restate(first, first.record.status, message)

    def _adopt_canaries(self, outcomes: Sequence[Outcome]) -> None:
        for outcome in sorted(outcomes, key=lambda outcome: len(outcome.exchange.calls)):
            if outcome.record.status is Status.PASS and outcome.record.judged and not outcome.new_failure:
                self._canaries.setdefault(outcome.record.device, outcome.attempt)


def _how(outcome: Outcome) -> str:
    record = outcome.record
    return ": ".join(filter(None, [(record.kind or record.status).value, record.message]))


def _relapse(canary: Outcome) -> Incident:
    record, place = canary.record, canary.attempt.place
    message = f"{record.id} passed, failed later in the same run ({_how(canary)}), and passes in a fresh worker"
    return incident("repeat", place.backend, Reply("flaky", message=message), place.target, log=record.log)


def _group(outcome: Outcome) -> tuple[str, ...]:
    return outcome.record.op, outcome.record.target, outcome.record.status.value
