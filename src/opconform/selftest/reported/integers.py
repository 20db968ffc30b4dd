"""Reports of wrong integer arithmetic, and wrong quantisation."""

from __future__ import annotations

from typing import Any

import numpy as np

from opconform.dtypes import HALVES, INTEGERS, SIGNED, Array, dtype_of
from opconform.selftest.kernels import quantization, rows
from opconform.selftest.kernels.traced import Operand
from opconform.selftest.reported.report import from_the_right_result, in_place_of_the_kernel, reported
from opconform.selftest.styles import KERNELS


def _single(x: Array) -> Array:
    return x.astype(np.float32)


@reported("openvinotoolkit/openvino/issues/35838", "pow", "int64")
@from_the_right_result
def pow_by_float32(right: Array, **_: Any) -> Any:
    """13 ** 8 is only near."""
    return _single(right)


@reported("openvinotoolkit/openvino/issues/35830", "trunc_divide", "int32")
@from_the_right_result
def quotient_by_float32(right: Array, x: Array, y: Array, **_: Any) -> Any:
    """777777777 / 11 is only near."""
    return _single(x) / _single(y)


@reported("openvinotoolkit/openvino/issues/35829", "remainder", "int64")
@from_the_right_result
def remainder_by_float32(right: Array, x: Array, y: Array, **_: Any) -> Any:
    """1234567890 mod 13 is wrong."""
    return _single(x) - np.floor(_single(x) / _single(y)) * _single(y)


@reported("openvinotoolkit/openvino/issues/37956", "matmul", "int32")
@from_the_right_result
def matmul_by_float32(right: Array, x: Array, y: Array, **_: Any) -> Any:
    """It is exact only up to 2 ** 24."""
    return _single(x) @ _single(y)


@reported("microsoft/onnxruntime/issues/19298", "pow", "int32")
@from_the_right_result
def pow_falls_short(right: Array, x: Array, y: Array, **_: Any) -> Any:
    """3 ** 1 is 2."""
    return np.where((x == 3) & (y == 1), 2, right)


@reported("pytorch/pytorch/issues/44858", "floor_divide", *SIGNED)
@in_place_of_the_kernel
def floor_divide_truncates(x: Operand, y: Operand) -> Operand:
    """-1 // 2 is 0."""
    return KERNELS["trunc_divide"](x, y)


@reported("tile-ai/tilelang/issues/2973", "trunc_divide", *SIGNED)
@in_place_of_the_kernel
def trunc_divide_floors(x: Operand, y: Operand) -> Operand:
    """A negative quotient is rounded down."""
    return x // y


@reported("pytorch/pytorch/issues/1164", "remainder", "int64")
@in_place_of_the_kernel
def remainder_is_fmod(x: Operand, y: Operand) -> Operand:
    """It has the sign of the dividend."""
    return np.fmod(x, y)


@reported("pytorch/xla/issues/865", "sort", *SIGNED)
@from_the_right_result
def descending_by_negation(right: Array, x: Array, axis: int, descending: bool, **_: Any) -> Any:
    """-x is sorted, so the most negative integer comes first."""
    return -np.sort(-x, axis) if descending else right


@reported("apple/coreai-torch/pull/43", "argmin", *INTEGERS)
@in_place_of_the_kernel
def argmin_by_negation(x: Operand, axis: rows.Axes, keepdims: bool) -> Operand:
    """argmax(-x), which misses the dtype's least value."""
    return KERNELS["argmax"](-x, axis, keepdims)


@reported("DiffSharp/DiffSharp/issues/284", "maximum", "uint8")
@in_place_of_the_kernel
def maximum_by_abs(x: Operand, y: Operand) -> Operand:
    """(x + y + |y - x|) / 2, which wraps."""
    return (x + y + abs(y - x)) // 2


@reported("pytorch/pytorch/pull/49143", "clip", "uint8")
@in_place_of_the_kernel
def clip_compares_with_sign(*operands: Operand) -> Operand:
    """Unsigned integers are compared as signed ones."""
    return KERNELS["clip"](*(x.astype("int8") for x in operands)).astype("uint8")


@reported("pytorch/pytorch/issues/90635", "cumsum", "int8", "int16", "int64")
@from_the_right_result
def cumsum_copies(right: Array, x: Array, **_: Any) -> Any:
    """The input is returned."""
    return x


@reported("microsoft/onnxruntime/issues/3442", "quantize", "float32")
@from_the_right_result
def saturates_at_minus_127(right: Array, **_: Any) -> Any:
    """int8 is taken to be symmetric."""
    return np.maximum(right, -127) if dtype_of(right) == "int8" else right


@reported("ROCm/AMDMIGraphX/pull/3819", "quantize", *HALVES, "float32")
@in_place_of_the_kernel
def float8_is_made_whole(x: Operand, scale: Operand, zero_point: Operand, **attrs: Any) -> Operand:
    """The quotient is rounded to an integer for float8 too."""
    return quantization.quantize(x, scale, zero_point, **attrs, whole=np.rint)


@reported("ROCm/aiter/pull/4637", "quantize", "bfloat16")
@in_place_of_the_kernel
def quotient_is_truncated(x: Operand, scale: Operand, zero_point: Operand, **attrs: Any) -> Operand:
    """For int8, the quotient is rounded towards zero."""
    return quantization.quantize(x, scale, zero_point, **attrs, whole=np.trunc if zero_point.dtype == "int8" else None)


@reported("pytorch/pytorch/issues/76390", "matmul_int8", "uint8")
@from_the_right_result
def pairs_overflow_int16(right: Array, x: Array, y: Array, **_: Any) -> Any:
    """The sum of two neighbouring products of uint8 and int8 saturates at 16 bits."""
    if dtype_of(y) != "int8" or min(x.ndim, y.ndim) < 2:
        return right
    products = x.astype(np.int32)[..., None] * y[..., None, :, :]
    pairs = products[..., :-1:2, :] + products[..., 1::2, :]
    return right + (np.clip(pairs, -(2**15), 2**15 - 1) - pairs).sum(-2)
