"""Reductions and scans that are not sums: of factors, and of exponentials. Reduced axes stay, at size 1."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from opconform.dtypes import Array
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import OPEN, Value, conjugate, differentiated_as, magnitude, rounded, with_error
from opconform.reference.primitives.branching import where
from opconform.reference.primitives.elementary import exp
from opconform.reference.primitives.reducing import count, total
from opconform.reference.primitives.shaping import (
    Axes,
    concatenate,
    normal_axes,
    normal_axis,
    reshape,
    section,
    squeezed,
    transpose,
)


def product(x: Value, axes: Axes) -> Value:
    """By halves, so that autodiff needs no division and is right at zeros."""
    axes = normal_axes(axes, x.ndim)
    kept = [1 if axis in axes else size for axis, size in enumerate(x.shape)]
    if count(x, axes) == 0:
        return Value(np.ones(kept, x.v.dtype))
    lines = reshape(transpose(x, [*axes, *(a for a in range(x.ndim) if a not in axes)]), (count(x, axes), *kept))
    factors = lines
    while (length := factors.shape[0]) > 1:
        half = length // 2
        pairs = section(factors, 0, 0, half) * section(factors, 0, half, 2 * half)
        factors = concatenate([pairs, section(factors, 0, 2 * half, length)], 0)
    return reshape(_in_any_order(factors, lines, lambda sizes: sizes.prod(0, keepdims=True)), kept)


def running_product(x: Value, axis: int) -> Value:
    axis = normal_axis(axis, x.ndim)
    products, length, reach = x, x.shape[axis], 1
    while reach < length:
        longer = section(products, axis, reach, length) * section(products, axis, 0, length - reach)
        products = concatenate([section(products, axis, 0, reach), longer], axis)
        reach *= 2
    return _in_any_order(products, x, lambda sizes: sizes.cumprod(axis))


def by_division(products: Value, x: Value, gather: Callable[[Value], Value]) -> Value:
    """Differentiate by dividing the products by each factor, as frameworks do when there is no zero among them."""
    if (x.v == 0).any():
        return products
    result = differentiated_as(products, (x, lambda g: gather(g * conjugate(result)) / conjugate(x)))
    return result


def _in_any_order(result: Value, factors: Value, multiply: Callable[[Array], Array]) -> Value:
    """Another order may take the large factors first and overflow, or the small ones and underflow."""
    if result.is_exact:
        return result
    precision, sizes = current().precision, magnitude(factors.v)
    largest, smallest = multiply(np.maximum(sizes, 1)), multiply(np.where((sizes < 1) & (sizes > 0), sizes, 1))
    underflows = smallest < precision.smallest_normal
    e = result.e + np.where(underflows, precision.underflow * largest, 0.0)
    # A derivative divides by what may have been lost, and an infinity turns it into NaN.
    lost = underflows & ((current().order > 0) | np.isinf(result.v))
    return with_error(result, np.where((largest > precision.largest) | lost, OPEN, e))


def running_log_total(x: Value, axis: int) -> Value:
    """Each step may round a running logarithm; an earlier step's error counts by its share of the sum."""
    axis = normal_axis(axis, x.ndim)
    precision, length = current().precision, x.shape[axis]
    v = np.logaddexp.accumulate(x.v, axis) if length else x.v
    steps = np.moveaxis(x.e + 2 * precision.sum_unit * (magnitude(v) + 1), axis, 0).copy()
    shares = np.moveaxis(np.nan_to_num(np.exp(-np.diff(v, axis=axis))), axis, 0)
    for position in range(1, length):
        steps[position] += steps[position - 1] * shares[position - 1]

    def pullback(g: Value) -> Value:
        before, after = x.shape[:axis], x.shape[axis + 1 :]
        outputs, inputs = (*before, length, 1, *after), (*before, 1, length, *after)
        require_room((*x.shape, length))
        reaches = np.tri(length, dtype=bool).reshape(length, length, *[1] * len(after))
        weights = exp(where(reaches, reshape(x, inputs) - reshape(result, outputs), -math.inf))
        return squeezed(total(where(reaches, reshape(g, outputs) * weights, 0), axis), axis)

    # In half precision the logarithm of a rounded sum is off by one rounding of 1.
    result = rounded(v, np.moveaxis(steps, 0, axis) + precision.unit, 1, (x, pullback))
    return result
