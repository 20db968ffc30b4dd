"""A tensor with some or all of its elements replaced. The input itself is left as it was."""

from __future__ import annotations

import numpy as np

from opconform.dtypes import USUAL, Array
from opconform.reference.bounds.value import Index, Mask, Value
from opconform.reference.op import InvalidInput, op
from opconform.reference.ops.shape import broadcast_to, expand_dims, update_slice
from opconform.reference.primitives.branching import where
from opconform.reference.primitives.gathering import NOWHERE, places, take
from opconform.reference.primitives.shaping import normal_axis


@op(USUAL, copies=True)
def copy_from(x: Value, source: Value) -> Value:
    """x, with every element replaced by `source`, which is broadcast to its shape."""
    return update_slice(x, source, starts=(), stops=())


@op(USUAL, copies=True)
def fill(x: Value, value: Value) -> Value:
    """x, with every element replaced by `value`, which has rank 0."""
    if value.ndim:
        raise InvalidInput(f"the value must have rank 0, not the shape {value.shape}")
    return copy_from(x, value)


@op(USUAL, copies=True)
def slice_scatter(
    x: Value, update: Value, *, axis: int = 0, start: int | None = None, stop: int | None = None, step: int = 1
) -> Value:
    """x, with Python's `start:stop:step` along an axis replaced by `update`, of that shape. `step` is positive."""
    at = normal_axis(axis, x.ndim)
    if step < 1:
        raise InvalidInput(f"the step {step} is not positive")
    return _written(x, places(x.shape)[(*[slice(None)] * at, slice(start, stop, step))], update)


@op(USUAL, copies=True)
def select_scatter(x: Value, update: Value, *, axis: int = 0, index: int) -> Value:
    """x, with the slice at `index` of an axis replaced by `update`, which lacks that axis. -1 is the last slice."""
    at = normal_axis(axis, x.ndim)
    if not -x.shape[at] <= index < x.shape[at]:
        raise InvalidInput(f"the index {index} is out of range for the size {x.shape[at]}")
    return slice_scatter(x, expand_dims(update, axis=at), axis=at, start=index, stop=index + 1 or None)


@op(USUAL, copies=True)
def masked_scatter(x: Value, mask: Mask, source: Value) -> Value:
    """x, with the first elements of `source` in the places where `mask` holds, both in row-major order.

    The mask is broadcast to the shape of x. `source` has any shape, and may have more elements than are needed.
    """
    chosen = broadcast_to(Value(mask), shape=x.shape).v
    if chosen.sum() > source.v.size:
        raise InvalidInput(f"the mask takes {chosen.sum()} elements, and the source has {source.v.size}")
    return where(chosen, take(source, np.where(chosen, np.cumsum(chosen).reshape(x.shape) - 1, NOWHERE)), x)


@op((*USUAL, "float8_e4m3fn"), copies=True)
def write_cache(
    cache: Value, update: Value, positions: Index | None = None, *, axis: int = -2, circular: bool = False
) -> Value:
    """A cache of keys or values, with `update` written along an axis: in sample i from `positions[i]`, by default 0.

    Samples are on axis 0. With `circular`, a position counts modulo the cache's length.
    """
    at = normal_axis(axis, cache.ndim)
    if at == 0 or update.ndim != cache.ndim or update.shape[at] > cache.shape[at]:
        raise InvalidInput(f"the shape {update.shape} does not fit into {cache.shape} along an axis after the first")
    starts = np.zeros(cache.shape[0], np.int64) if positions is None else positions.astype(np.int64)
    length, count = cache.shape[at], update.shape[at]
    if starts.shape != cache.shape[:1] or (starts < 0).any() or not (circular or (starts <= length - count).all()):
        raise InvalidInput("each sample needs a position from 0 up, at which the update fits unless it is circular")
    grid = list(np.indices((*cache.shape[:at], count, *cache.shape[at + 1 :]), sparse=True))
    grid[at] = (starts[grid[0]] % max(length, 1) + grid[at]) % max(length, 1)
    return _written(cache, places(cache.shape)[tuple(grid)], update)


def _written(x: Value, targets: Array, update: Value) -> Value:
    """At distinct places."""
    if update.shape != targets.shape:
        raise InvalidInput(f"the update must have the shape {targets.shape}, not {update.shape}")
    sources = np.full(x.shape, NOWHERE)
    sources.flat[targets] = places(update.shape)
    return where(sources == NOWHERE, x, take(update, sources))
