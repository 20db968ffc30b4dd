"""Get an answer to every call from a worker that may die: restart it, and find out which call killed it."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field
from threading import Event

from opconform.runner.backends import Backend
from opconform.runner.client import Client, Fault, NotStarted
from opconform.runner.options import Limits
from opconform.worker import Target
from opconform.worker.messages import Call, Reply

_START_ATTEMPTS = 3
_GRACE = 2.0  # seconds in which a worker may release its device at the end of a run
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
    lives: set[int] = field(default_factory=set)  # the worker processes that had a part in it
    first: int = 0  # when it began and when its last answer came, on the supervisor's clock
    last: int = 0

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
        self, backend: Backend, limits: Limits, stop: Event, crashes: Crashes, client: Client | None = None
    ) -> None:
        self._backend, self._limits, self._stop, self._crashes = backend, limits, stop, crashes
        self._client = client
        self._life = 0
        self._used = False
        self._clock = itertools.count(1)

    def answer(self, exchanges: Sequence[Exchange], target: Target, *, batch: bool, counted: bool = False) -> None:
        """Complete every exchange. A crash that is `counted` brings the backend nearer to being given up."""
        if self._client and self._client.bloated:
            self.refresh()
        slots = [(exchange, position) for exchange in exchanges for position in range(len(exchange.calls))]
        while slots := _unanswered(slots):
            if counted and self._crashes.left <= 0:
                raise GivenUp(f"{self._limits.crashes} checks crashed or timed out, the most that --max-crashes allows")
            if faulted := self._request(slots, target, batch):
                self._isolate(*faulted, target, batch)
                if counted:
                    self._crashes.left -= 1

    def refresh(self) -> None:
        """See to it that the next call is the first of its process."""
        if self._client and self._used:
            self._client.close()
            self._client = None

    def close(self, *, graceful: bool = True) -> None:
        if self._client:
            self._client.close(_GRACE if graceful else 0.0)
            self._client = None

    def _isolate(self, fault: Fault, suspects: list[_Slot], life: int, target: Target, batch: bool) -> None:
        """Halve the calls that were running together until the fault follows a single one."""
        if len(suspects) > 1:
            middle = len(suspects) // 2
            for half in (suspects[:middle], suspects[middle:]):
                if (half := _unanswered(half)) and (faulted := self._request(half, target, batch)):
                    self._isolate(*faulted, target, batch)
                    return
            # No half has it. A slow batch is no check's fault, but a crash must not go unreported.
            if fault.reply.outcome == "timeout":
                return
        exchange, position = suspects[0]
        exchange.died, exchange.log = True, fault.log
        self._note(exchange, position, fault.reply, life)

    def _request(self, slots: list[_Slot], target: Target, batch: bool) -> tuple[Fault, list[_Slot], int] | None:
        client = self._client or self._start()
        self._used = True
        try:
            for at, reply in client.run(
                [exchange.calls[position] for exchange, position in slots], target, batch=batch
            ):
                self._note(*slots[at], reply, self._life)
        except Fault as fault:
            self._client = None
            return fault, [slots[at] for at in fault.suspects], self._life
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
                continue
            self._life, self._used = self._life + 1, False
            return self._client
        raise GivenUp(f"its worker cannot be started again: {reason}")


def _unanswered(slots: list[_Slot]) -> list[_Slot]:
    return [(exchange, position) for exchange, position in slots if not (exchange.died or position in exchange.answers)]
