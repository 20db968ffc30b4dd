"""Control flow as Python's own statements, which MindSpore's compiler parses into switches and calls."""

from __future__ import annotations

from typing import Any, Sequence

from mindspore import Tensor, ops

from opconform.worker import Binding, Function


def cond(predicate: Any, then: Function, otherwise: Function) -> Any:
    if predicate:
        return then()
    return otherwise()


def while_loop(carried: Sequence[Any], test: Function, body: Function) -> Any:
    """A tuple of like tensors that a loop changes is taken to vary in length, so an unlike one leads it."""
    values = (Tensor(True),) + tuple(carried)  # noqa: RUF005
    while test(*values[1:])[0]:
        values = values[:1] + tuple(body(*values[1:]))
    return values[1:]


def scan(carried: Sequence[Any], scanned: Sequence[Any], body: Function, reverse: bool) -> Any:
    """The compiler unrolls it."""
    length, count = scanned[0].shape[0], len(carried)
    if not ops.isconstant(length) or length == 0:
        raise NotImplementedError("MindSpore stacks the rows of a loop only if their number is fixed, and not 0")
    # No subscripts: their eager second derivative raises, and then spoils the process's next compiled gradient.
    tables = [ops.unstack(it) for it in scanned]
    values = tuple(carried)
    given = []  # type: list[Any]
    for trip in range(length):
        at = length - 1 - trip if reverse else trip
        results = tuple(body(*values, *[rows[at] for rows in tables]))
        values = results[:count]
        given.insert(0 if reverse else trip, results[count:])
    return values + tuple([ops.stack([rows[column] for rows in given]) for column in range(len(given[0]))])


CONTROL_FLOW: dict[str, Binding] = {"cond": cond, "while_loop": while_loop, "scan": scan}
