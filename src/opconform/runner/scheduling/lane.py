"""A lane runs chunks of checks on every target, with a worker of its own for each backend."""

from __future__ import annotations

import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from opconform.errors import InputError
from opconform.extensions import configured_catalogue
from opconform.results.records import Record, Status, Verdict
from opconform.runner.attempt import ENGINE, Attempt, AttemptRunner, Outcome, Place
from opconform.runner.diagnosis.blame import Blamer, wants_blame
from opconform.runner.diagnosis.confirm import Confirmer
from opconform.runner.diagnosis.valid_forms import ValidForms
from opconform.runner.scheduling.plan import Plan
from opconform.runner.scheduling.schedule import Schedule, Task
from opconform.runner.scheduling.signatures import why_a_namesake
from opconform.runner.supervision.process import Interrupted
from opconform.runner.supervision.supervisor import Exchange, GivenUp, Supervisor
from opconform.runner.supervision.withholding import why_withheld
from opconform.suite.check import Check, CheckKind
from opconform.verdict.explaining import Explainer
from opconform.verdict.refusal import upheld
from opconform.verdict.signs.reading import read_signs
from opconform.verdict.trial import Trial
from opconform.worker.derivatives import JVP
from opconform.worker.messages import Reply, unannounced

Emit = Callable[[Record], None]  # also takes incidents


class Lane:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._valid_forms = ValidForms(
            against=bool(plan.options.against), ops=configured_catalogue(plan.options.config)
        )
        self._supervisors: dict[str, Supervisor] = {}
        self._confirmers: dict[str, Confirmer] = {}
        self._blamers: dict[str, Blamer] = {}
        self._explainers = {it: Explainer(plan.arithmetic(it), plan.options.profile) for it in plan.coverage.places}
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
            if chunk := [] if self._plan.stop.is_set() else schedule.take(self._prepare):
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

    def _run(self, chunk: Sequence[tuple[Task, Trial | None]], emit: Emit) -> None:
        """One Trial serves all of a check's targets."""
        trials = [(task, trial) for task, trial in chunk if trial]
        for task, _ in chunk:
            for place in task.places:
                if verdict := self._foregone(task.check, place):
                    emit(self._plan.assess(place.record(task.check, verdict)))
        against = self._consult(trials)
        for name in self._plan.members:
            attempts = [
                self._attempt(task.check, trial, place, against.get(task.check))
                for place in self._plan.coverage.places
                if place.backend == name
                for task, trial in trials
                if place in task.places and not self._foregone(task.check, place)
                if task.check in against or not self._plan.coverage.against
            ]
            if attempts and not self._plan.members[name].given_up:
                self._settle(name, attempts, emit)

    def _attempt(self, check: Check, trial: Trial, place: Place, against: Sequence[Reply] | None) -> Attempt:
        gate, header = self._plan.gate, self._plan.header
        attempt = Attempt(check, trial.under(self._plan.arithmetic(place)), place, against)
        if earlier := self._plan.earlier.verdict(check, str(place)):
            attempt.trial.recall(earlier, self._plan.options.profile)
        if not any(layer.expects_death(check.id, str(place)) for layer in gate.layers):
            return attempt
        hang = place.record(check, Verdict(status=Status.TIMEOUT))
        return replace(attempt, ends_worker=True, surely_hangs=gate.expects_only(hang, header))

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

    def _consult(self, trials: Sequence[tuple[Task, Trial]]) -> dict[Check, Sequence[Reply]]:
        """The replies of the target that `--against` names."""
        place = self._plan.coverage.against
        if place is None or self._plan.members[place.backend].given_up:
            return {}
        exchanges = {task.check: Exchange(trial.calls_for_other_target) for task, trial in trials}
        supervisor = self._supervisors[place.backend]
        try:
            supervisor.answer(list(exchanges.values()), place.target, batch=self._plan.options.batch, counted=True)
        except GivenUp as reason:
            self._plan.members[place.backend].given_up = str(reason)
        supervisor.incidents += [exchange.incident for exchange in exchanges.values() if exchange.incident]
        return {check: exchange.replies for check, exchange in exchanges.items() if exchange.complete}

    def _foregone(self, check: Check, place: Place) -> Verdict | None:
        """The verdict, where the worker's hello already gives it."""
        hello = self._plan.members[place.backend].hello
        for op in check.bindings:
            if op not in hello.ops:
                return Verdict(status=Status.UNMAPPED, message=f"{hello.name} has no binding for {op}")
            if reason := why_a_namesake(check, op, hello.signatures):
                return Verdict(status=Status.UNMAPPED, message=reason)
        if check.dtype in self._plan.arithmetic(place).without:
            return Verdict(status=Status.UNSUPPORTED, message=why_withheld(check.dtype))
        in_forward_mode = check.kind is CheckKind.JVP and JVP in hello.abilities
        if check.kind.order and not (hello.derivatives or in_forward_mode):
            message = f"{hello.name} has no automatic differentiation"
            route = "native" if all(hello.ops[op] == "native" for op in check.bindings) else "composed"
            return Verdict(status=Status.UNSUPPORTED, message=message, route=route)
        if check.kind is CheckKind.JVP and not in_forward_mode:
            return Verdict(status=Status.UNMAPPED, message=unannounced(hello.name, JVP))
        return None

    def _prepare(self, task: Task) -> Trial | None:
        members = self._plan.members
        if any(not (self._foregone(task.check, place) or members[place.backend].given_up) for place in task.places):
            with self._containing(task.check):
                return self._plan.vetted.pop(task.check, None) or Trial(task.check, trace=self._plan.options.trace)
        return None

    def _judge(self, attempt: Attempt, exchange: Exchange) -> Record | None:
        with self._containing(attempt.check):
            with ENGINE:
                verdict = attempt.trial.judge(
                    exchange.replies,
                    profile=self._plan.options.profile,
                    target=str(attempt.place),
                    against=attempt.against,
                )
                verdict = upheld(verdict, attempt.valid_form) if attempt.valid_form else verdict
            if wants_blame(attempt, verdict):
                with suppress(GivenUp, Interrupted):  # the next call meets them too
                    blame = self._blamers[attempt.place.backend].blame(attempt, verdict, exchange.replies)
                    verdict = replace(verdict, blame=blame)
            with ENGINE:
                record = self._plan.assess(attempt.place.record(attempt.check, verdict, exchange.log))
                if record.fails_gate and attempt.against is None:  # a known failure has its reason
                    line = self._explainers[attempt.place].explain(attempt.trial, exchange.replies, verdict)
                    signs = read_signs(attempt.trial, exchange.replies, verdict, self._plan.options.profile)
                    record = replace(record, passes_under=line, signs=signs)
                return record
        return None

    @contextmanager
    def _containing(self, check: Check) -> Iterator[None]:
        """A check that the engine cannot handle is no backend's fault. It gets no record, so the run is incomplete."""
        try:
            yield
        except InputError as error:
            self._plan.problems.append(error)
        except Exception as error:
            if not self._plan.problems:
                traceback.print_exc()
            self._plan.problems.append(RuntimeError(f"opconform itself failed on {check.id}: {error!r:.300}"))
