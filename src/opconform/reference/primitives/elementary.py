"""The elementary functions, and with them the error table. Changing a figure here changes verdicts."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from opconform.dtypes import Array
from opconform.reference.bounds.jumps import reach, straddles
from opconform.reference.bounds.setting import Precision, current, under
from opconform.reference.bounds.value import (
    OPEN,
    Operand,
    Value,
    conjugate,
    magnitude,
    operands,
    rounded,
    unless_clear_of_zero,
    with_error,
)
from opconform.reference.primitives.branching import where


@dataclass(frozen=True)
class Elementary:
    """A function of one argument that a kernel is expected to have as a primitive."""

    function: Callable[[Array], Array]
    derivative: Callable[[Value, Value], Value]  # of the argument x and the result y; the formula is the policy
    roundings: float
    scales_argument: bool = False  # its argument is first multiplied by a constant, as exp's is by log2(e)
    pole_at_zero: bool = False
    extra_error: Callable[[Array, Array], Array | float] | None = None  # absolute, given x and y
    beyond_first_order: Callable[[Array, Array], Array] | None = None  # corrects what it inherits, given x's error
    to_pole: Callable[[Array], Array] | None = None  # from a real x to the nearest that has values on both sides
    lowest: float = -math.inf  # what an argument that is known to be valid cannot fall below

    def __call__(self, x: Value) -> Value:
        precision, v = current().precision, np.asarray(self.function(x.v))
        moved = x.e
        if x.is_complex:
            # Complex functions are built from real ones of the two parts, which near a pole costs as much as this.
            moved = moved + 2 * precision.unit * magnitude(x.v)
        elif self.scales_argument:
            moved = moved + precision.accumulator_unit * magnitude(x.v)
        inherited = moved
        if moved.any():
            slope = self._slope(x.v, v)
            inherited = np.where((moved != 0) & np.isfinite(x.v) & np.isfinite(v), slope * moved, 0 * moved)
            if self.beyond_first_order:
                inherited = self.beyond_first_order(inherited, moved)
        if reach(x).any():
            inherited = self._over_the_reach(x, v, inherited)
        if self.pole_at_zero:
            inherited = inherited + unless_clear_of_zero(x)
        if self.extra_error:
            inherited = inherited + self.extra_error(x.v, v)
        roundings = self.roundings * (2 if x.is_complex else 1)
        y = rounded(v, inherited, roundings, (x, lambda g: g * conjugate(self.derivative(x, y))))
        return y

    def _over_the_reach(self, x: Value, y: Array, first_order: Array) -> Array:
        """What a step inherits may be too wide for a slope, or reach past a pole, a cut or the domain's edge."""
        moved, safety = reach(x), current().precision.safety
        ends = [x.v + way * moved for way in ((1, -1, 1j, -1j) if x.is_complex else (1, -1))]
        if not x.is_complex:
            ends = [np.where(x.v < self.lowest, end, np.maximum(end, self.lowest)) for end in ends]
        at_ends = np.stack([self.function(end) for end in ends])
        change = magnitude(at_ends - y).max(0)
        breaks = ((np.isfinite(at_ends) != np.isfinite(y)) | (np.isnan(at_ends) != np.isnan(y))).any(0)
        if x.is_complex:
            breaks = breaks | (change > 4 * (safety * first_order + moved * np.maximum(magnitude(y), 1)))
        elif self.to_pole:
            breaks = breaks | straddles(x, self.to_pole(x.v))
        return np.where(breaks, OPEN, np.maximum(first_order, change / safety))

    def _slope(self, x: Array, y: Array) -> Array:
        # Only the value is wanted; with no rounding, the functions in the derivative ask for no slope in turn.
        setting = current()
        with under(replace(setting, precision=_without_rounding(setting.precision))):
            return np.asarray(np.abs(self.derivative(Value(x), Value(y)).v))


@cache
def _without_rounding(precision: Precision) -> Precision:
    return replace(precision, unit=0, accumulator_unit=0, underflow=0)


