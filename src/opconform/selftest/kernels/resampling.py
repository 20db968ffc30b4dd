"""Kernels that resize and sample images. They find positions in floating point, where the references use fractions."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

import numpy as np

from opconform.dtypes import Array, numpy_dtype
from opconform.selftest.kernels.indexing import read
from opconform.selftest.kernels.traced import Formula, Operand, total, where

ROUNDINGS: dict[str, Formula] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "half_up": lambda at: math.floor(at + Fraction(1, 2)),
    "half_down": lambda at: math.ceil(at - Fraction(1, 2)),
}


@dataclass(frozen=True)
class _Axis:
    at: int
    old: int
    new: int
    coordinates: str
    scale: float  # or 0
    centred: bool

    def ratio(self, number: Formula) -> Any:
        is_scaled = self.scale and self.coordinates != "align_corners"
        return number(1) / number(self.scale) if is_scaled else number(self.old) / number(self.new)

    def positions(self, number: Formula) -> Array:
        """In the arithmetic of `number`."""
        pixels, half, ratio = (
            np.array([number(at) for at in range(self.new)]),
            number(1) / number(2),
            self.ratio(number),
        )
        if self.coordinates == "align_corners":
            return np.asarray(pixels * (number(self.old - 1) / number(max(self.new - 1, 1))))
        if self.centred:
            return np.asarray((pixels - number(self.new - 1) * half) * ratio + number(self.old - 1) * half)
        return np.asarray((pixels + half) * ratio - half if self.coordinates == "half_pixel" else pixels * ratio)


def _pixels(x: Operand, axis: int, index: Array) -> Operand:
    return read(x, (*[slice(None)] * axis, np.clip(index, 0, x.shape[axis] - 1)))


def _axes(
    x: Operand,
    size: Sequence[int] | None,
    coordinates: str,
    scales: Sequence[float] | None = None,
    centred: bool = False,
) -> list[_Axis]:
    size = size or [int(old * scale) for old, scale in zip(x.shape[2:], scales or (), strict=True)]
    given = zip(range(2, x.ndim), size, scales or [0.0] * len(size), strict=True)
    return [_Axis(at, x.shape[at], new, coordinates, scale, centred) for at, new, scale in given]


def _wide(x: Operand) -> Formula:
    return numpy_dtype(x.accumulator().dtype).type


def resize_nearest(x: Operand, rounding: str, number: Any = Fraction, **placing: Any) -> Operand:
    for axis in _axes(x, **placing):
        x = _pixels(x, axis.at, np.array([ROUNDINGS[rounding](it) for it in axis.positions(number).tolist()]))
    return x


def _tent(distance: Array) -> Array:
    return np.asarray(np.maximum(1 - distance, 0))


def _inner_cubic(d: Operand, a: float) -> Operand:
    return ((a + 2) * d - (a + 3)) * d * d + 1


def _outer_cubic(d: Operand, a: float) -> Operand:
    return (((d - 5) * d + 8) * d - 4) * a


def _cubic(a: float, distance: Array) -> Array:
    return np.where(distance < 1, _inner_cubic(distance, a), np.where(distance < 2, _outer_cubic(distance, a), 0))


def _filtered(x: Operand, weigh: Formula, radius: int, antialias: bool, exclude: bool, **placing: Any) -> Operand:
    for way in _axes(x, **placing):
        axis, old, new = way.at, way.old, way.new
        at, width = way.positions(_wide(x))[:, None], max(way.ratio(float), 1) if antialias else 1
        near = np.floor(at) + np.arange(1 - math.ceil(radius * width), math.ceil(radius * width) + 1, dtype=at.dtype)
        weights = weigh(np.abs(at - near) / width) * ((not exclude) | ((near >= 0) & (near < old)))
        weights = weights / weights.sum(-1, keepdims=True) if antialias or exclude else weights
        weights = weights.astype(x.array.dtype).reshape(weights.shape + (1,) * (x.ndim - axis - 1))
        summed = total(_pixels(x, axis, near.astype(np.intp)) * x.derived(weights), axis + 1)
        x = summed.reshape((*x.shape[:axis], new, *x.shape[axis + 1 :]))
    return x


def resize_linear(x: Operand, antialias: bool, exclude_outside: bool = True, **placing: Any) -> Operand:
    return _filtered(x, _tent, 1, antialias, antialias and exclude_outside, **placing)


def _resize_by_lerp(x: Operand, antialias: bool, exclude_outside: bool = True, **placing: Any) -> Operand:
    if antialias:
        return resize_linear(x, antialias, exclude_outside, **placing)
    y = x.accumulator()
    for way in _axes(x, **placing):
        axis, at = way.at, np.maximum(way.positions(_wide(x)), 0)
        low, high = (_pixels(y, axis, at.astype(np.intp) + step) for step in (0, 1))
        y = low + (high - low) * y.derived((at % 1).reshape(-1, *[1] * (x.ndim - axis - 1)))
    return y.astype(x.dtype)


def resize_cubic(x: Operand, coefficient: float, exclude_outside: bool, antialias: bool, **placing: Any) -> Operand:
    return _filtered(x, partial(_cubic, coefficient), 2, antialias, exclude_outside, **placing)


def _taps(at: Operand, mode: str, nearest: Formula) -> list[tuple[Array, Operand]]:
    if mode == "nearest":
        return [(nearest(at.array.astype(np.float64)), 1)]
    whole = np.ceil(at.array) - at.array.dtype.type(1) if at.arithmetic.other_conventions else np.floor(at.array)
    t = at - at.derived(whole)
    weights = [1 - t, t]
    if mode == "cubic":
        weights = [piece(d, -0.75) for piece, d in zip(_CUBIC_PIECES, (t + 1, t, 1 - t, 2 - t), strict=True)]
    return [(whole.astype(np.float64) + step, weight) for step, weight in enumerate(weights, 1 - len(weights) // 2)]


def _padded(pixel: Array, size: int, padding: str, align_corners: bool) -> tuple[Array, Array]:
    """The pixel to read, and whether it counts."""
    pixel = np.clip(np.nan_to_num(pixel), -(2**40), 2**40).astype(np.int64)
    if padding == "reflection":
        cycle = np.r_[0:size, size - 2 : 0 : -1] if align_corners else np.r_[0:size, size - 1 : -1 : -1]
        pixel = cycle[pixel % len(cycle)]
    inside = np.clip(pixel, 0, size - 1)
    return inside, (inside == pixel) | (padding != "zeros")


def grid_sample(
    x: Operand, grid: Operand, mode: str, padding: str, align_corners: bool, nearest: Formula = np.rint
) -> Operand:
    if grid.shape[0] != x.shape[0]:
        raise ValueError("the batches differ")
    by_axis = []
    for axis, size in enumerate(x.shape[2:]):
        normalized = grid[:, None][..., -1 - axis]
        at = (normalized + 1) / 2 * (size - 1) if align_corners else (normalized + 1) * (size / 2) - 0.5
        by_axis.append([(*_padded(pixel, size, padding, align_corners), w) for pixel, w in _taps(at, mode, nearest)])
    planes = np.indices((*x.shape[:2], *[1] * (x.ndim - 2)), sparse=True)[:2]
    y: Operand = 0
    for corner in itertools.product(*by_axis):
        pixels, counted, weights = zip(*corner, strict=True)
        term = where(np.all(counted, 0), read(x, (*planes, *pixels)), 0) * math.prod(weights)
        y = y + term.accumulator()
    return y.astype(x.dtype)


_CUBIC_PIECES = (_outer_cubic, _inner_cubic, _inner_cubic, _outer_cubic)
KERNELS: dict[str, Formula] = {
    "resize_nearest": resize_nearest,
    "resize_linear": resize_linear,
    "resize_cubic": resize_cubic,
    "grid_sample": grid_sample,
}
REARRANGED: dict[str, Formula] = {"resize_linear": _resize_by_lerp}
