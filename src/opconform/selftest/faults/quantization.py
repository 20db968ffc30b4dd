"""Faults in casts and quantisation."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from opconform.dtypes import (
    FLOATS,
    INTEGERS,
    SMALL_FLOATS,
    SMALL_INTEGERS,
    Array,
    dtype_of,
    float_format,
    integer_range,
    is_exact,
    narrow,
    numpy_dtype,
    widen,
)
from opconform.selftest.faults.fault import REAL_FLOATS, Fault, fault, in_dtypes, only
from opconform.selftest.faults.planting import wrong_formulas
from opconform.selftest.kernels.quantization import mx_quantize
from opconform.selftest.request import Kernel, Request

_CAST, _QUANTIZE = only(["cast"]), only(["quantize"])

CANNOT_SHOW = [
    ("empty-refused", "dynamic_quantize", "it may be"),
    ("nan-dropped nan-dropped-in-tail nan-spreads", "dynamic_quantize", "the result is open for NaN"),
    ("second-derivative-lost second-derivative-scaled", "cast", "linear"),
    ("last-bits-lost", "quantize mx_quantize", "the result has another dtype"),
    ("nan-dropped-in-last-operand", "quantize", "the result is open for such a scale"),
]


def _away_from_zero(x: Array) -> Array:
    return np.asarray(np.trunc(x + np.copysign(0.5, x)))


def _per_tensor_integers(request: Request) -> tuple[Array, Array] | None:
    """The quotient and the zero point, in the calls where a fault of `quantize` is planted."""
    x, scale, zero_point = request.arrays
    return (widen(x) / widen(scale), zero_point) if scale.ndim == 0 and is_exact(dtype_of(zero_point)) else None


def _saturated(whole: Array, like: Array) -> list[Array]:
    return [narrow(np.clip(whole, *integer_range(dtype_of(like))), dtype_of(like))]


@fault(_QUANTIZE, "quantization-ties")
def ties_rounded_away(request: Request, correct: Kernel) -> list[Array]:
    """A quotient halfway between two integers is rounded away from zero."""
    parts = _per_tensor_integers(request)
    return _saturated(_away_from_zero(parts[0]) + widen(parts[1]), parts[1]) if parts else correct(request)


@fault(_QUANTIZE, "quantization-ties")
def zero_point_added_first(request: Request, correct: Kernel) -> list[Array]:
    """The zero point is added before rounding, so an odd one turns the ties."""
    parts = _per_tensor_integers(request)
    return _saturated(np.rint(parts[0] + widen(parts[1])), parts[1]) if parts else correct(request)


@fault(_QUANTIZE, "saturation")
def wraps_instead_of_saturating(request: Request, correct: Kernel) -> list[Array]:
    """Only the low bits of a result that is out of range are kept."""
    parts = _per_tensor_integers(request)
    return (
        [(np.rint(parts[0]) + widen(parts[1])).astype(np.int64).astype(parts[1].dtype)] if parts else correct(request)
    )


@fault(_QUANTIZE, "saturation")
def saturates_after_int32(request: Request, correct: Kernel) -> list[Array]:
    """A quotient beyond int32 becomes its lowest value before it is clamped."""
    if not (parts := _per_tensor_integers(request)):
        return correct(request)
    lowest = integer_range(dtype_of(parts[1]))[0]
    return [np.where(parts[0] >= 2.0**31, lowest, widen(y)).astype(y.dtype) for y in correct(request)]


@fault(only(["quantize", "dequantize"]), "ordinary-per-axis")
def first_scale_for_all(request: Request, correct: Kernel) -> list[Array]:
    """Every slice along the axis gets the first one's scale."""
    return correct(request.reading(lambda scale: np.resize(scale.ravel()[:1], scale.shape), [1]))


@fault(only(["dequantize"]) & in_dtypes("int8", "uint8", "int16", "uint16"), "every-value", "integer-limits")
def difference_wraps(request: Request, correct: Kernel) -> list[Array]:
    """The zero point is subtracted in the quantised dtype."""
    x, _, *zero_point = request.arrays
    if not zero_point or zero_point[0].ndim:
        return correct(request)
    return correct(request.reading(lambda _: x - zero_point[0], [0]).reading(np.zeros_like, [2]))


