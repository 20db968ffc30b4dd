"""A quick look at what a graph gives, for whatever makes up graphs or their inputs and must drop the useless ones."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from opconform.dtypes import INEXACT, Array, float_format, is_exact, narrow
from opconform.reference.bounds.limits import TooLarge
from opconform.reference.bounds.setting import SAFETY, Setting, precision_of
from opconform.reference.evaluate import Bounded
from opconform.reference.graphs.composite import Composite, GraphRun
from opconform.reference.graphs.tape import Tape
from opconform.reference.op import InvalidInput, Undefined
from opconform.suite.check import Sample
from opconform.suite.draws import Shape

_REFUSALS = (InvalidInput, Undefined, TooLarge)


@dataclass(frozen=True, eq=False)
class Prediction:
    """With worst-case bounds. A check's are no wider, so what can be told apart here can be told apart there."""

    results: Sequence[Bounded]
    shapes: Sequence[Shape]  # of every step's results

    @property
    def is_informative(self) -> bool:
        """Whether most of each result is finite and judged, and zeros in its place would fail."""
        return all(_is_informative(result) for result in self.results)

    def differs_from(self, other: Prediction) -> bool:
        """Whether no answer could pass for both."""
        if [(it.dtype, it.value.shape) for it in self.results] != [(it.dtype, it.value.shape) for it in other.results]:
            return True
        with np.errstate(all="ignore"):
            return any(
                (abs(_numbers(one) - _numbers(two)) > _allowance(one) + _allowance(two)).any()
                for one, two in zip(self.results, other.results, strict=True)
            )


def outcome_of(op: Composite, sample: Sample, dtype: str) -> Prediction | None:
    """None if the reference refuses the sample."""
    tape = Tape(Setting(dtype, precision_of(dtype), shuffled=sample.shuffled), sampling=False)
    try:
        results = GraphRun(op, sample.inputs, sample.attrs, tape, sample.constants).results()
    except _REFUSALS:
        return None
    return Prediction(results, [result.value.shape for step in tape.applied for result in step.results])


def has_derivative(op: Composite, sample: Sample, dtype: str, forward: Prediction) -> bool:
    cotangents = [narrow(np.ones(it.value.shape), it.dtype) for it in forward.results if it.dtype in INEXACT]
    tape = Tape(Setting(dtype, precision_of(dtype), order=1), sampling=False)
    try:
        return bool(
            cotangents and GraphRun(op, sample.inputs, sample.attrs, tape, sample.constants).results(cotangents)
        )
    except _REFUSALS:
        return False


def _is_informative(result: Bounded) -> bool:
    values, allowance = _numbers(result), _allowance(result)
    judged = np.isfinite(values) & np.isfinite(allowance)
    return bool(judged.sum() > 0.75 * judged.size and (abs(values[judged]) > 4 * allowance[judged]).any())


def _numbers(result: Bounded) -> Array:
    return np.asarray(result.value, dtype=float if is_exact(result.dtype) else None)


def _allowance(result: Bounded) -> Array:
    rounding = 0.0 if is_exact(result.dtype) else float_format(result.dtype).ulp(abs(result.value)) / 2
    return np.broadcast_to(rounding + SAFETY * np.asarray(result.error, float), result.value.shape)
