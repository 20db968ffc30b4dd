"""Groups of dtypes, and arithmetic on them. The facts about each are in `worker.dtype_table`."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from opconform.worker.dtype_table import DTYPES
from opconform.worker.dtype_table import LOW_BIT as LOW_BIT
from opconform.worker.tensor import numpy_type

Array = NDArray[Any]


def _named(kind: str, *bits: int) -> tuple[str, ...]:
    rows = [row for row in DTYPES.values() if row.kind == kind and row.name not in LOW_BIT]
    return tuple(row.name for row in rows if row.bits in (bits or [row.bits]))


HALVES = _named("float", 16)
FLOATS = _named("float", 16, 32, 64)
FLOAT8S = _named("float", 8)
COMPLEX = _named("complex")
SIGNED = _named("int")
UNSIGNED = _named("uint")
INTEGERS = SIGNED + UNSIGNED
BOOL = _named("bool")
REALS = FLOATS + INTEGERS
INEXACT = FLOATS + COMPLEX
NUMBERS = INEXACT + INTEGERS
ALL = NUMBERS + BOOL + FLOAT8S  # that ops which only move elements take
USUAL = (
    *FLOATS,
    "int8",
    "uint8",
    "int32",
    "int64",
    *BOOL,
)  # those that models use, for the lesser ops
# Only conversions and quantised kernels take the low-bit dtypes.
KNOWN = ALL + LOW_BIT
SMALL_INTEGERS = tuple(name for name in LOW_BIT if not DTYPES[name].precision)
SMALL_FLOATS = FLOAT8S + tuple(name for name in LOW_BIT if DTYPES[name].precision)
[SCALE] = (name for name in SMALL_FLOATS if not DTYPES[name].signed)  # the powers of two

_BEYOND_NUMPY = frozenset(name for name, row in DTYPES.items() if not row.in_numpy)
_COMPONENTS = {name: f"float{DTYPES[name].bits // 2}" for name in COMPLEX}


@dataclass(frozen=True)
class FloatFormat:
    precision: int  # bits of the significand, the hidden one included
    largest: float
    smallest_normal: float

    @property
    def unit_roundoff(self) -> float:
        return 2.0**-self.precision

    @property
    def smallest_subnormal(self) -> float:
        return self.smallest_normal * 2.0 ** (1 - self.precision)

    def ulp(self, values: Array) -> Array:
        """The spacing of this format's numbers at each value."""
        _, exponent = np.frexp(np.fmin(np.fmax(np.abs(values), self.smallest_normal), self.largest))
        spacing: Array = np.ldexp(1.0, exponent - self.precision)
        return spacing


@cache
def numpy_dtype(dtype: str) -> np.dtype[Any]:
    return numpy_type(dtype)


@cache
def _name(dtype: np.dtype[Any]) -> str:
    return dtype.name


def dtype_of(array: Array) -> str:
    """The array's dtype by name. numpy works `dtype.name` out anew each time, slowly."""
    return _name(array.dtype)


def is_exact(dtype: str) -> bool:
    return dtype in INTEGERS or dtype == "bool" or dtype in SMALL_INTEGERS


def held_as(dtype: str) -> str:
    """The dtype of numpy's own in which the engine computes with an exact dtype's values."""
    return f"{DTYPES[dtype].kind}8" if dtype in SMALL_INTEGERS else dtype


def component(dtype: str) -> str:
    """The dtype of a complex number's parts; any other dtype is its own."""
    return _COMPONENTS.get(dtype, dtype)


@cache
def float_format(dtype: str) -> FloatFormat:
    row = DTYPES[dtype]
    if not row.precision:
        raise ValueError(f"{dtype} is no float")
    return FloatFormat(row.precision, row.largest, 2.0**row.lowest_exponent)


def integer_range(dtype: str) -> tuple[int, int]:
    row = DTYPES[dtype]
    if row.precision:
        raise ValueError(f"{dtype} is no integer")
    count = 2 if dtype == "bool" else 1 << row.bits
    return (-count // 2, count // 2 - 1) if row.kind == "int" else (0, count - 1)


def narrow(values: ArrayLike, dtype: str) -> Array:
    """Round to a dtype, to nearest with ties to even. What is too large for a float becomes infinite, or else
    NaN; float4 has neither, and saturates.
    """
    with np.errstate(all="ignore"):
        if dtype in SMALL_INTEGERS:
            values = np.asarray(values).astype(np.int64)
        elif dtype in _BEYOND_NUMPY:
            # ml_dtypes goes through float32, and so would round twice.
            wide = np.asarray(values, dtype=np.float64)
            spacing = float_format(dtype).ulp(wide)
            values = np.rint(wide / spacing) * spacing
        return np.asarray(values).astype(numpy_dtype(dtype))


def widen(array: Array) -> Array:
    """Floats as float64 and complex numbers as complex128, both exactly. Integers and booleans keep their values."""
    if array.dtype.kind in "iubO":
        return array
    if (dtype := dtype_of(array)) in SMALL_INTEGERS:
        return array.astype(held_as(dtype))
    with np.errstate(invalid="ignore"):  # a signalling NaN
        return array.astype(np.complex128 if array.dtype.kind == "c" else np.float64, copy=False)
