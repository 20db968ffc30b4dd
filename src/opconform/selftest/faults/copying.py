"""Faults in making tensors, in copying and updating parts of them, and in reading their bits."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from opconform.dtypes import Array, narrow, widen
from opconform.selftest.faults.fault import REAL_FLOATS, Fault, FaultScope, Plant, in_dtypes, only
from opconform.selftest.faults.shape import misread
from opconform.selftest.request import Kernel, Request

_UPDATING = "copy_from fill slice_scatter select_scatter masked_scatter write_cache"
_MOVING = f"identity flatten_2d center_crop_pad compress reverse_sequence cast_like {_UPDATING}"
_OF_VALUES = """
    lower-precision large-inputs-clamped small-inputs-zeroed nan-dropped nan-dropped-in-tail nan-spreads rows-leak
    integers-through-float high-word-lost copy-flushes
"""
_OF_READING = "stale-vector-tail block-boundary index-of-16-bits one-element-misread strides-ignored"
CANNOT_SHOW = [
    ("second-derivative-lost second-derivative-scaled", _MOVING, "they only move elements"),
    ("mixed-derivative-lost", _UPDATING, "they only move elements"),
    (f"{_OF_VALUES} {_OF_READING}", "constant full full_like eye_like shape_of size_of", "they read no element"),
    (f"{_OF_READING} nan-dropped-in-tail rows-leak", "fill", "it reads only an operand of rank 0"),
    ("gradient-scaled", "copy_from fill", "the first gradient is zero"),
    ("last-bits-lost", "eye_like shape_of size_of", "the result is a small whole number"),
    ("nan-dropped nan-dropped-in-tail", "bitcast", "the bits of a NaN are open"),
    ("nan-dropped-in-last-operand", "cast_like", "it reads no element of that"),
    ("dtype-ignored", "constant full", "the default is one of the dtypes"),
]


def _made_by_arithmetic(request: Request, correct: Kernel) -> list[Array]:
    return [request.arrays[0] * request.arrays[0].dtype.type(0) + correct(request)[0]]


def _centred_upwards(request: Request, correct: Kernel) -> list[Array]:
    return [np.flip(correct(request.reading(np.flip))[0])]


def _condition_repeated(request: Request, correct: Kernel) -> list[Array]:
    x, axis = request.arrays[0], request.call.attrs["axis"]
    return correct(request.reading(lambda it: np.resize(it, x.size if axis is None else x.shape[axis]), [1]))


def _source_read_in_place(request: Request, correct: Kernel) -> list[Array]:
    x, mask, source = request.arrays
    return [np.where(mask, np.resize(source, x.shape), x)]


def _one_position_for_all(request: Request, correct: Kernel) -> list[Array]:
    return correct(request.reading(lambda at: np.full_like(at, at.min(initial=2**31 - 1)), [2]))


def _converted(request: Request, correct: Kernel) -> list[Array]:
    return [narrow(widen(request.arrays[0]), request.call.attrs["to"])]


def _bits_reversed(words: Array) -> Array:
    octets = np.ascontiguousarray(words).view(np.uint8)
    return np.packbits(np.unpackbits(octets), bitorder="little").view(words.dtype).reshape(words.shape)


def _halves_interleaved(request: Request, correct: Kernel) -> list[Array]:
    [right] = correct(request)
    return [right.reshape(-1, 2, 16).swapaxes(1, 2).reshape(right.shape)]


def _ops(names: str) -> FaultScope:
    return only(names.split())


_FORWARD: list[tuple[str, str, Plant, FaultScope]] = [
    (
        "value-through-float",
        "A 64-bit integer is held as a float64.",
        lambda request, correct: [it.astype(np.float64).astype(it.dtype) for it in correct(request)],
        _ops("constant full full_like") & in_dtypes("int64"),
    ),
    (
        "made-by-arithmetic",
        "The result is added to x * 0, which is NaN for NaN and infinity.",
        _made_by_arithmetic,
        _ops("full_like fill copy_from") & REAL_FLOATS,
    ),
    ("eye-mirrored", "A positive k goes down.", misread("k", int.__neg__), _ops("eye_like")),
    (
        "last-axis-included",
        "The axis `stop` is included.",
        misread("stop", lambda stop: None if stop is None else stop + 1 or None),
        _ops("shape_of"),
    ),
    (
        "nothing-counts-as-one",
        "A tensor of no elements has the size 1.",
        lambda request, correct: [np.asarray(np.maximum(correct(request)[0], 1))],
        _ops("size_of"),
    ),
    ("centred-upwards", "The start gets the larger half.", _centred_upwards, _ops("center_crop_pad")),
    ("condition-repeated", "A short condition is repeated.", _condition_repeated, _ops("compress")),
    (
        "length-off-by-one",
        "One slice too few is reversed.",
        lambda request, correct: correct(request.reading(lambda lengths: np.maximum(lengths - 1, 0), [1])),
        _ops("reverse_sequence"),
    ),
    (
        "allocated-contiguous",
        "The strides that were asked for are ignored.",
        misread("order", lambda order: tuple(range(len(order)))),
        _ops("storage_of"),
    ),
    (
        "grown-without-copying",
        "Memory that grows is allocated anew, and left at zero.",
        lambda request, correct: [
            np.zeros_like(it) if it.size > request.arrays[0].size else it for it in correct(request)
        ],
        _ops("resize_storage"),
    ),
    ("index-unsigned", "A negative index loses its sign.", misread("index", abs), _ops("select_scatter")),
    (
        "update-reversed",
        "The update is written from its last element.",
        lambda request, correct: correct(request.reading(np.flip, [1])),
        _ops("slice_scatter"),
    ),
    (
        "source-read-in-place",
        "The source is read at the place that is written, as in `where`.",
        _source_read_in_place,
        _ops("masked_scatter"),
    ),
    (
        "one-position-for-all",
        "Every sample is written at the lowest position.",
        _one_position_for_all,
        _ops("write_cache"),
    ),
    ("converted", "The number is converted, not its bits read.", _converted, _ops("bitcast")),
    (
        "example-ignored",
        "The result keeps the dtype of x.",
        lambda request, correct: correct(replace(request, arrays=[request.arrays[0]] * 2)),
        _ops("cast_like"),
    ),
    (
        "packed-from-the-top",
        "A byte is filled from its highest bit.",
        lambda request, correct: [_bits_reversed(correct(request)[0])],
        _ops("pack_codes"),
    ),
    (
        "unpacked-from-the-top",
        "A byte is read from its highest bit.",
        lambda request, correct: correct(request.reading(_bits_reversed)),
        _ops("unpack_codes"),
    ),
    ("halves-interleaved", "The two halves of a byte are neighbours.", _halves_interleaved, _ops("dequantize_packed")),
]


def faults() -> Iterator[Fault]:
    for name, doc, plant, scope in _FORWARD:
        yield Fault(name, doc, plant, scope, likely=("table", "every-bit"), generic=False)
