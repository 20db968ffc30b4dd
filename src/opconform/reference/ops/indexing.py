"""Reading and writing by index.

An index outside its axis is invalid. So is a negative one, unless `allow_negative` has it count from the end: many
kernels take none, and an adapter cannot tell from a compiled program's inputs that it is being given one.
"""

from __future__ import annotations

import math
from typing import Any, Literal

import numpy as np

from opconform.dtypes import (
    ALL,
    BOOL,
    FLOATS,
    INEXACT,
    NUMBERS,
    REALS,
    SIGNED,
    Array,
    float_format,
    integer_range,
    is_exact,
)
from opconform.reference.bounds.jumps import is_open, unless_near
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.setting import convention, current
from opconform.reference.bounds.storing import within_range
from opconform.reference.bounds.value import Data, Index, Value, detach, left_open, typed, without_derivative
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.primitives.branching import where
from opconform.reference.primitives.gathering import NOWHERE, places, rearranged, scatter_total, take
from opconform.reference.primitives.segments import largest_of, product_of, sizes_of
from opconform.reference.primitives.shaping import concatenate, normal_axis, reshape

_STAYS = "an element that is written twice holds one of its updates"


@op(ALL, copies=True)
def gather(x: Value, indices: Index, *, axis: int = 0, allow_negative: bool = False) -> Value:
    """Whole slices along an axis, which the axes of `indices` replace, as in numpy's take."""
    axis = normal_axis(axis, x.ndim)
    require_room((*x.shape[:axis], *indices.shape, *x.shape[axis + 1 :]))
    index: Any = (*[slice(None)] * axis, _checked(indices, x.shape[axis], allow_negative))
    return rearranged(x, lambda at: at[index])


@gather.where_indexed
def _slices(shape: tuple[int, ...], unknown: Array, *, axis: int = 0, **attrs: Any) -> Array:
    rank = len(shape) - unknown.ndim + 1
    return unknown.reshape(unknown.shape + (1,) * (rank - 1 - axis % rank))


@op(NUMBERS + BOOL, copies=True)
def gather_elements(x: Value, indices: Index, *, axis: int = -1, allow_negative: bool = False) -> Value:
    """One element for each index, as in take_along_axis. Along the other axes, `indices` has the sizes of x."""
    return take(x, _along_axis(x, indices, axis, allow_negative))


gather_elements.where_indexed(lambda shape, unknown, **attrs: unknown)


@op(NUMBERS + BOOL, copies=True)
def gather_nd(x: Value, indices: Index, *, batch_dims: int = 0, allow_negative: bool = False) -> Value:
    """A slice for each row of `indices`, which holds coordinates in the leading axes of x after `batch_dims`."""
    return take(x, _at_coordinates(x, indices, batch_dims, allow_negative))


@op(NUMBERS + BOOL, copies=True)
def scatter_elements(
    x: Value, indices: Index, updates: Value, *, axis: int = -1, allow_negative: bool = False
) -> Value:
    """x, with `updates` written where gather_elements would read. Of several for one element, any may stay."""
    return _overwritten(x, _along_axis(x, indices, axis, allow_negative), updates)


def _kept_elements(x: Array, indices: Array, updates: Array, out: Array, **attrs: Any) -> dict[str, Array]:
    return _holds_an_update(out, _along_axis(Value(x), indices, **attrs), updates)


@scatter_elements.satisfies(_kept_elements)
def _some_element_stays(x: Value, indices: Index, updates: Value, **attrs: Any) -> dict[str, Value]:
    return _to_hold_an_update(x, _along_axis(x, indices, **attrs), updates)


@op(NUMBERS, ieee=True)
def scatter_add(x: Value, indices: Index, updates: Value, *, axis: int = -1, allow_negative: bool = False) -> Value:
    """x, with `updates` added where gather_elements would read. Every repeat of an index counts."""
    return _combined(x, _along_axis(x, indices, axis, allow_negative), updates, "add")


