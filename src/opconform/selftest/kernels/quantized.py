"""Kernels of quantised and grouped products. They scale sums, where the references scale factors."""

from __future__ import annotations

from functools import reduce
from itertools import pairwise
from typing import Any

import numpy as np

from opconform.dtypes import Array, integer_range, numpy_dtype
from opconform.selftest.kernels import quantization, rows
from opconform.selftest.kernels.convolution import KERNELS as WINDOWED
from opconform.selftest.kernels.traced import Formula, Operand, Traced, joined

_matmul = rows.KERNELS["matmul"]


def _halves(packed: Traced) -> Array:
    bits = np.unpackbits(packed.array, -1, bitorder="little").reshape(len(packed.array), -1, 4)
    return np.asarray(bits @ np.array([1, 2, 4, 8], np.float32))


def _by_blocks(x: Traced, y: Traced, scales: list[Array]) -> Operand:
    """The product of each block along the sum, times its scale."""
    if x.shape[-1] != y.shape[0] or x.shape[-1] % len(scales):
        raise ValueError("the operands do not divide into blocks")
    size = x.shape[-1] // len(scales)
    blocks = [slice(at * size, (at + 1) * size) for at in range(len(scales))]
    return sum(_matmul(x[..., it], y[it]) * scale for it, scale in zip(blocks, scales, strict=True))


def _matmul_4bit(
    x: Traced, weight: Traced, scale: Traced, zero_point: Traced | None = None, bias: Operand = None, *, block_size: int
) -> Operand:
    if x.shape[-1] != scale.shape[1] * block_size:
        raise ValueError("not one scale for each block")
    offsets = 8 if zero_point is None else _halves(zero_point)[:, : scale.shape[1]].repeat(block_size, 1)
    steps = x.derived(np.asarray(_halves(weight) - offsets).T)
    y = _by_blocks(x.astype("float32"), steps, list(scale.array.astype(np.float32).T))
    return (y if bias is None else y + bias.astype("float32")).astype(x.dtype)


def _scaled_matmul(x: Traced, y: Traced, x_scale: Traced, y_scale: Traced, to: str) -> Array:
    left, right = (np.atleast_2d(it.array.astype(np.float32)) for it in (x_scale, y_scale))
    scales = [np.outer(*pair) for pair in zip(left.T, right, strict=True)]
    return np.asarray(_by_blocks(x.astype("float32"), y.astype("float32"), scales).array).astype(numpy_dtype(to))


def conv2d_int8(x: Traced, weight: Traced, *zero_points: Traced | None, pads_raw: bool = False, **attrs: Any) -> Array:
    """The raw sums, less those of the zero point. `pads_raw` takes those without regard to the padding."""
    of_x, of_weight = (0.0 if it is None else it.array.astype(np.float64) for it in (*zero_points, None, None)[:2])
    filters = weight.array.astype(np.float64) - np.reshape(of_weight, (-1, 1, 1, 1))
    raw, share = (
        WINDOWED["conv2d"](x.derived(it), x.derived(filters), **attrs).array
        for it in (x.array.astype(np.float64), np.full(x.shape, of_x))
    )
    return np.asarray(raw - (of_x * filters.sum((1, 2, 3))[:, None, None] if pads_raw else share)).astype(np.int32)


def _requantized(sums: Array, factor: Array, zero_point: Traced, whole: Formula) -> Array:
    steps = whole(sums.astype(np.float32) * factor) + zero_point.array
    return np.asarray(np.clip(steps, *integer_range(zero_point.dtype))).astype(zero_point.dtype)


def qlinear_matmul(*inputs: Traced, whole: Formula = np.rint) -> Array:
    x, x_scale, x_zero_point, y, y_scale, y_zero_point, scale, zero_point = inputs
    sums = quantization.KERNELS["matmul_int8"](x, y, x_zero_point, y_zero_point)
    return _requantized(sums, x_scale.array * y_scale.array / scale.array, zero_point, whole)


def qlinear_conv2d(*inputs: Traced, whole: Formula = np.rint, **attrs: Any) -> Array:
    x, x_scale, x_zero_point, weight, weight_scale, weight_zero_point, scale, zero_point, *bias = inputs
    sums = conv2d_int8(x, weight, x_zero_point, weight_zero_point, **attrs) + sum(
        it.array[:, None, None] for it in bias
    )
    return _requantized(sums, (x_scale.array * weight_scale.array / scale.array).reshape(-1, 1, 1), zero_point, whole)


def dynamic_quantize(x: Traced, with_zero: bool = True, levels: int = 255) -> tuple[Array, Array, Array]:
    values = np.append(x.array, np.float32(0)) if with_zero or not x.array.size else x.array
    scale = (values.max() - values.min()) * np.float32(1 / levels) or np.float32(1)
    zero_point = np.clip(np.rint(-values.min() / scale), 0, 255)
    y = np.clip(np.rint(x.array * (1 / scale)) + zero_point, 0, 255)
    return np.asarray(y).astype(np.uint8), np.asarray(scale), np.asarray(zero_point).astype(np.uint8)


def grouped_matmul(x: Traced, weight: Traced, splits: Traced, skips_empty: bool = False) -> Operand:
    bounds = [0, *splits.array.tolist(), x.shape[0]]
    if len(bounds) != weight.shape[0] + 1:
        raise ValueError("not one matrix for each group")
    groups = [slice(*it) for it in pairwise(bounds) if it[0] < it[1] or not skips_empty] or [slice(0)]
    products = [_matmul(x[it], weight[at]).transpose((1, 0)) for at, it in enumerate(groups)]
    return reduce(joined, products).transpose((1, 0))


KERNELS: dict[str, Formula] = {
    "matmul_4bit": _matmul_4bit,
    "scaled_matmul": _scaled_matmul,
    "conv2d_int8": conv2d_int8,
    "qlinear_matmul": qlinear_matmul,
    "qlinear_conv2d": qlinear_conv2d,
    "dynamic_quantize": dynamic_quantize,
    "grouped_matmul": grouped_matmul,
}
