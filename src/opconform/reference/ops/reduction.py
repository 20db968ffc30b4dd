"""Reductions and scans. `axis` is one axis, several, or all of them by default."""

from __future__ import annotations

import math

import numpy as np

from opconform.dtypes import INEXACT, INTEGERS, NUMBERS, REALS, SIGNED
from opconform.reference.branching import has_nan, where
from opconform.reference.op import Undefined, op
from opconform.reference.reducing import amax, average, count, running_total, total
from opconform.reference.setting import convention, current
from opconform.reference.shaping import Axes, flip, normal_axes, normal_axis, padded, reshape, section, squeezed
from opconform.reference.value import Value, left_open, typed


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


@op(REALS, differentiable=False)
def argmax(x: Value, *, axis: int | None = None, keepdims: bool = False) -> Value:
    """The int64 index of the largest element, in the flattened tensor by default.

    Which of tied elements wins, and whether NaN does, are conventions.
    """
    if count(x, axis) == 0:
        raise Undefined("the index of the largest of no elements")
    kept_shape = [1 if at in normal_axes(axis, x.ndim) else size for at, size in enumerate(x.shape)]
    line, along = (reshape(x, [-1]), 0) if axis is None else (x, axis)
    v = _perhaps_without_nan(line, along).v
    largest = (v == v.max(along, keepdims=True)) | (v != v)
    index = largest.argmax(along)
    if (largest.sum(along) > 1).any() and convention(
        "tied index", "the first wins", "the last wins"
    ) != "the first wins":
        index = line.shape[along] - 1 - np.flip(largest, along).argmax(along)
    # With NaN skipped there may be nothing left to choose, or nothing above where a search starts.
    missing = line.v != line.v
    nothing = missing.any(along) & (missing | (line.v == -math.inf)).all(along)
    result = left_open(Value(np.asarray(index).astype(object)), nothing)
    return typed(squeezed(reshape(result, kept_shape), axis, keepdims), "int64")


@op(NUMBERS, ieee=True)
def cumsum(x: Value, *, axis: int = -1, exclusive: bool = False, reverse: bool = False) -> Value:
    """Running sums; `exclusive` leaves each element out of its own, and `reverse` starts from the end."""
    axis = normal_axis(axis, x.ndim)
    terms = flip(x, axis) if reverse else x
    if exclusive:
        terms = section(padded(terms, axis, 1, 0), axis, 0, x.shape[axis])
    sums = running_total(terms, axis)
    return _perhaps_widened(flip(sums, axis) if reverse else sums)


def _perhaps_without_nan(x: Value, axis: Axes) -> Value:
    if not has_nan(x) or convention("NaN in max", "propagates", "is skipped") == "propagates":
        return x
    missing = np.isnan(x.v)
    return where(missing & ~missing.all(axis, keepdims=True), -math.inf, x)


def _perhaps_widened(result: Value) -> Value:
    dtype = current().dtype
    if dtype not in INTEGERS or dtype.endswith("64"):
        return result
    chosen = convention("dtype of an integer sum", "is kept", "int64", *(() if dtype in SIGNED else ["uint64"]))
    return result if chosen == "is kept" else typed(result, chosen)
