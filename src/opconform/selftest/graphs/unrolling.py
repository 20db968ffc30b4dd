"""Control flow, unrolled into the nodes of the path that a call's values take."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

import numpy as np

from opconform.selftest.graphs.nodes import Node, made, step
from opconform.worker.graph import COND, MAX_TRIPS, WHILE, Step

Body: TypeAlias = Callable[..., Sequence[Node]]


@dataclass
class Unroller:
    """A correct compiler's. A faulty one overrides a method."""

    trips: int = 0
    path: list[bool] = field(default_factory=list)

    def unrolled(self, control: Step, inputs: Sequence[Any]) -> Sequence[Node]:
        method: Callable[..., Sequence[Node]]
        method = self.cond if control.op == COND else self.while_loop if control.op == WHILE else self.scan
        return method(*inputs, **control.attrs)

    def holds(self, predicate: Node) -> bool:
        self.path.append(bool(predicate.value))
        return self.path[-1]

    def cond(self, predicate: Node, then: Body, otherwise: Body) -> Sequence[Node]:
        return then() if self.holds(predicate) else otherwise()

    def while_loop(self, carried: Sequence[Node], test: Body, body: Body) -> Sequence[Node]:
        while self.holds(*test(*carried)):
            carried = self.trip(body, carried)
        return carried

    def scan(self, carried: Sequence[Node], scanned: Sequence[Node], body: Body, reverse: bool) -> Sequence[Node]:
        count, order, given = len(carried), -1 if reverse else 1, []
        if not scanned[0].shape[0]:
            forms = body(*carried, *(Node(array=np.ones(it.shape[1:], it.value.dtype)) for it in scanned))[count:]
            return [*carried, *(Node(array=np.empty((0, *it.shape), it.value.dtype)) for it in forms)]
        for at in range(scanned[0].shape[0])[::order]:
            results = self.trip(body, carried, [_row(it, at) for it in scanned])
            carried = results[:count]
            given.append(results[count:])
        return [*carried, *map(self.stacked, zip(*given[::order], strict=True))]

    def trip(self, body: Body, carried: Sequence[Node], rows: Sequence[Node] = ()) -> Sequence[Node]:
        self.trips += 1
        if self.trips > MAX_TRIPS:
            raise ValueError("the loop does not end")
        results = body(*carried, *rows)
        _ = [(it.value, it.is_constant) for it in results]  # now, so that nothing recurses through many trips
        return results

    def stacked(self, rows: Sequence[Node]) -> Node:
        return replace(step("stack"), args=(tuple(rows),))


def _row(node: Node, at: int) -> Node:
    return made(lambda x: x[at], node)
