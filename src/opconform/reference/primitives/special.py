"""Special functions: the rest of the error table."""

from __future__ import annotations

import math
from functools import cache, partial

import numpy as np
import scipy  # which imports `special` on first use; that takes longer than all of the catalogue

from opconform.dtypes import Array
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import OPEN, Value, magnitude
from opconform.reference.primitives.branching import where
from opconform.reference.primitives.elementary import Elementary, exp

_TWO_OVER_ROOT_PI = 2 / math.sqrt(math.pi)


def bell(x: Value) -> Value:
    """The derivative of erf. Far out it is 0, which an overflow of x*x must not leave open."""
    setting = current()
    # In a narrower dtype a backward pass overflows on inputs that are ordinary for their own, and 0 * inf is NaN.
    near = x if setting.order and setting.precision.is_computed_narrower else where(np.abs(x.v) > 40, 40, x)
    return exp(-(near * near)) * _TWO_OVER_ROOT_PI


def _absolute_error(size: Array | float) -> Array | float:
    return 2 * current().precision.accumulator_unit * size


def _is_pole(x: Array) -> Array:
    return np.asarray((x <= 0) & (x == np.floor(x)))


def _to_pole(x: Array) -> Array:
    return np.asarray(np.abs(x - np.minimum(np.rint(x), 0)))


def _log_gamma(x: Array) -> Array:
    """SciPy's overflows at subnormals, and is negative at -inf."""
    return np.where(np.isinf(x), np.inf, np.where(np.abs(x) < 1e-300, -np.log(np.abs(x)), scipy.special.gammaln(x)))


def _log_gamma_error(x: Array, y: Array) -> Array | float:
    """Absolute near the zeros at 1 and 2. For x < 0 the two terms of the reflection formula cancel."""
    return _absolute_error(1 + np.where(x < 0, magnitude(scipy.special.gammaln(1 - x)), 0.0))


def _polygamma(order: int, x: Array) -> Array:
    """By reflection for x < 0, where SciPy's own is slow or inexact."""
    positive = np.where(x > 0, x, 1 - x)
    direct = scipy.special.psi(positive) if order == 0 else scipy.special.polygamma(order, positive)
    cotangent = 1 / np.tan(np.pi * (x - np.rint(x)))
    polynomial = np.polynomial.Polynomial([0, 1])  # the derivatives of cot are polynomials in it
    for _ in range(order):
        polynomial = polynomial.deriv() * np.polynomial.Polynomial([-1, 0, -1])
    reflected = (-1) ** order * direct - np.pi ** (order + 1) * np.polynomial.polynomial.polyval(
        cotangent, polynomial.coef
    )
    return np.where(x > 0, direct, np.where(_is_pole(x), np.nan, reflected))


def _polygamma_error(order: int, x: Array, y: Array) -> Array:
    """Libraries give NaN or either infinity at a pole. Digamma is a difference of terms the size of log(x)."""
    cancelling = _absolute_error(1 + np.log1p(magnitude(x))) if order == 0 else 0.0
    return np.where(_is_pole(x), OPEN, cancelling)


@cache
def polygamma(order: int) -> Elementary:
    """The derivatives of log-gamma, from the first, which is digamma."""
    return Elementary(
        partial(_polygamma, order),
        lambda x, y: polygamma(order + 1)(x),
        4,
        scales_argument=True,
        extra_error=partial(_polygamma_error, order),
        to_pole=_to_pole,
    )


erf = Elementary(lambda x: scipy.special.erf(x), lambda x, y: bell(x), 2, extra_error=lambda x, y: _absolute_error(1))
erfc = Elementary(lambda x: scipy.special.erfc(x), lambda x, y: -bell(x), 4, scales_argument=True)
erfinv = Elementary(
    lambda x: scipy.special.erfinv(x), lambda x, y: exp(y * y) / _TWO_OVER_ROOT_PI, 4, scales_argument=True
)
lgamma = Elementary(
    _log_gamma,
    lambda x, y: polygamma(0)(x),
    4,
    extra_error=_log_gamma_error,
    to_pole=_to_pole,
)
