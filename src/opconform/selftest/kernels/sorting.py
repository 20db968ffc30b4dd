"""Kernels that sort and search. By other conventions they take every freedom that the ops leave."""

from __future__ import annotations

import numpy as np

from opconform.dtypes import Array, is_exact, widen
from opconform.selftest.kernels.indexing import along_axis, read
from opconform.selftest.kernels.traced import Formula, Operand, Traced


def _argsort(x: Traced, axis: int, descending: bool, stable: bool) -> Array:
    """NaN is the largest. By other conventions it is the smallest, -0 is less than +0, and free ties are reversed."""
    values, other = np.moveaxis(widen(x.array), axis, -1), x.arithmetic.other_conventions
    missing = values != values
    keys = [np.where(missing, 0, values), missing != other]  # the last counts most
    if other and not is_exact(x.dtype):
        keys.insert(0, ~np.signbit(values))
    keys = [(-key if key.dtype.kind == "f" else ~key) if descending else key for key in keys]
    if other and not stable:
        keys.insert(0, np.broadcast_to(-np.arange(values.shape[-1]), values.shape))
    return np.moveaxis(np.lexsort(keys), -1, axis)


def _top_k(x: Traced, k: int, axis: int, largest: bool, stable: bool) -> tuple[Operand, Array]:
    if k > x.shape[axis]:
        raise ValueError("too few elements")
    order = _argsort(x, axis, largest, stable).swapaxes(axis, 0)[:k].swapaxes(axis, 0)
    return read(x, along_axis(order, axis)), order


def _unique(x: Traced, counts: bool) -> tuple[Array, ...]:
    """By a hash table, in which no NaN equals another; by other conventions, by a sort that merges them."""
    elements = widen(x.array).ravel().tolist()
    if x.arithmetic.other_conventions:
        elements = [(element != element, element if element == element else 0) for element in elements]
    distinct = sorted(set(elements)) if x.arithmetic.other_conventions else dict.fromkeys(elements)
    numbers = {element: number for number, element in enumerate(distinct)}
    inverse = np.array([numbers[element] for element in elements], np.int64)
    values = np.zeros(len(numbers), x.array.dtype)
    values[inverse] = x.array.ravel()
    return values, inverse.reshape(x.shape), *([np.bincount(inverse)] if counts else [])


def _searchsorted(sequence: Traced, values: Traced, side: str) -> Array:
    """By bisection. NaN fails every comparison, so where it ends up depends on how the test is written."""
    row, sought = widen(sequence.array), widen(values.array)
    low, high = np.zeros(sought.shape, np.int64), np.full(sought.shape, row.shape[-1])
    while (active := low < high).any():
        middle = np.where(active, (low + high) // 2, 0)
        pivot = row[middle] if row.ndim == 1 else np.take_along_axis(row, middle, -1)
        if values.arithmetic.other_conventions:
            after = pivot < sought if side == "left" else pivot <= sought
        else:
            after = ~(pivot >= sought if side == "left" else pivot > sought)
        low, high = np.where(active & after, middle + 1, low), np.where(active & ~after, middle, high)
    return low


KERNELS: dict[str, Formula] = {
    "sort": lambda x, axis, descending: _top_k(x, x.shape[axis], axis, descending, False)[0],
    "argsort": _argsort,
    "top_k": _top_k,
    "unique": _unique,
    "searchsorted": _searchsorted,
}
