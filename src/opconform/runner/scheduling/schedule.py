"""Which checks a shard takes, and how they are dealt out in chunks."""

from __future__ import annotations

import zlib
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from opconform.runner.attempt import ENGINE, Brief, Place
from opconform.suite.check import Check

FULL_CHUNK = 300  # checks: enough for a compiler to fill several batches
_FIRST_CHUNK = 8
_CHUNK_SECONDS = 2.0
_CHUNK_CALLS = 5000
_CHUNK_ELEMENTS = 4 << 20  # not bytes: the expectation of an int8 element takes as much room as any other


@dataclass(frozen=True)
class Task:
    check: Check
    places: Sequence[Place]


def in_shard(check: Check, shard: tuple[int, int] | None) -> bool:
    """By op and dtype, as such checks share compiled programs. A check keeps its shard when others are added."""
    return shard is None or zlib.crc32(f"{check.op}/{check.dtype}".encode()) % shard[1] == shard[0] - 1


class Schedule:
    """Deals tasks out in order. Records are written chunk by chunk, so chunks are short unless batching wants more."""

    def __init__(self, tasks: Iterable[Task], *, batching: bool, lanes: int = 1) -> None:
        self._tasks = deque(tasks)
        self._batching = batching
        self._elements = _CHUNK_ELEMENTS // (1 if batching else 4)
        self._largest = min(FULL_CHUNK, max(1, -(-len(self._tasks) // lanes)))
        self._size = self._largest if batching else min(_FIRST_CHUNK, self._largest)

    def take(self, prepare: Callable[[Task], Brief | None]) -> list[tuple[Task, Brief | None]]:
        chunk: list[tuple[Task, Brief | None]] = []
        calls = size = 0
        with ENGINE:
            while self._tasks and len(chunk) < self._size and calls < _CHUNK_CALLS and size < self._elements:
                task = self._tasks.popleft()
                if brief := prepare(task):
                    calls += len(brief.calls)
                    size += brief.elements
                chunk.append((task, brief))
        return chunk

    def took(self, checks: int, seconds: float) -> None:
        if not self._batching:
            fitting = int(checks * _CHUNK_SECONDS / max(seconds, 1e-3))
            self._size = min(self._largest, 4 * self._size, max(_FIRST_CHUNK, fitting))
