"""Describe a comparison for people: its worst elements, its tensors, a map of its errors."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from opconform.dtypes import Array, component, dtype_of, is_exact, widen
from opconform.reference.graphs.composite import Composite
from opconform.results.records import Element, Evidence, InputEvidence, OutputEvidence
from opconform.verdict.compare import Comparison
from opconform.verdict.question import Question

TABLE_ELEMENTS = 64  # up to here a tensor is shown whole
PASSING_ELEMENTS = 16  # and up to here also when it passed, to stand beside another target's failure
_PREVIEW = 8
_HEAT_ROWS, _HEAT_COLUMNS = 16, 48
_HEAT_STEPS = (0, 0.1, 0.5, 1, 2, 10, 1e3, 1e6, 1.5e300)
_DIGITS = {"float64": 17, "float32": 9, "float16": 5}


def number(value: Any, dtype: str, *, stored: bool = True) -> str:
    """A stored number in the fewest digits that tell it from its neighbours; a true value in a few more."""
    if is_exact(dtype):
        return str(bool(value)).lower() if dtype == "bool" else str(int(value))
    part = component(dtype)
    if part != dtype:
        real, imaginary = (number(x, part, stored=stored) for x in (value.real, value.imag))
        return f"{real}{'' if imaginary.startswith('-') else '+'}{imaginary}j"
    if part == "float64" or (stored and part in _DIGITS):
        return str(np.dtype(part).type(value)).removesuffix(".0")
    return f"{float(value):.{_DIGITS.get(part, 4 if stored else 5)}g}"


def worst_positions(comparison: Comparison, count: int) -> list[int]:
    """Flat positions, the failing before the rest, and among those the kind that names the failure first."""
    ratio, bad = comparison.ratio.ravel(), comparison.bad.ravel()
    if not bad.any():
        return [int(ratio.argmax())] if ratio.size else []
    positions = np.flatnonzero(bad)
    finite_first = np.where(np.isinf(ratio[positions]), _HEAT_STEPS[5], ratio[positions])
    return [int(position) for position in positions[np.argsort(-finite_first, kind="stable")[:count]]]


def element(question: Question, sample: int, comparison: Comparison, position: int) -> Element:
    expected, shape = comparison.expected, comparison.got.shape
    index = tuple(int(at) for at in np.unravel_index(position, shape))
    inputs = {}
    for name, array in question.tensors().items():
        if array.shape == shape:
            inputs[name] = number(array[index], dtype_of(array))
        elif question.op and question.op.elementwise and _broadcasts(array, shape):
            inputs[name] = number(np.broadcast_to(array, shape)[index], dtype_of(array))
    return Element(
        expected.name,
        index,
        "any" if expected.open[index] else number(expected.value[index], expected.dtype, stored=False),
        number(comparison.got[index], expected.dtype),
        f"{float(expected.allowance(comparison.profile)[index]):.3g}",
        inputs,
        sample,
    )


def evidence(question: Question, sample: int, comparisons: Sequence[Comparison] = ()) -> Evidence:
    inputs = tuple(
        InputEvidence(name, dtype_of(array), array.shape, _numbers(_shown(array), dtype_of(array)))
        for name, array in question.tensors().items()
    )
    attrs = {name: str(value) for name, value in question.sample.attrs.items()}
    text = question.op.text if isinstance(question.op, Composite) else ""
    return Evidence(inputs, tuple(map(_output, comparisons)), attrs, sample, text)


def is_small(question: Question) -> bool:
    sizes = [array.size for array in question.tensors().values()] + [
        math.prod(slot.shape) for slot in question.results()
    ]
    return all(size <= PASSING_ELEMENTS for size in sizes)


def _output(comparison: Comparison) -> OutputEvidence:
    expected, got = comparison.expected, comparison.got
    if got.size > TABLE_ELEMENTS:
        return OutputEvidence(expected.name, expected.dtype, got.shape, heat=_heat_map(comparison))
    values = _numbers(expected.value, expected.dtype, stored=False)
    return OutputEvidence(
        expected.name,
        expected.dtype,
        got.shape,
        tuple("any" if unknown else text for text, unknown in zip(values, expected.open.flat, strict=True)),
        _numbers(got, expected.dtype),
        tuple(np.flatnonzero(comparison.bad).tolist()),
    )


def _heat_map(comparison: Comparison) -> tuple[str, ...]:
    levels = np.maximum(np.searchsorted(_HEAT_STEPS, comparison.ratio), 4 * comparison.bad)
    grid = levels.reshape(-1, levels.shape[-1])
    for axis, cells in enumerate((_HEAT_ROWS, _HEAT_COLUMNS)):
        size = grid.shape[axis]
        grid = np.maximum.reduceat(grid, np.arange(min(size, cells)) * size // min(size, cells), axis)
    return tuple("".join(map(str, row)) for row in grid.tolist())


def _shown(array: Array) -> Array:
    return array if array.size <= TABLE_ELEMENTS else array.flat[:_PREVIEW]


def _numbers(array: Array, dtype: str, *, stored: bool = True) -> tuple[str, ...]:
    return tuple(number(value, dtype, stored=stored) for value in widen(array).ravel().tolist())


def _broadcasts(array: Array, shape: tuple[int, ...]) -> bool:
    pairs = zip(reversed(array.shape), reversed(shape), strict=False)
    return array.ndim <= len(shape) and all(size in (1, wanted) for size, wanted in pairs)
