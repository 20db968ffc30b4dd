"""Expectations taken from another target's outputs, for `run --against`."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from opconform.dtypes import Array, dtype_of, is_exact, narrow, numpy_dtype, widen
from opconform.reference.bounds.setting import RELAXED_ROUNDINGS, precision_of
from opconform.reference.bounds.value import magnitude
from opconform.results.records import Grade
from opconform.suite import draws
from opconform.suite.check import Tolerance
from opconform.verdict.expected import Candidate, Expected, with_tolerance
from opconform.verdict.judging import Outputs
from opconform.verdict.question import Question, output_names
from opconform.worker.messages import Call
from opconform.worker.tensor import Tensor

_NUDGES = 6  # so many, that an element is most unlikely to stay put by chance in all of them
_NUDGE = 2.0**-5  # the most by which an input shrinks: a few steps even in bfloat16
_ROUNDINGS = 16


def nudged(calls: Sequence[Call]) -> tuple[Call, ...]:
    """The calls again and again, on slightly other values. How far a result moves shows how large its terms are."""

    def shrunk(tensor: Tensor, seed: int) -> Tensor:
        if is_exact(tensor.dtype):
            return tensor
        with np.errstate(all="ignore"):
            values = widen(tensor.data.view(numpy_dtype(tensor.dtype))) * (1 - _NUDGE * draws.unit(seed, tensor.shape))
        return Tensor.of(narrow(values, tensor.dtype), tensor.layout)

    return tuple(
        replace(call, tensors=tuple(shrunk(it, draws.seed_from(turn, at)) for at, it in enumerate(call.tensors)))
        for turn in range(_NUDGES)
        for call in calls
    )


def from_other_target(
    questions: Sequence[Question], candidates: Sequence[Candidate], other: Outputs, tolerance: Tolerance | None
) -> Candidate:
    """`other` has the outputs for each question, and then those of any `nudged` calls."""
    answers: list[tuple[Expected, ...] | None] = []
    for sample, question in enumerate(questions):
        arrays, *moved = other[sample :: len(questions)]
        own = [answer for candidate in candidates if (answer := candidate.outputs[sample])] if question.op else []
        if arrays is None or (question.op and not own):
            answers.append(None)
            continue
        names = [slot.name for slot in question.results()]
        names = names if len(names) == len(arrays) else output_names(len(arrays))
        expected = []
        for at, (name, array) in enumerate(zip(names, arrays, strict=True)):
            result = Expected(name, dtype_of(array), widen(array), np.zeros(array.shape, bool))
            if known := [it[at] for it in own if len(it) == len(arrays) and it[at].value.shape == array.shape]:
                result = _with_derived_allowance(result, known)
            elif not is_exact(result.dtype):
                nearby = [it[at] for it in moved if it and len(it) == len(arrays) and it[at].shape == array.shape]
                result = _with_measured_allowance(result, nearby, question)
            expected.append(with_tolerance(result, tolerance))
        answers.append(tuple(expected))
    return Candidate({}, answers)


def _with_derived_allowance(result: Expected, own: Sequence[Expected]) -> Expected:
    """Two right answers may follow different conventions, and lie on opposite sides of the true value."""
    first = own[0].value
    disputed = [e.open | ((e.value != first) & ((e.value == e.value) | (first == first))) for e in own]
    doubled = {grade: 2 * allowed for grade, allowed in own[0].allowances.items()}
    # Where results are not unique the other target's say nothing, and the identities judge as ever.
    identities = own[0].identities if own[0].open.any() else ()
    unknown = np.asarray(np.logical_or.reduce(disputed))
    return replace(result, open=unknown, allowances=doubled, identities=identities)


def _with_measured_allowance(result: Expected, nearby: Sequence[Array], question: Question) -> Expected:
    """For an op with no reference. docs/running.md gives the formula."""
    precision, inputs = precision_of(result.dtype, arithmetic=question.arithmetic), question.tensors().values()
    length = max([1, *(max([*it.shape, it.size // max(result.value.size, 1)]) for it in inputs)])
    with np.errstate(all="ignore"):
        size = _finite(magnitude(result.value))
        typical = np.sum(size / max(size.size, 1))
        moves = [_finite(magnitude(widen(array) - result.value) * (4 / _NUDGE)) for array in nearby]
        terms = np.maximum(size, np.max(moves, axis=0) if moves else typical)
        # A jump looks like a large term. The cap keeps that from excusing much in a 16-bit dtype.
        allowed = _ROUNDINGS * precision.unit * np.maximum(size, np.minimum(terms, typical))
        allowed = allowed + (_ROUNDINGS + 4 * math.sqrt(length)) * precision.accumulator_unit * terms
        declared = (2 * precision.factors.step if precision.factors else 0.0) + (
            length * precision.sums.step if precision.sums else 0.0
        )
        allowed = allowed + declared * math.sqrt(length) * terms + precision.underflow
        relaxed = allowed + RELAXED_ROUNDINGS * precision.unit * np.maximum(1, size)
    allowances = dict.fromkeys(Grade, np.asarray(allowed)) | {Grade.RELAXED: np.asarray(relaxed)}
    return replace(result, allowances=allowances)


def _finite(array: Array) -> Array:
    return np.where(np.isfinite(array), array, 0.0)
