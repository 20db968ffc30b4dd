"""Differentiation of bounded values: in reverse mode, and in forward mode as the transpose of that."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import Value, as_complex, magnitude, real_part
from opconform.reference.primitives.reducing import total
from opconform.reference.primitives.shaping import reshape

_STAND_IN = 2.0**-40  # for a cotangent whose value does not matter. It is not zero, and makes nothing overflow


def vjp(outputs: Sequence[Value], cotangents: Sequence[Value], inputs: Sequence[Value]) -> list[Value]:
    """The gradient for each tracked input. For complex numbers it is `cotangent * conj(derivative)`."""
    gradients: dict[Value, Value] = {}

    def accumulate(value: Value, gradient: Value) -> None:
        gradient = _fitted(gradient, value)
        gradients[value] = _joined(gradients[value], gradient) if value in gradients else gradient

    for output, cotangent in zip(outputs, cotangents, strict=True):
        accumulate(output, cotangent)
    for value in reversed(_in_order_of_computation(outputs)):
        for source, pullback in value.edges:
            accumulate(source, pullback(gradients[value]))
    return [gradients[x] if x in gradients else Value(np.zeros_like(x.v)) for x in inputs]


def jvp(outputs: Sequence[Value], tangents: Sequence[Value], inputs: Sequence[Value]) -> list[Value]:
    """The tangent of each output. The values cannot be differentiated again.

    A VJP is linear in its cotangents, so its own VJP for those is the JVP. That one visits the primitives from first to
    last, as forward mode does, and so its bounds are those of forward mode.
    """
    for value in _in_order_of_computation(outputs):
        value.tracked = False  # from here on, only what depends on a cotangent gets edges
    cotangents = [Value(np.full_like(output.v, _STAND_IN)) for output in outputs]
    for cotangent in cotangents:
        cotangent.tracked = True
    return vjp(vjp(outputs, cotangents, inputs), tangents, cotangents)


def _joined(a: Value, b: Value) -> Value:
    """Add two paths' gradients. A backward pass may as well scale each first, and so round before they cancel."""
    joined = a + b
    joined.e = np.asarray(joined.e + current().precision.unit * (magnitude(a.v) + magnitude(b.v)))
    return joined


def _fitted(gradient: Value, value: Value) -> Value:
    """Undo broadcasting and promotion to complex, so that no pullback has to."""
    gradient = as_complex(gradient) if value.is_complex else real_part(gradient)
    if gradient.shape == value.shape:
        return gradient
    padded = (1,) * (gradient.ndim - value.ndim) + value.shape
    spread = tuple(axis for axis, size in enumerate(padded) if size != gradient.shape[axis])
    return reshape(total(gradient, spread) if spread else gradient, value.shape)


def _in_order_of_computation(outputs: Sequence[Value]) -> list[Value]:
    ordered: list[Value] = []
    seen: set[Value] = set()
    stack = [(output, False) for output in outputs]
    while stack:
        value, sources_done = stack.pop()
        if sources_done:
            ordered.append(value)
        elif value not in seen:
            seen.add(value)
            stack.append((value, True))
            stack.extend((source, False) for source, _ in value.edges)
    return ordered
