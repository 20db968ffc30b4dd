"""Control flow as tf.cond, tf.while_loop and tf.scan. Eagerly these are Python's own."""

from __future__ import annotations

from typing import Any, Sequence

import tensorflow as tf

from opconform.worker import Binding, Function
from opconform.worker.graph import MAX_TRIPS


def cond(predicate: Any, then: Function, otherwise: Function) -> Any:
    return tf.cond(predicate, lambda: list(then()), lambda: list(otherwise()))


def while_loop(carried: Sequence[Any], test: Function, body: Function) -> Any:
    """XLA differentiates a loop only if it has a bound. No graph reaches this one."""

    def trip(values: Sequence[Any]) -> Any:
        return [list(body(*values))]

    [last] = tf.while_loop(lambda values: test(*values)[0], trip, [list(carried)], maximum_iterations=MAX_TRIPS + 1)
    return last


def scan(carried: Sequence[Any], scanned: Sequence[Any], body: Function, reverse: bool) -> Any:
    """tf.scan stacks all that it carries and nothing else, so the rows are carried too, and start as zeros."""
    if scanned[0].shape[0] == 0:
        raise NotImplementedError("tf.scan gives no carried value if it has no rows")
    count = len(carried)
    forms = body(*carried, *(it[0] for it in scanned))[count:]
    first = (*carried, *map(tf.zeros_like, forms))
    stacked = tf.scan(lambda values, rows: body(*values[:count], *rows), tuple(scanned), first, reverse=reverse)
    return (*(it[0 if reverse else -1] for it in stacked[:count]), *stacked[count:])


CONTROL_FLOW: dict[str, Binding] = {"cond": cond, "while_loop": while_loop, "scan": scan}