@fault(only(["matmul_int8"]), "ordinary-pairs", "ordinary")
def pairs_saturate(request: Request, correct: Kernel) -> list[Array]:
    """The products are added two by two in 16 bits, with saturation."""
    [right], (x, y, *zero_points) = correct(request), (array.astype(np.int32) for array in request.arrays)
    if zero_points or x.ndim != 2 or y.ndim != 2:
        return [right]
    pairs = np.clip(x[:, :-1:2, None] * y[:-1:2] + x[:, 1::2, None] * y[1::2], -(2**15), 2**15 - 1)
    return [pairs.sum(1, dtype=np.int32) + x[:, len(y) // 2 * 2 :] @ y[len(y) // 2 * 2 :]]


@fault(only(["matmul_int8"]), "past-24-bits")
def summed_in_float32(request: Request, correct: Kernel) -> list[Array]:
    """The sum passes through float32."""
    return [y.astype(np.float32).astype(np.int32) for y in correct(request)]


def _cast_by(whole: np.ufunc | None, request: Request, correct: Kernel) -> list[Array]:
    """Floats are rounded to steps of the new dtype by another rule; by default, with ties away from zero."""
    to = request.call.attrs["to"]
    if to not in (*FLOATS, *SMALL_FLOATS):
        return correct(request)

    def rounded(x: Array) -> Array:
        step = float_format(to).ulp(widen(x))
        return np.asarray((whole or _away_from_zero)(widen(x) / step) * step)

    return correct(request.reading(rounded))


@fault(_CAST & REAL_FLOATS, "conversion-ties")
def cast_ties_away(request: Request, correct: Kernel) -> list[Array]:
    """A float halfway between two of the new dtype is rounded away from zero."""
    return _cast_by(None, request, correct)


@fault(_CAST & REAL_FLOATS, "conversion-ties")
def cast_truncates(request: Request, correct: Kernel) -> list[Array]:
    """The bits that the new float dtype lacks are cut off."""
    return _cast_by(np.trunc, request, correct)


@fault(_CAST & REAL_FLOATS, "conversion-ties")
def cast_rounds_to_integers(request: Request, correct: Kernel) -> list[Array]:
    """A float becomes the nearest integer, where it should be truncated."""
    return correct(request.reading(lambda x: np.rint(widen(x))) if request.call.attrs["to"] in INTEGERS else request)


_READERS = only(["cast", "dequantize", "mx_dequantize"])


@fault(_READERS & in_dtypes(*SMALL_INTEGERS, "float4_e2m1fn"), "every-value")
def packed_in_wrong_order(request: Request, correct: Kernel) -> list[Array]:
    """Neighbours that share a byte change places."""

    def exchanged(x: Array) -> Array:
        return np.asarray(x.ravel()[np.minimum(np.arange(x.size) ^ 1, x.size - 1)].reshape(x.shape))

    return correct(request.reading(exchanged, [0]))


@fault(_READERS & in_dtypes("int4", "int2"), "every-value")
def sign_not_extended(request: Request, correct: Kernel) -> list[Array]:
    """The bits of a small integer are read as unsigned."""
    unsigned = [x.view(numpy_dtype(f"u{request.dtype}")) if dtype_of(x) == request.dtype else x for x in request.arrays]
    return correct(replace(request, arrays=unsigned))


@fault(_READERS & in_dtypes("float8_e4m3fnuz", "float8_e5m2fnuz"), "every-value")
def fnuz_nan_read_as_zero(request: Request, correct: Kernel) -> list[Array]:
    """The one NaN, which has the bits of -0 in other formats, is read as that."""
    return correct(request.reading(lambda x: np.nan_to_num(widen(x)), [0]))


@fault(only(["mx_dequantize"]), "every-value")
def nan_scale_read_as_a_number(request: Request, correct: Kernel) -> list[Array]:
    """The scale's exponent of all ones gives the largest scale, and not NaN."""
    return correct(request.reading(lambda scale: np.nan_to_num(widen(scale), nan=2.0**127), [1]))


def faults() -> Iterator[Fault]:
    for name, doc, kernel in (
        ("block-peak-keeps-its-sign", "A block's scale follows its maximum.", partial(mx_quantize, peak_of=np.asarray)),
        (
            "block-peak-rounded",
            "A block's largest magnitude is taken 3% too large, as when it is rounded first.",
            partial(mx_quantize, peak_of=lambda x: np.abs(x) * np.float32(1 + 2.0**-5)),
        ),
        ("elements-not-saturated", "An element beyond its dtype is not clamped.", partial(mx_quantize, clamps=False)),
    ):
        yield wrong_formulas(name, doc, {"mx_quantize": kernel}, "block-peaks")
