"""The elementary functions, and with them the error table. Changing a figure here changes verdicts."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import special

from opconform.dtypes import Array
from opconform.reference.branching import where
from opconform.reference.setting import current
from opconform.reference.value import Value, conjugate, magnitude, rounded, unless_clear_of_zero


@dataclass(frozen=True)
class Elementary:
    """A function of one argument that a kernel is expected to have as a primitive."""

    function: Callable[[Array], Array]
    derivative: Callable[[Value, Value], Value]  # of the argument x and the result y; the formula is the policy
    roundings: float
    scales_argument: bool = False  # its argument is first multiplied by a constant, as exp's is by log2(e)
    pole_at_zero: bool = False
    extra_error: Callable[[Array, Array], Array | float] | None = None  # absolute, given x and y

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
            slope = np.abs(self.derivative(Value(x.v), Value(v)).v)
            inherited = np.where((moved != 0) & np.isfinite(x.v) & np.isfinite(v), slope * moved, 0 * moved)
        if self.pole_at_zero:
            inherited = inherited + unless_clear_of_zero(x)
        if self.extra_error:
            inherited = inherited + self.extra_error(x.v, v)
        roundings = self.roundings * (2 if x.is_complex else 1)
        y = rounded(v, inherited, roundings, (x, lambda g: g * conjugate(self.derivative(x, y))))
        return y


def _logistic(x: Array) -> Array:
    if x.dtype.kind != "c":
        return np.asarray(special.expit(x))
    small = np.exp(np.where(x.real < 0, x, -x))
    return np.asarray(np.where(x.real < 0, small, 1) / (1 + small))


def _log1p(x: Array) -> Array:
    if x.dtype.kind != "c":
        return np.asarray(np.log1p(x))
    # numpy's complex log1p is log(1 + x), which loses a small x.
    near_zero = 0.5 * np.log1p(x.real * (2 + x.real) + x.imag**2) + 1j * np.arctan2(x.imag, 1 + x.real)
    return np.where(np.abs(x) < 0.5, near_zero, np.log(1 + x))


def _zero_if_subnormal(x: Array, y: Array) -> Array:
    """In 1 / (1 + exp(-x)) the exponential overflows just where the result turns subnormal."""
    return np.where(np.abs(y) < current().precision.smallest_normal, np.abs(y), 0.0)


def _tanh_slope_by_exponential(x: Value, y: Value) -> Value:
    t = exp(where(x.v.real < 0, x, -x) * 2)
    return t * 4 / ((1 + t) * (1 + t))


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
erf: Elementary = Elementary(
    special.erf,
    lambda x, y: exp(-(x * x)) * (2 / math.sqrt(math.pi)),
    2,
    extra_error=lambda x, y: 2 * current().precision.accumulator_unit,
)
