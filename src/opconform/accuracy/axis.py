"""The inputs of a sweep, and where each lies on a plot.

The axis is logarithmic and stretched around magnitude 1, so that one plot holds a dtype's whole range and still
shows what happens between 0.1 and 10. Samples are spread evenly along it.
"""

from __future__ import annotations

import math

import numpy as np

from opconform.dtypes import HALVES, Array, float_format, narrow, numpy_dtype, widen
from opconform.suite import draws

_OCTAVES = 3  # on each side of 1, in which the axis is close to plainly logarithmic


def inputs(dtype: str, samples: int) -> Array:
    """Every finite value of a 16-bit dtype, or so many samples of a wider one; ascending."""
    if dtype in HALVES:
        values = widen(np.arange(1 << 16, dtype=np.uint16).view(numpy_dtype(dtype)))
    else:
        low, high = _ends(dtype)
        along, mantissa = draws.uniform(draws.seed_from(dtype), (2, samples), 0, 1)
        side, along = np.divmod(2 * along, 1)
        exponent = _OCTAVES * np.sinh(low + along * (high - low))
        # Only these rounded steps depend on the machine's sinh and exp2; the random low bits do not.
        leading = np.round(np.exp2(exponent % 1) * 256).clip(max=511)
        magnitude = np.ldexp((leading + mantissa) / 256, np.floor(exponent).astype(np.int32))
        values = widen(narrow(np.where(side, magnitude, -magnitude), dtype))
    # The default sort may turn -0 into 0.
    return narrow(np.sort(values[np.isfinite(values)], kind="stable"), dtype)


def position(x: Array, dtype: str) -> Array:
    """From -1 at the lowest number, through 0, to 1 at the largest."""
    low, high = _ends(dtype)
    magnitude = np.fmax(np.abs(x), float_format(dtype).smallest_subnormal)
    along: Array = np.sign(x) * (np.arcsinh(np.log2(magnitude) / _OCTAVES) - low) / (high - low)
    return along


def _ends(dtype: str) -> tuple[float, float]:
    form = float_format(dtype)
    return math.asinh(math.log2(form.smallest_subnormal) / _OCTAVES), math.asinh(math.log2(form.largest) / _OCTAVES)