@op(REALS, ieee=True)
def scatter_reduce(
    x: Value,
    indices: Index,
    updates: Value,
    *,
    reduction: Literal["add", "mul", "max", "min", "mean"],
    axis: int = -1,
    include_self: bool = True,
    allow_negative: bool = False,
) -> Value:
    """scatter_add with any reduction. `max` and `min` have the conventions of those ops. An integer mean is floored.

    Without `include_self`, an element that has updates is made of those alone.
    """
    return _combined(x, _along_axis(x, indices, axis, allow_negative), updates, reduction, include_self)


@scatter_reduce.also_backward
def _(x: Value, indices: Index, updates: Value, *, reduction: str, include_self: bool, **attrs: Any) -> Value:
    return _combined(x, _along_axis(x, indices, **attrs), updates, reduction, include_self, divides=True)


@op(NUMBERS, ieee=True)
def scatter_nd(
    x: Value,
    indices: Index,
    updates: Value,
    *,
    reduction: Literal["none", "add", "mul", "max", "min", "mean"] = "none",
    allow_negative: bool = False,
) -> Value:
    """x, with `updates` written where gather_nd would read, as in scatter_elements; or as in scatter_reduce."""
    targets = _at_coordinates(x, indices, 0, allow_negative)
    if reduction == "none":
        return _overwritten(x, targets, updates)
    return _combined(x, targets, updates, reduction, divides=True)


@scatter_nd.later_form
def other_reductions(*inputs: object, reduction: str, **attrs: Any) -> bool:
    return reduction not in ("none", "add")


def _kept_slices(
    x: Array, indices: Array, updates: Array, out: Array, *, reduction: str, allow_negative: bool
) -> dict[str, Array]:
    return _holds_an_update(out, _at_coordinates(Value(x), indices, 0, allow_negative), updates)


@scatter_nd.satisfies(_kept_slices)
def _some_slice_stays(
    x: Value, indices: Index, updates: Value, *, reduction: str, allow_negative: bool
) -> dict[str, Value]:
    return {} if reduction != "none" else _to_hold_an_update(x, _at_coordinates(x, indices, 0, allow_negative), updates)


@op(FLOATS, copies=True)
def embedding(weight: Value, indices: Index, *, padding_index: int | None = None) -> Value:
    """A row of the matrix for each index. The row `padding_index` is read like any other, but gets no gradient."""
    if weight.ndim != 2:
        raise InvalidInput(f"the weight must be a matrix, not of shape {weight.shape}")
    if padding_index is not None:
        padding = np.arange(weight.shape[0]) == _checked(np.asarray(padding_index), weight.shape[0], False)
        if not current().forward_mode or convention("tangent of a padding row", "is zero", "is read") == "is zero":
            weight = where(padding[:, None], detach(weight), weight)
    return gather(weight, indices)


embedding.where_indexed(_slices)


@op((*SIGNED, "uint8"), differentiable=False)
def one_hot(
    indices: Data,
    *,
    depth: int,
    axis: int = -1,
    dtype: Literal["float16", "bfloat16", "float32", "float64", "int32", "int64", "bool"] = "float32",
    allow_negative: bool = False,
    allow_beyond: bool = False,
) -> Value:
    """Ones among zeros of `dtype`, along a new axis of size `depth`. The check's dtype is that of the indices.

    With `allow_beyond`, an index of `depth` or more gives only zeros.
    """
    if depth < 1 or not indices.is_exact:
        raise InvalidInput("one_hot takes integers, and a depth of at least 1")
    require_room((*indices.shape, depth))
    given = np.where(is_open(indices), 0, indices.v).astype(np.int64)
    beyond = (given >= depth) & allow_beyond
    classes = np.where(beyond, depth, _checked(np.where(beyond, 0, given), depth, allow_negative))
    hot = np.moveaxis(classes[..., None] == np.arange(depth), -1, normal_axis(axis, given.ndim + 1))
    ones = Value(hot.astype(int).astype(object if is_exact(dtype) else float))
    return typed(left_open(ones, np.expand_dims(is_open(indices), axis)), dtype)


