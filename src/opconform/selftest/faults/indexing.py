"""Faults in the handling of indices."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from opconform.dtypes import Array, widen
from opconform.selftest.faults.fault import (
    DIFFERENTIABLE,
    REAL_FLOATS,
    Fault,
    FaultScope,
    Plant,
    fault,
    in_dtypes,
    only,
)
from opconform.selftest.request import Kernel, Request

_GATHERS = ("gather", "gather_elements", "gather_nd", "embedding")
_SCATTERS = ("scatter_elements", "scatter_add", "scatter_nd", "scatter_reduce")
_AT_OFFSETS = ("dynamic_slice", "dynamic_update_slice")
_SEGMENTS = ("segment_sum", "segment_mean", "segment_max")
# Shapes and attributes are varied in these dtypes alone.
VARIED = in_dtypes("float32", "float64")
_INDEXED = only([*_GATHERS, *_SCATTERS, *_SEGMENTS]) & VARIED


def _with_indices(request: Request, change: Callable[[Array], Array]) -> Request:
    return request.reading(change, [0 if request.op.name == "one_hot" else 1])


def _narrowed(dtype: str, request: Request, correct: Kernel) -> list[Array]:
    """Negative indices are left alone, so that only a large one shows it."""
    return correct(_with_indices(request, lambda at: np.where(at < 0, at, at.astype(dtype))))


def faults() -> Iterator[Fault]:
    for bits in (8, 16):
        doc, plant = f"An index is read as an unsigned integer of {bits} bits.", partial(_narrowed, f"uint{bits}")
        likely = ("index-patterns-far",)
        yield Fault(f"indices-in-{bits}-bits", doc, plant, _INDEXED, likely=likely, generic=False)
        scope = only(["one_hot"]) & in_dtypes("int32", "int64")
        yield Fault(f"classes-in-{bits}-bits", doc, plant, scope, likely=likely, generic=False)


def specific(scope: FaultScope, *likely: str, orders: tuple[int, ...] = (0,)) -> Callable[[Plant], Fault]:
    """Like `fault`, for a wrong algorithm in certain ops."""
    return lambda plant: replace(fault(scope, *likely, orders=orders)(plant), generic=False)


@specific(only([*_GATHERS[:3], *_SCATTERS]) & VARIED, "ordinary-negative")
def negative_index_clamped(request: Request, correct: Kernel) -> list[Array]:
    """A negative index is taken for 0, and not counted from the end."""
    return correct(_with_indices(request, lambda at: np.maximum(at, 0)))


@specific(only([*_GATHERS[:3], *_SCATTERS]) & VARIED, "ordinary-negative", orders=(1,))
def negative_index_clamped_in_backward(request: Request, correct: Kernel) -> list[Array]:
    """Only the backward kernel takes a negative index for 0."""
    return correct(_with_indices(request, lambda at: np.maximum(at, 0)))


@specific(only(_SEGMENTS) & VARIED, "ordinary-dropping")
def negative_id_wrapped(request: Request, correct: Kernel) -> list[Array]:
    """A negative segment id counts from the end, and is not dropped."""
    return correct(_with_indices(request, lambda ids: ids % request.call.attrs["num_segments"]))


def _without_repeats(request: Request, correct: Kernel, at: int, targets: Array) -> list[Array]:
    """With zeros in the tensor at a position wherever a later element has the same target."""
    last = np.zeros(targets.size, bool)
    last[targets.size - 1 - np.unique(targets.ravel()[::-1], return_index=True)[1]] = True
    return correct(request.reading(lambda terms: np.where(last.reshape(terms.shape), terms, terms * 0), [at]))


def _targets(request: Request) -> Array:
    """For each element that is read or written, its place in the first input."""
    x, indices = request.arrays[:2]
    op, attrs = request.op.name, request.call.attrs
    places = np.arange(x.size).reshape(x.shape)
    if op in ("gather", "embedding"):
        return np.asarray(np.take(places, indices, attrs.get("axis", 0)))
    if op.endswith("_nd"):
        batches = np.indices(indices.shape[:-1], sparse=True)[: attrs.get("batch_dims", 0)]
        return np.asarray(places[(*batches, *np.moveaxis(indices, -1, 0))])
    return np.take_along_axis(places, indices, attrs["axis"])


@specific(only(_SCATTERS[1:]), "ordinary")
def duplicates_lost(request: Request, correct: Kernel) -> list[Array]:
    """Of the updates for one element only the last is added, as in `x[indices] += updates`."""
    return _without_repeats(request, correct, 2, _targets(request))


@specific(only(["scatter_elements", "scatter_nd"]) & VARIED, "ordinary-inner", "ordinary-written")
def duplicate_writes_added(request: Request, correct: Kernel) -> list[Array]:
    """The elements to be written are cleared and then added to, which is right only if no index repeats."""
    [result], targets = correct(request), _targets(request)
    if request.call.attrs.get("reduction", "none") != "none":
        return [result]
    sums = np.zeros(result.size, result.dtype)
    np.add.at(sums, targets, request.arrays[2])
    repeated = np.bincount(targets.ravel(), minlength=result.size) > 1
    return [np.where(repeated, sums, result.ravel()).reshape(result.shape)]


@specific(only(["scatter_nd", "scatter_reduce"]) & VARIED, "ordinary-reduc")
def extreme_starts_from_zero(request: Request, correct: Kernel) -> list[Array]:
    """A scattered maximum or minimum starts from 0, as a sum does."""
    bound = {"max": np.maximum, "min": np.minimum}.get(request.call.attrs["reduction"])
    [result] = correct(request)
    updated = np.isin(np.arange(result.size).reshape(result.shape), _targets(request))
    return [np.where(updated, bound(result, 0), result) if bound else result]


def _with_starts(request: Request, change: Callable[[Array], Array]) -> Request:
    return request.reading(change, [request.call.arity - 1])


@specific(only(_AT_OFFSETS), "table", "every-bit")
def offset_aligned(request: Request, correct: Kernel) -> list[Array]:
    """A run-time offset is rounded down to a multiple of 4."""
    return correct(_with_starts(request, lambda starts: starts // 4 * 4))


@specific(only(_AT_OFFSETS) & VARIED, "far")
def offset_in_16_bits(request: Request, correct: Kernel) -> list[Array]:
    """A run-time offset is read as an unsigned integer of 16 bits."""
    return correct(_with_starts(request, lambda starts: starts % 2**16))


@specific(only(_GATHERS) & DIFFERENTIABLE, "ordinary", orders=(1,))
def duplicate_gradients_lost(request: Request, correct: Kernel) -> list[Array]:
    """An element that was read several times gets the gradient of the last reading only."""
    return _without_repeats(request, correct, 2, _targets(request))


@specific(only(["embedding"]) & VARIED, "ordinary-padded", orders=(1,))
def padding_row_trained(request: Request, correct: Kernel) -> list[Array]:
    """The padding row gets a gradient like any other."""
    return correct(request.with_attrs(padding_index=None))


@specific(only(_SEGMENTS), "ordinary")
def ids_taken_as_sorted(request: Request, correct: Kernel) -> list[Array]:
    """Each segment is found by its size alone, which is right only if the ids ascend."""
    return correct(_with_indices(request, np.sort))


@specific(only(_SEGMENTS) & VARIED, "ordinary-empty")
def empty_segment_stale(request: Request, correct: Kernel) -> list[Array]:
    """An empty segment repeats the result of the one before it."""
    [result] = correct(request)
    empty = ~np.isin(np.arange(len(result)), request.arrays[1])
    return [result[np.arange(len(result)) - empty]]


@specific(only(["segment_max"]) & REAL_FLOATS, "ordinary", "one-sign")
def segment_max_from_zero(request: Request, correct: Kernel) -> list[Array]:
    """The maximum starts from 0, and so is never negative."""
    return [np.maximum(result, result.dtype.type(0)) for result in correct(request)]


@specific(only(_GATHERS[:1] + _GATHERS[3:]) & REAL_FLOATS, "every-bit")
def gather_by_product(request: Request, correct: Kernel) -> list[Array]:
    """It multiplies by a one-hot matrix, so a NaN or an infinity spoils the slices that do not hold it."""
    axis = request.call.attrs.get("axis", 0)
    return correct(request.reading(lambda x: widen(x) + (0 * widen(x)).sum(axis, keepdims=True)))


@specific(only(["nonzero"]) & VARIED, "sparse")
def coordinates_in_column_order(request: Request, correct: Kernel) -> list[Array]:
    """The first axis runs fastest."""
    return correct(request.reading(np.transpose))[::-1]


@specific(only(["nonzero"]) & REAL_FLOATS, "sparse")
def negative_zero_counted(request: Request, correct: Kernel) -> list[Array]:
    """The bits are tested, so -0 is not zero."""
    return correct(request.reading(lambda x: np.where(np.signbit(x), 1, widen(x))))


@specific(only(["nonzero"]) & REAL_FLOATS, "sparse")
def nan_taken_for_zero(request: Request, correct: Kernel) -> list[Array]:
    """The test is |x| > 0, which NaN fails."""
    return correct(request.reading(lambda x: np.abs(widen(x)) > 0))


CANNOT_SHOW = [
    (
        "second-derivative-lost second-derivative-scaled mixed-derivative-lost",
        " ".join((*_GATHERS, *_SCATTERS[:3], *_SEGMENTS, *_AT_OFFSETS)),
        "piecewise linear",
    ),
    ("conjugate-missing", " ".join((*_GATHERS, *_SCATTERS, *_SEGMENTS, *_AT_OFFSETS)), "real slopes"),
    ("last-bits-lost nan-spreads rows-leak", "nonzero", "the result is made of indices"),
    ("large-inputs-clamped nan-dropped nan-dropped-in-tail", "nonzero", "what is read is not zero either"),
    ("integers-through-float", "nonzero one_hot", "digits do not matter"),
]
