"""Sorting, selecting and searching. Where NaN goes, and whether -0 is less than +0, are conventions."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

import numpy as np

from opconform.dtypes import BOOL, REALS, Array
from opconform.reference.bounds.jumps import is_open, may_meet, reach
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.setting import convention, current
from opconform.reference.bounds.value import (
    OPEN,
    Data,
    Index,
    Value,
    detach,
    left_open,
    magnitude,
    typed,
    with_error,
    without_derivative,
)
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.primitives.branching import has_nan
from opconform.reference.primitives.gathering import rearranged, take
from opconform.reference.primitives.shaping import normal_axis, reshape

_NAMED, _DISTINCT = "x at the indices", "the indices are distinct and in range"


@op(REALS)
def sort(x: Value, *, axis: int = -1, descending: bool = False) -> Value:
    """The elements in order along an axis. The derivatives of tied elements are open."""
    return _leading(x, axis, None, descending, stable=False).values


@op(REALS, differentiable=False)
def argsort(x: Data, *, axis: int = -1, descending: bool = False, stable: bool = True) -> Value:
    """The int64 indices that sort x. If `stable`, tied elements keep their order, in either direction.

    Otherwise they may come in any order, and several NaNs always may.
    """
    return _leading(x, axis, None, descending, stable).indices


def _named_by(x: Array, *results: Array, axis: int, **attrs: object) -> dict[str, Array]:
    """Whatever the order of ties, the indices must name the sorted elements, and none twice."""
    indices, size = results[-1], x.shape[axis]
    ordered = np.sort(indices, axis)
    valid = (np.diff(ordered, axis=axis, prepend=-1) > 0) & (ordered < size)
    return {_NAMED: np.take_along_axis(x, np.clip(indices, 0, size - 1), axis), _DISTINCT: valid}


def _to_be_named(values: Value) -> dict[str, Value]:
    precision = current().precision
    if precision.held_in and not values.is_exact:  # neighbours that become equal there may come in any order
        tie = 2 * (precision.held_in.step * magnitude(values.v) * precision.is_computed_narrower + precision.underflow)
        values = with_error(values, values.e + tie / precision.safety)
    return {_NAMED: values, _DISTINCT: Value(np.ones(values.shape, bool))}


@argsort.satisfies(_named_by)
def _sorted_elements(x: Data, *, axis: int, descending: bool, stable: bool) -> dict[str, Value]:
    return _to_be_named(sort(x, axis=axis, descending=descending))


@op(REALS)
def top_k(x: Value, *, k: int, axis: int = -1, largest: bool = True, stable: bool = False) -> tuple[Value, Value]:
    """The k largest or smallest elements along an axis, the most extreme first, and their int64 indices.

    If `stable`, the lower index wins a tie. Otherwise any may, and the derivatives of tied elements are open.
    """
    if not 0 <= k <= x.shape[normal_axis(axis, x.ndim)]:
        raise InvalidInput(f"axis {axis} of the shape {x.shape} does not hold {k} elements")
    leading = _leading(x, axis, k, largest, stable)
    return leading.values, leading.indices


@top_k.satisfies(_named_by)
def _chosen_elements(x: Value, *, k: int, axis: int, largest: bool, stable: bool) -> dict[str, Value]:
    return _to_be_named(_leading(x, axis, k, largest, stable).values)


@op(REALS + BOOL, differentiable=False)
def unique(x: Data, *, counts: bool = False) -> tuple[Value | Index, ...]:
    """A vector of the distinct values; for each element of x, its int64 index in that; and, if asked, their counts.

    -0 equals +0. The order of the values is a convention, and so is whether NaNs are distinct.
    """
    flat = x.v.ravel()
    if flat.size > 1 and _may_swap(reshape(x, [-1])).any():
        raise Undefined("how many values are distinct is in doubt")
    missing = np.asarray(flat != flat, bool)
    merged = missing.sum() < 2 or convention("NaNs in unique", "are distinct", "are one value") == "are one value"
    _, first, inverse, sizes = np.unique(flat, True, True, True, equal_nan=merged)
    orders = {"ascending": np.arange(len(first)), "as they first occur": np.argsort(first)}
    if missing.any():
        orders["ascending, after NaN"] = np.argsort(~missing[first], kind="stable")
    differ = any((order != orders["ascending"]).any() for order in orders.values())
    order = orders[convention("order of unique values", *orders) if differ else "ascending"]
    where_listed = _indices(np.argsort(order)[inverse].reshape(x.shape), (missing & (not merged)).reshape(x.shape))
    return take(x, first[order]), where_listed, *([sizes[order]] if counts else [])


@op(REALS, differentiable=False)
def searchsorted(sequence: Data, values: Data, *, side: Literal["left", "right"] = "left") -> Value:
    """For each value, how many elements of an ascending sequence are less than it; on the right side, less or equal.

    `sequence` is a vector, or has a row for each row of `values`. The result is int64, and open for a row with a NaN.
    """
    if sequence.ndim == 0 or (sequence.ndim > 1 and sequence.shape[:-1] != values.shape[:-1]):
        raise InvalidInput(f"a sequence of shape {sequence.shape} cannot be searched for values of {values.shape}")
    if np.any(sequence.v[..., 1:] < sequence.v[..., :-1]):
        raise InvalidInput("the sequence is not in ascending order")
    found = np.zeros(values.shape, np.int64)
    for row in np.ndindex(sequence.shape[:-1]):
        found[row] = np.searchsorted(sequence.v[row], values.v[row], side)
    if has_nan(values) and convention("NaN in a search", "comes last", "comes first") == "comes first":
        found = np.where(np.isnan(values.v), 0, found)
    unknown = np.any(sequence.v != sequence.v, -1, keepdims=sequence.ndim > 1)
    if reach(sequence).any() or reach(values).any():
        require_room((*values.shape, sequence.shape[-1]))
        rows = reshape(sequence, (*sequence.shape[:-1], 1, -1)) if sequence.ndim > 1 and sequence.v.size else sequence
        unknown = unknown | (may_meet(reshape(values, (*values.shape, 1)), rows).any(-1) if sequence.v.size else False)
    return _indices(found, unknown)


@dataclass(frozen=True)
class _Leading:
    values: Value
    indices: Value


def _leading(x: Value, axis: int, count: int | None, descending: bool, stable: bool) -> _Leading:
    """The first elements in sorted order, or all of them."""
    axis = normal_axis(axis, x.ndim)
    rows = np.moveaxis(x.v, axis, -1)
    keys, missing = _keys(rows, descending), np.asarray(rows != rows, bool)
    fate = "comes last"
    if missing.any():
        topic = "NaN in a descending sort" if descending else "NaN in an ascending sort"
        fate = convention(topic, "comes last", "comes first", "stays in place")
        keys = np.where(missing, -np.inf if fate == "comes first" else np.inf, keys)
    order = np.argsort(keys, -1, kind="stable")
    unsettled = _tied(keys, order) & (missing | (not stable))
    if fate == "stays in place":
        np.put_along_axis(order, np.argsort(missing, -1, kind="stable"), order.copy(), -1)
    order = order[..., :count]
    # Elements that tie for a place beyond the last one taken are left out in any order.
    unsettled &= keys <= np.take_along_axis(keys, order, -1).max(-1, keepdims=True, initial=-np.inf)
    if reach(x).any():
        lines = rearranged(detach(x), lambda at: np.moveaxis(at, axis, -1))
        swaps, error = _among_moved(-lines if descending else lines, order)
        unsettled |= swaps
    order, unsettled = np.moveaxis(order, -1, axis), np.moveaxis(unsettled, -1, axis)
    values = rearranged(without_derivative(x, unsettled), lambda at: np.take_along_axis(at, order, axis))
    if reach(x).any():
        values = with_error(values, np.maximum(values.e, np.moveaxis(error, -1, axis)))
    return _Leading(values, _indices(order, np.take_along_axis(unsettled, order, axis)))


def _among_moved(rows: Value, taken: Array) -> tuple[Array, Array]:
    """Of rows that ascend by the indices `taken`: the elements whose place among those is in doubt, and the error of
    the value in each place, which may be a neighbour's.
    """
    lost, swaps = is_open(rows).any(-1, keepdims=True), _may_swap(rows)
    if rows.is_exact:
        return swaps, np.where(lost, OPEN, np.zeros(taken.shape))
    low, high = rows.v - reach(rows), rows.v + reach(rows)
    last = np.fmax.reduce(np.take_along_axis(high, taken, -1), -1, keepdims=True, initial=-np.inf)
    ranked = np.sort(rows.v)
    by_rank = np.maximum(magnitude(np.sort(high) - ranked), magnitude(ranked - np.sort(low)))
    ranks = np.take_along_axis(np.argsort(np.argsort(rows.v, kind="stable")), taken, -1)
    error = np.take_along_axis(by_rank, ranks, -1) / current().precision.safety
    return swaps & (lost | (low <= last)), np.where(lost, OPEN, error)


def _may_swap(rows: Value) -> Array:
    """The elements that another of their row may meet, since one of the two is not exact."""
    lost = np.broadcast_to(is_open(rows).any(-1, keepdims=True) & (rows.shape[-1] > 1), rows.shape)
    if rows.is_exact or not reach(rows).any():
        return lost
    order = np.argsort(rows.v, -1)
    v, moved = (np.take_along_axis(it, order, -1) for it in (rows.v, reach(rows)))
    meets = np.zeros(rows.shape, bool)
    for others, own in ((moved > 0, True), (True, moved > 0)):
        highest = np.fmax.accumulate(np.where(others, v + moved, np.nan), -1)
        lowest = np.fmin.accumulate(np.where(others, v - moved, np.nan)[..., ::-1], -1)[..., ::-1]
        meets[..., 1:] |= (own & (v - moved <= np.roll(highest, 1, -1)))[..., 1:]
        meets[..., :-1] |= (own & (v + moved >= np.roll(lowest, -1, -1)))[..., :-1]
    return np.asarray(lost | np.take_along_axis(meets, np.argsort(order, -1), -1))


def _keys(rows: Array, descending: bool) -> Array:
    """Small floats that ascend in the order asked for, whatever the dtype."""
    ranks = np.unique(rows, return_inverse=True)[1].reshape(rows.shape).astype(float)
    if rows.dtype.kind == "f":
        negative, positive = (rows == 0) & np.signbit(rows), (rows == 0) & ~np.signbit(rows)
        both = (negative.any(-1) & positive.any(-1)).any()
        if both and convention("-0 in a sort", "equals +0", "is less") == "is less":
            ranks -= 0.5 * negative
    return -ranks if descending else ranks


def _tied(keys: Array, order: Array) -> Array:
    """The elements whose key occurs again in their row."""
    ordered = np.take_along_axis(keys, order, -1)
    repeats = ordered[..., 1:] == ordered[..., :-1]
    in_order, tied = np.zeros((2, *keys.shape), bool)
    in_order[..., 1:] |= repeats
    in_order[..., :-1] |= repeats
    np.put_along_axis(tied, order, in_order, -1)
    return np.asarray(tied)


def _indices(indices: Array, unknown: Array) -> Value:
    return typed(left_open(Value(indices.astype(object)), unknown), "int64")
