"""Reading an image between its pixels. Images are [batch, channels, *spatial]."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, TypeAlias

import numpy as np

from opconform.dtypes import Array
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.refusals import InvalidInput, Undefined
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import Value, left_open
from opconform.reference.primitives.gathering import NOWHERE, places, take
from opconform.reference.primitives.reducing import total
from opconform.reference.primitives.shaping import reshape, squeezed

Coordinates: TypeAlias = Literal["half_pixel", "asymmetric", "align_corners"]
Rounding: TypeAlias = Literal["half_up", "half_down", "floor", "ceil"]
_SCALE_ERROR = 2.0**-21  # of a position, as a share of the axis, that a scale in float32 may cause


@dataclass(frozen=True)
class PixelFilter:
    """A pixel's weight by its distance: one polynomial from 0 to 1, the next from 1 to 2, and so on."""

    pieces: tuple[Callable[[Any], Any], ...]  # of arrays and of values alike
    slope: float  # at its steepest
    roundings: float  # the absolute error of evaluating a piece

    @property
    def radius(self) -> int:
        return len(self.pieces)

    def at(self, distance: Array) -> Array:
        within = [distance < end + 1 for end in range(self.radius)]
        return np.asarray(np.select(within, [piece(distance) for piece in self.pieces]))


TENT = PixelFilter((lambda d: 1 - d,), slope=1, roundings=1)


def keys_cubic(a: float) -> PixelFilter:
    pieces = (lambda d: (d * (a + 2) - (a + 3)) * d * d + 1, lambda d: ((d * a - 5 * a) * d + 8 * a) * d - 4 * a)
    return PixelFilter(pieces, slope=1.5, roundings=6)


@dataclass(frozen=True)
class Resizing:
    """Of one axis."""

    old: int
    new: int
    coordinates: Coordinates
    scale: float = 0.0  # where it is not new/old
    centred: bool = False

    @property
    def ratio(self) -> Fraction:
        """Old pixels for each new one."""
        return (
            1 / Fraction(self.scale)
            if self.scale and self.coordinates != "align_corners"
            else Fraction(self.old, self.new)
        )

    @property
    def positions(self) -> tuple[Array, int]:
        """Where each new pixel lies among the old ones, exactly: numerators, and their denominator."""
        old, new = self.ratio.as_integer_ratio()
        pixels = np.arange(self.new).astype(object if self.scale else np.int64)  # a float's ratio has long terms
        if self.coordinates == "align_corners":
            return pixels * (self.old - 1), max(self.new - 1, 1)
        if self.coordinates == "asymmetric":
            return pixels * old, new
        shift = self.old * new - self.new * old if self.centred else 0
        return (2 * pixels + 1) * old - new + shift, 2 * new

    def nearest_pixels(self, rounding: Rounding) -> Array:
        numerators, denominator = self.positions
        # In halves of 1/denominator: what is added before rounding down.
        lift = {"floor": 0, "half_down": denominator - 1, "half_up": denominator, "ceil": 2 * denominator - 1}[rounding]
        return np.asarray(np.clip((2 * numerators + lift) // (2 * denominator), 0, self.old - 1), np.int64)

    def is_nearly_tied(self, rounding: Rounding) -> Array:
        """Where the choice of a pixel hangs on digits of a scale that float32 does not keep, as at 6/1.2."""
        numerators, denominator = self.positions
        past = (2 * numerators + denominator * rounding.startswith("half")) % (2 * denominator)
        gap = (np.minimum(past, 2 * denominator - past) / (2 * denominator)).astype(np.float64)
        return np.asarray(bool(self.scale) & (gap > 0) & (gap < _SCALE_ERROR * self.old))


def resized_axes(
    x: Value, size: Sequence[int] | None, coordinates: Coordinates, scales: Sequence[float] | None, centred: bool
) -> list[Resizing]:
    """One for each spatial axis."""
    lengths = x.shape[2:]
    if scales is not None and (len(scales) != len(lengths) or not all(0 < it < 2**31 for it in scales)):
        raise InvalidInput(f"images of the shape {x.shape} cannot be scaled by {tuple(scales)}")
    if centred and coordinates != "half_pixel":
        raise InvalidInput("only half_pixel coordinates can be centred")
    if size is None:
        if scales is None:
            raise InvalidInput("it needs `size`, `scales` or both")
        size = list(map(_scaled_length, lengths, scales))
    if x.ndim < 3 or len(size) != x.ndim - 2 or min(*size, *lengths) < 1:
        raise InvalidInput(f"images of the shape {x.shape} cannot be resized to {tuple(size)}")
    require_room((*x.shape[:2], *size))
    axes = zip(lengths, size, scales or [0.0] * len(size), strict=True)
    return [Resizing(old, new, coordinates, scale, centred) for old, new, scale in axes]


def _scaled_length(old: int, scale: float) -> int:
    if math.floor(old * scale) != math.floor(np.float32(old) * np.float32(scale)):
        raise Undefined("the size depends on the precision in which the scale is applied")
    return math.floor(old * scale)


def interpolated(
    x: Value, axes: Sequence[Resizing], kernel: PixelFilter, antialias: bool, exclude_outside: bool
) -> Value:
    for axis, resizing in enumerate(axes, 2):
        along = (resizing.new, -1, *[1] * (x.ndim - axis - 1))
        pixels, weights = _taps(resizing, kernel, antialias, exclude_outside)
        index = np.take(places(x.shape), pixels, axis)
        x = weighted(x, np.where(pixels.reshape(along) == NOWHERE, NOWHERE, index), reshape(weights, along), axis + 1)
    return x


def weighted(x: Value, index: Array, weights: Value, axis: int) -> Value:
    """The sum along an axis of `index` of the pixels that it names, times their weights.

    Kernels differ in whether they read a pixel of weight zero, and a + (b - a) t makes NaN of an infinity.
    """
    pixels = take(x, index)
    negligible = np.abs(weights.v) <= current().precision.safety * weights.e
    pixels = left_open(pixels, np.isinf(pixels.v) | (np.isnan(pixels.v) & negligible))
    return squeezed(total(pixels * weights, axis), axis)


def _taps(axis: Resizing, kernel: PixelFilter, antialias: bool, exclude_outside: bool) -> tuple[Array, Value]:
    """For each new pixel, the old ones around it and their weights, which a kernel works out in its accumulator."""
    precision, old, stretch = current().precision, axis.old, max(float(axis.ratio), 1) if antialias else 1
    numerators, denominator = axis.positions
    numerators, reach = numerators[:, None], math.ceil(kernel.radius * stretch)
    require_room((axis.new, 2 * reach + 2))
    around = numerators // denominator + np.arange(-reach, reach + 2)
    pixels = around.astype(np.int64)
    distance = (np.abs(numerators - around * denominator) / (denominator * stretch)).astype(np.float64)
    farthest = np.abs(numerators) + (old * denominator if axis.centred else 0)  # a shift from the centre cancels
    drift = 2 * precision.accumulator_unit * ((farthest / (denominator * stretch)).astype(np.float64) + 1)
    dropped = exclude_outside & ((pixels < 0) | (pixels >= old))
    weight = np.where(dropped, 0.0, kernel.at(distance))
    error = kernel.slope * drift + kernel.roundings * precision.accumulator_unit + precision.unit * np.abs(weight)
    weights = Value(weight, np.where(dropped | (distance > kernel.radius + precision.safety * drift), 0.0, error))
    weights = weights / total(weights, -1) if antialias or exclude_outside else weights
    return np.where(dropped, NOWHERE, np.clip(pixels, 0, old - 1)), weights


Filter = PixelFilter  # its name in the first release
