"""Compare one result with what was expected of it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from opconform.dtypes import Array, float_format, is_exact, widen
from opconform.results.records import Grade, Kind
from opconform.verdict.expected import Expected

_HUGE = 1e300  # ratios are stored as JSON, which has no infinity


@dataclass(frozen=True, eq=False)
class Comparison:
    expected: Expected
    got: Array  # of the expected dtype and shape
    profile: Grade

    @cached_property
    def wide(self) -> Array:
        return widen(self.got)

    @cached_property
    def distance(self) -> Array:
        """|got - expected|: 0 where the result is open, infinite where a NaN, an infinity or a sign is wrong."""
        expected, got = self.expected, self.wide
        value = expected.value
        if is_exact(expected.dtype):
            distance = np.zeros(value.shape)
            differ = got != value
            distance[differ] = np.abs(got[differ].astype(object) - value[differ].astype(object))
        else:
            with np.errstate(all="ignore"):
                distance = np.abs(got - value)
                if not np.isfinite(distance).all():
                    distance = self._with_special_values(distance)
            if expected.signed_zeros is not None:
                wrong_sign = expected.signed_zeros & (got == 0) & (np.signbit(got) != np.signbit(value))
                distance = np.where(wrong_sign, np.inf, distance)
        return np.where(expected.open, 0.0, distance)

    def _with_special_values(self, distance: Array) -> Array:
        got, value = self.wide, self.expected.value
        both_finite = np.isfinite(got) & np.isfinite(value)
        distance = np.where(both_finite, np.fmin(distance, np.finfo(np.float64).max), np.inf)
        if got.dtype.kind != "c":
            # Infinity stands for the largest number and for all beyond it.
            short = np.fmax(float_format(self.expected.dtype).largest - np.abs(value), 0.0)
            allowance = self.expected.allowance(self.profile)
            reaches = (short <= allowance) & (allowance > 0) & np.isfinite(allowance) & (np.sign(got) == np.sign(value))
            distance = np.where(np.isinf(got) & reaches, short, distance)
        return np.where((got == value) | (np.isnan(got) & np.isnan(value)), 0.0, distance)

    @cached_property
    def out_of_range(self) -> Array:
        if self.expected.limits is None:
            return np.zeros(self.got.shape, bool)
        low, high = self.expected.limits
        flushable = 0.0 if self.expected.dtype == "float16" else float_format(self.expected.dtype).smallest_normal
        return np.asarray(((self.wide < low - flushable) | (self.wide > high + flushable)) & ~self.expected.open)

    def fails(self, grade: Grade) -> Array:
        """The elements that miss a grade. Leaving the op's range by a last place is only inaccurate."""
        beyond = (self.distance > self.expected.allowances.get(grade, 0.0)) | np.isinf(self.distance)
        return np.asarray(beyond | self.out_of_range if self.expected.limits and grade is not Grade.RELAXED else beyond)

    @cached_property
    def bad(self) -> Array:
        stated = self.expected.stated
        return self.fails(self.profile) if stated is None else np.asarray(self.distance > stated)

    @cached_property
    def grade(self) -> Grade | None:
        return next((grade for grade in Grade if not self.fails(grade).any()), None)

    @cached_property
    def kind(self) -> Kind | None:
        """How it fails, at its worst."""
        if not self.bad.any():
            return None
        serious = self.bad & self.fails(Grade.RELAXED)
        if not serious.any():
            return Kind.INACCURATE
        return Kind.SPECIAL if np.isinf(self.distance[serious]).all() else Kind.WRONG

    @cached_property
    def ulps(self) -> Array:
        dtype = self.expected.dtype
        with np.errstate(over="ignore"):
            ulps = self.distance if is_exact(dtype) else self.distance / float_format(dtype).ulp(self.expected.value)
        return np.where(np.isinf(self.distance), np.inf, np.fmin(ulps, _HUGE))

    @cached_property
    def ratio(self) -> Array:
        """Error over allowance. Where nothing is allowed, half a last place stands in."""
        allowance = self.expected.allowance(self.profile)
        with np.errstate(all="ignore"):
            ratio = np.where(allowance > 0, self.distance / allowance, 2 * self.ulps)
        return np.where(np.isinf(self.distance), np.inf, np.fmin(ratio, _HUGE))

    def largest_finite(self, measure: Array) -> float:
        return float(measure.max(initial=0.0, where=np.isfinite(measure)))

    def worst_ulp(self) -> float:
        """Leaving out what no ULP count fits: kinks, and results that may be flushed."""
        expected, counted = self.expected, np.isfinite(self.ulps)
        if expected.loose is not None:
            counted = counted & ~expected.loose
        if not is_exact(expected.dtype):
            counted = counted & (np.abs(expected.value) >= float_format(expected.dtype).smallest_normal)
        return float(self.ulps.max(initial=0.0, where=counted))
