"""Ops that combine several tensors, or a row, and that frameworks have beside the plain reductions."""

from __future__ import annotations

import math
from typing import Literal

import numpy as np

from opconform.dtypes import FLOATS, REALS, USUAL
from opconform.reference.bounds.jumps import reach, rivals
from opconform.reference.bounds.value import Data, Value, left_open, without_derivative
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.ops.reduction import argmax, argmin, max_, min_
from opconform.reference.primitives.branching import absolute, where
from opconform.reference.primitives.elementary import log, sqrt
from opconform.reference.primitives.gathering import places, scatter_total
from opconform.reference.primitives.reducing import average, total
from opconform.reference.primitives.shaping import Axes, normal_axis, squeezed, stacked

_ORDERED = tuple(dtype for dtype in USUAL if dtype in REALS)


@op((*FLOATS, "int32", "int64"), ieee=True)
def add_n(xs: list[Value]) -> Value:
    """The sum of one or more tensors, which are broadcast against each other. Each partial sum may be rounded."""
    if not xs:
        raise InvalidInput("it needs one or more tensors")
    terms = stacked(*xs)
    return scatter_total(terms, places(terms.shape[1:]), terms.shape[1:])


@op(FLOATS, ieee=True)
def mean_n(xs: list[Value]) -> Value:
    """add_n, over the number of tensors."""
    return add_n(xs) * (1 / len(xs))


@op(FLOATS)
def log_sum(x: Value, *, axis: Axes = None, keepdims: bool = False) -> Value:
    """log(sum(x))."""
    return squeezed(log(total(x, axis)), axis, keepdims)


@op((*FLOATS, "int32", "int64"), ieee=True, limits=(0, math.inf))
def sum_of_squares(x: Value, *, axis: Axes = None, keepdims: bool = False) -> Value:
    """The sum of x*x, in the dtype of x."""
    return squeezed(total(x * x, axis), axis, keepdims)


@op(_ORDERED)
def max_with_index(x: Value, *, axis: int = -1, keepdims: bool = False) -> tuple[Value, Value]:
    """max and argmax along one axis, with their conventions."""
    return max_(x, axis=axis, keepdims=keepdims), argmax(x, axis=axis, keepdims=keepdims)


@op(_ORDERED)
def min_with_index(x: Value, *, axis: int = -1, keepdims: bool = False) -> tuple[Value, Value]:
    """min and argmin along one axis, with their conventions."""
    return min_(x, axis=axis, keepdims=keepdims), argmin(x, axis=axis, keepdims=keepdims)


@op(FLOATS, differentiable=False)
def hardmax(x: Data, *, axis: int = -1) -> Value:
    """1 for the first of the largest elements along an axis, and 0 for the others. A row with a NaN is open."""
    at = normal_axis(axis, x.ndim)
    if x.shape[at] == 0:
        raise Undefined("the largest of no elements")
    first = np.indices(x.shape, sparse=True)[at] == x.v.argmax(at, keepdims=True)
    return left_open(Value(first * 1.0), rivals(x, (at,)) | np.isnan(x.v).any(at, keepdims=True))


@op(FLOATS)
def lp_normalize(x: Value, *, axis: int = -1, p: Literal[1, 2] = 2) -> Value:
    """x over its l1_norm or l2_norm along one axis. Unlike l2_normalize it has no eps: a row of zeros stays zero."""
    at = normal_axis(axis, x.ndim)
    blank = ((x.v == 0) & (reach(x) == 0)).all(at, keepdims=True)
    rows = where(blank, 1, x)
    norm = total(absolute(rows), at) if p == 1 else sqrt(total(rows * rows, at))
    return without_derivative(x, blank) / norm


@op(FLOATS)
def standardize(x: Value, *, axis: Axes = None, eps: float = 1e-9) -> Value:
    """(x - mean) / (std + eps), with the biased variance. Unlike in layer_norm, eps is added after the root."""
    centred = x - average(x, axis)
    return centred / (sqrt(average(centred * centred, axis)) + eps)
