"""Get an answer to every call from a worker that may die: restart it, and find out which call killed it."""

from __future__ import annotations

import itertools
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from threading import Event

from opconform.results.records import Incident
from opconform.runner.configuration.backends import Backend
from opconform.runner.configuration.options import Limits
from opconform.runner.supervision.client import Client, NotStarted, WorkerFault
from opconform.runner.supervision.hello import Hello
from opconform.runner.supervision.incidents import describe_batch, incident, raised_in_batch
from opconform.worker import Target
from opconform.worker.messages import Call, Reply

_START_ATTEMPTS = 3
_SHORTEST_EXIT = 10.0  # seconds in which a worker may release its device, however short the time-out
_SPOILED_BATCHES = 2  # by no one call; the rest of that request is then compiled program by program
_PATIENCE = 3  # times what a batch had, or its halves took
_BEYOND_LOAD = 50  # a busy machine does not slow work down so many times
_NOT_RUN = Reply("unsupported", message="not run, since another call of this check ended the worker")


class GivenUp(Exception):
    """The backend will run no more checks."""


@dataclass(eq=False)
class Exchange:
    """The calls of one check, and what became of them."""

    calls: Sequence[Call]
    answers: dict[int, Reply] = field(default_factory=dict)  # by position in `calls`
    log: str = ""
    died: bool = False
    incident: Incident | None = None  # if it died only as a part of a batch
    lives: set[int] = field(default_factory=set)  # the worker processes that had a part in it
    first: int = 0  # when it began and when its last answer came, on the supervisor's clock
    last: int = 0
    surely_hangs: bool = False  # as the baseline knows, so it gets only a part of the time-out

    @property
    def complete(self) -> bool:
        return self.died or len(self.answers) == len(self.calls)

    @property
    def replies(self) -> list[Reply]:
        return [self.answers.get(position, _NOT_RUN) for position in range(len(self.calls))]


@dataclass
class Crashes:
    """How many more checks may end a worker. All the supervisors of a backend share one."""

    left: int


_Slot = tuple[Exchange, int]  # one call, by its position in an exchange