def _logistic(x: Array) -> Array:
    small = np.exp(np.where(x.real < 0, x, -x))
    return np.asarray(np.where(x.real < 0, small, 1) / (1 + small))


def _log1p(x: Array) -> Array:
    if x.dtype.kind != "c":
        return np.asarray(np.log1p(x))
    # numpy's complex log1p is log(1 + x), which loses a small x.
    near_zero = 0.5 * np.log1p(x.real * (2 + x.real) + x.imag**2) + 1j * np.arctan2(x.imag, 1 + x.real)
    return np.asarray(np.where(np.abs(x) < 0.5, near_zero, np.log(1 + x)))


def _zero_if_subnormal(x: Array, y: Array) -> Array:
    """In 1 / (1 + exp(-x)) the exponential overflows just where the result turns subnormal."""
    return np.where(np.abs(y) < current().precision.smallest_normal, np.abs(y), 0.0)


def _tanh_slope_by_exponential(x: Value, y: Value) -> Value:
    t = exp(where(x.v.real < 0, x, -x) * 2)
    return t * 4 / ((1 + t) * (1 + t))


def _past_a_crest(first_order: Array, moved: Array) -> Array:
    return np.asarray(first_order + current().precision.safety * moved * moved)


def _acosh_slope(x: Value, y: Value) -> Value:
    # Left of the imaginary axis the principal root has the wrong sign.
    slope = rsqrt(x * x - 1)
    return where(x.v.real < 0, -slope, slope)


exp: Elementary = Elementary(np.exp, lambda x, y: y, 2, scales_argument=True)
expm1: Elementary = Elementary(np.expm1, lambda x, y: y + 1, 2, scales_argument=True)
log: Elementary = Elementary(np.log, lambda x, y: 1 / x, 2, pole_at_zero=True)
log1p: Elementary = Elementary(_log1p, lambda x, y: 1 / (1 + x), 2)
rsqrt: Elementary = Elementary(lambda x: 1 / np.sqrt(x), lambda x, y: y * y * y * -0.5, 2, pole_at_zero=True)
tanh: Elementary = Elementary(np.tanh, lambda x, y: 1 - y * y, 3)
# Better in the tails than 1 - y*y, and worse at second order near 0.
tanh_with_exponential_slope: Elementary = Elementary(np.tanh, _tanh_slope_by_exponential, 3)
sigmoid: Elementary = Elementary(
    _logistic, lambda x, y: y * (1 - y), 4, scales_argument=True, extra_error=_zero_if_subnormal
)
softplus: Elementary = Elementary(lambda x: np.logaddexp(x, 0), lambda x, y: sigmoid(x), 4, scales_argument=True)
exp2: Elementary = Elementary(np.exp2, lambda x, y: y * math.log(2), 2, scales_argument=True)
log2: Elementary = Elementary(np.log2, lambda x, y: 1 / (x * math.log(2)), 3, pole_at_zero=True)
log10: Elementary = Elementary(np.log10, lambda x, y: 1 / (x * math.log(10)), 3, pole_at_zero=True)
sqrt: Elementary = Elementary(
    np.sqrt,
    lambda x, y: 0.5 / y,
    2,
    beyond_first_order=lambda first, moved: np.minimum(first, np.sqrt(moved)),
    lowest=0,
)
cbrt: Elementary = Elementary(np.cbrt, lambda x, y: 1 / (3 * y * y), 3, pole_at_zero=True)
sin: Elementary = Elementary(np.sin, lambda x, y: cos(x), 2, beyond_first_order=_past_a_crest)
cos: Elementary = Elementary(np.cos, lambda x, y: -sin(x), 2, beyond_first_order=_past_a_crest)
tan: Elementary = Elementary(np.tan, lambda x, y: 1 + y * y, 3, to_pole=lambda x: np.arcsin(np.abs(np.cos(x))))
asin: Elementary = Elementary(np.arcsin, lambda x, y: rsqrt(1 - x * x), 3)
acos: Elementary = Elementary(np.arccos, lambda x, y: -rsqrt(1 - x * x), 3)
atan: Elementary = Elementary(np.arctan, lambda x, y: 1 / (1 + x * x), 3)
sinh: Elementary = Elementary(np.sinh, lambda x, y: cosh(x), 3, scales_argument=True)
cosh: Elementary = Elementary(np.cosh, lambda x, y: sinh(x), 3, scales_argument=True)
asinh: Elementary = Elementary(np.arcsinh, lambda x, y: rsqrt(1 + x * x), 3)
acosh: Elementary = Elementary(np.arccosh, _acosh_slope, 3)
# Better near 1 than x*x - 1, and worse at second order near 0.
acosh_with_two_roots: Elementary = Elementary(np.arccosh, lambda x, y: rsqrt(x + 1) * rsqrt(x - 1), 3)
atanh: Elementary = Elementary(np.arctanh, lambda x, y: 1 / (1 - x * x), 3)
# Likewise better near 1 than 1 - x*x.
atanh_with_two_factors: Elementary = Elementary(np.arctanh, lambda x, y: 1 / (1 + x) * (1 / (1 - x)), 3)


