"""Copies of a tensor, or of parts of it, in another arrangement."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from opconform.dtypes import USUAL, Array
from opconform.reference.bounds.value import Data, Index, Mask, Value, left_open
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.ops.shape import Sizes, pad, transpose
from opconform.reference.primitives import shaping
from opconform.reference.primitives.gathering import NOWHERE, places, rearranged, take
from opconform.reference.primitives.shaping import normal_axes, normal_axis


@op(USUAL, copies=True)
def identity(x: Value) -> Value:
    """x itself, or a view of all of it."""
    return shaping.reshape(x, x.shape)


@op(USUAL, copies=True)
def flatten_2d(x: Value, *, axis: int = 1) -> Value:
    """A matrix: the axes before `axis` make its rows, and the others its columns. `axis` may equal the rank."""
    if not -x.ndim <= axis <= x.ndim:
        raise InvalidInput(f"axis {axis} is out of range for rank {x.ndim}")
    return shaping.reshape(x, (math.prod(x.shape[:axis]), math.prod(x.shape[axis:])))


@op(USUAL, copies=True)
def center_crop_pad(x: Value, *, shape: Sizes, axes: Sizes | None = None) -> Value:
    """Cropped, or padded with zeros, to these sizes along `axes`, by default all. Of an odd difference, the end gets
    the larger half.
    """
    named = range(x.ndim) if axes is None else axes
    if len(shape) != len(normal_axes(axes, x.ndim)) or min(shape, default=0) < 0:
        raise InvalidInput(f"the shape {shape} does not give a size from 0 up for each of {len(named)} axes")
    widths = [(0, 0)] * x.ndim
    for axis, size in zip(named, shape, strict=True):
        more = size - x.shape[axis]
        before = math.trunc(more / 2)
        widths[axis] = before, more - before
    return pad(x, widths=tuple(widths))


@op(USUAL, copies=True)
def compress(x: Value, condition: Mask, *, axis: int | None = None) -> Value:
    """The slices along an axis, or the elements of the flattened x, for which the vector `condition` holds.

    If it is shorter than the axis, the rest is dropped.
    """
    length = x.v.size if axis is None else x.shape[normal_axis(axis, x.ndim)]
    if x.ndim == 0 or condition.ndim != 1 or condition.size > length:
        raise InvalidInput(f"the shape {x.shape} needs a vector of at most {length} conditions, and a rank from 1 up")
    return rearranged(x, lambda at: np.compress(condition, at, axis))


@compress.where_indexed
def _(shape: Sizes, unknown: Array, **attrs: Any) -> Array:
    raise Undefined("how many conditions hold is in doubt")


@op(USUAL, copies=True)
def reverse_sequence(x: Value, lengths: Index, *, batch_axis: int = 0, time_axis: int = 1) -> Value:
    """In sample i, the first `lengths[i]` slices along `time_axis` are reversed. The others stay."""
    batch, time = (normal_axis(axis, x.ndim) for axis in (batch_axis, time_axis))
    if batch == time or lengths.shape != (x.shape[batch],) or ((lengths < 0) | (lengths > x.shape[time])).any():
        raise InvalidInput(f"it needs two axes, and for each sample a length from 0 to {x.shape[time]}")
    grid = list(np.indices(x.shape, sparse=True))
    length = lengths.astype(np.int64)[grid[batch]]
    grid[time] = np.where(grid[time] < length, length - 1 - grid[time], grid[time])
    return rearranged(x, lambda at: at[tuple(grid)])


@op(USUAL, copies=True, differentiable=False)
def storage_of(x: Data, *, order: Sizes) -> Value:
    """As a vector, the memory of a dense tensor that was allocated with its axes in `order` and then given x.

    The first of `order` has the largest stride, so (0, 2, 3, 1) is channels last.
    """
    return shaping.reshape(transpose(x, axes=order), (x.v.size,))


@op(USUAL, copies=True, differentiable=False)
def resize_storage(x: Data, *, shape: Sizes) -> Value:
    """A contiguous copy of x, resized in place. The elements that still fit keep their order, and new ones are open."""
    if min(shape, default=0) < 0:
        raise InvalidInput(f"the shape {shape} has a negative size")
    sources = places(shape)
    return left_open(take(x, np.where(sources < x.v.size, sources, NOWHERE)), sources >= x.v.size)
