"""One check on one target: sending it to a worker, and judging what comes back."""

from __future__ import annotations

import itertools
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from opconform.results.records import Incident, Record, Status, Verdict
from opconform.runner.supervision.supervisor import Exchange, Supervisor
from opconform.suite.check import Check
from opconform.verdict.kernels import patterns_for
from opconform.verdict.refusal import ValidForm
from opconform.verdict.steps import has_lone_steps
from opconform.verdict.trial import Trial
from opconform.worker import Target
from opconform.worker.messages import Call, Reply

# Threads only overlap the waiting for workers. The engine's own work is done by one at a time.
ENGINE = threading.RLock()


@dataclass(frozen=True)
class Place:
    """A target, with its backend's name."""

    backend: str
    target: Target

    def __str__(self) -> str:
        return f"{self.backend}/{self.target.mode}/{self.target.device}"

    def record(self, check: Check, verdict: Verdict, log: str = "") -> Record:
        return Record(
            **vars(verdict), **vars(self.target), backend=self.backend, id=check.id, family=check.family, log=log
        )


@dataclass(frozen=True, eq=False)
class Brief:
    """As much of a trial as it takes to run it."""

    calls: tuple[Call, ...]
    traced_calls: Mapping[str, tuple[Call, ...]]  # for the targets whose kernels the case names
    calls_for_other_target: tuple[Call, ...]
    elements: int
    is_only_invalid: bool
    has_lone_steps: bool

    @classmethod
    def of(cls, trial: Trial, places: Sequence[Place], *, against: bool) -> Brief:
        traced = [it for it in map(str, places) if patterns_for(trial.check, it) is not None]
        return cls(
            trial.calls,
            {target: trial.calls_for(target) for target in traced},
            trial.calls_for_other_target if against else (),
            trial.elements,
            all(question.sample.raises for question in trial.questions),
            has_lone_steps(trial),
        )

    def calls_for(self, target: str) -> tuple[Call, ...]:
        return self.traced_calls.get(target, self.calls)


@dataclass(frozen=True, eq=False)
class Attempt:
    check: Check
    trial: Brief
    place: Place
    against: Sequence[Reply] | None = None
    valid_form: ValidForm | None = None  # for a check that has only invalid inputs
    ends_worker: bool = False  # as the baseline knows; in a batch it would have to be found anew
    surely_hangs: bool = False
    raises: bool = False  # likewise known, and likewise kept out of batches

    def exchange(self) -> Exchange:
        calls = self.trial.calls_for(str(self.place))
        if self.raises:
            calls = tuple(replace(call, alone=True) for call in calls)
        return Exchange(calls, surely_hangs=self.surely_hangs)


@dataclass(frozen=True, eq=False)
class Outcome:
    attempt: Attempt
    exchange: Exchange
    record: Record

    @property
    def new_failure(self) -> bool:
        """Whether it turns the gate red."""
        return self.record.fails_gate


@dataclass(frozen=True)
class AttemptRunner:
    """Runs attempts on one backend."""

    supervisor: Supervisor
    judge: Callable[[Mapping[Attempt, Exchange]], Mapping[Attempt, Record]]  # but those where the engine failed
    assess: Callable[[Record], Record]
    batch: bool

    def run(self, attempts: Sequence[Attempt], outcomes: list[Outcome], *, counted: bool = False) -> None:
        """Append to `outcomes`, so that what was answered before an interruption is kept."""
        for (place, apart), grouped in itertools.groupby(attempts, lambda it: (it.place, it.ends_worker and it)):
            exchanges = {attempt: attempt.exchange() for attempt in grouped}
            batch = self.batch and not apart
            try:
                self.supervisor.answer(list(exchanges.values()), place.target, batch=batch, counted=counted)
            finally:
                records = self.judge({attempt: it for attempt, it in exchanges.items() if it.complete})
                outcomes += (Outcome(attempt, exchanges[attempt], record) for attempt, record in records.items())

    def alone(self, attempt: Attempt) -> Outcome:
        exchange = attempt.exchange()
        self.supervisor.answer([exchange], attempt.place.target, batch=False)
        record = self.judge({attempt: exchange}).get(attempt)
        unjudged = Verdict(status=Status.ERROR, message="its second run could not be judged")
        return Outcome(attempt, exchange, record or self.assess(attempt.place.record(attempt.check, unjudged)))

    def report(self, incident: Incident) -> bool:
        """Tells whether it fails the gate."""
        self.supervisor.incidents.append(incident)
        return self.assess(incident).fails_gate

    def restate(self, outcome: Outcome, status: Status, message: str, log: str = "") -> Outcome:
        record = outcome.record
        kind = record.kind if status is record.status else None
        grade = record.grade if status is record.status else None
        record = replace(record, status=status, kind=kind, grade=grade, message=message, log=log or record.log)
        record = record if kind else replace(record, passes_under="", signs={})
        return replace(outcome, record=self.assess(record))


Bench = AttemptRunner  # its name in the first release
