"""Control flow as lax has it. Eagerly too, each is compiled whole."""

from __future__ import annotations

from typing import Any, Sequence

from jax import lax

from opconform.worker import Binding, Function


def cond(predicate: Any, then: Function, otherwise: Function) -> Any:
    return lax.cond(predicate, then, otherwise)


def while_loop(carried: Sequence[Any], test: Function, body: Function) -> Any:
    return lax.while_loop(lambda values: test(*values)[0], lambda values: body(*values), tuple(carried))


def scan(carried: Sequence[Any], scanned: Sequence[Any], body: Function, reverse: bool) -> Any:
    def trip(values: Sequence[Any], rows: Sequence[Any]) -> Any:
        results = body(*values, *rows)
        return results[: len(values)], results[len(values) :]

    last, stacked = lax.scan(trip, tuple(carried), tuple(scanned), reverse=reverse)
    return (*last, *stacked)


CONTROL_FLOW: dict[str, Binding] = {"cond": cond, "while_loop": while_loop, "scan": scan}
