"""The MX formats: blocks of small floats that share a power of two."""

from __future__ import annotations

import math
from typing import Literal, TypeAlias, get_args

import numpy as np

from opconform.dtypes import HALVES, SCALE, Array, float_format, narrow, widen
from opconform.reference.bounds.jumps import is_open, reach
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import OPEN, Data, Value, magnitude, typed
from opconform.reference.op import InvalidInput, op
from opconform.reference.primitives.converting import flushable

Element: TypeAlias = Literal["float8_e4m3fn", "float8_e5m2", "float4_e2m1fn"]
Rounding: TypeAlias = Literal["floor", "ceil"]


@op((*HALVES, "float32"), differentiable=False)
def mx_quantize(
    x: Data, *, to: Element, block_size: int = 32, scale_rounding: Rounding = "floor"
) -> tuple[Value, Value]:
    """The elements, in the dtype `to`, and a float8_e8m0fnu scale for each block along the last axis, which must
    divide into blocks. An element is x / scale, rounded to the nearest with ties to even, and saturated.

    With `floor` the scale puts the block's largest magnitude into the highest binade of `to`. With `ceil` it is the
    least at which nothing saturates. It is open for a block of zeros, and NaN for one with a NaN. A block is open if it
    has an infinity, or needs a scale below 2^-126.
    """
    blocks, moved = (_in_blocks(it, block_size) for it in (x.v, reach(x)))
    largest = float_format(to).largest
    peaks = [np.maximum(np.abs(blocks) + side * moved, 0).max(-1, keepdims=True) for side in (0, -1, 1)]
    scale, low, high = (_scale(peak, largest, scale_rounding) for peak in peaks)
    has_nan, is_zero = np.isnan(peaks[0]), peaks[2] == 0
    doubted = (
        (low != high) | (peaks[1] == 0) | ~np.isfinite(peaks[2]) | (scale < float_format("float32").smallest_normal)
    )
    if scale_rounding == "ceil":  # a kernel's quotient may round down to a power of two
        doubted |= _scale(peaks[1] * (1 - 2 * current().precision.accumulator_unit), largest, "ceil") != scale
    elements, below, above = (
        widen(narrow(np.clip((blocks + side * moved) / scale, -largest, largest), to)) for side in (0, -1, 1)
    )
    unknown = (doubted & ~is_zero) | (below != above)
    has_open = _in_blocks(is_open(x), block_size).any(-1, keepdims=True)
    return (
        typed(Value(elements.reshape(x.shape), np.where(unknown, OPEN, 0.0).reshape(x.shape)), to),
        typed(
            Value(
                np.where(has_nan, np.nan, scale)[..., 0], np.where(doubted & (has_open | ~has_nan), OPEN, 0.0)[..., 0]
            ),
            SCALE,
        ),
    )


@op(get_args(Element), differentiable=False)
def mx_dequantize(
    x: Data, scale: Data, *, block_size: int = 32, to: Literal["float32", "bfloat16"] = "float32"
) -> Value:
    """Each block along the last axis of x times its float8_e8m0fnu scale, in the dtype `to`."""
    blocks, errors = (_in_blocks(it, block_size) for it in (x.v, x.e))
    if scale.dtype != SCALE or scale.shape != blocks.shape[:-1]:
        raise InvalidInput(f"the scale must be {SCALE}, of the shape {blocks.shape[:-1]}")
    step, form = scale.v[..., None], float_format(to)
    product = blocks * step
    error = errors * magnitude(step) + (magnitude(blocks) + current().precision.safety * errors) * scale.e[..., None]
    error = error + flushable(product, to)
    error = error + np.where(step < form.smallest_normal, magnitude(product), 0.0)  # the lowest scale is subnormal
    v = np.where(np.abs(product) > form.largest, product * math.inf, product)
    may_overflow = (error > 0) & (np.abs(product) + current().precision.safety * error > form.largest)
    is_doubted = may_overflow | (np.isinf(blocks) & (step < form.smallest_normal))
    return typed(Value(v.reshape(x.shape), np.where(is_doubted, OPEN, error).reshape(x.shape)), to)


def _in_blocks(array: Array, block_size: int) -> Array:
    if array.ndim == 0 or block_size < 1 or array.shape[-1] % block_size:
        raise InvalidInput(f"the shape {array.shape} does not divide into blocks of {block_size}")
    return array.reshape(*array.shape[:-1], array.shape[-1] // block_size, block_size)


def _scale(peak: Array, largest: float, rounding: Rounding) -> Array:
    scale = np.ldexp(1.0, np.frexp(peak)[1] - math.frexp(largest)[1])
    return np.asarray(np.where(peak > largest * scale, 2 * scale, scale) if rounding == "ceil" else scale)
