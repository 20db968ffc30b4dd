"""NumPy has no control flow of its own, so it is Python's."""

from __future__ import annotations

from typing import Any, Sequence

import numpy as np

from opconform.worker import Binding, Function, composed


def cond(predicate: Any, then: Function, otherwise: Function) -> Any:
    return then() if predicate else otherwise()


def while_loop(carried: Sequence[Any], test: Function, body: Function) -> Any:
    while test(*carried)[0]:
        carried = body(*carried)
    return carried


def scan(carried: Sequence[Any], scanned: Sequence[Any], body: Function, reverse: bool) -> Any:
    if not len(scanned[0]):
        raise NotImplementedError("NumPy cannot stack no rows")
    count, order, given = len(carried), -1 if reverse else 1, []
    for rows in zip(*(it[::order] for it in scanned)):
        results = body(*carried, *rows)
        carried = results[:count]
        given.append(results[count:])
    return (*carried, *map(np.stack, zip(*given[::order])))


CONTROL_FLOW: dict[str, Binding] = {"cond": composed(cond), "while_loop": composed(while_loop), "scan": composed(scan)}
