"""Rounding to another dtype. These results are exact: each is one number, or one for each convention."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from opconform.dtypes import SCALE, SMALL_FLOATS, Array, float_format, held_as, integer_range, is_exact, narrow, widen
from opconform.reference.bounds.refusals import InvalidInput
from opconform.reference.bounds.setting import convention
from opconform.reference.bounds.value import OPEN, Value, typed


def literal(numbers: ArrayLike, dtype: str) -> Value:
    """An attribute's numbers as a value of the dtype. A float dtype rounds them, and any other must hold them."""
    if not is_exact(dtype):
        return typed(Value(widen(narrow(np.asarray(numbers, np.float64), dtype))), dtype)
    given, (low, high) = np.asarray(numbers, object), integer_range(dtype)
    for number in given.flat:
        if not low <= number <= high or number != int(number):
            raise InvalidInput(f"{dtype} cannot hold the value {number}")
    whole = np.array([int(number) for number in given.flat], bool if dtype == "bool" else object)
    return typed(Value(whole.reshape(given.shape)), dtype)


def as_integers(whole: Array, dtype: str, inherited: Array) -> Value:
    """Floats that are whole numbers, as integers. Open for NaN, and where the dtype cannot hold them."""
    low, high = integer_range(dtype)
    fits = (whole >= low) & (whole < float(high + 1))
    return Value(np.where(fits, whole, 0).astype(held_as(dtype)).astype(object), np.where(fits, 0 * inherited, OPEN))


def nearest_float(numbers: Array, dtype: str) -> Array:
    """Booleans, integers or floats rounded to a real float dtype, with ties to even."""
    if dtype == "float64":
        return numbers.astype(np.float64)
    wide = np.asarray(np.frompyfunc(_rounded_to_odd, 1, 1)(numbers) if numbers.dtype == object else numbers, np.float64)
    nearest, twice = widen(narrow(wide, dtype)), widen(narrow(widen(narrow(wide, "float32")), dtype))
    if not np.array_equal(nearest, twice, equal_nan=True):
        rule = convention("a cast to fewer than 32 bits", "rounds once", "rounds to float32 first")
        nearest = nearest if rule == "rounds once" else twice
    overflowed = ~np.isfinite(nearest) & ~np.isnan(wide) & ~without_nearest(wide, dtype)
    if dtype in SMALL_FLOATS and overflowed.any():
        rule = convention("float8 overflow", "gives infinity, or NaN if there is none", "saturates")
        if rule == "saturates":
            return np.where(overflowed, np.copysign(float_format(dtype).largest, wide), nearest)
    return nearest


def without_nearest(numbers: Array, dtype: str) -> Array:
    """Where a number has no nearest one in the dtype.

    That is NaN, if the dtype has none. In the dtype of powers of two it is all below float32's smallest normal number.
    """
    if dtype == SCALE:
        return np.asarray(numbers < float_format("float32").smallest_normal, bool)
    return np.asarray((numbers != numbers) & ~np.isnan(widen(narrow(np.nan, dtype))), bool)


def flushable(v: Array, dtype: str) -> Array:
    """An error bound that lets a subnormal result be zero, in the dtypes where hardware may make it so."""
    if dtype in ("float16", *SMALL_FLOATS):
        return np.zeros(v.shape)
    return np.where(np.abs(v) < float_format(dtype).smallest_normal, np.abs(v), 0.0)


def _rounded_to_odd(number: int) -> float:
    """The first 53 bits, the last of them set if any later one is. Rounding that again is like rounding once."""
    dropped = max(abs(number).bit_length() - 53, 0)
    return float((number >> dropped | bool(number % (1 << dropped))) << dropped)
