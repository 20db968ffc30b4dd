"""Kernels of casts and quantisers. They convert as NumPy does and work in float32, where the references are exact."""

from __future__ import annotations

import math

import numpy as np

from opconform.dtypes import (
    HALVES,
    SCALE,
    SMALL_FLOATS,
    SMALL_INTEGERS,
    Array,
    float_format,
    integer_range,
    is_exact,
    narrow,
    numpy_dtype,
)
from opconform.reference.ops.quantization import QUANTIZED
from opconform.selftest.kernels.traced import Formula, Operand, Traced


def _saturated(values: Array, dtype: str) -> Array:
    low, high = integer_range(dtype) if is_exact(dtype) else (-float_format(dtype).largest, float_format(dtype).largest)
    return np.asarray(np.clip(values, low, high)).astype(numpy_dtype(dtype))


def _cast(x: Traced, to: str) -> Operand:
    """By other conventions, what is too large for a float8 saturates."""
    if to == "bool":
        return x.array != 0
    x = x.astype("float32") if x.dtype in (*SMALL_FLOATS, *SMALL_INTEGERS) else x  # none converts to another directly
    if to in SMALL_INTEGERS:
        return narrow(np.rint(x.array.real) if x.arithmetic.other_conventions else x.array.real, to)
    if to in SMALL_FLOATS and x.arithmetic.other_conventions:
        return x.derived(_saturated(x.array.real.astype(np.float32), to), lambda g: g)
    return x.astype(to)


def _spread(parameter: Traced, x: Traced, axis: int, block_size: int) -> Array:
    """A scale or a zero point, shaped to broadcast against x."""
    if block_size:
        blocks = -(-x.shape[axis] // block_size)
        if parameter.ndim != x.ndim or parameter.shape[axis] != blocks:
            raise ValueError("not one for each block")
        return parameter.array.repeat(block_size, axis).take(range(x.shape[axis]), axis)
    if not parameter.ndim:
        return parameter.array
    return parameter.array.reshape(x.shape[axis], *[1] * (x.ndim - 1 - range(x.ndim)[axis]))


def quantize(
    x: Traced, scale: Traced, zero_point: Traced, axis: int, block_size: int, whole: Formula | None = None
) -> Array:
    """By other conventions it multiplies by the reciprocal. `whole` replaces the rounding of the quotient."""
    if zero_point.dtype not in QUANTIZED:
        raise ValueError("no quantised dtype")
    step, offset = (_spread(it, x, axis, block_size).astype(np.float32) for it in (scale, zero_point))
    wide = x.array.astype(np.float32)
    quotient = wide * (1 / step) if x.arithmetic.other_conventions else wide / step
    whole = whole or (np.asarray if zero_point.dtype in SMALL_FLOATS else np.rint)
    return _saturated(whole(quotient) + offset, zero_point.dtype)


def _dequantize(x: Traced, scale: Traced, zero_point: Traced | None = None, *, axis: int, block_size: int) -> Array:
    if scale.dtype not in (*HALVES, "float32"):
        raise ValueError("the scale is no float of 16 or 32 bits")
    wide = "int64" if is_exact(x.dtype) else "float32"
    offset = 0 if zero_point is None else _spread(zero_point, x, axis, block_size).astype(wide)
    steps = np.asarray(x.array.astype(wide) - offset, np.float32)
    return np.asarray(steps * _spread(scale, x, axis, block_size).astype(np.float32)).astype(scale.array.dtype)


def _matmul_int8(x: Traced, y: Traced, x_zero_point: Traced | None = None, y_zero_point: Traced | None = None) -> Array:
    """The raw product, corrected afterwards by sums of rows and columns."""
    a, b = x.array.astype(np.int32), y.array.astype(np.int32)
    of_a, of_b = (np.int32(0) if it is None else it.array.astype(np.int32) for it in (x_zero_point, y_zero_point))
    of_a, of_b = np.broadcast_to(of_a.reshape(-1, *[1] * (a.ndim > 1)), a.shape), np.broadcast_to(of_b, b.shape)
    return np.asarray(a @ b - of_a @ b - a @ of_b + of_a @ of_b)


def mx_quantize(
    x: Traced, to: str, block_size: int, scale_rounding: str, peak_of: Formula | None = None, clamps: bool = True
) -> tuple[Array, Array]:
    """By logarithms, where the reference takes the exponent apart."""
    if not x.ndim or x.shape[-1] % block_size:
        raise ValueError("no whole blocks")
    blocks = x.array.astype(np.float32).reshape(*x.shape[:-1], x.shape[-1] // block_size, block_size)
    peak = (peak_of or np.abs)(blocks).max(-1, keepdims=True).astype(np.float64)
    largest = float_format(to).largest
    if scale_rounding == "ceil":
        exponent = np.ceil(np.log2(peak / largest))
    else:
        exponent = np.floor(np.log2(peak)) - math.floor(math.log2(largest))
    scale = np.exp2(np.clip(exponent, -127, 127)).astype(np.float32)
    elements = _saturated(blocks / scale, to) if clamps else (blocks / scale).astype(numpy_dtype(to))
    return elements.reshape(x.shape), scale[..., 0].astype(numpy_dtype(SCALE))


def _mx_dequantize(x: Traced, scale: Traced, block_size: int, to: str) -> Array:
    if scale.dtype != SCALE or x.shape[-1] % block_size:
        raise ValueError("no whole blocks, each with a power of two")
    product = x.array.astype(np.float32) * _spread(scale, x, -1, block_size).astype(np.float32)
    return np.asarray(product).astype(numpy_dtype(to))


KERNELS: dict[str, Formula] = {
    "cast": _cast,
    "quantize": quantize,
    "dequantize": _dequantize,
    "mx_quantize": mx_quantize,
    "mx_dequantize": _mx_dequantize,
    "matmul_int8": _matmul_int8,
}
