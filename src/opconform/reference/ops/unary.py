"""Functions of one argument, element by element. Complex ones take the principal branch."""

from __future__ import annotations

import math
from functools import partial

import numpy as np

from opconform.dtypes import FLOATS, INEXACT, NUMBERS, SIGNED
from opconform.reference.bounds.jumps import is_open, stepped, unless_near
from opconform.reference.bounds.setting import convention
from opconform.reference.bounds.value import Mask, Value, as_complex, left_open, rounded
from opconform.reference.op import op
from opconform.reference.primitives import elementary, special
from opconform.reference.primitives.branching import absolute, has_nan, where

unary = partial(op, elementwise=True)
standard = partial(unary, ieee=True)  # a function of IEEE 754 or of C, which fix its special values
stepwise = partial(standard, differentiable=False)


@standard(INEXACT + SIGNED, limits=(0, math.inf))
def abs_(x: Value) -> Value:
    """|x|. For a complex x it is real."""
    if not x.is_complex:
        return absolute(x)
    modulus = rounded(np.abs(x.v), x.e, 2, (x, lambda g: as_complex(g) * (x / modulus)))
    return modulus


@standard(INEXACT + SIGNED)
def neg(x: Value) -> Value:
    """-x."""
    return -x


@unary(FLOATS + SIGNED, differentiable=False)
def sign(x: Value) -> Value:
    """-1, 0 or 1. Whether NaN stays or becomes 0 is a convention."""
    signs = stepped(np.sign, x)
    if has_nan(x) and convention("sign of NaN", "is NaN", "is 0") == "is 0":
        return where(np.isnan(x.v), 0, signs)
    return signs


@standard(NUMBERS)
def square(x: Value) -> Value:
    """x * x."""
    return x * x


@standard(INEXACT)
def reciprocal(x: Value) -> Value:
    """1 / x."""
    return 1 / x


@standard(INEXACT)
def sqrt(x: Value) -> Value:
    """The square root."""
    return elementary.sqrt(x if x.is_complex else unless_near(x, 0))


@standard(INEXACT)
def rsqrt(x: Value) -> Value:
    """1 / sqrt(x)."""
    return elementary.rsqrt(x)


@standard(FLOATS)
def cbrt(x: Value) -> Value:
    """The real cube root, also of a negative x."""
    return elementary.cbrt(x)


@standard(INEXACT, limits=(0, math.inf))
def exp(x: Value) -> Value:
    """e to the power x."""
    return elementary.exp(x)


@standard(INEXACT, limits=(0, math.inf))
def exp2(x: Value) -> Value:
    """2 to the power x."""
    return elementary.exp2(x)


@standard(INEXACT, limits=(-1, math.inf))
def expm1(x: Value) -> Value:
    """exp(x) - 1, accurate near 0."""
    return elementary.expm1(x)


@standard(INEXACT)
def log(x: Value) -> Value:
    """The natural logarithm."""
    return elementary.log(x)


@standard(INEXACT)
def log2(x: Value) -> Value:
    """The logarithm to base 2."""
    return elementary.log2(x)


@standard(INEXACT)
def log10(x: Value) -> Value:
    """The logarithm to base 10."""
    return elementary.log10(x)


@standard(INEXACT)
def log1p(x: Value) -> Value:
    """log(1 + x), accurate near 0."""
    return elementary.log1p(x)


@standard(INEXACT, limits=(-1, 1))
def sin(x: Value) -> Value:
    """The sine, however large x is."""
    return elementary.sin(x)


@standard(INEXACT, limits=(-1, 1))
def cos(x: Value) -> Value:
    """The cosine, however large x is."""
    return elementary.cos(x)


@standard(INEXACT)
def tan(x: Value) -> Value:
    """The tangent, however large x is."""
    return elementary.tan(x)


@standard(INEXACT)
def asin(x: Value) -> Value:
    """The inverse sine."""
    return elementary.asin(x)


