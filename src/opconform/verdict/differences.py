"""`gradcheck` and `gradgradcheck`: a backend's autodiff against central differences of its own results."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from opconform.dtypes import Array, component, dtype_of, narrow, widen
from opconform.reference.op import InvalidInput
from opconform.results.records import Grade
from opconform.suite.check import Tolerance
from opconform.verdict.expected import Expected, with_tolerance
from opconform.verdict.question import Question

_DEFAULT_STEPS = {"float64": 2.0**-17, "float32": 2.0**-7}
_HALF_PRECISION_STEP = 2.0**-4


@dataclass(frozen=True, eq=False)
class Differences:
    """The calls that give a Jacobian twice. A complex number counts as two real coordinates."""

    function: Question
    nudged: list[Question]  # up, then down, for each coordinate of the arguments
    widths: list[float]  # the distance between the two, after rounding
    rows: list[Question]  # a VJP for each coordinate of the results

    @classmethod
    def plan(cls, function: Question, dtype: str, step: float | None) -> Differences:
        step = step or _DEFAULT_STEPS.get(component(dtype), _HALF_PRECISION_STEP)
        function = replace(function, sample=replace(function.sample, expected=None, expected_grad={}))
        tensors = function.tensors()
        nudged, widths = [], []
        for name in [*function.differentiable_inputs(), *function.cotangent_names()]:
            wide = widen(tensors[name])
            for direction in _basis(wide):
                up, down = (narrow(wide + sign * step * direction, dtype_of(tensors[name])) for sign in (1, -1))
                nudged += [_with_tensor(function, name, up), _with_tensor(function, name, down)]
                widths.append(float(np.abs(widen(up) - widen(down)).max()))
        if not all(width > 0 for width in widths):
            raise InvalidInput(f"a step of {step:g} does not move every input in {dtype}")

        derivative = function.differentiated()
        seeds = derivative.cotangents[len(function.cotangents) :]
        rows = []
        for position, seed in enumerate(seeds):
            for direction in _basis(widen(seed)):
                chosen = [
                    direction.astype(s.dtype) if at == position else np.zeros_like(s) for at, s in enumerate(seeds)
                ]
                rows.append(replace(derivative, cotangents=(*function.cotangents, *chosen)))
        return cls(function, nudged, widths, rows)

    @property
    def questions(self) -> list[Question]:
        return self.nudged + self.rows

    def jacobians(self, outputs: Sequence[Sequence[Array]], sign: int = -1) -> tuple[Array, Array]:
        """By differences and by autodiff: a row for each coordinate of the results."""
        coordinates = [_coordinates(results) for results in outputs]
        count = len(self.nudged)
        with np.errstate(all="ignore"):
            columns = np.array(coordinates[0:count:2]) + sign * np.array(coordinates[1:count:2])
            return columns.T / self.widths, np.array(coordinates[count:])

    def expected(
        self, by_differences: Array, answers: Sequence[Sequence[Expected]], stated: Tolerance | None
    ) -> Expected:
        """Unless stated, the allowance is what the step costs the reference, plus the allowances of the calls."""
        truncated, exact = self.jacobians([[e.value for e in answer] for answer in answers])
        unknown = np.add(*self.jacobians([[_both_parts(e, e.open) for e in answer] for answer in answers], 1)) > 0
        allowances = {}
        for grade in Grade:
            noise = self.jacobians([[_both_parts(e, e.allowance(grade)) for e in answer] for answer in answers], 1)
            allowances[grade] = np.nan_to_num(np.abs(truncated - exact) * (1 + 2.0**-20) + noise[0] + noise[1])
        if stated:
            return with_tolerance(Expected("Jacobian", "float64", by_differences, np.zeros_like(unknown)), stated)
        return Expected("Jacobian", "float64", by_differences, unknown | ~np.isfinite(truncated), allowances)


def _basis(like: Array) -> Iterator[Array]:
    for position in range(like.size):
        for unit in (1, 1j) if like.dtype.kind == "c" else (1,):
            direction = np.zeros(like.shape, like.dtype)
            direction.flat[position] = unit
            yield direction


def _coordinates(results: Sequence[Array]) -> Array:
    wide = [widen(result).ravel() for result in results]
    return np.concatenate([np.ascontiguousarray(part).view(np.float64) for part in wide if part.dtype.kind in "fc"])


def _both_parts(expected: Expected, per_element: Array) -> Array:
    kind = expected.value.dtype.kind
    return per_element * (1 + 1j if kind == "c" else 1.0) if kind in "fc" else expected.value


def _with_tensor(question: Question, name: str, array: Array) -> Question:
    tensors = question.tensors() | {name: array}
    inputs = {
        key: tuple(tensors[f"{key}[{at}]"] for at in range(len(given))) if isinstance(given, tuple) else tensors[key]
        for key, given in question.sample.inputs.items()
    }
    cotangents = tuple(tensors[key] for key in question.cotangent_names())
    return replace(question, sample=replace(question.sample, inputs=inputs), cotangents=cotangents)
