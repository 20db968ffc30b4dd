"""Functions of two or three arguments that broadcast, element by element."""

from __future__ import annotations

import numpy as np

from opconform.dtypes import NUMBERS, REALS, Array, integer_range
from opconform.reference.op import op
from opconform.reference.ops.reduction import max_
from opconform.reference.setting import current
from opconform.reference.shaping import stacked
from opconform.reference.value import OPEN, Value, left_open, operands, unless_clear_of_zero


@op(NUMBERS, elementwise=True, ieee=True, correctly_rounded=True)
def add(x: Value, y: Value) -> Value:
    """x + y."""
    return x + y


@op(REALS, elementwise=True)
def maximum(x: Value, y: Value) -> Value:
    """The larger of x and y. Whether a NaN wins or is skipped is a convention."""
    return max_(stacked(x, y), axis=0)


@op(REALS, elementwise=True, differentiable=False)
def trunc_divide(x: Value, y: Value) -> Value:
    """x / y, rounded towards zero. For integers, division by zero and the one quotient that overflows are open."""
    return _whole(x / y)


@trunc_divide.on_integers
def _(x: Value, y: Value) -> Value:
    divisor, undefined = _integer_divisor(x, y)
    quotient = abs(x.v) // abs(divisor)
    return left_open(Value(_negated_where((x.v < 0) != (divisor < 0), quotient)), undefined)


@op(REALS, elementwise=True, ieee=True)
def fmod(x: Value, y: Value) -> Value:
    """x - trunc(x / y) * y, exactly, as in C: the result has the sign of x. For integers, y = 0 is open."""
    x, y = operands(x, y)
    v = np.fmod(x.v, y.v)
    # The result is exact, but may be flushed. At a jump there is no derivative.
    flushed = np.where(np.abs(v) < current().precision.smallest_normal, np.abs(v), 0.0)
    at_jump = np.where((v == 0) & (x.v != 0), OPEN, 0.0)
    edges = (x, lambda g: g + Value(0 * at_jump, at_jump)), (y, lambda g: -g * _whole(x / y, at_jump))
    return Value(v, x.e + flushed + unless_clear_of_zero(y) + 0 * y.e, *edges)


@fmod.on_integers
def _(x: Value, y: Value) -> Value:
    divisor, undefined = _integer_divisor(x, y)
    return left_open(Value(_negated_where(x.v < 0, abs(x.v) % abs(divisor))), undefined)


def _whole(quotient: Value, extra_error: Array | float = 0.0) -> Value:
    """Truncate a rounded quotient: where rounding could carry it across an integer, either neighbour will do."""
    safety = current().precision.safety
    reach = safety * quotient.e
    low, v, high = np.trunc(quotient.v - reach), np.trunc(quotient.v), np.trunc(quotient.v + reach)
    error = np.where(np.isfinite(quotient.v + reach), np.maximum(high - v, v - low) / safety, quotient.e)
    return Value(v, error + extra_error)


def _integer_divisor(x: Value, y: Value) -> tuple[Array, Array]:
    """A divisor that is safe to use, and where C leaves the division undefined."""
    operands(x, y)
    lowest, _ = integer_range(current().dtype)
    return np.where(y.v == 0, 1, y.v), np.asarray((y.v == 0) | ((x.v == lowest) & (y.v == -1)), dtype=bool)


def _negated_where(condition: Array, integers: Array) -> Array:
    return np.where(condition, np.asarray(-integers, dtype=object), np.asarray(integers, dtype=object))
