"""Judge a 16-bit result as a whole. Its elements may each be within their worst case, and together far from honest.

Two figures are taken, with every element counted in its own allowance: the RMS error, and the share by which the
whole is too large. Each is limited by what dithered runs of the reference show. docs/verdicts.md derives the limits.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from opconform.dtypes import Array, float_format
from opconform.results.records import Grade, Kind
from opconform.verdict.compare import Comparison
from opconform.verdict.expected import Expected, Figures

RUNS = 8
AS_A_WHOLE = "as a whole"  # begins the message of such a failure
_DEVIATIONS = 4
_CONSTANT_ROUNDINGS = 0.5  # with the half ULP, for a rounded factor that the formula lacks, such as 1/n
_RELAXED_FACTOR = 2


@dataclass(frozen=True, eq=False)
class Yardstick:
    """Measures the errors of one result."""

    expected: Expected

    @cached_property
    def counted(self) -> Array:
        expected, allowance = self.expected, self.expected.allowances[Grade.CONFORMANT]
        judged = ~(expected.open if expected.loose is None else expected.loose)
        return np.asarray(judged & np.isfinite(expected.value) & np.isfinite(allowance) & (allowance > 0))

    @cached_property
    def _signal(self) -> Array:
        return self._in_allowances(self.expected.value)

    def _in_allowances(self, array: Array) -> Array:
        return np.asarray(array[self.counted] / self.expected.allowances[Grade.CONFORMANT][self.counted])

    def _capped(self, errors: Array) -> Array:
        """An element that is beyond its allowance is not this rule's concern, and counts as one allowance."""
        return np.asarray(np.clip(np.nan_to_num(self._in_allowances(np.asarray(errors)), nan=1), -1, 1))

    def _figures(self, errors: Array) -> Figures:
        power = float(np.sum(self._signal**2))
        scale = float(np.sum(errors * self._signal)) / power if power else 0.0
        return math.sqrt(float(np.sum(errors**2)) / max(errors.size, 1)), scale

    def of(self, comparison: Comparison) -> Figures:
        """By its distances, for which an infinity may be as good as the largest number."""
        with np.errstate(all="ignore"):
            return self._figures(self._capped(np.copysign(comparison.distance, comparison.wide - self.expected.value)))

    def _of_bound(self, bound: Array) -> Figures:
        """The most that errors within these bounds can come to."""
        with np.errstate(all="ignore"):
            return self._figures(np.copysign(self._in_allowances(bound), self._signal))

    def explained_by(self, runs: Sequence[Array]) -> Figures:
        """The most that roundings on the way come to, from the results of dithered runs."""
        with np.errstate(all="ignore"):
            errors = np.array([self._capped(run - self.expected.value) for run in runs])
        rms, scale = np.sqrt(np.mean(np.square([self._figures(it) for it in errors]), axis=0))
        return float(rms * (1 + _DEVIATIONS / math.sqrt(_degrees_of_freedom(errors)))), float(_DEVIATIONS * scale)

    @cached_property
    def least_limits(self) -> Figures:
        """What needs no dithered run: the last rounding, and all that float32 or a declared arithmetic may add."""
        return self._beside((0.0, 0.0))

    @cached_property
    def _floors(self) -> Figures:
        return self._of_bound(self.expected.allowances[Grade.STRICT])

    def _beside(self, explained: Figures) -> Figures:
        """Dithered runs round their results too, so a plain sum of the two would count that twice."""
        rms, scale = map(math.hypot, self._floors, explained)
        return rms, scale + _CONSTANT_ROUNDINGS * float_format(self.expected.dtype).unit_roundoff

    def limits(self, grade: Grade) -> Figures:
        expected = self.expected
        assert expected.explained is not None
        rms, scale = self._beside(expected.explained())
        if grade is not Grade.RELAXED:
            return rms, scale
        more_rms, more_scale = self._of_bound(expected.allowances[grade] - expected.allowances[Grade.CONFORMANT])
        return _RELAXED_FACTOR * rms + more_rms, _RELAXED_FACTOR * scale + more_scale


def _degrees_of_freedom(errors: Array) -> float:
    """How many independent errors those of a run amount to: tr(C)^2 / tr(C^2), for their covariance C.

    Elements that share a rounding make the errors of two runs line up, one way or the other.
    """
    products = np.einsum("ri,si->rs", errors, errors)
    between_runs = float(np.mean(products[np.triu_indices(len(errors), 1)] ** 2))
    return max(float(np.mean(products.diagonal())) ** 2 / between_runs, 1.0) if between_runs else 1.0


@dataclass(frozen=True, eq=False)
class Excess:
    """A result that misses `conformant` as a whole."""

    sample: int
    comparison: Comparison
    kind: Kind
    ratio: float  # to the limit of the profile
    message: str


def excess_of(sample: int, comparison: Comparison) -> Excess | None:
    expected = comparison.expected
    if expected.explained is None or expected.stated is not None or comparison.grade is Grade.STRICT:
        return None
    yardstick = Yardstick(expected)
    rms, scale = figures = yardstick.of(comparison)

    def beyond(limits: Figures) -> bool:
        return any(abs(figure) > limit for figure, limit in zip(figures, limits, strict=True))

    if not (beyond(yardstick.least_limits) and beyond(yardstick.limits(Grade.CONFORMANT))):
        return None
    kind = Kind.WRONG if beyond(yardstick.limits(Grade.RELAXED)) else Kind.INACCURATE
    rms_limit, scale_limit = yardstick.limits(comparison.profile)
    if abs(scale) > scale_limit:
        fault = f"is {abs(scale):.2%} too {'large' if scale > 0 else 'small'}; rounding explains {scale_limit:.2%}"
    else:
        fault = f"has an RMS error of {rms:.3g} allowances; rounding explains {rms_limit:.3g}"
    ratio = max(rms / rms_limit, abs(scale) / scale_limit)
    return Excess(sample, comparison, kind, ratio, f"{AS_A_WHOLE}, {expected.name} {fault}")
