"""Small formulas that several families of bindings share."""

from __future__ import annotations

import math
from itertools import zip_longest
from typing import Tuple, Union

from .graph import Value, node

Axes = Union[int, Tuple[int, ...], None]


def where(condition: Value, x: Value | float, y: Value | float) -> Value:
    return node("Where", condition, x, y)


def equal(x: Value, y: Value | float) -> Value:
    return node("Equal", x, y)


def trunc(x: Value) -> Value:
    # This way round, since ONNX Runtime's Where keeps the sign of a zero in its last input only, and need not keep any.
    return where(x > 0, node("Floor", x), node("Ceil", x))


def xlogy(x: Value, y: Value) -> Value:
    # Choosing 0 wherever x is 0 would give the same values, but lose the derivative with respect to x.
    undefined = equal(x, 0) & ((y <= 0) | equal(y, math.inf))
    return x * node("Log", where(undefined, 1, y))


def broadcast(x: Value, y: Value) -> tuple[Value, Value]:
    """For a formula that reduces one of them by itself."""
    if x.known_shape == y.known_shape:
        return x, y
    sizes = zip_longest(reversed(x.shape), reversed(y.shape), fillvalue=1)
    shape = [b if isinstance(a, int) and a == 1 else a for a, b in sizes][::-1]
    return x.expand(shape), y.expand(shape)


def reduce(op_type: str, x: Value, axis: Axes = None, keepdims: bool = False) -> Value:
    axes = (axis,) if isinstance(axis, int) else axis
    # ONNX reads an empty list as all axes, unless told otherwise.
    return node(op_type, x, *([axes] if axes else []), keepdims=int(keepdims), noop_with_empty_axes=axes == () or None)


def per_channel(parameter: Value, x: Value) -> Value:
    """A vector, shaped to broadcast along axis 1 of x."""
    return parameter.reshape((*parameter.shape, *[1] * (len(x.shape) - 2)))
