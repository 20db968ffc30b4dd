"""The maths library that kernels call: numpy's and SciPy's functions, the few that they lack, and derivatives."""

from __future__ import annotations

import math
from functools import partial

import numpy as np
from scipy import special

from opconform.dtypes import Array
from opconform.selftest.kernels.traced import DERIVATIVES, Formula, Operand, apply, where

_ROOT_PI = math.sqrt(math.pi)


def _primitive(function: Formula, *rules: Formula) -> Formula:
    DERIVATIVES[function] = rules
    return partial(apply, function)


def above(x: Operand, threshold: Operand) -> Array:
    """Which side of a kink gives the derivative at the kink itself is the kernel's choice."""
    taken: Array = x >= threshold if x.arithmetic.other_conventions else x > threshold
    return taken


def _trigamma(x: Array) -> Array:
    wide = x.astype(np.float64)
    reflected = (np.pi / np.sin(np.pi * (wide - np.rint(wide)))) ** 2 - special.zeta(2, 1 + np.abs(wide))
    return np.where(x > 0, special.zeta(2, np.abs(wide)), reflected).astype(x.dtype)


def _tetragamma(x: Array) -> Array:
    wide = x.astype(np.float64)
    angle = np.pi * (wide - np.rint(wide))
    reflected = special.zeta(3, 1 + np.abs(wide)) + np.cos(angle) * (np.pi / np.sin(angle)) ** 3
    return (-2 * np.where(x > 0, special.zeta(3, np.abs(wide)), reflected)).astype(x.dtype)


def _log_gamma(x: Array) -> Array:
    return np.where(np.isinf(x), np.abs(x), special.gammaln(x))


def _direction(x: Operand, modulus: Operand) -> Operand:
    if x.array.dtype.kind == "c":
        return (x / modulus).conj()
    return where(above(x, 0), x.derived(np.ones_like(x.array)), -1)


def whole_quotient(x: Operand, y: Operand) -> Operand:
    """x / y towards zero, taken from the exact quotient."""
    return apply(lambda a, b: np.sign(a) * np.sign(b) * np.floor_divide(np.abs(a), np.abs(b)), x, y)


# numpy's complex log1p and expm1 lose a small argument.
log1p = _primitive(lambda x: (special.log1p if x.dtype.kind == "c" else np.log1p)(x), lambda g, y, x: g / (1 + x))
expm1 = _primitive(lambda x: (special.expm1 if x.dtype.kind == "c" else np.expm1)(x), lambda g, y, x: g * (y + 1))
rsqrt = _primitive(lambda x: 1 / np.sqrt(x), lambda g, y, x: g * (-0.5 * y * y * y))
sigmoid = _primitive(lambda x: 1 / (1 + np.exp(-x)), lambda g, y, x: g * (1 - y) * y)
softplus = _primitive(lambda x: np.maximum(x, 0) + np.log1p(np.exp(-np.abs(x))), lambda g, y, x: g * sigmoid(x))
lgamma = _primitive(_log_gamma, lambda g, y, x: g * special.psi(x))
trigamma = _primitive(_trigamma, lambda g, y, x: g * apply(_tetragamma, x))

DERIVATIVES.update(
    {
        np.negative: (lambda g, y, x: -g,),
        np.absolute: (lambda g, y, x: _direction(x, y) * g,),
        np.add: (lambda g, y, a, b: g, lambda g, y, a, b: g),
        np.subtract: (lambda g, y, a, b: g, lambda g, y, a, b: -g),
        np.multiply: (lambda g, y, a, b: g * b, lambda g, y, a, b: g * a),
        np.divide: (lambda g, y, a, b: g / b, lambda g, y, a, b: -g * (y / b)),
        np.power: (lambda g, y, a, b: g * (b * np.power(a, b - 1)), lambda g, y, a, b: g * (y * np.log(a))),
        np.fmod: (lambda g, y, a, b: g, lambda g, y, a, b: -g * whole_quotient(a, b)),
        np.remainder: (lambda g, y, a, b: g, lambda g, y, a, b: -g * np.floor_divide(a, b)),
        np.arctan2: (lambda g, y, a, b: g * b / (a * a + b * b), lambda g, y, a, b: -g * a / (a * a + b * b)),
        np.hypot: (lambda g, y, a, b: g * (a / y), lambda g, y, a, b: g * (b / y)),
        np.logaddexp: (lambda g, y, a, b: g * np.exp(a - y), lambda g, y, a, b: g * np.exp(b - y)),
        np.sqrt: (lambda g, y, x: g / (2 * y),),
        np.cbrt: (lambda g, y, x: g / (3 * y * y),),
        np.exp: (lambda g, y, x: g * y,),
        np.exp2: (lambda g, y, x: g * (y * math.log(2)),),
        np.log: (lambda g, y, x: g / x,),
        np.log2: (lambda g, y, x: g / (x * math.log(2)),),
        np.log10: (lambda g, y, x: g / (x * math.log(10)),),
        np.sin: (lambda g, y, x: g * np.cos(x),),
        np.cos: (lambda g, y, x: -g * np.sin(x),),
        np.tan: (lambda g, y, x: g * (1 + y * y),),
        np.arcsin: (lambda g, y, x: g * rsqrt(1 - x * x),),
        np.arccos: (lambda g, y, x: -g * rsqrt(1 - x * x),),
        np.arctan: (lambda g, y, x: g / (1 + x * x),),
        np.sinh: (lambda g, y, x: g * np.cosh(x),),
        np.cosh: (lambda g, y, x: g * np.sinh(x),),
        np.tanh: (lambda g, y, x: g * (1 - y * y),),
        np.arcsinh: (lambda g, y, x: g * rsqrt(1 + x * x),),
        np.arccosh: (lambda g, y, x: g * rsqrt(x - 1) * rsqrt(x + 1),),
        np.arctanh: (lambda g, y, x: g / (1 - x * x),),
        special.erf: (lambda g, y, x: g * (2 / _ROOT_PI * np.exp(-x * x)),),
        special.erfc: (lambda g, y, x: g * (-2 / _ROOT_PI * np.exp(-x * x)),),
        special.erfinv: (lambda g, y, x: g * (_ROOT_PI / 2 * np.exp(y * y)),),
        special.psi: (lambda g, y, x: g * trigamma(x),),
    }
)
