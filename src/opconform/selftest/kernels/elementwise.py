"""Kernels of the ops that work element by element."""

from __future__ import annotations

import math
import operator

import numpy as np
from scipy import special

from opconform.dtypes import component, float_format, integer_range, is_exact
from opconform.selftest.kernels.library import above, expm1, lgamma, log1p, rsqrt, sigmoid, softplus, whole_quotient
from opconform.selftest.kernels.traced import Formula, Operand, apply, where

SELU_SCALE, SELU_ALPHA = 1.0507009873554805, 1.6732632423543772


def clamp(x: Operand, low: Operand, high: Operand = None) -> Operand:
    """A comparison with NaN is false, so its direction decides whether a NaN stays."""
    raised = x
    if low is not None:
        raised = where(x >= low, x, low) if x.arithmetic.other_conventions else where(x <= low, low, x)
    return raised if high is None else where(above(raised, high), high, raised)


def sharpened(curve: Formula) -> Formula:
    """A softplus, with a beta and a threshold."""

    def kernel(x: Operand, beta: float = 1.0, threshold: float | None = None) -> Operand:
        z = x if beta == 1 else x * beta
        linear = z > (math.inf if threshold is None else threshold)
        y = curve(where(linear, 0, z))
        return where(linear, x, y if beta == 1 else y / beta)

    return kernel


def below_zero(x: Operand, curve: Formula) -> Operand:
    positive = above(x, 0)
    return where(positive, x, curve(where(positive, 0, x)))


def gelu(x: Operand, root_half: float = math.sqrt(0.5)) -> Operand:
    return x * 0.5 * (special.erf(x * root_half) + 1)


def gelu_tanh(x: Operand, cubic: float = 0.044715) -> Operand:
    return x * 0.5 * (np.tanh(math.sqrt(2 / math.pi) * (x + cubic * (x * x * x))) + 1)


def _gelu_grad(x: Operand, dy: Operand) -> Operand:
    density = np.exp(x * x * -0.5) * (1 / math.sqrt(2 * math.pi))
    return dy * (0.5 * (special.erf(x * math.sqrt(0.5)) + 1) + x * density)


def _chooser(beats: Formula) -> Formula:
    def choose(x: Operand, y: Operand) -> Operand:
        if x.arithmetic.other_conventions:
            return where(beats(x, y) | (y != y), x, y)
        return where(beats(y, x) | (y != y), y, x)

    return choose


def _perhaps_saturating(operation: Formula) -> Formula:
    def kernel(*operands: Operand) -> Operand:
        x = operands[0]
        if not (is_exact(x.dtype) and x.arithmetic.other_conventions):
            return operation(*operands)
        exact = operation(*(operand.array.astype(object) for operand in operands))
        return np.asarray(np.clip(np.asarray(exact, object), *integer_range(x.dtype)), object).astype(x.dtype)

    return kernel


def _trunc_divide(x: Operand, y: Operand) -> Operand:
    if is_exact(x.dtype):
        return (x - np.fmod(x, y)) // y
    return where(np.isfinite(x / y), whole_quotient(x, y), x / y) if x.arithmetic.other_conventions else np.trunc(x / y)


def _power(x: Operand, y: Operand) -> Operand:
    return np.power(x, np.maximum(y, 0) if is_exact(x.dtype) else y)


def _sinc(x: Operand) -> Operand:
    zero = x == 0
    angle, small = where(zero, 1, x) * math.pi, where(zero, x, 0) * math.pi
    return where(zero, 1 - small * small / 6, np.sin(angle) / angle)


def xlogy(x: Operand, y: Operand) -> Operand:
    return x * np.log(where((x == 0) & ((y <= 0) | np.isinf(y)), 1, y))


def _nan_to_num(x: Operand, nan: float, posinf: float | None, neginf: float | None) -> Operand:
    largest = float_format(x.dtype).largest
    high, low = largest if posinf is None else posinf, -largest if neginf is None else neginf
    return where(np.isnan(x), nan, where(x == math.inf, high, where(x == -math.inf, low, x)))


def _real(x: Operand) -> Operand:
    return x.astype(component(x.dtype))


def _imag(x: Operand) -> Operand:
    return x.derived(x.array.imag, lambda g: g.astype(x.dtype) * x.derived(np.array(1j, x.dtype)))


def _squared(x: Operand) -> Operand:
    return x * x


