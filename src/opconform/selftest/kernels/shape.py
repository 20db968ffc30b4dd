"""arange. The other shape ops only copy, so there is one correct kernel, and the reference is it."""

from __future__ import annotations

import numpy as np

from opconform.dtypes import Array, is_exact, narrow
from opconform.selftest.kernels.traced import Formula


def length(start: float, stop: float, step: float) -> int:
    if step == 0:
        raise ValueError("a step of 0")
    count = max(int(-((start - stop) // step)), 0)
    if count > 2**24:  # as when a fault loses a large start
        raise ValueError("too many elements")
    return count


def _arange(start: float, stop: float, step: float, dtype: str) -> Array:
    """Every step rounds to the dtype, or wraps."""
    counts = np.arange(length(start, stop, step))
    return np.asarray(narrow(start, dtype) + narrow(counts, dtype) * narrow(step, dtype))


def _rounded_once(start: float, stop: float, step: float, dtype: str) -> Array:
    counts = np.arange(length(start, stop, step))
    return narrow(start + (counts.astype(object) if is_exact(dtype) else counts) * step, dtype)


KERNELS: dict[str, Formula] = {"arange": _arange}
REARRANGED: dict[str, Formula] = {"arange": _rounded_once}
