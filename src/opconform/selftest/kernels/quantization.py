"""Kernels of casts and quantisers. They convert as NumPy does and work in float32, where the references are exact."""

from __future__ import annotations

import numpy as np

from opconform.dtypes import FLOAT8S, HALVES, Array, float_format, integer_range, is_exact, numpy_dtype
from opconform.selftest.kernels.traced import Formula, Operand, Traced

_QUANTIZED = ("int8", "uint8", "int16", "uint16", *FLOAT8S)


def _saturated(values: Array, dtype: str) -> Array:
    low, high = integer_range(dtype) if is_exact(dtype) else (-float_format(dtype).largest, float_format(dtype).largest)
    return np.asarray(np.clip(values, low, high)).astype(numpy_dtype(dtype))


def _cast(x: Traced, to: str) -> Operand:
    """By other conventions, what is too large for a float8 saturates."""
    if to == "bool":
        return x.array != 0
    x = x.astype("float32") if x.dtype in FLOAT8S else x  # no float8 converts to another directly
    if to in FLOAT8S and x.arithmetic.other_conventions:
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
    if zero_point.dtype not in _QUANTIZED:
        raise ValueError("no quantised dtype")
    step, offset = (_spread(it, x, axis, block_size).astype(np.float32) for it in (scale, zero_point))
    wide = x.array.astype(np.float32)
    quotient = wide * (1 / step) if x.arithmetic.other_conventions else wide / step
    whole = whole or (np.asarray if zero_point.dtype in FLOAT8S else np.rint)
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


KERNELS: dict[str, Formula] = {
    "cast": _cast,
    "quantize": quantize,
    "dequantize": _dequantize,
    "matmul_int8": _matmul_int8,
}
