"""Resizing and sampling images, which are [batch, channels, *spatial]."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import reduce
from typing import Literal, TypeAlias

import numpy as np

from opconform.dtypes import FLOATS, Array
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import Value, differentiated_as, left_open, with_error
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.primitives.branching import Branch, above, where
from opconform.reference.primitives.gathering import NOWHERE, places, take
from opconform.reference.primitives.sampling import (
    TENT,
    Coordinates,
    PixelFilter,
    Rounding,
    interpolated,
    keys_cubic,
    resized_axes,
    weighted,
)
from opconform.reference.primitives.shaping import concatenate, padded, reshape, section

Padding: TypeAlias = Literal["zeros", "border", "reflection"]


@op((*FLOATS, "int8", "uint8", "int32", "int64"))
def resize_nearest(
    x: Value,
    *,
    size: tuple[int, ...] | None = None,
    coordinates: Coordinates = "half_pixel",
    rounding: Rounding = "half_up",
    scales: tuple[float, ...] | None = None,
    centred: bool = False,
) -> Value:
    """Images [batch, channels, *spatial] with the spatial `size`, each pixel copied from an old one.

    Pixel i of `new` lies among the `old` at (i + 1/2) old/new - 1/2 for `half_pixel`, at i old/new for `asymmetric`,
    and at i (old - 1)/(new - 1), or 0 if it is alone, for `align_corners`. That exact fraction is rounded, and kept
    inside the image.

    With `scales`, one for each spatial axis, 1/scale stands for old/new, and the size is by default floor(old * scale).
    `centred` then shifts `half_pixel` positions so that the centres of both images meet.
    """
    index, in_doubt = places(x.shape), np.asarray(False)
    for axis, resizing in enumerate(resized_axes(x, size, coordinates, scales, centred), 2):
        index = np.take(index, resizing.nearest_pixels(rounding), axis)
        in_doubt = np.logical_or.outer(in_doubt, resizing.is_nearly_tied(rounding))
    if in_doubt.any() and current().order:
        raise Undefined("which pixel gets a gradient is in doubt")
    return left_open(take(x, index), in_doubt)


@op(FLOATS)
def resize_linear(
    x: Value,
    *,
    size: tuple[int, ...] | None = None,
    coordinates: Coordinates = "half_pixel",
    antialias: bool = False,
    exclude_outside: bool = True,
    scales: tuple[float, ...] | None = None,
    centred: bool = False,
) -> Value:
    """Linear interpolation along each spatial axis, at the positions of `resize_nearest`. Edge pixels repeat.

    With `antialias`, an axis that shrinks has its filter widened by old/new, and the weights are scaled to add up to 1:
    those of the pixels inside the image, or without `exclude_outside` those of the repeated ones too.
    """
    axes = resized_axes(x, size, coordinates, scales, centred)
    return interpolated(x, axes, TENT, antialias, antialias and exclude_outside)


@op(FLOATS)
def resize_cubic(
    x: Value,
    *,
    size: tuple[int, ...] | None = None,
    coordinates: Coordinates = "half_pixel",
    coefficient: float = -0.75,
    exclude_outside: bool = False,
    antialias: bool = False,
    scales: tuple[float, ...] | None = None,
    centred: bool = False,
) -> Value:
    """Like `resize_linear`, with Keys's cubic filter, whose slope at a distance of 1 is `coefficient`.

    Edge pixels repeat, unless `exclude_outside` scales the weights of the pixels inside the image to add up to 1.
    """
    axes = resized_axes(x, size, coordinates, scales, centred)
    return interpolated(x, axes, keys_cubic(coefficient), antialias, exclude_outside)


@op(FLOATS)
def grid_sample(
    x: Value,
    grid: Value,
    *,
    mode: Literal["linear", "nearest", "cubic"] = "linear",
    padding: Padding = "zeros",
    align_corners: bool = False,
) -> Value:
    """Images [batch, channels, *spatial] read at the points `grid` [batch, *points, axes], which name the last axis
    first. The result is [batch, channels, *points].

    -1 and 1 are the image's outer edges or, with `align_corners`, the centres of its outermost pixels. `padding` says
    what the pixels beyond hold; `reflection` mirrors at -1 and 1. `nearest` rounds ties to even, and `cubic` has the
    coefficient -0.75. The result at a point that is not finite is open.
    """
    sizes = x.shape[2:]
    if not sizes or 0 in sizes or grid.ndim != x.ndim or (grid.shape[0], grid.shape[-1]) != (x.shape[0], len(sizes)):
        raise InvalidInput(f"a grid of the shape {grid.shape} does not fit images of the shape {x.shape}")
    points = reshape(grid, (x.shape[0], 1, math.prod(grid.shape[1:-1]), len(sizes)))
    points = left_open(where(np.isfinite(points.v), points, 0), ~np.isfinite(points.v))
    normalized = [section(points, -1, axis, axis + 1) for axis in reversed(range(len(sizes)))]
    positions = [_in_pixels(at, size, padding, align_corners) for at, size in zip(normalized, sizes, strict=True)]
    x, lost = with_lost_points(x, positions)
    if mode == "nearest":
        rivals = [_rivals(*each, padding) for each in zip(normalized, positions, sizes, strict=True)]
        y = _one_of(x, _index(x, rivals, padding, align_corners))
    else:
        kernel = TENT if mode == "linear" else keys_cubic(-0.75)
        y = weighted(x, *filter_taps(x, positions, kernel, padding, align_corners), -1)
    return reshape(left_open(y, lost), (*x.shape[:2], *grid.shape[1:-1]))


def with_lost_points(x: Value, positions: Sequence[Value]) -> tuple[Value, Array]:
    """x, and the points whose bounds name no pixel. Each axis has positions [batch, 1, points, 1], in pixels."""
    lost = ~reduce(np.logical_and, (current().precision.safety * at.e < 0.5 for at in positions))[..., 0]
    if current().is_step and lost.any():  # a point that is lost may have read any pixel
        x = differentiated_as(x, (x, lambda g: left_open(g, lost.any(-1).reshape(-1, *[1] * (g.ndim - 1)))))
    return x, lost


def filter_taps(
    x: Value, positions: Sequence[Value], kernel: PixelFilter, padding: Padding, align_corners: bool = False
) -> tuple[Array, Value]:
    """The places in x around each point, [batch, channels, points, pixels], and their weights."""
    pixels, weights = zip(*(_taps(at, kernel) for at in positions), strict=True)
    return _index(x, pixels, padding, align_corners), reduce(_outer, weights)


def _in_pixels(normalized: Value, size: int, padding: Padding, align_corners: bool) -> Value:
    position = (normalized + 1) * ((size - 1) / 2) if align_corners else ((normalized + 1) * size - 1) / 2
    # Scaling before shifting is more accurate near the centre, and less near the first pixel.
    scaled_first = normalized * ((size - align_corners) / 2) + (size - 1) / 2
    position = with_error(position, np.maximum(position.e, scaled_first.e))
    if padding == "reflection":
        return position
    # No filter reaches the image from further out, so there the position's error no longer matters.
    kept = np.clip(position.v, -2.5, size + 1.5)
    far = np.abs(position.v - kept) > current().precision.safety * position.e
    return Value(np.where(far, kept, position.v), np.where(far, 0.0, position.e), (position, lambda g: g))


def _taps(position: Value, kernel: PixelFilter) -> tuple[Array, Value]:
    """The pixels around each position, and their weights. Every whole number is a kink, so there is a spare pixel for
    its other side, which rounding may give a little weight. The pixel that is not read is NaN.
    """
    whole, radius = np.rint(position.v), kernel.radius
    right = above(position, Value(whole))
    if not position.tracked:  # there is no kink in what is not varied
        right = Branch(right.taken, ~np.isfinite(position.e))
    t = position - Value(np.where(right.taken, whole, whole - 1))
    before = [piece(t + distance if distance else t) for distance, piece in enumerate(kernel.pieces)]
    after = [piece(distance + 1 - t) for distance, piece in enumerate(kernel.pieces)]
    weights, offsets = concatenate([*reversed(before), *after], -1), np.arange(-radius, radius + 1)
    spare = (offsets == np.where(right.taken, -radius, radius)) & ~right.unknown
    # Two axes near a kink are not tried on opposite sides, so the bound must cover that.
    reached = spare & (np.abs(position.v - whole) < current().precision.safety * position.e)
    weights = where(right, padded(weights, -1, 1, 0), padded(weights, -1, 0, 1))
    weights = with_error(weights, weights.e + np.where(reached, kernel.slope * position.e, 0.0))
    return np.where(spare & ~reached, np.nan, whole + offsets), weights


def _rivals(normalized: Value, position: Value, size: int, padding: Padding) -> Array:
    """The first and the last pixel that rounding can make the nearest.

    A tie between short numbers is met exactly by any formula. Beyond the image, rounding and reflecting do not commute.
    """
    precision = current().precision
    short = (normalized.v * 16 % 1 == 0) & (32 * (np.abs(position.v) + size) * precision.unit <= 1)
    certain = short & ((padding != "reflection") | (np.abs(normalized.v) <= 1)) & (normalized.e == 0)
    return np.asarray(np.rint(position.v + np.where(certain, 0.0, precision.safety * position.e) * [-1, 1]))


def _one_of(x: Value, rivals: Array) -> Value:
    """The pixel that all the rivals name. If they differ, the result and the gradient of each are open."""
    undecided = (rivals != rivals[..., :1]).any(-1)
    contested = np.isin(places(x.shape), rivals[undecided])
    return left_open(take(differentiated_as(x, (x, lambda g: left_open(g, contested))), rivals[..., 0]), undecided)


def _index(x: Value, pixels: Sequence[Array], padding: Padding, align_corners: bool) -> Array:
    """Every combination of the axes' pixels, as positions in the flattened x: [batch, channels, points, pixels]."""
    index = places((*x.shape[:2], 1, 1)).astype(np.float64)
    for along_axis, size in zip(pixels, x.shape[2:], strict=True):
        crossed = index[..., None] * size + _inside(along_axis, size, padding, align_corners)[..., None, :]
        index = crossed.reshape(*crossed.shape[:3], math.prod(crossed.shape[3:]))
    return np.where(np.isnan(index), NOWHERE, index).astype(np.int64)


def _inside(pixels: Array, size: int, padding: Padding, align_corners: bool) -> Array:
    """The pixels of the image that these stand for, or NaN."""
    if padding == "zeros":
        return np.where((pixels >= 0) & (pixels < size), pixels, np.nan)
    if padding == "border":
        return np.asarray(np.clip(pixels, 0, size - 1))
    period = max(2 * size - 2, 1) if align_corners else 2 * size
    return np.asarray(np.minimum(pixels % period, period - (not align_corners) - pixels % period))


def _outer(a: Value, b: Value) -> Value:
    product = reshape(a, (*a.shape, 1)) * reshape(b, (*b.shape[:-1], 1, b.shape[-1]))
    return reshape(product, (*a.shape[:-1], a.shape[-1] * b.shape[-1]))
