"""Faults in sorting and searching."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from opconform.dtypes import SIGNED, UNSIGNED, Array, widen
from opconform.selftest.faults.fault import REAL_FLOATS, Fault, in_dtypes, only
from opconform.selftest.faults.indexing import VARIED, specific
from opconform.selftest.request import Kernel, Request

_SORTS = ("sort", "argsort", "top_k")


def _backwards(request: Request, correct: Kernel) -> list[Array]:
    axis = request.call.attrs["axis"]
    *values, indices = correct(request.reading(lambda x: np.flip(x, axis)))
    return [*values, request.arrays[0].shape[axis] - 1 - indices]


@specific(only(["argsort"]), "keys")
def unstable(request: Request, correct: Kernel) -> list[Array]:
    """Tied elements come out in reverse order."""
    return _backwards(request, correct)


@specific(only(["argsort", "top_k"]) & VARIED, "ties")
def unstable_when_long(request: Request, correct: Kernel) -> list[Array]:
    """Only rows of up to 16 elements, which an insertion sort handles, keep the order of their ties."""
    long = request.arrays[0].shape[request.call.attrs["axis"]] > 16
    return _backwards(request, correct) if long else correct(request)


@specific(only(["argsort"]) & VARIED, "keys-descending")
def descending_by_reversal(request: Request, correct: Kernel) -> list[Array]:
    """A descending sort is an ascending one, reversed: and so are its ties."""
    if not request.call.attrs["descending"]:
        return correct(request)
    return [np.flip(order, request.call.attrs["axis"]) for order in correct(request.with_attrs(descending=False))]


def _by_keys(request: Request, correct: Kernel, keys: Array) -> list[Array]:
    """The results of sorting other keys in place of the elements."""
    x, attrs = request.arrays[0], request.call.attrs
    order = np.argsort(keys, attrs["axis"], kind="stable")
    ranks = np.argsort(order, attrs["axis"], kind="stable")
    first, *others = correct(replace(request, dtype="int64", arrays=[ranks]))
    if request.op.name == "argsort":
        return [first]
    return [np.take_along_axis(x, np.take_along_axis(order, first, attrs["axis"]), attrs["axis"]), *others]


@specific(only(_SORTS) & REAL_FLOATS, "keys")
def floats_sorted_by_bits(request: Request, correct: Kernel) -> list[Array]:
    """Floats are compared as signed integers, which reverses the order of the negative ones."""
    x = request.arrays[0]
    return _by_keys(request, correct, x.view(f"int{8 * x.itemsize}"))


@specific(only(_SORTS) & in_dtypes(*SIGNED, *UNSIGNED), "keys")
def sign_bit_misread(request: Request, correct: Kernel) -> list[Array]:
    """Signed integers are compared as unsigned ones, or the other way round."""
    other = request.dtype[1:] if request.dtype in UNSIGNED else f"u{request.dtype}"
    return _by_keys(request, correct, request.arrays[0].view(other))


@specific(only(_SORTS) & REAL_FLOATS, "nan", "many-nans")
def nan_splits_the_row(request: Request, correct: Kernel) -> list[Array]:
    """No element moves past a NaN, as in an insertion sort that only compares."""
    x, axis = widen(request.arrays[0]), request.call.attrs["axis"]
    if not np.isnan(x).any():
        return correct(request)
    ranks = np.unique(x, return_inverse=True)[1].reshape(x.shape)
    return _by_keys(request, correct, np.cumsum(np.isnan(x), axis) * x.size + ranks)


def _narrowed(dtype: str, request: Request, correct: Kernel) -> list[Array]:
    return [
        result.astype(dtype).astype(np.int64) if result.dtype == np.int64 else result for result in correct(request)
    ]


def faults() -> Iterator[Fault]:
    scope = only(["argsort", "top_k", "unique", "searchsorted", "nonzero"]) & VARIED
    for bits in (8, 16):
        doc, plant = f"Indices that it returns pass through {bits} unsigned bits.", partial(_narrowed, f"uint{bits}")
        yield Fault(f"results-in-{bits}-bits", doc, plant, scope, likely=("keys-long", "sparse-long"), generic=False)


@specific(only(["top_k"]), "keys")
def top_k_in_order_of_position(request: Request, correct: Kernel) -> list[Array]:
    """The right elements are chosen, but left in the order in which they stood."""
    results, axis = correct(request), request.call.attrs["axis"]
    return [np.take_along_axis(result, np.argsort(results[1], axis), axis) for result in results]


@specific(only(["top_k"]), "keys")
def tied_index_repeated(request: Request, correct: Kernel) -> list[Array]:
    """Indices are looked up by value afterwards, so tied elements all get the first one's."""
    (values, indices), axis = correct(request), request.call.attrs["axis"]
    rows, found = np.moveaxis(values, axis, 0), np.moveaxis(indices.copy(), axis, 0)
    for at in range(1, len(rows)):
        found[at] = np.where(rows[at] == rows[at - 1], found[at - 1], found[at])
    return [values, np.moveaxis(found, 0, axis)]


@specific(only(["searchsorted"]), "keys")
def wrong_side(request: Request, correct: Kernel) -> list[Array]:
    """Left and right change places."""
    return correct(request.with_attrs(side="left" if request.call.attrs["side"] == "right" else "right"))


@specific(only(["searchsorted"]), "keys")
def first_match_only(request: Request, correct: Kernel) -> list[Array]:
    """The right side is one past the left, however often the value occurs."""
    [found], [left] = correct(request), correct(request.with_attrs(side="left"))
    return [np.minimum(found, left + 1)]


@specific(only(["searchsorted"]), "keys")
def never_past_the_end(request: Request, correct: Kernel) -> list[Array]:
    """A value above the whole sequence gets the last element's index."""
    return [np.minimum(found, max(request.arrays[0].shape[-1] - 1, 0)) for found in correct(request)]


@specific(only(["unique"]), "keys", "ordinary")
def only_neighbours_merged(request: Request, correct: Kernel) -> list[Array]:
    """A value that comes back after another is listed again."""
    flat = request.arrays[0].ravel()
    starts = np.append(True, flat[1:] != flat[:-1])[: flat.size]
    inverse = np.cumsum(starts) - 1
    counts = [np.bincount(inverse)] if request.call.attrs["counts"] else []
    return [flat[starts], inverse.reshape(request.arrays[0].shape), *counts]


CANNOT_SHOW = [
    ("second-derivative-lost second-derivative-scaled", "sort top_k", "piecewise linear"),
    ("last-bits-lost nan-spreads rows-leak", "searchsorted", "the result is made of indices"),
]
