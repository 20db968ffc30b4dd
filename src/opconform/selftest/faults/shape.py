"""Faults in moving elements, and in arange."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from opconform.dtypes import Array, float_format, narrow, widen
from opconform.selftest.faults.fault import (
    DIFFERENTIABLE,
    REAL_FLOATS,
    Fault,
    FaultScope,
    Plant,
    in_dtypes,
    only,
    ops_that,
)
from opconform.selftest.kernels.shape import length
from opconform.selftest.request import Kernel, Request

_COPYING = ops_that("ops that only move elements", lambda op: op.copies)
_MOVING = """
    reshape transpose squeeze expand_dims broadcast_to concat stack split slice flip roll tile pad tril triu diagonal
    depth_to_space space_to_depth update_slice
"""
_OF_OPERANDS = """
    lower-precision large-inputs-clamped small-inputs-zeroed nan-dropped nan-dropped-in-tail nan-spreads rows-leak
    integers-through-float high-word-lost
"""
CANNOT_SHOW = [
    ("second-derivative-lost second-derivative-scaled conjugate-missing", _MOVING, "they only move elements"),
    ("mixed-derivative-lost", "update_slice", "it only moves elements"),
    (_OF_OPERANDS, "arange", "it has no operand"),
    ("dtype-ignored", "arange", "the default is one of the dtypes"),
]


def misread(attribute: str, change: Callable[[Any], Any]) -> Plant:
    return lambda request, correct: correct(request.with_attrs(**{attribute: change(request.call.attrs[attribute])}))


def _each(change: Callable[[int], int]) -> Callable[[Any], Any]:
    """For an attribute that is None, a number, or several."""
    return lambda given: tuple(map(change, given)) if isinstance(given, tuple) else given and change(given)


def _subnormals_flushed(request: Request, correct: Kernel) -> list[Array]:
    normal = float_format(request.dtype).smallest_normal
    return correct(request.reading(lambda x: np.where(np.abs(widen(x)) < normal, widen(x) * 0, widen(x))))


def _added_to_zeros(request: Request, correct: Kernel) -> list[Array]:
    return [result + np.zeros_like(result) for result in correct(request)]


def _moved_as_floats(request: Request, correct: Kernel) -> list[Array]:
    return [result.astype(np.float64).astype(result.dtype) for result in correct(request)]


def _negative_axis_of_the_input(request: Request, correct: Kernel) -> list[Array]:
    axis = request.call.attrs["axis"]
    return correct(request.with_attrs(axis=axis + request.arrays[0].ndim if axis < 0 else axis))


def _members_reversed(request: Request, correct: Kernel) -> list[Array]:
    return correct(replace(request, arrays=request.arrays[::-1]))


def _inverse(axes: tuple[int, ...] | None) -> tuple[int, ...] | None:
    return axes and tuple(np.argsort(np.mod(axes, len(axes))).tolist())


def _backwards_reversed_afterwards(request: Request, correct: Kernel) -> list[Array]:
    attrs = request.call.attrs
    if not attrs["steps"]:
        return correct(request)
    bounds = zip(attrs["starts"], attrs["stops"], attrs["steps"], strict=True)
    starts, stops, steps = zip(*((b, a, -s) if s < 0 else (a, b, s) for a, b, s in bounds), strict=True)
    [forwards] = correct(request.with_attrs(starts=starts, stops=stops, steps=steps))
    axes = attrs["axes"] or range(len(steps))
    return [np.flip(forwards, tuple(axis for axis, step in zip(axes, attrs["steps"], strict=True) if step < 0))]


def _reflection_repeats_edge(request: Request, correct: Kernel) -> list[Array]:
    attrs = request.call.attrs
    return [np.pad(request.arrays[0], attrs["widths"], "symmetric")] if attrs["mode"] == "reflect" else correct(request)


def _elements_repeated(request: Request, correct: Kernel) -> list[Array]:
    [right] = correct(request)
    x = request.arrays[0]
    return [np.resize(np.repeat(x, request.call.attrs["repetitions"][-1], -1), right.shape)]


def _masked_by_multiplying(request: Request, correct: Kernel) -> list[Array]:
    return [request.arrays[0] * correct(request.reading(np.ones_like))[0]]


def _copies_averaged(request: Request, correct: Kernel) -> list[Array]:
    copies = correct(request.reading(np.ones_like, [1]))[0]
    return [np.asarray(correct(request)[0] / np.maximum(copies, 1)).astype(copies.dtype)]


def _step_accumulated(request: Request, correct: Kernel) -> list[Array]:
    start, stop, step = (request.call.attrs[name] for name in ("start", "stop", "step"))
    terms = narrow([start] + [step] * length(start, stop, step), request.dtype)[:-1]
    return [np.add.accumulate(terms, dtype=terms.dtype)]


def _stop_included(request: Request, correct: Kernel) -> list[Array]:
    start, stop, step = (request.call.attrs[name] for name in ("start", "stop", "step"))
    return correct(request.with_attrs(stop=stop + step) if step and (stop - start) % step == 0 else request)


def _ops(names: str) -> FaultScope:
    return only(names.split())


_WIDEST_INTEGERS = in_dtypes("int64", "uint64")
_FORWARD: list[tuple[str, str, Plant, FaultScope]] = [
    ("copy-flushes", "A copy flushes subnormal numbers.", _subnormals_flushed, _COPYING & REAL_FLOATS),
    ("copy-by-adding", "Elements are added to zeros, which loses -0.", _added_to_zeros, _COPYING & REAL_FLOATS),
    ("moved-as-floats", "64-bit integers travel as float64.", _moved_as_floats, _COPYING & _WIDEST_INTEGERS),
    (
        "counted-in-floats",
        "64-bit integers are counted in float64.",
        _moved_as_floats,
        _ops("arange") & _WIDEST_INTEGERS,
    ),
    (
        "new-axis-off-by-one",
        "A negative axis counts from the end of the input, not of the result.",
        _negative_axis_of_the_input,
        _ops("expand_dims stack"),
    ),
    ("members-reversed", "A list is read from its last member.", _members_reversed, _ops("concat stack")),
    ("inverse-permutation", "Axis i goes to `axes[i]`.", misread("axes", _inverse), _ops("transpose")),
    ("step-unsigned", "A negative step loses its sign.", misread("steps", _each(abs)), _ops("slice update_slice")),
    (
        "backward-bounds-swapped",
        "A backward slice is taken forwards from its stop to its start, and reversed.",
        _backwards_reversed_afterwards,
        _ops("slice"),
    ),
    ("rolled-backwards", "Element i comes from i + shift.", misread("shift", _each(int.__neg__)), _ops("roll")),
    ("elements-repeated", "Each element is repeated, not the whole.", _elements_repeated, _ops("tile")),
    ("reflection-repeats-edge", "A reflected pad repeats the edge.", _reflection_repeats_edge, _ops("pad")),
    (
        "pads-swapped",
        "The widths before and after change places.",
        misread("widths", lambda widths: tuple(pair[::-1] for pair in widths)),
        _ops("pad"),
    ),
    (
        "triangle-off-by-one",
        "The boundary is one diagonal too high.",
        misread("k", lambda k: k + 1),
        _ops("tril triu"),
    ),
    ("diagonal-off-by-one", "The offset is one too low.", misread("offset", lambda at: at - 1), _ops("diagonal")),
    ("diagonal-mirrored", "A positive offset goes down.", misread("offset", int.__neg__), _ops("diagonal")),
    (
        "masked-by-multiplying",
        "The triangle is multiplied by a mask, so that NaN and infinity outside it give NaN.",
        _masked_by_multiplying,
        _ops("tril triu") & REAL_FLOATS,
    ),
    (
        "block-order-swapped",
        "Each order of the channels is taken for the other.",
        misread("order", {"dcr": "crd", "crd": "dcr"}.get),
        _ops("depth_to_space space_to_depth"),
    ),
    ("step-accumulated", "The step is added again and again.", _step_accumulated, _ops("arange") & REAL_FLOATS),
    ("stop-included", "A stop that a step lands on is included.", _stop_included, _ops("arange") & REAL_FLOATS),
]


def faults() -> Iterator[Fault]:
    for name, doc, plant, scope in _FORWARD:
        yield Fault(name, doc, plant, scope, likely=("every-bit", "subnormals"), generic=False)
    doc = "An element that was repeated gets the mean of its copies' cotangents, not their sum."
    scope = _ops("broadcast_to tile") & DIFFERENTIABLE
    yield Fault("copies-averaged", doc, _copies_averaged, scope, orders=(1,), generic=False)
