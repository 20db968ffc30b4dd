"""A child process that may do anything: its pipes never block the host, and it never outlives it."""

from __future__ import annotations

import contextlib
import fcntl
import os
import select
import signal
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from threading import Event

from opconform.runner.supervision.machine import resident_memory

_TICK = 0.05
_LOG_BYTES = 64 << 10
_CHUNK = 1 << 20
# Its input ends when the host closes it or dies, even by SIGKILL.
_GUARD = 'read -r _; kill -s KILL -- "-$1"; rm -rf "$2"'


class Interrupted(Exception):
    """The run was told to stop."""


class Died(Exception):
    """The process is of no more use. `outcome` is `crash` or `timeout`."""

    def __init__(self, outcome: str, message: str) -> None:
        super().__init__(message)
        self.outcome = outcome


class Process:
    def __init__(self, command: Sequence[str], env: Mapping[str, str], memory_limit: int, stop: Event) -> None:
        """Raises OSError if the command cannot be run."""
        self._memory_limit, self._stop = memory_limit, stop
        self._unsent, self._received, self._log = memoryview(b""), bytearray(), bytearray()
        self._allowed = self._deadline = self._next_look = 0.0
        with contextlib.ExitStack() as undo:
            scratch = tempfile.mkdtemp(prefix="opconform-")
            undo.callback(os.rmdir, scratch)
            pipe = subprocess.PIPE
            self._child = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, cwd=scratch, env=env, start_new_session=True
            )
            undo.callback(self._child.kill)
            self._guard = subprocess.Popen(
                ["/bin/sh", "-c", _GUARD, "opconform-guard", str(self._child.pid), scratch],
                stdin=pipe,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env={"PATH": os.defpath},
                start_new_session=True,
            )
            undo.pop_all()
        self._pipes = [pipe for pipe in (self._child.stdin, self._child.stdout, self._child.stderr) if pipe]
        self._input, self._output, self._errors = (pipe.fileno() for pipe in self._pipes)
        self._open = {self._output, self._errors}
        for pipe_end in self._pipes:
            os.set_blocking(pipe_end.fileno(), False)
        for descriptor in (self._input, self._output):
            with contextlib.suppress(AttributeError, OSError):  # Linux only; each refill is a wait for a busy core
                fcntl.fcntl(descriptor, fcntl.F_SETPIPE_SZ, _CHUNK)

    @property
    def log(self) -> str:
        """The end of what it printed."""
        return self._log.decode(errors="replace")

    @property
    def exit_code(self) -> int | None:
        return self._child.returncode

    def memory(self, exact_above: int = 0) -> int:
        return resident_memory(self._child.pid, exact_above)

    def allow(self, seconds: float) -> None:
        """Set the time from now within which reads must succeed."""
        self._allowed, self._deadline = seconds, time.monotonic() + seconds

    def send(self, data: bytes) -> None:
        """Queue data. It is written while reading, so that neither side can wait for the other for ever."""
        self._unsent = memoryview(bytes(self._unsent) + data if self._unsent else data)

    def read(self, count: int) -> bytes:
        """Exactly so many bytes, or Died."""
        while len(self._received) < count:
            if not self._pump(_TICK):
                self._check_alive()
            self._check_memory()
            if self._stop.is_set():
                raise Interrupted
        data = bytes(self._received[:count])
        del self._received[:count]
        return data

    def finish(self, seconds: float) -> None:
        """Close its input, which tells it to exit. Raises Died unless it does so cleanly."""
        self._unsent = memoryview(b"")
        self._pipes[0].close()
        self._drain(seconds)
        if self._stop.is_set() or self._child.poll() == 0:
            return
        if self._child.returncode is not None:
            raise Died("crash", _ending(self._child.returncode))
        self._ask_for_stack()
        raise Died("timeout", f"the worker did not exit within {seconds:g} s")

    def close(self) -> None:
        """End the process and its whole group."""
        self._unsent = memoryview(b"")
        self._pipes[0].close()
        self._pump(0)
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self._child.pid, signal.SIGKILL)
        self._guard.communicate()
        with contextlib.suppress(subprocess.TimeoutExpired):  # one that is stuck in a driver cannot be reaped
            self._child.wait(5)
        for pipe in self._pipes:
            pipe.close()

    def _pump(self, seconds: float) -> bool:
        """Move bytes along the pipes, and tell whether any of the protocol's did."""
        poller = select.poll()
        for descriptor in self._open:
            poller.register(descriptor, select.POLLIN)
        if self._unsent:
            poller.register(self._input, select.POLLOUT)
        progress = False
        for descriptor, _ in poller.poll(1000 * seconds if self._open else 1):
            if descriptor == self._input:
                progress |= self._write()
            elif not (data := os.read(descriptor, _CHUNK)):
                self._open.remove(descriptor)
            elif descriptor == self._output:
                self._received += data
                progress = True
            else:
                self._log += data
                del self._log[:-_LOG_BYTES]
        return progress

    def _write(self) -> bool:
        try:
            self._unsent = self._unsent[os.write(self._input, self._unsent[:_CHUNK]) :]
        except BlockingIOError:
            return False
        except BrokenPipeError:
            self._unsent = memoryview(b"")
        return True

    def _drain(self, seconds: float) -> None:
        """Wait for the process to end, and keep its last words."""
        until = time.monotonic() + seconds
        while self._child.poll() is None and time.monotonic() < until and not self._stop.is_set():
            self._pump(0.01)
            self._received.clear()
        self._pump(0)

    def _ask_for_stack(self) -> None:
        self._child.send_signal(signal.SIGUSR1)  # a Python worker logs where it is stuck, and ends
        self._drain(0.5)

    def _check_alive(self) -> None:
        if self._output not in self._open:
            self._drain(5)
            if self._stop.is_set():
                raise Interrupted
            raise Died("crash", _ending(self._child.returncode))
        if self._child.poll() is not None:  # a child of its own may still hold the pipe open
            if not self._pump(0):
                raise Died("crash", _ending(self._child.returncode))
        elif time.monotonic() > self._deadline:
            self._ask_for_stack()
            raise Died("timeout", f"no answer within {self._allowed:g} s")

    def _check_memory(self) -> None:
        if (now := time.monotonic()) >= self._next_look:
            held = self.memory(self._memory_limit - len(self._received)) + len(self._received)
            self._next_look = now + max(_TICK, min(10 * (time.monotonic() - now), 1.0))
            if held > self._memory_limit:
                raise Died("crash", f"the worker went over its memory limit of {self._memory_limit >> 20} MB")


def _ending(code: int | None) -> str:
    if code is None:
        return "the worker closed its output"
    if code >= 0:
        return f"the worker exited with code {code}"
    name = next((known.name for known in signal.Signals if known == -code), f"signal {-code}")
    return f"the worker was killed by {name} ({signal.strsignal(-code)})"
