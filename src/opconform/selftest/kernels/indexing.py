"""Kernels that read and write by index. They work by subscripts, where the references work by flat positions."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from opconform.dtypes import Array, float_format, integer_range, is_exact, numpy_dtype
from opconform.selftest.kernels.traced import Formula, Operand, Traced, where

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


def _scatter(x: Traced, subscript: Subscript, updates: Traced, reduction: str) -> Operand:
    return x + accumulated(updates, subscript, x.shape) if reduction == "add" else written(x, subscript, updates)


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


def _segment_max(x: Traced, ids: Traced, num_segments: int, drop_negative: bool) -> Operand:
    """By other conventions NaN is skipped, and an empty segment gives 0."""
    terms, segments = _kept(x, ids, drop_negative)
    other, shape = x.arithmetic.other_conventions, (num_segments, *x.shape[1:])
    bottom = integer_range(x.dtype)[0] if is_exact(x.dtype) else -float_format(x.dtype).largest
    peaks = np.full(shape, 0 if other else bottom, terms.array.dtype)
    peaks[segments] = terms.array
    (np.fmax if other else np.maximum).at(peaks, segments, terms.array)
    largest = terms.array == peaks[segments]
    ties = np.zeros(shape)
    np.add.at(ties, segments, largest)
    return terms.derived(peaks, lambda g: where(largest, read(g / np.maximum(ties, 1), (segments,)), 0))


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
    "scatter_nd": lambda x, indices, updates, reduction, allow_negative: _scatter(
        x, _coordinates(checked(indices, allow_negative)), updates, reduction
    ),
    "update_slice": _update_slice,
    "embedding": _embedding,
    "one_hot": _one_hot,
    "nonzero": lambda x: tuple(np.argwhere(x.array.astype(bool)).T),
    "segment_sum": _segment_sum,
    "segment_mean": _segment_mean,
    "segment_max": _segment_max,
}
