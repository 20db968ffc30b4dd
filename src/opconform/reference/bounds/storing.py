"""What a dtype does to the values that go into an op and come out of it: subnormals flush, and integers overflow."""

from __future__ import annotations

import numpy as np

from opconform.dtypes import SMALL_FLOATS, Array, float_format, integer_range
from opconform.reference.bounds.setting import convention, current
from opconform.reference.bounds.value import OPEN, Value, typed, with_error

SUBNORMALS = "subnormal inputs"


def perhaps_flushed(x: Value) -> Value:
    dtype = x.dtype or current().dtype
    keeps = dtype in ("float16", *SMALL_FLOATS) and dtype not in current().arithmetic.flush
    if x.is_exact or keeps or (flushed := _flushed(x.v, dtype)) is x.v:
        return x
    lost = np.where(np.isfinite(x.v), np.abs(x.v - flushed), 0.0)
    if not (lost > x.e).any():
        return x
    result = with_error(x, np.maximum(x.e, lost))  # one step of a kernel may flush what another keeps
    result.dtype = x.dtype
    if convention(SUBNORMALS, "are kept", "are flushed") == "are flushed":
        result.v = flushed
    return result


def within_range(x: Value, *, may_saturate: bool) -> Value:
    """Integers as their dtype holds them. A saturating sum depends on the order of its terms, so there it is open."""
    dtype = x.dtype or current().dtype
    if x.v.dtype != object or dtype == "bool":
        return x
    low, high = integer_range(dtype)
    v, e = x.v, x.e
    outside = np.asarray((v < low) | (v > high), dtype=bool)
    if not outside.any():
        return x
    if not may_saturate:
        e = np.where(outside, OPEN, e)
    elif (outside & ~np.isnan(e)).any() and convention("integer overflow", "wraps", "saturates") == "saturates":
        v = np.asarray(np.clip(v, low, high), dtype=object)
    return typed(Value(np.asarray((v - low) % (high - low + 1) + low, dtype=object), e), dtype)


def _flushed(v: Array, dtype: str) -> Array:
    """With every subnormal part zero; the same array if there is none."""
    parts = np.ascontiguousarray(v).view(np.float64)
    subnormal = (parts != 0) & (np.abs(parts) < float_format(dtype).smallest_normal)
    return np.where(subnormal, parts * 0, parts).view(v.dtype).reshape(v.shape) if subnormal.any() else v
