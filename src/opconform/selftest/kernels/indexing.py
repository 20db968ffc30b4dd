"""Kernels that read and write by index. They work by subscripts, where the references work by flat positions."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from opconform.dtypes import Array, float_format, integer_range, is_exact, numpy_dtype
from opconform.selftest.kernels.traced import Formula, Operand, Traced, joined, where

Subscript = tuple[Any, ...]
Sizes = tuple[int, ...]


def read(x: Traced, subscript: Subscript) -> Operand:
    return x.derived(x.array[subscript], lambda g: accumulated(g, subscript, x.shape))


def accumulated(terms: Traced, subscript: Subscript, shape: tuple[int, ...]) -> Operand:
    """Added into zeros one at a time, in their own dtype, as by atomic adds; by other conventions, backwards."""
    sums, backwards = np.zeros(math.prod(shape), terms.array.dtype), -1 if terms.arithmetic.other_conventions else 1
    targets = np.arange(sums.size).reshape(shape)[subscript]
    np.add.at(sums, targets.ravel()[::backwards], terms.array.reshape(targets.shape).ravel()[::backwards])
    return terms.derived(terms.arithmetic.stored(sums.reshape(shape)), lambda g: read(g, subscript))


def written(x: Traced, subscript: Subscript, updates: Traced) -> Operand:
    """The last write to an element stays; by other conventions, the first."""
    targets = np.arange(x.array.size).reshape(x.shape)[subscript].ravel()
    writer, backwards = np.full(x.array.size, -1), -1 if x.arithmetic.other_conventions else 1
    writer[targets[::backwards]] = np.arange(updates.array.size)[::backwards]
    if not targets.size:
        return x
    shaped = writer.reshape(x.shape)
    return where(shaped >= 0, read(updates.reshape([-1]), (shaped,)), x)


def checked(indices: Traced, allow_negative: bool) -> Array:
    if not allow_negative and (indices.array < 0).any():
        raise IndexError("a negative index")
    return indices.array


def along_axis(indices: Array, axis: int) -> Subscript:
    subscript: list[Array] = list(np.indices(indices.shape, sparse=True))
    subscript[axis] = indices
    return tuple(subscript)


def _coordinates(indices: Array, batch_dims: int = 0) -> Subscript:
    return (*np.indices(indices.shape[:-1], sparse=True)[:batch_dims], *np.moveaxis(indices, -1, 0))


def _gather(x: Traced, indices: Traced, axis: int, allow_negative: bool) -> Operand:
    return read(x, (*[slice(None)] * range(x.ndim)[axis], checked(indices, allow_negative)))


def _scatter(x: Traced, subscript: Subscript, updates: Traced, reduction: str, include_self: bool = True) -> Operand:
    if reduction == "none":
        return written(x, subscript, updates)
    targets = np.arange(x.array.size).reshape(x.shape)[subscript].ravel()
    counts = np.bincount(targets, minlength=x.array.size).reshape(x.shape)
    kept = (counts == 0) | include_self
    if reduction in ("add", "mean"):
        sums = where(kept, x, 0) + accumulated(updates, subscript, x.shape)
        if reduction == "add":
            return sums
        return sums // (counts + kept) if is_exact(x.dtype) else (sums.accumulator() / (counts + kept)).astype(x.dtype)
    if reduction == "mul":
        return _multiplied(where(kept, x, 1).reshape([-1]), targets, updates.reshape([-1])).reshape(x.shape)
    own = np.flatnonzero(kept)
    terms = joined(x.reshape([-1])[own], updates.reshape([-1]))
    return _extremes(terms, np.append(own, targets), x.array.size, reduction).reshape(x.shape)


def _multiplied(x: Operand, targets: Array, factors: Operand) -> Operand:
    """In rounds, each of which has at most one factor for an element."""
    waiting = np.arange(targets.size)
    while waiting.size:
        turn = waiting[np.unique(targets[waiting], return_index=True)[1]]
        x = written(x, (targets[turn],), x[targets[turn]] * factors[turn])
        waiting = np.setdiff1d(waiting, turn)
    return x


def _scatter_along(reduction: str) -> Formula:
    return lambda x, indices, updates, axis, allow_negative: _scatter(
        x, along_axis(checked(indices, allow_negative), axis), updates, reduction
    )


def _embedding(weight: Traced, indices: Traced, padding_index: int | None) -> Operand:
    rows = read(weight, (indices.array,))
    return where(np.asarray(indices.array == padding_index)[..., None], rows.derived(rows.array), rows)


def _update_slice(
    x: Traced, update: Traced, starts: Sizes, stops: Sizes, steps: Sizes | None, axes: Sizes | None
) -> Operand:
    named = [range(x.ndim)[axis] for axis in (range(len(starts)) if axes is None else axes)]
    if len(set(named)) < len(named):
        raise ValueError("an axis is named twice")
    box = [slice(None)] * x.ndim
    for axis, *bounds in zip(named, starts, stops, steps or [1] * len(starts), strict=True):
        box[axis] = slice(*bounds)
    return written(x, tuple(box), update.broadcast_to(x.array[tuple(box)].shape))


def _one_hot(indices: Traced, depth: int, axis: int, dtype: str, allow_negative: bool, allow_beyond: bool) -> Array:
    hot = np.zeros((indices.array.size, depth), numpy_dtype(dtype))
    classes = checked(indices, allow_negative).astype(np.int64).ravel()
    rows = np.flatnonzero((classes < depth) | (not allow_beyond))
    hot[rows, classes[rows]] = 1
    return np.moveaxis(hot.reshape(*indices.shape, depth), -1, axis)


def _kept(x: Traced, ids: Traced, drop_negative: bool) -> tuple[Operand, Array]:
    kept = np.flatnonzero(checked(ids, drop_negative) >= 0)
    return x[kept], ids.array[kept]


def _segment_sum(x: Traced, ids: Traced, num_segments: int, drop_negative: bool) -> Operand:
    terms, segments = _kept(x, ids, drop_negative)
    return accumulated(terms, (segments,), (num_segments, *x.shape[1:]))


def _segment_mean(x: Traced, ids: Traced, num_segments: int, drop_negative: bool) -> Operand:
    sizes = np.bincount(_kept(x, ids, drop_negative)[1], minlength=num_segments).reshape(-1, *[1] * (x.ndim - 1))
    means = (_segment_sum(x, ids, num_segments, drop_negative).accumulator() / np.maximum(sizes, 1)).astype(x.dtype)
    return where(sizes == 0, math.nan, means) if x.arithmetic.other_conventions else means


def _extremes(terms: Operand, segments: Array, count: int, which: str = "max") -> Operand:
    """By other conventions NaN is skipped, and an empty segment gives 0."""
    other, shape = terms.arithmetic.other_conventions, (count, *terms.shape[1:])
    bottom = integer_range(terms.dtype)[0] if is_exact(terms.dtype) else -float_format(terms.dtype).largest
    peaks = np.full(shape, 0 if other else bottom, terms.array.dtype)
    peaks[segments] = terms.array
    getattr(np, f"f{which}" if other else f"{which}imum").at(peaks, segments, terms.array)
    largest = terms.array == peaks[segments]
    ties = np.zeros(shape)
    np.add.at(ties, segments, largest)
    return terms.derived(peaks, lambda g: where(largest, read(g / np.maximum(ties, 1), (segments,)), 0))


def _box_at(x: Traced, starts: Traced, sizes: Sizes, axes: Sizes | None, allow_beyond: bool) -> Subscript:
    ranges = [np.arange(length) for length in x.shape]
    for axis, start, size in zip(axes or range(len(sizes)), checked(starts, False).tolist(), sizes, strict=True):
        ranges[axis] = np.arange(size) + (min(start, x.shape[axis] - size) if allow_beyond else start)
    return tuple(np.ix_(*ranges))


def _dynamic_update(x: Traced, update: Traced, starts: Traced, axes: Sizes | None, allow_beyond: bool) -> Operand:
    sizes = tuple(update.shape[axis] for axis in axes or range(starts.array.size))
    box = _box_at(x, starts, sizes, axes, allow_beyond)
    return written(x, box, update.broadcast_to(x.array[box].shape))


KERNELS: dict[str, Formula] = {
    "gather": _gather,
    "gather_elements": lambda x, indices, axis, allow_negative: read(
        x, along_axis(checked(indices, allow_negative), axis)
    ),
    "gather_nd": lambda x, indices, batch_dims, allow_negative: read(
        x, _coordinates(checked(indices, allow_negative), batch_dims)
    ),
    "scatter_elements": _scatter_along("none"),
    "scatter_add": _scatter_along("add"),
    "scatter_reduce": lambda x, indices, updates, axis, allow_negative, **how: _scatter(
        x, along_axis(checked(indices, allow_negative), axis), updates, **how
    ),
    "scatter_nd": lambda x, indices, updates, reduction, allow_negative: _scatter(
        x, _coordinates(checked(indices, allow_negative)), updates, reduction
    ),
    "update_slice": _update_slice,
    "dynamic_slice": lambda x, starts, **attrs: read(x, _box_at(x, starts, **attrs)),
    "dynamic_update_slice": _dynamic_update,
    "embedding": _embedding,
    "one_hot": _one_hot,
    "nonzero": lambda x: tuple(np.argwhere(x.array.astype(bool)).T),
    "segment_sum": _segment_sum,
    "segment_mean": _segment_mean,
    "segment_max": lambda x, ids, num_segments, drop_negative: _extremes(*_kept(x, ids, drop_negative), num_segments),
}