@op(NUMBERS + BOOL, differentiable=False)
def nonzero(x: Data) -> tuple[Index, ...]:
    """The coordinates of the elements that are not zero, in row-major order: an int64 vector for each axis of x.

    NaN is not zero, and -0 is.
    """
    if x.ndim == 0:
        raise InvalidInput("a tensor of rank 0 has no coordinates")
    if is_open(unless_near(x, 0)).any():
        raise Undefined("how many elements are not zero is in doubt")
    return np.nonzero(x.v != 0)


@op(NUMBERS, ieee=True)
def segment_sum(x: Value, segment_ids: Index, *, num_segments: int, drop_negative: bool = False) -> Value:
    """For each segment, the sum of the slices x[i] whose id names it; 0 if there is none. Ids come in any order.

    With `drop_negative`, a slice with a negative id is left out.
    """
    ids = _segment_ids(x, segment_ids, num_segments, drop_negative)
    shape = (num_segments, *x.shape[1:])
    nowhere = np.full((1, *x.shape[1:]), NOWHERE)
    return scatter_total(x, np.concatenate([places(shape), nowhere])[ids], shape)


@op(INEXACT, ieee=True)
def segment_mean(x: Value, segment_ids: Index, *, num_segments: int, drop_negative: bool = False) -> Value:
    """The mean of each segment, as in segment_sum. That of an empty one is a convention: 0 or NaN."""
    sums = segment_sum(x, segment_ids, num_segments=num_segments, drop_negative=drop_negative)
    sizes = _per_segment(sizes_of(segment_ids, num_segments), x)
    counts = np.maximum(sizes, 1).astype(float)
    means = sums / Value(counts, counts * current().precision.unit)  # a kernel may round or invert the count first
    if (sizes == 0).any() and convention("mean of an empty segment", "is 0", "is NaN") == "is NaN":
        return where(sizes == 0, math.nan, means)
    return where(sizes == 0, 0, means)


@op(REALS)
def segment_max(x: Value, segment_ids: Index, *, num_segments: int, drop_negative: bool = False) -> Value:
    """The maximum of each segment, as in segment_sum, with the conventions of max.

    That of an empty one is a convention too: -inf, the dtype's lowest number, or 0.
    """
    ids = _segment_ids(x, segment_ids, num_segments, drop_negative)
    sizes, largest = sizes_of(ids, num_segments), largest_of(x, ids, num_segments)
    bottom = integer_range(current().dtype)[0] if x.is_exact else -math.inf
    if sizes.all():
        return largest
    fates: dict[str, float] = {"is the lowest number": bottom, "is 0": 0}
    if not x.is_exact:
        fates = {"is -inf": bottom, "is the lowest number": -float_format(current().dtype).largest, "is 0": 0.0}
    fate = fates[convention("maximum of an empty segment", *fates)]
    return where(_per_segment(sizes == 0, x), Value(fate), largest)


def _checked(indices: Array, size: int | Array, allow_negative: bool) -> Array:
    """Counted from the front."""
    if indices.dtype.kind not in "iu":
        raise InvalidInput(f"indices must be integers, not {indices.dtype}")
    wide = indices.astype(np.int64)
    if ((indices < 0) & (not allow_negative)).any():
        raise InvalidInput("an index is negative, and no attribute allows that")
    if ((indices >= np.asarray(size)) | (wide < -size)).any():
        raise InvalidInput(f"an index is out of range for the size {size}")
    return np.where(wide < 0, wide + size, wide)


def _along_axis(x: Value, indices: Array, axis: int, allow_negative: bool) -> Array:
    """The place in x that each index names."""
    axis = normal_axis(axis, x.ndim)
    if indices.ndim != x.ndim or np.delete(indices.shape, axis).tolist() != np.delete(x.shape, axis).tolist():
        raise InvalidInput(f"the shapes {x.shape} and {indices.shape} may differ only along axis {axis}")
    return np.take_along_axis(places(x.shape), _checked(indices, x.shape[axis], allow_negative), axis)


