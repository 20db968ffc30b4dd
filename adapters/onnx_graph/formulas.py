"""Small formulas that several families of bindings share."""

from __future__ import annotations

import math
from itertools import zip_longest
from typing import Tuple, Union

from .graph import Value, node
from .sizes import Size

Axes = Union[int, Tuple[int, ...], None]


def where(condition: Value, x: Value | float, y: Value | float) -> Value:
    return node("Where", condition, x, y)


def equal(x: Value, y: Value | float) -> Value:
    return node("Equal", x, y)


def trunc(x: Value) -> Value:
    # This way round, since ONNX Runtime's Where keeps the sign of a zero in its last input only, and need not keep any.
    return where(x > 0, node("Floor", x), node("Ceil", x))


def gated_by_sigmoid(x: Value) -> Value:
    """Swish as exporters spell it, and as runtimes fuse it."""
    return x * node("Sigmoid", x)


def xlogy(x: Value, y: Value) -> Value:
    # Choosing 0 wherever x is 0 would give the same values, but lose the derivative with respect to x.
    undefined = equal(x, 0) & ((y <= 0) | equal(y, math.inf))
    return x * node("Log", where(undefined, 1, y))


def broadcast(x: Value, y: Value) -> tuple[Value, Value]:
    """For a formula that reduces one of them by itself."""
    sizes = zip_longest(reversed(x.shape), reversed(y.shape), fillvalue=1)
    shape = [_broadcast_size(a, b) for a, b in sizes][::-1]
    return x.expand(shape), y.expand(shape)


def _broadcast_size(a: int | Size, b: int | Size) -> int | Size:
    """A size that is not fixed may turn out to be 1."""
    if isinstance(a, int):
        return b if a == 1 else a
    if isinstance(b, int):
        return a if b == 1 else b
    if a.name is not None and a.name == b.name:
        return a
    return Size(None, lambda: where(equal(a.value(), 1), b.value(), a.value()))


def reduce(op_type: str, x: Value, axis: Axes = None, keepdims: bool = False) -> Value:
    axes = (axis,) if isinstance(axis, int) else axis
    # ONNX reads an empty list as all axes, unless told otherwise.
    return node(op_type, x, *([axes] if axes else []), keepdims=int(keepdims), noop_with_empty_axes=axes == () or None)


def per_channel(parameter: Value, x: Value) -> Value:
    """A vector, shaped to broadcast along axis 1 of x."""
    return parameter.reshape((*parameter.shape, *[1] * (len(x.shape) - 2)))
