"""Where an elementwise op has a choice of answers, equal inputs must still get equal ones."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from opconform.dtypes import Array, float_format, is_exact
from opconform.verdict.compare import Comparison
from opconform.verdict.expected import Expected
from opconform.verdict.question import Question

# A vector body and its scalar tail may round differently. That is not a different answer.
SAME_WITHIN_ROUNDINGS = 64


@dataclass(frozen=True)
class Position:
    sample: int
    comparison: Comparison
    position: int


def unequal_twins(
    questions: Sequence[Question], compared: Sequence[Sequence[Comparison]]
) -> tuple[Position, Position] | None:
    """Two elements with the same inputs and different answers, if there are any."""
    first_seen: dict[tuple[str, bytes], tuple[Position, Array]] = {}
    for sample, (question, comparisons) in enumerate(zip(questions, compared, strict=True)):
        for comparison in comparisons:
            loose = _choices(comparison.expected)
            elementwise = question.op is not None and question.op.elementwise
            if not elementwise or loose is None or not loose.any() or loose.shape != question.outputs[0].shape:
                continue
            positions = np.flatnonzero(loose)
            keys = _input_bits(question, loose.shape, positions)
            got = comparison.wide.ravel()[positions]
            distinct, firsts, groups = np.unique(keys, return_index=True, return_inverse=True)
            context = f"{comparison.expected.name} {question.sample.attrs}"
            leaders = [
                first_seen.setdefault(
                    (context, key.tobytes()), (Position(sample, comparison, int(positions[at])), got[at])
                )
                for key, at in zip(distinct, firsts, strict=True)
            ]
            differ = _differ(got, np.array([answer for _, answer in leaders])[groups], comparison.expected.dtype)
            if differ.any():
                at = int(differ.argmax())
                return leaders[groups[at]][0], Position(sample, comparison, int(positions[at]))
    return None


def _choices(expected: Expected) -> Array | None:
    """An open integer is undefined behaviour in C, where a vector body and its tail differ in every library."""
    if expected.loose is not None and is_exact(expected.dtype):
        return np.asarray(expected.loose & ~expected.open)
    return expected.loose


def _input_bits(question: Question, shape: tuple[int, ...], positions: Array) -> Array:
    columns = [
        np.broadcast_to(array, shape).ravel()[positions].view(np.uint8).reshape(len(positions), -1)
        for array in question.tensors().values()
    ]
    rows = np.ascontiguousarray(np.hstack(columns))
    return rows.view(f"V{rows.shape[1]}").ravel()


def _differ(a: Array, b: Array, dtype: str) -> Array:
    if is_exact(dtype):
        return np.asarray(a != b)
    margin = SAME_WITHIN_ROUNDINGS * float_format(dtype).unit_roundoff
    with np.errstate(all="ignore"):
        return ~np.isclose(a, b, rtol=margin, atol=float_format(dtype).smallest_normal, equal_nan=True)


Place = Position  # its name in the first release