@standard(INEXACT)
def acos(x: Value) -> Value:
    """The inverse cosine."""
    return elementary.acos(x)


@standard(INEXACT)
def atan(x: Value) -> Value:
    """The inverse tangent."""
    return elementary.atan(x)


@standard(INEXACT)
def sinh(x: Value) -> Value:
    """The hyperbolic sine."""
    return elementary.sinh(x)


@standard(INEXACT, limits=(1, math.inf))
def cosh(x: Value) -> Value:
    """The hyperbolic cosine."""
    return elementary.cosh(x)


@standard(INEXACT, limits=(-1, 1))
def tanh(x: Value) -> Value:
    """The hyperbolic tangent."""
    return elementary.tanh(x)


tanh.also_backward(elementary.tanh_with_exponential_slope)


@standard(INEXACT)
def asinh(x: Value) -> Value:
    """The inverse hyperbolic sine."""
    return elementary.asinh(x)


@standard(INEXACT)
def acosh(x: Value) -> Value:
    """The inverse hyperbolic cosine."""
    return elementary.acosh(x)


acosh.also_backward(elementary.acosh_with_two_roots)


@standard(INEXACT)
def atanh(x: Value) -> Value:
    """The inverse hyperbolic tangent."""
    return elementary.atanh(x)


atanh.also_backward(elementary.atanh_with_two_factors)


@standard(FLOATS, limits=(-1, 1))
def erf(x: Value) -> Value:
    """The error function."""
    return special.erf(x)


@standard(FLOATS, limits=(0, 2))
def erfc(x: Value) -> Value:
    """1 - erf(x), accurate for large x."""
    return special.erfc(x)


@standard(FLOATS)
def lgamma(x: Value) -> Value:
    """log|gamma(x)|; infinite at the poles."""
    return special.lgamma(x)


@unary(FLOATS)
def erfinv(x: Value) -> Value:
    """The inverse of erf: infinite at -1 and 1, and NaN beyond."""
    return special.erfinv(x)


@unary(FLOATS)
def digamma(x: Value) -> Value:
    """The derivative of lgamma; open at the poles."""
    return special.polygamma(0)(x)


@unary(FLOATS)
def sinc(x: Value) -> Value:
    """sin(pi x) / (pi x), and 1 at 0."""
    zero = x.v == 0
    angle = math.pi * where(zero, 1, x)
    near_zero = where(zero, x, 0)  # the series there, for its derivatives
    return where(zero, 1 - near_zero * near_zero * (math.pi**2 / 6), elementary.sin(angle) / angle)


@unary(FLOATS)
def logit(x: Value) -> Value:
    """log(x / (1 - x)), with no clamping."""
    odds = where(x.v == 0, -math.inf, where(x.v == 1, math.inf, elementary.log(x / (1 - x))))
    return left_open(odds, is_open(unless_near(x, 0, 1)))


@stepwise(FLOATS)
def floor(x: Value) -> Value:
    """Rounded down."""
    return stepped(np.floor, x)


@stepwise(FLOATS)
def ceil(x: Value) -> Value:
    """Rounded up."""
    return stepped(np.ceil, x)


@stepwise(FLOATS)
def round_(x: Value) -> Value:
    """Rounded to the nearest whole number, halves to the even one."""
    return stepped(np.rint, x)


@stepwise(FLOATS)
def trunc(x: Value) -> Value:
    """Rounded towards zero."""
    return stepped(np.trunc, x)


@unary(FLOATS, differentiable=False)
def isnan(x: Value) -> Mask:
    """Whether x is NaN."""
    return np.asarray(np.isnan(x.v))


@unary(FLOATS, differentiable=False)
def isinf(x: Value) -> Mask:
    """Whether x is either infinity."""
    return np.asarray(np.isinf(x.v))


@unary(FLOATS, differentiable=False)
def isfinite(x: Value) -> Mask:
    """Whether x is neither NaN nor infinite."""
    return np.asarray(np.isfinite(x.v))
