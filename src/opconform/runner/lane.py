"""A lane runs chunks of checks on every target, with a worker of its own for each backend."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from opconform.extensions import configured_catalogue
from opconform.results.records import Record, Status, Verdict
from opconform.runner.attempt import ENGINE, Attempt, AttemptRunner, Brief, Outcome, Place
from opconform.runner.diagnosis.blame import Blamer, wants_blame
from opconform.runner.diagnosis.confirm import Confirmer
from opconform.runner.diagnosis.valid_forms import ValidForms
from opconform.runner.judging.panel import Panel
from opconform.runner.scheduling.plan import Plan
from opconform.runner.scheduling.schedule import Schedule, Task
from opconform.runner.supervision.process import Interrupted
from opconform.runner.supervision.supervisor import Exchange, GivenUp, Supervisor
from opconform.suite.check import Check
from opconform.verdict.refusal import upheld
from opconform.worker.messages import Reply

Emit = Callable[[Record], None]  # also takes incidents


class Lane:
    def __init__(self, plan: Plan, panel: Panel | None = None) -> None:
        self._plan, self._panel = plan, panel or Panel(plan)
        self._valid_forms = ValidForms(
            against=bool(plan.options.against), ops=configured_catalogue(plan.options.config)
        )
        self._supervisors: dict[str, Supervisor] = {}
        self._confirmers: dict[str, Confirmer] = {}
        self._blamers: dict[str, Blamer] = {}
        for name, member in plan.members.items():
            spare, member.spare = member.spare, None
            supervisor = Supervisor(member.backend, plan.options.limits, plan.stop, member.crashes, spare, member.hello)
            self._supervisors[name], supervisor.tell = supervisor, plan.tell
            self._blamers[name] = Blamer(supervisor, member.hello, plan.options.profile, plan.options.batch)
            self._confirmers[name] = Confirmer(AttemptRunner(supervisor, self._judge, plan.assess, plan.options.batch))

    def schedule(self, tasks: Sequence[Task], lanes: int = 1) -> Schedule:
        plan = self._plan
        batching = any(place.target in plan.members[place.backend].hello.batching for place in plan.coverage.places)
        return Schedule(tasks, batching=batching and plan.options.batch, lanes=lanes)

    def run_chunk(self, schedule: Schedule, emit: Emit) -> bool:
        """Run the next chunk, and tell whether there was one. Some of its records may come only with the next."""
        started, going_on = time.monotonic(), False
        try:
            if chunk := [] if self._plan.stop.is_set() else schedule.take(self._panel.brief):
                self._run(chunk, emit)
                schedule.took(len(chunk), time.monotonic() - started)
                going_on = True
        finally:
            for confirmer in () if going_on else self._confirmers.values():
                for outcome in confirmer.release():
                    emit(outcome.record)
            self._emit_incidents(emit)
        return going_on

    def finish(self, emit: Emit) -> None:
        """Let the workers exit, and tell of any that does so badly."""
        for supervisor in self._supervisors.values():
            supervisor.close(graceful=not self._plan.stop.is_set())
        self._emit_incidents(emit)

    def close(self) -> None:
        for supervisor in self._supervisors.values():
            supervisor.close(graceful=False)

    def _emit_incidents(self, emit: Emit) -> None:
        for supervisor in self._supervisors.values():
            while supervisor.incidents:
                incident = supervisor.incidents.pop(0)
                emit(incident if incident.warning else self._plan.assess(incident))

    def _run(self, chunk: Sequence[tuple[Task, Brief | None]], emit: Emit) -> None:
        """One trial serves all of a check's targets."""
        plan = self._plan
        asked: dict[Place, dict[Check, Brief]] = {place: {} for place in plan.coverage.places}
        for task, brief in chunk:
            for place in task.places:
                if verdict := plan.foregone(task.check, place):
                    emit(plan.assess(place.record(task.check, verdict)))
                elif brief:
                    asked[place][task.check] = brief
        against = self._consult({task.check: brief for task, brief in chunk if brief})
        for name, member in plan.members.items():
            attempts = [
                self._forewarned(Attempt(check, brief, place, against.get(check)))
                for place, briefs in asked.items()
                if place.backend == name
                for check, brief in briefs.items()
                if check in against or not plan.coverage.against
            ]
            if attempts and not member.given_up:
                self._settle(name, attempts, emit)

    def _forewarned(self, attempt: Attempt) -> Attempt:
        """Of the error, crash or hang that a baseline expects."""
        gate, check, place = self._plan.gate, attempt.check, attempt.place
        hello = self._plan.members[place.backend].hello
        batches = (
            place.target in hello.batching and hello.abilities
        )  # a first-release worker gets the calls that it got
        if batches and any(layer.expects_raising(check.id, str(place)) for layer in gate.layers):
            attempt = replace(attempt, raises=True)
        if not any(layer.expects_death(check.id, str(place)) for layer in gate.layers):
            return attempt
        hang = place.record(check, Verdict(status=Status.TIMEOUT))
        return replace(attempt, ends_worker=True, surely_hangs=gate.expects_only(hang, self._plan.header))

    def _settle(self, name: str, attempts: Sequence[Attempt], emit: Emit) -> None:
        settled: list[Outcome] = []
        try:
            attempts = self._valid_forms.attach(attempts, self._supervisors[name], batch=self._plan.options.batch)
            self._confirmers[name].settle(attempts, settled)
        except GivenUp as reason:
            self._plan.members[name].given_up = str(reason)
        finally:
            for outcome in settled:
                emit(outcome.record)

    def _consult(self, briefs: Mapping[Check, Brief]) -> dict[Check, Sequence[Reply]]:
        """The replies of the target that `--against` names."""
        place = self._plan.coverage.against
        if place is None or self._plan.members[place.backend].given_up:
            return {}
        exchanges = {check: Exchange(brief.calls_for_other_target) for check, brief in briefs.items()}
        supervisor = self._supervisors[place.backend]
        try:
            supervisor.answer(list(exchanges.values()), place.target, batch=self._plan.options.batch, counted=True)
        except GivenUp as reason:
            self._plan.members[place.backend].given_up = str(reason)
        supervisor.incidents += [exchange.incident for exchange in exchanges.values() if exchange.incident]
        return {check: exchange.replies for check, exchange in exchanges.items() if exchange.complete}

    def _judge(self, exchanges: Mapping[Attempt, Exchange]) -> dict[Attempt, Record]:
        answered = [(attempt, exchange.replies) for attempt, exchange in exchanges.items()]
        records, failures = {}, []
        for (attempt, replies), judged in zip(answered, self._panel.verdicts(answered), strict=True):
            if verdict := judged and self._diagnosed(attempt, judged, replies):
                with ENGINE:
                    record = self._plan.assess(attempt.place.record(attempt.check, verdict, exchanges[attempt].log))
                records[attempt] = record
                if record.fails_gate and attempt.against is None:  # a known failure has its reason
                    failures.append((attempt, replies, verdict))
        for (attempt, _, _), explanation in zip(failures, self._panel.explanations(failures), strict=True):
            if explanation:
                records[attempt] = replace(records[attempt], **explanation)
            else:
                del records[attempt]
        return records

    def _diagnosed(self, attempt: Attempt, verdict: Verdict, replies: Sequence[Reply]) -> Verdict | None:
        verdict = upheld(verdict, attempt.valid_form) if attempt.valid_form else verdict
        if attempt.trial.has_lone_steps and attempt.against is None and wants_blame(verdict):
            blamer = self._blamers[attempt.place.backend]
            try:
                with suppress(GivenUp, Interrupted):  # the next call meets them too
                    return replace(verdict, blame=blamer.blame(attempt, self._panel.trial(attempt), verdict, replies))
            except Exception as error:
                self._panel.fail(attempt.check, error)
                return None
        return verdict
