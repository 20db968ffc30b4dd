"""Every fact about every dtype. The engine, the worker and the adapters read theirs from here."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np


@dataclass(frozen=True)
class DType:
    name: str  # as numpy or ml_dtypes has it
    kind: str  # "bool", "int", "uint", "float" or "complex"
    bits: int
    onnx: int  # its number in onnx.proto
    torch: int | None  # its number in an exported program
    aliases: str = ""  # other spellings that a case or a flag may use
    # Of a float, or of each part of a complex number:
    precision: int = 0  # bits of the significand, the hidden one included
    lowest_exponent: int = 0  # of a normal number
    highest_exponent: int = 0
    beyond: str = "infinity"  # what follows the largest number: "infinity", "NaN" or "nothing"
    signed: bool = True  # a float without a sign has no zero either
    in_numpy: bool = True  # or else it travels as raw bits
    is_released: bool = True  # in the first release. Another goes only to an adapter that has it as an ability

    @property
    def storage(self) -> np.dtype[Any]:
        """An element of fewer than 8 bits has the low bits of a byte."""
        return np.dtype(self.name if self.in_numpy else f"uint{max(self.bits, 8)}")

    @property
    def largest(self) -> float:
        """Of a float. NaN takes the last significand, if it has no exponent of its own."""
        steps_below_two = 2 if self.beyond == "NaN" and self.precision > 1 else 1
        return math.ldexp(2 - steps_below_two * 2.0 ** (1 - self.precision), self.highest_exponent)

    @property
    def highest_pattern(self) -> int:
        """Of the bits of a number or a part that is neither negative nor NaN."""
        ones: int = (1 << (self.bits // 2 if self.kind == "complex" else self.bits) - self.signed) - 1
        if not self.precision or self.beyond == "nothing":
            return ones
        return ones - 1 if self.beyond == "NaN" else ones >> self.precision - 1 << self.precision - 1


_later = partial(DType, in_numpy=False, is_released=False)
_ROWS = (
    DType("float16", "float", 16, 10, 6, "half f16 fp16", 11, -14, 15),
    DType("bfloat16", "float", 16, 16, 13, "bf16", 8, -126, 127, in_numpy=False),
    DType("float32", "float", 32, 1, 7, "single f32 fp32", 24, -126, 127),
    DType("float64", "float", 64, 11, 8, "double f64 fp64", 53, -1022, 1023),
    DType("complex64", "complex", 64, 14, 10, "cfloat c64", 24, -126, 127),
    DType("complex128", "complex", 128, 15, 11, "cdouble c128", 53, -1022, 1023),
    DType("int8", "int", 8, 3, 2),
    DType("int16", "int", 16, 5, 3),
    DType("int32", "int", 32, 6, 4),
    DType("int64", "int", 64, 7, 5),
    DType("uint8", "uint", 8, 2, 1),
    DType("uint16", "uint", 16, 4, 28),
    DType("uint32", "uint", 32, 12, 34),
    DType("uint64", "uint", 64, 13, 35),
    DType("bool", "bool", 8, 9, 12, "boolean bool_"),
    DType("float8_e4m3fn", "float", 8, 17, 29, "float8e4m3fn", 4, -6, 8, "NaN", in_numpy=False),
    DType("float8_e5m2", "float", 8, 19, 30, "float8e5m2", 3, -14, 15, in_numpy=False),
    # These two have their one NaN in the place of -0.
    _later("float8_e4m3fnuz", "float", 8, 18, 31, "float8e4m3fnuz", 4, -7, 7, "nothing"),
    _later("float8_e5m2fnuz", "float", 8, 20, 32, "float8e5m2fnuz", 3, -15, 15, "nothing"),
    _later("float8_e8m0fnu", "float", 8, 24, 33, "float8_e8m0 float8e8m0", 1, -127, 127, "NaN", signed=False),
    _later("float4_e2m1fn", "float", 4, 23, None, "float4_e2m1 float4e2m1", 2, 0, 2, "nothing"),
    _later("int4", "int", 4, 22, None),
    _later("uint4", "uint", 4, 21, None),
    _later("int2", "int", 2, 26, None),
    _later("uint2", "uint", 2, 25, None),
)
DTYPES = {row.name: row for row in _ROWS}
LOW_BIT = tuple(row.name for row in _ROWS if not row.is_released)
PACKED = {row.name: row.bits for row in _ROWS if row.bits < 8}  # see `packing`