_NUMPY_NAMES = """
    sqrt cbrt exp exp2 log log2 log10 sin cos tan sinh cosh tanh floor ceil trunc isnan isinf isfinite sign
    divide floor_divide remainder fmod hypot logaddexp equal not_equal less less_equal greater greater_equal
    logical_and logical_or logical_xor logical_not bitwise_and bitwise_or bitwise_xor bitwise_not left_shift right_shift
"""
KERNELS: dict[str, Formula] = {
    **{name: getattr(np, name) for name in _NUMPY_NAMES.split()},
    **{f"a{name}": getattr(np, f"arc{name}") for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh", "tan2")},
    **{name: getattr(special, name) for name in ("erf", "erfc", "erfinv", "digamma")},
    "abs": _perhaps_saturating(abs),
    "neg": _perhaps_saturating(operator.neg),
    "square": _perhaps_saturating(_squared),
    "reciprocal": lambda x: 1 / x,
    "rsqrt": rsqrt,
    "expm1": expm1,
    "log1p": log1p,
    "lgamma": lgamma,
    "sinc": _sinc,
    "logit": lambda x: np.log(x / (1 - x)),
    "round": np.rint,
    "add": _perhaps_saturating(operator.add),
    "subtract": _perhaps_saturating(operator.sub),
    "multiply": _perhaps_saturating(operator.mul),
    "trunc_divide": _trunc_divide,
    "pow": _power,
    "maximum": _chooser(operator.gt),
    "minimum": _chooser(operator.lt),
    "copysign": lambda x, y: where(apply(np.signbit, y), -abs(x), abs(x)),
    "xlogy": xlogy,
    "squared_difference": _perhaps_saturating(lambda x, y: _squared(x - y)),
    "clip": clamp,
    "lerp": lambda x, y, weight: x + weight * (y - x),
    "where": lambda condition, x, y: where(condition.array, x, y),
    "nan_to_num": _nan_to_num,
    "real": _real,
    "imag": _imag,
    "conj": lambda x: x.conj(),
    "angle": lambda x: np.arctan2(_imag(x), _real(x)),
    "relu": lambda x: clamp(x, 0),
    "relu6": lambda x: clamp(x, 0, 6),
    "leaky_relu": lambda x, alpha: below_zero(x, lambda z: z * alpha),
    "elu": lambda x, alpha: below_zero(x, lambda z: expm1(z) * alpha),
    "selu": lambda x: below_zero(x, lambda z: expm1(z) * SELU_ALPHA) * SELU_SCALE,
    "celu": lambda x, alpha: below_zero(x, lambda z: expm1(z / alpha) * alpha),
    "gelu": gelu,
    "gelu_tanh": gelu_tanh,
    "swiglu": lambda gate, up: gate * (sigmoid(gate) * up),
    "geglu": lambda gate, up, approximate: (gelu_tanh if approximate == "tanh" else gelu)(gate) * up,
    "silu": lambda x: x * sigmoid(x),
    "mish": lambda x: x * np.tanh(softplus(x)),
    "sigmoid": sigmoid,
    "log_sigmoid": lambda x: -softplus(-x),
    "hard_sigmoid": lambda x: clamp(x + 3, 0, 6) / 6,
    "hard_swish": lambda x: x * (clamp(x + 3, 0, 6) / 6),
    "hard_tanh": lambda x, min, max: clamp(x, min, max),
    "hard_shrink": lambda x, threshold: where(np.abs(x.array.astype(np.float64)) <= threshold, 0, x),
    "soft_shrink": lambda x, threshold: x - clamp(x, -threshold, threshold),
    "softplus": sharpened(softplus),
    "softsign": lambda x: x / (abs(x) + 1),
    "sigmoid_grad": lambda y, dy: dy * y * (1 - y),
    "tanh_grad": lambda y, dy: dy * (1 - y * y),
    "relu_grad": lambda x, dy: where(above(x, 0), dy, 0),
    "elu_grad": lambda y, dy: where(y > 0, dy, dy * (where(y > 0, 0, y) + 1)),
    "selu_grad": lambda y, dy: dy * where(above(y, 0), SELU_SCALE, y + SELU_SCALE * SELU_ALPHA),
    "softplus_grad": lambda x, dy: dy * sigmoid(x),
    "gelu_grad": _gelu_grad,
}
