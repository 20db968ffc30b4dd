"""Normalisation. Variances are biased, and channels are on axis 1."""

from __future__ import annotations

from opconform.dtypes import FLOATS
from opconform.reference.elementary import rsqrt
from opconform.reference.op import InvalidInput, op
from opconform.reference.reducing import average
from opconform.reference.shaping import Axes, normal_axis
from opconform.reference.value import Value


@op(FLOATS)
def layer_norm(
    x: Value, weight: Value | None = None, bias: Value | None = None, *, axis: int = -1, eps: float = 1e-5
) -> Value:
    """(x - mean) / sqrt(variance + eps) * weight + bias, over the axes from `axis` to the last."""
    first = normal_axis(axis, x.ndim)
    if any(given is not None and given.shape != x.shape[first:] for given in (weight, bias)):
        raise InvalidInput(f"weight and bias must have the shape {x.shape[first:]}")
    return _affine(_standardized(x, tuple(range(first, x.ndim)), eps), weight, bias)


def _standardized(x: Value, axes: Axes, eps: float) -> Value:
    centred = x - average(x, axes)
    return centred * rsqrt(average(centred * centred, axes) + eps)


def _affine(x: Value, weight: Value | None, bias: Value | None) -> Value:
    scaled = x if weight is None else x * weight
    return scaled if bias is None else scaled + bias
