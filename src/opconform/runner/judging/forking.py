"""A judge in a forked process. It inherits the checks, which hold functions and so cannot be sent."""

from __future__ import annotations

import gc
import os
import signal
import warnings
from collections.abc import Sequence
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any, NoReturn

from opconform.runner.judging.judge import Judge
from opconform.runner.supervision.machine import total_memory

Request = tuple[str, tuple[Any, ...]]  # a method of `Judge`, and its arguments

_MOST_JUDGES = 8  # more than one process can keep supplied with replies
_MEMORY_FOR_EACH = 1 << 30


def cores_for_judges() -> int:
    """None but on Linux: elsewhere the system's libraries do not survive a fork."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 1
    return min(cores, _MOST_JUDGES, total_memory() // _MEMORY_FOR_EACH)


def answer(judge: Judge, requests: Sequence[Request]) -> list[Any]:
    return [getattr(judge, method)(*arguments) for method, arguments in requests]


class ForkedJudge:
    def __init__(self, judge: Judge) -> None:
        self.pipe, other_end = Pipe()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)  # of threads: BLAS's, which prepare for a fork
            self._pid = os.fork()
        if self._pid == 0:
            _serve(judge, other_end)
        other_end.close()

    def close(self) -> None:
        self.pipe.close()
        os.kill(self._pid, signal.SIGKILL)
        os.waitpid(self._pid, 0)


def _serve(judge: Judge, pipe: Connection) -> NoReturn:
    """Until the parent ends it, or dies."""
    try:
        for number in (signal.SIGINT, signal.SIGTERM):  # the parent still has replies to judge
            signal.signal(number, signal.SIG_IGN)
        gc.freeze()  # a collection would copy every inherited page
        # Held here too, a worker's pipes would never end, nor would the lock on the results.
        os.closerange(3, pipe.fileno())
        os.closerange(pipe.fileno() + 1, os.sysconf("SC_OPEN_MAX"))
        while True:
            if judge.can_work_ahead and not pipe.poll():
                judge.work_ahead()
            else:
                pipe.send(answer(judge, pipe.recv()))
    finally:
        os._exit(1)
