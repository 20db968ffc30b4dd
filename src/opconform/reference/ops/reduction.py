"""Reductions and scans. `axis` is one axis, several, or all of them by default."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from opconform.dtypes import BOOL, FLOATS, INEXACT, INTEGERS, NUMBERS, REALS, UNSIGNED
from opconform.reference.bounds.jumps import is_open, rivals
from opconform.reference.bounds.setting import convention, current
from opconform.reference.bounds.value import Truths, Value, left_open, typed
from opconform.reference.op import Undefined, op
from opconform.reference.primitives.branching import absolute, where
from opconform.reference.primitives.elementary import sqrt
from opconform.reference.primitives.exponentials import log_total
from opconform.reference.primitives.products import by_division, product, running_log_total, running_product
from opconform.reference.primitives.reducing import amax, average, count, running_total, skips_nan, total
from opconform.reference.primitives.shaping import (
    Axes,
    flip,
    normal_axes,
    normal_axis,
    padded,
    reshape,
    section,
    squeezed,
)

WIDENING = "dtype of an integer sum"


@op(NUMBERS, ieee=True)
def sum_(x: Value, *, axis: Axes = None, keepdims: bool = False) -> Value:
    """The sum. Integers may keep their dtype or widen to 64 bits."""
    return _perhaps_widened(squeezed(total(x, axis), axis, keepdims))


@op(INEXACT, ieee=True)
def mean(x: Value, *, axis: Axes = None, keepdims: bool = False) -> Value:
    """The arithmetic mean; NaN for no elements."""
    return squeezed(average(x, axis), axis, keepdims)


@op(REALS)
def max_(x: Value, *, axis: Axes = None, keepdims: bool = False) -> Value:
    """The largest element; open for none. Whether NaN wins or is skipped is a convention; all NaN gives NaN."""
    return squeezed(amax(_perhaps_without_nan(x, axis), axis), axis, keepdims)


@op(REALS)
def min_(x: Value, *, axis: Axes = None, keepdims: bool = False) -> Value:
    """The smallest element, with the conventions of max."""
    largest: Value = max_.definition(-x, axis=axis, keepdims=keepdims)  # -x need not fit an integer dtype
    return -largest


@op(REALS, differentiable=False)
def argmax(x: Value, *, axis: int | None = None, keepdims: bool = False) -> Value:
    """The int64 index of the largest element, in the flattened tensor by default.

    Which of tied elements wins, and whether NaN does, are conventions.
    """
    if count(x, axis) == 0:
        raise Undefined("the index of the largest of no elements")
    kept_shape = [1 if at in normal_axes(axis, x.ndim) else size for at, size in enumerate(x.shape)]
    line, along = (reshape(x, [-1]), 0) if axis is None else (x, axis)
    line, missing = _perhaps_without_nan(line, along), line.v != line.v
    v, in_doubt = line.v, rivals(line, (along,)).any(along)
    largest = (v == v.max(along, keepdims=True)) | (v != v)
    index = largest.argmax(along)
    tied = ((largest.sum(along) > 1) & ~in_doubt).any()
    if tied and convention("tied index", "the first wins", "the last wins") == "the last wins":
        index = line.shape[along] - 1 - np.flip(largest, along).argmax(along)
    # With NaN skipped there may be nothing left to choose, or nothing above where a search starts.
    nothing = missing.any(along) & (missing | (line.v == -math.inf)).all(along)
    result = left_open(Value(np.asarray(index).astype(object)), nothing | in_doubt)
    return typed(squeezed(reshape(result, kept_shape), axis, keepdims), "int64")


@op(REALS, differentiable=False)
def argmin(x: Value, *, axis: int | None = None, keepdims: bool = False) -> Value:
    """The int64 index of the smallest element, with the conventions of argmax."""
    return argmax(-x, axis=axis, keepdims=keepdims)


@op(NUMBERS, ieee=True)
def prod(x: Value, *, axis: Axes = None, keepdims: bool = False) -> Value:
    """The product; 1 for no elements. Integers may keep their dtype or widen to 64 bits."""
    return _perhaps_widened(squeezed(product(x, axis), axis, keepdims))


@prod.also_backward
def _(x: Value, *, axis: Axes, keepdims: bool) -> Value:
    return squeezed(by_division(product(x, axis), x, lambda terms: terms), axis, keepdims)


@op(FLOATS, limits=(0, math.inf))
def var(x: Value, *, axis: Axes = None, keepdims: bool = False, correction: int = 0) -> Value:
    """The sum of squared deviations from the mean, over n - correction; open unless that is positive."""
    terms, centred = count(x, axis), x - average(x, axis)
    variance = average(centred * centred, axis) * (terms / (terms - correction) if terms > correction else 1)
    return squeezed(left_open(variance, np.asarray(0 < terms <= correction)), axis, keepdims)


@op(FLOATS, limits=(0, math.inf))
def std(x: Value, *, axis: Axes = None, keepdims: bool = False, correction: int = 0) -> Value:
    """The square root of var."""
    return sqrt(var(x, axis=axis, keepdims=keepdims, correction=correction))


@op(FLOATS)
def logsumexp(x: Value, *, axis: Axes = None, keepdims: bool = False) -> Value:
    """log(sum(exp(x))), without overflow on the way."""
    return squeezed(log_total(x, axis), axis, keepdims)


@op(FLOATS, ieee=True)
def l1_norm(x: Value, *, axis: Axes = None, keepdims: bool = False) -> Value:
    """The sum of |x|."""
    return squeezed(total(absolute(x), axis), axis, keepdims)


@op(FLOATS)
def l2_norm(x: Value, *, axis: Axes = None, keepdims: bool = False) -> Value:
    """The square root of the sum of x*x."""
    return squeezed(sqrt(total(x * x, axis)), axis, keepdims)


@op(BOOL, differentiable=False)
def all_(x: Value, *, axis: Axes = None, keepdims: bool = False) -> Truths:
    """Whether every element is true; true for none."""
    return _of_booleans(np.all, x, axis, keepdims)


@op(BOOL, differentiable=False)
def any_(x: Value, *, axis: Axes = None, keepdims: bool = False) -> Truths:
    """Whether some element is true."""
    return _of_booleans(np.any, x, axis, keepdims)


@op(NUMBERS, ieee=True)
def cumsum(x: Value, *, axis: int = -1, exclusive: bool = False, reverse: bool = False) -> Value:
    """Running sums; `exclusive` leaves each element out of its own, and `reverse` starts from the end."""
    axis = normal_axis(axis, x.ndim)
    terms = flip(x, axis) if reverse else x
    if exclusive:
        terms = section(padded(terms, axis, 1, 0), axis, 0, x.shape[axis])
    sums = running_total(terms, axis)
    return _perhaps_widened(flip(sums, axis) if reverse else sums)


@op(NUMBERS, ieee=True)
def cumprod(x: Value, *, axis: int = -1) -> Value:
    """Running products. Integers may keep their dtype or widen to 64 bits."""
    return _perhaps_widened(running_product(x, axis))


@cumprod.also_backward
def _(x: Value, *, axis: int) -> Value:
    def from_the_end(terms: Value) -> Value:
        return flip(running_total(flip(terms, axis), axis), axis)

    # A zero does not keep frameworks from dividing by the other factors.
    return by_division(running_product(x, axis), where(x.v == 0, 1, x), from_the_end)


@op(FLOATS)
def logcumsumexp(x: Value, *, axis: int = -1) -> Value:
    """log(cumsum(exp(x))), without overflow or underflow on the way."""
    return running_log_total(x, axis)


def _of_booleans(reduce: Callable[..., Any], x: Value, axis: Axes, keepdims: bool) -> Value:
    given = (x.v, x.v & ~is_open(x), x.v | is_open(x))
    result, least, most = (np.asarray(reduce(it, normal_axes(axis, x.ndim), keepdims=keepdims)) for it in given)
    return left_open(Value(result), least != most)


def _perhaps_without_nan(x: Value, axis: Axes) -> Value:
    if not skips_nan(x):
        return x
    missing = np.isnan(x.v)
    return where(missing & ~missing.all(axis, keepdims=True), -math.inf, x)


def _perhaps_widened(result: Value) -> Value:
    dtype = current().dtype
    if dtype not in INTEGERS or dtype == "int64":
        return result
    chosen = convention(WIDENING, "is kept", "int64", *(["uint64"] if dtype in UNSIGNED[:-1] else []))
    return result if chosen == "is kept" else typed(result, chosen)
