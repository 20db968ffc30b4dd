"""One sweep: an op or a derivative of it, on many inputs of one dtype, and the error of each target's answer."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from opconform.accuracy import axis
from opconform.accuracy.exact import Exact
from opconform.accuracy.ranges import FailingRange, failing_ranges
from opconform.dtypes import Array, float_format, narrow, numpy_dtype, widen
from opconform.reference.op import Op
from opconform.results.records import Grade
from opconform.suite.check import Sample
from opconform.verdict.compare import Comparison
from opconform.verdict.evidence import number
from opconform.verdict.expecting import candidates_for
from opconform.verdict.question import Question, Slot
from opconform.worker.messages import Reply

BINS = 240
_ORDERS = ("value", "first derivative", "second derivative")


@dataclass(frozen=True)
class Worst:
    """The gravest of the inputs that fail or, if none does, of all."""

    ulp: float  # infinite for a wrong NaN or infinity
    x: str
    expected: str
    got: str


@dataclass(frozen=True, eq=False)
class Curve:
    """The answer of one or more targets, bit for bit the same."""

    targets: list[str]
    ulps: Array  # the worst error in each bin of the axis; NaN where a bin has no input
    worst: Worst | None
    special: int  # inputs with a wrong NaN or infinity
    outside: int  # inputs on which the gate would fail it
    ranges: list[FailingRange]


@dataclass(frozen=True, eq=False)
class Sweep:
    op: str
    dtype: str
    order: int
    measured: int  # inputs that have a true value
    allowance: Array  # in ULP, the widest in each bin
    curves: list[Curve]
    unmeasured: dict[str, str]  # target: why

    @property
    def part(self) -> str:
        return _ORDERS[self.order]

    def curve_of(self, target: str) -> Curve | None:
        return next((curve for curve in self.curves if target in curve.targets), None)


def question_for(op: Op, dtype: str, x: Array, order: int) -> Question:
    """With cotangents of 1, the first result is the derivative itself."""
    sample = Sample({op.inputs[0].name: x})
    return Question(op.name, op, sample, (Slot("out", dtype, x.shape),), order, (np.ones_like(x),) * order)


def measure(question: Question, true: Exact, replies: Mapping[str, Reply]) -> Sweep:
    dtype = question.outputs[0].dtype
    x = widen(next(iter(question.tensors().values())))
    form = float_format(dtype)
    # Subnormal inputs may be flushed, except in float16.
    counted = ~np.isnan(true.high) & ((x == 0) | (np.abs(x) >= form.smallest_normal) | (dtype == "float16"))
    bins = np.minimum((axis.position(x, dtype) + 1) / 2 * BINS, BINS - 1).astype(int)[counted]
    answers = [answer[0] for candidate in candidates_for([question], dtype, None) if (answer := candidate.outputs[0])]

    curves: dict[bytes, Curve] = {}
    unmeasured = {}
    for target, reply in replies.items():
        if problem := _problem(reply, dtype, x.shape):
            unmeasured[target] = problem
            continue
        got = reply.outputs[0].data.view(numpy_dtype(dtype))
        if (bits := got.tobytes()) not in curves:
            ulps = np.where(counted, ulp_errors(widen(got), true, dtype), 0.0)
            failing = np.logical_and.reduce([Comparison(expected, got, Grade.CONFORMANT).bad for expected in answers])
            failing, wide = failing & counted, widen(got)
            worst = _worst(np.where(failing if failing.any() else counted, ulps, -1), x, true.high, wide, dtype)
            counts = int(np.isinf(ulps).sum()), int(failing.sum())
            ranges = failing_ranges(x[counted], wide[counted], ulps[counted], failing[counted], bins, dtype)
            curves[bits] = Curve([], _largest_by_bin(bins, ulps[counted]), worst, *counts, ranges)
        curves[bits].targets.append(target)

    with np.errstate(all="ignore"):
        allowed = np.where(answers[0].open, np.inf, answers[0].allowance(Grade.CONFORMANT) / form.ulp(true.high))
    allowance = _largest_by_bin(bins, allowed[counted])
    return Sweep(question.op_name, dtype, question.order, len(bins), allowance, list(curves.values()), unmeasured)


def ulp_errors(got: Array, true: Exact, dtype: str) -> Array:
    """Infinite for a wrong NaN or infinity. Overflow counts as exact, and so does a flush that the dtype permits."""
    form = float_format(dtype)
    with np.errstate(all="ignore"):
        fits = np.abs(true.high) <= form.largest
        nearest = replace(true, high=np.clip(true.high, -form.largest, form.largest), low=true.low * fits)
        ulps = np.fmin(np.abs((got - nearest.high) - nearest.low) / form.ulp(nearest.high), np.finfo(np.float64).max)
    overflowed = np.isinf(got) & (got == widen(narrow(true.high, dtype)))
    flushed = (got == 0) & (np.abs(true.high) < form.smallest_normal) & (dtype != "float16")
    return np.where(overflowed | flushed, 0.0, np.where(np.isfinite(got), ulps, np.inf))


def _problem(reply: Reply, dtype: str, shape: tuple[int, ...]) -> str | None:
    if reply.outcome != "ok":
        return ": ".join(filter(None, (reply.outcome, reply.message.strip().partition("\n")[0])))
    if not reply.outputs or (reply.outputs[0].dtype, reply.outputs[0].shape) != (dtype, shape):
        return "fail: the result has another dtype or shape"
    return None


def _worst(ulps: Array, x: Array, true: Array, got: Array, dtype: str) -> Worst | None:
    """Of equally wrong inputs, the most ordinary: where an overflow sets in."""
    with np.errstate(divide="ignore"):
        oddness = np.fmin(np.abs(np.log(np.abs(x))), 1e9)
    at = int(np.where(ulps == ulps.max(), oddness, np.inf).argmin())
    if ulps[at] < 0:
        return None
    return Worst(float(ulps[at]), number(x[at], dtype), number(true[at], dtype, stored=False), number(got[at], dtype))


def _largest_by_bin(bins: Array, values: Array) -> Array:
    largest = np.full(BINS, np.nan)
    np.fmax.at(largest, bins, values)
    return largest
