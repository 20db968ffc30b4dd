"""Expectations taken from another target's outputs, for `run --against`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from opconform.dtypes import Array, dtype_of, is_exact, widen
from opconform.reference.setting import precision_of
from opconform.reference.value import magnitude
from opconform.results.records import Grade
from opconform.suite.check import Tolerance
from opconform.verdict.expected import RELAXED_ROUNDINGS, Candidate, Expected, with_tolerance
from opconform.verdict.judging import Outputs
from opconform.verdict.question import Question, output_names


def from_other_target(
    questions: Sequence[Question], candidates: Sequence[Candidate], other: Outputs, tolerance: Tolerance | None
) -> Candidate:
    answers: list[tuple[Expected, ...] | None] = []
    for sample, (question, arrays) in enumerate(zip(questions, other, strict=True)):
        own = [answer for candidate in candidates if (answer := candidate.outputs[sample])] if question.op else []
        if arrays is None or (question.op and not own):
            answers.append(None)
            continue
        names = [slot.name for slot in question.results()]
        names = names if len(names) == len(arrays) else output_names(len(arrays))
        expected = [
            _around(name, array, [answer[at] for answer in own if len(answer) == len(arrays)])
            for at, (name, array) in enumerate(zip(names, arrays, strict=True))
        ]
        answers.append(tuple(with_tolerance(one, tolerance) for one in expected))
    return Candidate({}, answers)


def _around(name: str, array: Array, own: Sequence[Expected]) -> Expected:
    dtype, value = dtype_of(array), widen(array)
    own = [expected for expected in own if expected.value.shape == value.shape]
    result = Expected(name, dtype, value, np.zeros(value.shape, bool))
    if own:
        # Two right answers may follow different conventions, and lie on opposite sides of the true value.
        first = own[0].value
        disputed = [e.open | ((e.value != first) & ((e.value == e.value) | (first == first))) for e in own]
        doubled = {grade: 2 * allowed for grade, allowed in own[0].allowances.items()}
        # Where results are not unique the other target's say nothing, and the identities judge as ever.
        identities = own[0].identities if own[0].open.any() else ()
        unknown = np.asarray(np.logical_or.reduce(disputed))
        return replace(result, open=unknown, allowances=doubled, identities=identities)
    if is_exact(dtype):
        return result
    allowed = np.asarray(RELAXED_ROUNDINGS * precision_of(dtype).unit * np.maximum(1, magnitude(value)))
    return replace(result, allowances=dict.fromkeys(Grade, allowed))
