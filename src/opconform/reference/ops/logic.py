"""Comparisons, logic and bits. The operands broadcast."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import numpy as np

from opconform.dtypes import BOOL, INTEGERS, NUMBERS, REALS, Array, integer_range, numpy_dtype
from opconform.reference.bounds.jumps import is_open, may_meet
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import Mask, Truths, Value, left_open, operands
from opconform.reference.op import op

discrete = partial(op, elementwise=True, differentiable=False)


@discrete(NUMBERS + BOOL)
def equal(x: Value, y: Value) -> Truths:
    """x == y. NaN equals nothing, and -0 equals 0."""
    return _compared(np.equal, x, y)


@discrete(NUMBERS + BOOL)
def not_equal(x: Value, y: Value) -> Truths:
    """x != y; true for NaN."""
    return _compared(np.not_equal, x, y)


@discrete(REALS)
def less(x: Value, y: Value) -> Truths:
    """x < y; false for NaN."""
    return _compared(np.less, x, y)


@discrete(REALS)
def less_equal(x: Value, y: Value) -> Truths:
    """x <= y; false for NaN."""
    return _compared(np.less_equal, x, y)


@discrete(REALS)
def greater(x: Value, y: Value) -> Truths:
    """x > y; false for NaN."""
    return _compared(np.greater, x, y)


@discrete(REALS)
def greater_equal(x: Value, y: Value) -> Truths:
    """x >= y; false for NaN."""
    return _compared(np.greater_equal, x, y)


@discrete(BOOL, selects=True)
def logical_and(x: Value, y: Value) -> Truths:
    """Both are true."""
    return _unless_settled(np.logical_and, x, y, by=False)


@discrete(BOOL, selects=True)
def logical_or(x: Value, y: Value) -> Truths:
    """At least one is true."""
    return _unless_settled(np.logical_or, x, y, by=True)


@discrete(BOOL)
def logical_xor(x: Value, y: Value) -> Mask:
    """Exactly one is true."""
    return _applied(np.logical_xor, x, y)


@discrete(BOOL)
def logical_not(x: Value) -> Mask:
    """True where x is false."""
    return _applied(np.logical_not, x)


@discrete(INTEGERS)
def bitwise_and(x: Value, y: Value) -> Value:
    """The bits set in both."""
    return Value(_applied(np.bitwise_and, x, y).astype(object))


@discrete(INTEGERS)
def bitwise_or(x: Value, y: Value) -> Value:
    """The bits set in either."""
    return Value(_applied(np.bitwise_or, x, y).astype(object))


@discrete(INTEGERS)
def bitwise_xor(x: Value, y: Value) -> Value:
    """The bits set in exactly one."""
    return Value(_applied(np.bitwise_xor, x, y).astype(object))


@discrete(INTEGERS)
def bitwise_not(x: Value) -> Value:
    """Every bit inverted."""
    return _low_bits(~x.v)


@discrete(INTEGERS)
def left_shift(x: Value, y: Value) -> Value:
    """x * 2**y, losing the bits that leave. Open unless y is at least 0 and below the dtype's width."""
    return _shifted(np.left_shift, x, y)


@discrete(INTEGERS)
def right_shift(x: Value, y: Value) -> Value:
    """x / 2**y rounded down, so that a sign bit is repeated. Open unless y is at least 0 and below the width."""
    return _shifted(np.right_shift, x, y)


def _applied(function: Callable[..., Array], *given: Value) -> Array:
    result: Array | int = function(*(operand.v for operand in operands(*given)))
    return np.asarray(result, dtype=object if type(result) is int else None)


def _compared(function: Callable[..., Array], x: Value, y: Value) -> Value:
    return left_open(Value(_applied(function, x, y)), may_meet(x, y))


def _unless_settled(function: Callable[..., Array], x: Value, y: Value, *, by: bool) -> Value:
    """One operand that is known to be `by` settles the result, whatever the other is."""
    result = Value(_applied(function, x, y))
    settled = ((x.v == by) & ~is_open(x)) | ((y.v == by) & ~is_open(y))
    return left_open(result, (is_open(x) | is_open(y)) & ~settled)


def _shifted(shift: Callable[..., Array], x: Value, y: Value) -> Value:
    undefined = np.asarray((y.v < 0) | (y.v >= 8 * numpy_dtype(current().dtype).itemsize), dtype=bool)
    return left_open(_low_bits(_applied(shift, x, Value(np.where(undefined, 0, y.v)))), undefined)


def _low_bits(integers: Array) -> Value:
    low, high = integer_range(current().dtype)
    return Value((integers - low) % (high - low + 1) + low)
