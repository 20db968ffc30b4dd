"""Division that gives a whole quotient and a remainder, for floats and for integers."""

from __future__ import annotations

import numpy as np

from opconform.dtypes import Array, integer_range, narrow, widen
from opconform.reference.bounds.jumps import is_open, may_trap, reach, stepped
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import OPEN, Value, left_open, magnitude, operands, unless_clear_of_zero


def whole_quotient(x: Value, y: Value, *, floor: bool) -> Value:
    """x / y rounded down, or else towards zero. A kernel may round the exact quotient or the dtype's nearest."""
    if x.is_exact:
        return _integer_division(x, y, floor)[0]
    setting, quotient = current(), x / y
    precision, whole = setting.precision, np.floor if floor else np.trunc
    nearest = widen(narrow(quotient.v, setting.dtype))
    of_nearest = whole(np.where(np.abs(nearest) < precision.smallest_normal, 0.0, nearest))
    of_exact = np.floor_divide(x.v, y.v) if floor else np.sign(quotient.v) * np.floor_divide(np.abs(x.v), np.abs(y.v))
    v = np.where(np.isfinite(quotient.v), of_exact, quotient.v)
    e = magnitude(of_nearest - v) / precision.safety
    # Once the dtype's numbers are about 1 apart, or an operand is uncertain, the quotient's own bound takes over.
    coarse = ~(precision.safety * quotient.e < 0.5) | (x.e + y.e > 0)
    e = np.where(coarse, 2 * quotient.e + 1 / precision.safety, e)
    e = np.where(reach(x) + reach(y) == 0, e, stepped(whole, quotient).e)
    return Value(v, np.where(np.isinf(x.v) & floor, OPEN, e))  # Python's floor division of infinity is NaN


def remainder(x: Value, y: Value, *, floor: bool) -> Value:
    """x - whole_quotient * y, without the error of that formula: IEEE 754's remainders are exact."""
    if x.is_exact:
        return _integer_division(x, y, floor)[1]
    x, y = operands(x, y)
    precision, truncated = current().precision, np.fmod(x.v, y.v)
    wrapped = floor & (truncated != 0) & ((truncated < 0) != (y.v < 0))
    v = np.where(wrapped, truncated + y.v, truncated)
    e = np.where(wrapped, precision.unit * magnitude(v), 0.0) + x.e + unless_clear_of_zero(y) + 0 * y.e
    # What is subnormal may be flushed, and then is not wrapped either.
    e = np.where(np.abs(v) < precision.smallest_normal, e + np.abs(v), e)
    e = np.where(wrapped & (np.abs(truncated) < precision.smallest_normal), OPEN, e)
    at_jump = (v == 0) & (current().order > 0)
    if (moved := reach(x) + reach(y)).any():
        times = whole_quotient(x, y, floor=floor)
        e = np.where(moved == 0, e, e + times.e + magnitude(times.v) * y.e)
    edges = (x, lambda g: g), (y, lambda g: -g * whole_quotient(x, y, floor=floor))
    return Value(v, np.where(at_jump | (np.isinf(y.v) & floor), OPEN, e), *edges)


def _integer_division(x: Value, y: Value, floor: bool) -> tuple[Value, Value]:
    """Open where C leaves it undefined: by zero, and for the one quotient that overflows."""
    operands(x, y)
    lowest, _ = integer_range(current().dtype)
    undefined = np.asarray((y.v == 0) | ((x.v == lowest) & (y.v == -1)), dtype=bool)
    may_trap(undefined | is_open(y))
    divisor = np.where(y.v == 0, 1, y.v)
    quotient: Array = np.asarray(x.v // divisor, dtype=object)
    if not floor:
        quotient = np.asarray(quotient + ((quotient < 0) & (quotient * divisor != x.v)).astype(object), dtype=object)
    return left_open(Value(quotient), undefined), left_open(Value(x.v - quotient * divisor), undefined)