def power(base: Operand, exponent: Operand) -> Value:
    """Allowed the error of exp(y * log(x)) with its product in the accumulator."""
    x, y = operands(base, exponent)
    v = np.power(x.v, y.v)
    size, logarithm = magnitude(v), magnitude(np.log(x.v if x.is_complex else np.abs(x.v)))
    moved = y.e + current().precision.accumulator_unit * magnitude(y.v) * (2 if x.is_complex else 1)
    relative = logarithm * moved + magnitude(y.v) * np.where(x.e == 0, 0.0, x.e / np.abs(x.v))
    if x.is_complex:
        relative = relative + 2 * current().precision.unit * magnitude(y.v)
    else:  # a negative base needs to know whether the exponent is odd
        relative = np.where((x.v < 0) & (current().precision.safety * y.e >= 0.5), OPEN, relative)
    inherited = size * relative + unless_clear_of_zero(x)
    if (reach(x) + reach(y)).any():  # beyond first order
        safety = current().precision.safety
        swing = np.where(reach(x) > 0, -np.log1p(-reach(x) / np.abs(x.v)), 0.0)
        grown = size * np.expm1(logarithm * reach(y) + (magnitude(y.v) + reach(y)) * swing) / safety
        inherited = np.maximum(inherited, np.where(size > 0, grown, 0.0))
    if current().precision.is_computed_narrower:  # a base that becomes 1 neither overflows nor underflows
        inherited = np.where(straddles(x, np.abs(np.abs(x.v) - 1)) & (size == 0), OPEN, inherited)
    whole = current().is_step & (y.e == 0) & (y.v == np.rint(y.v.real))
    if reach(x).any():  # a polynomial has no pole
        growth = magnitude(np.power(np.abs(x.v) + reach(x), y.v.real)) - size
        own = size * (logarithm * moved + (2 * current().precision.unit * magnitude(y.v) if x.is_complex else 0))
        polynomial = whole & (y.v.real >= 0) & (reach(x) > 0) & (growth >= 0)
        inherited = np.where(polynomial, own + growth / current().precision.safety, inherited)
        if x.is_complex:  # the cut
            inherited = np.where(~whole & (x.v.real < 0) & straddles(x, np.abs(x.v.imag)), OPEN, inherited)
    if reach(y).any():  # a negative base has a power only for a whole exponent, and 0 ** y jumps at 0
        jump = np.where(x.v == 0, np.abs(y.v), np.abs(y.v - np.rint(y.v.real)))
        inherited = np.where(straddles(y, jump) & ((x.v == 0) | ((x.v.real < 0) & (not x.is_complex))), OPEN, inherited)

    def through_base(g: Value) -> Value:
        lowered = y - 1
        return g * conjugate(y * power(x, with_error(lowered, np.where(whole, 0.0, lowered.e))))

    result: Value = rounded(v, inherited, 3, (x, through_base), (y, lambda g: g * conjugate(result * log(x))))
    return result