def _at_coordinates(x: Value, indices: Array, batch_dims: int, allow_negative: bool) -> Array:
    """The places in x of the slice that each row of indices names."""
    if not 0 <= batch_dims < indices.ndim or indices.shape[:batch_dims] != x.shape[:batch_dims]:
        raise InvalidInput(f"the shapes {x.shape} and {indices.shape} do not share {batch_dims} batch axes")
    if not 1 <= indices.shape[-1] <= x.ndim - batch_dims:
        raise InvalidInput(f"rows of {indices.shape[-1]} coordinates do not fit the shape {x.shape}")
    coordinates = _checked(indices, np.array(x.shape[batch_dims:][: indices.shape[-1]]), allow_negative)
    batches = np.indices(indices.shape[:-1], sparse=True)[:batch_dims]
    return np.asarray(places(x.shape)[(*batches, *np.moveaxis(coordinates, -1, 0))])


def _followed_by(x: Value, targets: Array, updates: Value) -> Value:
    if updates.shape != targets.shape:
        raise InvalidInput(f"the updates must have the shape {targets.shape}, not {updates.shape}")
    return concatenate([reshape(x, [x.v.size]), reshape(updates, [updates.v.size])], 0)


def _combined(
    x: Value, targets: Array, updates: Value, reduction: str, include_self: bool = True, *, divides: bool = False
) -> Value:
    terms, size = _followed_by(x, targets, updates), x.v.size
    if x.is_complex and reduction in ("max", "min"):
        raise InvalidInput(f"{current().dtype} has no {reduction}")
    ids = np.append(places(x.shape), targets)
    if not include_self:
        ids[targets] = NOWHERE
    if reduction == "add":
        return scatter_total(terms, ids, x.shape)
    if reduction == "mean" and x.is_exact:
        sums = within_range(scatter_total(terms, ids, [size]), may_saturate=False)
        combined = Value(sums.v // sizes_of(ids, size).astype(object), sums.e)
    elif reduction == "mean":
        combined = segment_mean(terms, ids, num_segments=size, drop_negative=True)
    elif reduction == "mul":
        combined = product_of(terms, ids, size, divides=divides)
    else:
        combined = largest_of(terms, ids, size) if reduction == "max" else -largest_of(-terms, ids, size)
    return reshape(combined, x.shape)


def _overwritten(x: Value, targets: Array, updates: Value) -> Value:
    """Parallel writes to one element land in any order."""
    contested = np.bincount(targets.ravel(), minlength=x.v.size) > 1
    sources = places([x.v.size])
    sources[targets] = x.v.size + places(targets.shape)
    if updates.shape == targets.shape:
        updates = without_derivative(updates, contested[targets])
    return reshape(left_open(take(_followed_by(x, targets, updates), sources), contested), x.shape)


def _holds_an_update(out: Array, targets: Array, updates: Array) -> dict[str, Array]:
    held, found = out.ravel()[targets], np.zeros(out.size, bool)
    found[targets[(held == updates) | ((held != held) & (updates != updates))]] = True
    return {_STAYS: found.reshape(out.shape)}


def _to_hold_an_update(x: Value, targets: Array, updates: Value) -> dict[str, Value]:
    """Asked only of contested elements, and not where an update is subnormal and may be flushed."""
    asked = np.bincount(targets.ravel(), minlength=x.v.size) > 1
    asked[targets[updates.e != 0]] = False
    return {_STAYS: left_open(Value(np.ones(x.shape, bool)), ~asked.reshape(x.shape))} if asked.any() else {}


def _segment_ids(x: Value, segment_ids: Array, num_segments: int, drop_negative: bool) -> Array:
    """NOWHERE for a slice that is dropped."""
    if x.ndim == 0 or segment_ids.shape != x.shape[:1] or num_segments < 0:
        raise InvalidInput(f"the shape {x.shape} needs one id for each slice, and a count of segments from 0 up")
    require_room((num_segments, *x.shape[1:]))
    ids, kept = np.full(segment_ids.shape, NOWHERE), (segment_ids >= 0) | (not drop_negative)
    ids[kept] = _checked(segment_ids[kept], num_segments, False)
    return ids


def _per_segment(vector: Array, x: Value) -> Array:
    return vector.reshape(len(vector), *[1] * (x.ndim - 1))
