"""The host's side of the conversation with one worker process."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from threading import Event
from typing import Any

from opconform.arithmetic import STANDARD
from opconform.errors import InputError
from opconform.runner.configuration.backends import Backend
from opconform.runner.configuration.environment import Secrets, worker_environment
from opconform.runner.configuration.options import Limits
from opconform.runner.supervision.hello import Hello, read_hello
from opconform.runner.supervision.machine import total_memory
from opconform.runner.supervision.process import Died, Process
from opconform.runner.supervision.withholding import withheld_reply
from opconform.worker import Target, Tensor, wire
from opconform.worker.errors import is_accident
from opconform.worker.messages import Call, Reply, lacking_reply, pack_calls, unpack_reply

_LOG_CHARACTERS = 4000
_MESSAGE_CHARACTERS = 2000
_CONTROL = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
# What Python's fault handler prints last, pushing the backend's own words out of sight.
_OWN_TRACE = re.compile(r'(?m)^(Extension modules: |  File ".*/opconform/worker/\w+\.py", line \d+ in ).*\n?')
_CALLS_PER_TIMEOUT = 10  # compiling ten more programs in a batch takes about as long as one alone
_MOST_GROWTH = 2 << 30  # bytes; XLA frees no executable, and would run out of memory maps before memory
_KNOWN_HANG_SHARE = 0.1  # of a time-out: enough to see that a known hang has been fixed
_COLD_COMPILER = 3  # the first compilation in a process also builds the compiler's own headers and caches


class NotStarted(Exception):
    """`broken` tells a backend that is there and fails from one that is just not installed."""

    def __init__(self, reason: str, *, broken: bool = True, log: str = "") -> None:
        super().__init__(reason)
        self.broken, self.log = broken, log


class WorkerFault(Exception):
    """The worker died, hung or spoke nonsense. `suspects` are the positions of the calls that it was busy with."""

    def __init__(self, reply: Reply, log: str, suspects: Sequence[int] = (), allowed: float = 0.0) -> None:
        super().__init__(reply.message)
        self.reply, self.log, self.suspects = reply, log, suspects
        self.allowed = allowed  # the seconds that it had for them


class Client:
    """A started worker. After a WorkerFault it is closed."""

    def __init__(
        self, backend: Backend, limits: Limits, stop: Event | None = None, examine: Mapping[str, Any] | None = None
    ) -> None:
        environment = worker_environment(backend)
        self._secrets, self._timeout = Secrets(environment), limits.timeout
        self._memory_limit = limits.memory or total_memory() // 2
        self._refusals = backend.refusals
        self._warm: set[Target] = set()
        try:
            self._process = Process(backend.command, environment, self._memory_limit, stop or Event())
        except OSError as error:
            raise NotStarted(f"cannot run {backend.command[0]}: {error.strerror}") from None
        try:
            self.hello = self._greet(backend, limits.seconds_to_start, examine)
        except BaseException:
            self.close()
            raise
        self._memory_at_start = self._process.memory()

    @property
    def bloated(self) -> bool:
        """Whether it has leaked so much that an innocent call could take it over a limit."""
        most = min(3 * self._memory_limit // 4, self._memory_at_start + _MOST_GROWTH)
        return self._process.memory(most) > most

    @property
    def exit_code(self) -> int | None:
        return self._process.exit_code

    def run(
        self,
        calls: Sequence[Call],
        target: Target,
        *,
        batch: bool = True,
        patience: float = 0.0,
        surely_hangs: bool = False,
    ) -> Iterator[tuple[int, Reply | None]]:
        """Yield each call's position with None when it begins, and with its reply when that comes; or raise the fault.

        No time-out is shorter than `patience`. That of a request that `surely_hangs` is cut short.
        """
        # A worker ignores fields that it does not know, and would pass a call without testing what they ask for.
        arithmetic = self.hello.arithmetic.get(target, STANDARD)
        withheld = [
            withheld_reply(arithmetic, call) or lacking_reply(self.hello.name, self.hello.abilities, call)
            for call in calls
        ]
        yield from ((position, reply) for position, reply in enumerate(withheld) if reply)
        sent = [position for position, reply in enumerate(withheld) if reply is None]
        try:
            due = [calls[position] for position in sent]
            for at, reply in self._exchange(due, target, batch, patience, surely_hangs) if sent else ():
                yield sent[at], reply
        except WorkerFault as fault:
            fault.suspects = [sent[at] for at in fault.suspects]
            raise

    def ask(self, kind: str, call: Call, target: Target, **fields: Any) -> tuple[Mapping[str, Any], Sequence[Tensor]]:
        """Send one of `hello.messages`, and give the answer; or raise WorkerFault."""
        headers, tensors = pack_calls([call])
        self._process.send(wire.encode({"type": kind, **vars(target), "calls": headers, **fields}, tensors))
        self._process.allow(self._timeout)
        try:
            return wire.decode(self._process.read)
        except (Died, wire.ProtocolError) as error:
            raise self._fault(error, [0], self._timeout) from None

    def _fault(self, error: Died | wire.ProtocolError, suspects: Sequence[int], allowed: float) -> WorkerFault:
        self.close()
        died = error if isinstance(error, Died) else Died("crash", f"garbled reply: {error}")
        return WorkerFault(Reply(died.outcome, message=self._clean(str(died))), self._log(), suspects, allowed)

    def _exchange(
        self, calls: Sequence[Call], target: Target, batch: bool, patience: float, surely_hangs: bool
    ) -> Iterator[tuple[int, Reply | None]]:
        headers, tensors = pack_calls(calls)
        self._process.send(wire.encode({"type": "run", **vars(target), "batch": batch, "calls": headers}, tensors))
        waiting = set(range(len(calls)))
        begun: list[int] = []
        announcements = 0  # since the last result; without a bound, they could put the time-out off for ever
        try:
            while waiting:
                self._process.allow(allowed := max(patience, self._allowance(target, len(begun), surely_hangs)))
                message, outputs = wire.decode(self._process.read)
                if message.get("type") == "begin" and announcements < 2 * len(calls) + 64:
                    begun = _positions(message.get("calls"), waiting, message)
                    announcements += 1
                    yield from ((position, None) for position in begun)
                    continue
                answered = message.get("call") if message.get("type") == "result" else None
                [position] = _positions([answered], waiting, message)
                reply = self._refused(self._cleaned(unpack_reply(message, outputs)))
                waiting.remove(position)
                announcements = 0
                if reply.outcome == "ok":
                    self._warm.add(target)
                yield position, reply
        except (Died, wire.ProtocolError) as error:
            suspects = [position for position in begun if position in waiting] or sorted(waiting)
            raise self._fault(error, suspects, allowed) from None

    def finish(self, seconds: float) -> None:
        """Let the worker release its device and exit. Raises WorkerFault unless it does so cleanly."""
        try:
            self._process.finish(seconds)
        except Died as died:
            raise WorkerFault(Reply(died.outcome, message=str(died)), self._log()) from None
        finally:
            self.close()

    def close(self) -> None:
        self._process.close()

    def _greet(self, backend: Backend, seconds: float, examine: Mapping[str, Any] | None) -> Hello:
        start = {"adapter": backend.adapter, "imports": backend.imports, "options": backend.options, "examine": examine}
        self._process.send(
            wire.encode({"type": "start", "protocol": wire.PROTOCOL, "devices": backend.devices or None, **start})
        )
        self._process.allow(seconds)
        try:
            message, _ = wire.decode(self._process.read)
            if message.get("type") == "unavailable":
                reason = self._clean(str(message.get("reason")))[:_MESSAGE_CHARACTERS]
                if message.get("invalid"):
                    raise InputError(reason, backend.where)
                raise NotStarted(reason, broken=bool(message.get("broken")), log=self._log())
            hello = read_hello(message)
        except (Died, wire.ProtocolError) as error:
            last_words = self._log().splitlines()[-1:]
            reason = "; its log ends: ".join([f"it did not start: {self._clean(str(error))}", *last_words])
            raise NotStarted(reason, log=self._log()) from None
        return replace(
            hello,
            name=backend.name or hello.name,
            version=self._clean(hello.version),
            targets={target: reason and self._clean(reason) for target, reason in hello.targets.items()},
            arithmetic={target: it.overridden(backend.arithmetic) for target, it in hello.arithmetic.items()},
            hardware={target: self._clean(name) for target, name in hello.hardware.items()},
            declared={self._clean(key): self._clean(value) for key, value in hello.declared.items()},
        )

    def _allowance(self, target: Target, together: int, surely_hangs: bool) -> float:
        cold = target in self.hello.batching and target not in self._warm
        return (
            self._timeout
            * (_KNOWN_HANG_SHARE if surely_hangs else 1)
            * ((_COLD_COMPILER if cold else 1) + together // _CALLS_PER_TIMEOUT)
        )

    def _refused(self, reply: Reply) -> Reply:
        """No listed phrase excuses broken code, or a device or memory that gave out."""
        listed = reply.outcome == "error" and any(phrase in reply.message for phrase in self._refusals)
        return replace(reply, outcome="unsupported") if listed and not is_accident(reply.message) else reply

    def _cleaned(self, reply: Reply) -> Reply:
        if not (reply.message or reply.kernels or reply.batch_error):
            return reply
        kernels = reply.kernels and tuple(map(self._clean, reply.kernels))
        message, batch_error = (self._clean(text)[:_MESSAGE_CHARACTERS] for text in (reply.message, reply.batch_error))
        return replace(reply, message=message, batch_error=batch_error, kernels=kernels)

    def _clean(self, text: str) -> str:
        return self._secrets.redact(_CONTROL.sub("", text))

    def _log(self) -> str:
        return self._clean(_OWN_TRACE.sub("", self._process.log)).strip()[-_LOG_CHARACTERS:]


def _positions(given: Any, waiting: set[int], message: Mapping[str, Any]) -> list[int]:
    if not (isinstance(given, list) and all(type(position) is int and position in waiting for position in given)):
        raise wire.ProtocolError(f"this message was not due: {dict(message)!r:.200}")
    return given


Fault = WorkerFault  # its name in the first release
