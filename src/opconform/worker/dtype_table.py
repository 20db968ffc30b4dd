"""Every fact about every dtype. The engine, the worker and the adapters read theirs from here."""

from __future__ import annotations

import math
from dataclasses import dataclass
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
    in_numpy: bool = True  # or else it travels as raw bits

    @property
    def storage(self) -> np.dtype[Any]:
        return np.dtype(self.name if self.in_numpy else f"uint{self.bits}")

    @property
    def largest(self) -> float:
        """Of a float. NaN takes the last significand, if it has no exponent of its own."""
        steps_below_two = 2 if self.beyond == "NaN" and self.precision > 1 else 1
        return math.ldexp(2 - steps_below_two * 2.0 ** (1 - self.precision), self.highest_exponent)

    @property
    def highest_pattern(self) -> int:
        """Of the bits of a number or a part that is neither negative nor NaN."""
        ones: int = (1 << (self.bits // 2 if self.kind == "complex" else self.bits) - 1) - 1
        if not self.precision or self.beyond == "nothing":
            return ones
        return ones - 1 if self.beyond == "NaN" else ones >> self.precision - 1 << self.precision - 1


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
)
DTYPES = {row.name: row for row in _ROWS}