class Supervisor:
    """Holds at most one worker at a time, since many devices admit only one process."""

    def __init__(
        self,
        backend: Backend,
        limits: Limits,
        stop: Event,
        crashes: Crashes,
        client: Client | None = None,
        hello: Hello | None = None,
    ) -> None:
        """`hello` is what the backend's first worker said, if that is not `client`."""
        self._backend, self._limits, self._stop, self._crashes = backend, limits, stop, crashes
        self._client = client
        self._hello = client.hello if client else hello
        self._life = 0
        self._used = False
        self._exits_badly = False
        self._busy = 0.0  # seconds that workers have spent on requests
        self._clock = itertools.count(1)
        self.incidents: list[Incident] = []  # for its owner to take
        self.tell: Callable[[str], None] = lambda doing: None  # of work that gives no result for a while

    def answer(self, exchanges: Sequence[Exchange], target: Target, *, batch: bool, counted: bool = False) -> None:
        """Complete every exchange. A crash that is `counted` brings the backend nearer to being given up."""
        if self._client and self._client.bloated:
            self.refresh()
        slots = [(exchange, position) for exchange in exchanges for position in range(len(exchange.calls))]
        spoiled = 0
        while slots := _unanswered(slots):
            if counted and self._crashes.left <= 0:
                raise GivenUp(f"{self._limits.crashes} checks crashed or timed out, the most that --max-crashes allows")
            together = batch and spoiled < _SPOILED_BATCHES
            if faulted := self._request(slots, target, together):
                spoiled += not self._isolate(*faulted, target, together)
                if counted:
                    self._crashes.left -= 1

    def refresh(self, *, graceful: bool = True) -> None:
        """See to it that the next call is the first of its process."""
        if self._used:
            self.close(graceful=graceful)

    def close(self, *, graceful: bool = True) -> None:
        """A graceful end is watched, since a damaged heap often shows only then."""
        client, self._client = self._client, None
        if client is None:
            return
        if not graceful or self._exits_badly:
            client.close()
            return
        ours = bool(self._backend.adapter)
        try:
            client.finish(max(self._limits.timeout if ours else 0, _SHORTEST_EXIT))
        except WorkerFault as fault:
            self._exits_badly = True
            # A program of the user's own may meet the end of its input clumsily, but must not die of a signal.
            clumsy = not ours and (fault.reply.outcome == "timeout" or 0 < (client.exit_code or 0) < 128)
            reply = replace(fault.reply, message=f"after its last answer, {fault}")
            self.incidents.append(incident("exit", self._name, reply, log=fault.log, warning=clumsy))

    @property
    def _name(self) -> str:
        return self._hello.name if self._hello else self._backend.label

    def _isolate(self, fault: WorkerFault, suspects: list[_Slot], life: int, target: Target, batch: bool) -> bool:
        """Halve the calls that were running together until the fault follows a single one, and tell whether it did."""
        exchange, position = suspects[0]
        if len(suspects) > 1:
            self.tell(f"isolating a {fault.reply.outcome} of {self._name} among {len(suspects)} calls")
            middle, busy = len(suspects) // 2, self._busy
            for half in (suspects[:middle], suspects[middle:]):
                if (half := _unanswered(half)) and (faulted := self._request(half, target, batch)):
                    return self._isolate(*faulted, target, batch)
            calls = [exchange.calls[position] for exchange, position in suspects]
            if fault.reply.outcome == "timeout":
                self._tell_hang_from_delay(fault, calls, self._busy - busy, target, batch)
                return False
            # An earlier check may yet prove to be the cause, and the search for one starts from a victim.
            exchange.incident = self._batch_incident(fault, calls, target)
        exchange.died, exchange.log = True, fault.log
        self._note(exchange, position, fault.reply, life)
        return len(suspects) == 1

    def _tell_hang_from_delay(
        self, fault: WorkerFault, calls: Sequence[Call], halves: float, target: Target, batch: bool
    ) -> None:
        """Run a batch that timed out again, with time to spare. Its halves have passed, in `halves` seconds."""
        again, busy = Exchange(calls), self._busy
        patience = _PATIENCE * max(fault.allowed, halves)
        faulted = self._request([(again, position) for position in range(len(calls))], target, batch, patience)
        whole = self._busy - busy
        if faulted:
            self.incidents.append(self._batch_incident(faulted[0], calls, target))
        else:
            hung = fault.allowed > _BEYOND_LOAD * (halves + whole)
            found = self._batch_incident(fault, calls, target)
            message = f"{found.message}. Run again, it took {whole:.2g} s, so it {'hung' if hung else 'was slow'}"
            self.incidents.append(replace(found, message=message, warning=not hung))

    def _batch_incident(self, fault: WorkerFault, calls: Sequence[Call], target: Target) -> Incident:
        reply = replace(fault.reply, message=f"in {describe_batch(calls)} whose halves both run: {fault}")
        return incident("batch", self._name, reply, target, log=fault.log)

    def _request(
        self, slots: list[_Slot], target: Target, batch: bool, patience: float = 0.0
    ) -> tuple[WorkerFault, list[_Slot], int] | None:
        client = self._client or self._start()
        self._used, started = True, time.monotonic()
        calls = [exchange.calls[position] for exchange, position in slots]
        surely_hangs = all(exchange.surely_hangs for exchange, _ in slots)
        try:
            for at, reply in client.run(calls, target, batch=batch, patience=patience, surely_hangs=surely_hangs):
                self._note(*slots[at], reply, self._life)
                if reply and reply.batch_error:
                    self.incidents.append(raised_in_batch(self._name, target, reply.batch_error))
        except WorkerFault as fault:
            self._client = None
            return fault, [slots[at] for at in fault.suspects], self._life
        finally:
            self._busy += time.monotonic() - started
        return None

    def _note(self, exchange: Exchange, position: int, reply: Reply | None, life: int) -> None:
        if reply:
            exchange.answers[position] = reply
        exchange.lives.add(life)
        exchange.last = next(self._clock)
        exchange.first = exchange.first or exchange.last

    def _start(self) -> Client:
        reason = ""
        for _ in range(_START_ATTEMPTS):
            try:
                self._client = Client(self._backend, self._limits, self._stop)
            except NotStarted as error:
                reason = str(error)
                failure = Reply("error", message=f"a new worker failed to start: {reason}")
                self.incidents.append(incident("start", self._name, failure, log=error.log, warning=True))
                continue
            self._hello, version = self._hello or self._client.hello, self._client.hello.version
            if version != self._hello.version:
                self.close(graceful=False)
                raise GivenUp(f"its version changed from {self._hello.version} to {version} during the run")
            self._life, self._used = self._life + 1, False
            return self._client
        raise GivenUp(f"its worker cannot be started again: {reason}")


def _unanswered(slots: list[_Slot]) -> list[_Slot]:
    return [(exchange, position) for exchange, position in slots if not (exchange.died or position in exchange.answers)]
