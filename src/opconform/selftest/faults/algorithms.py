"""Wrong algorithms, most of which some framework has shipped. Each names the ops that it is planted in."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial

import numpy as np
from scipy import special

from opconform.dtypes import HALVES, Array, dtype_of, float_format, narrow, widen
from opconform.selftest.faults.fault import Fault, FaultScope, in_dtypes, only
from opconform.selftest.faults.planting import BACKWARD, SECOND, wrong_formulas, wrong_style
from opconform.selftest.kernels.arithmetic import KernelArithmetic
from opconform.selftest.kernels.elementwise import SELU_ALPHA, SELU_SCALE, below_zero, gelu, gelu_tanh, sharpened
from opconform.selftest.kernels.library import expm1, rsqrt, sigmoid, softplus
from opconform.selftest.kernels.rows import (
    Axes,
    along,
    average,
    peak,
    reduction,
    shifted_by_peak,
    softmax_kernels,
    two_pass,
    variance_kernels,
)
from opconform.selftest.kernels.traced import Formula, Operand, apply, as_rows, running_total, total, where
from opconform.selftest.styles import KERNELS, Style

_SIGNED_REALS = FaultScope("signed dtypes", lambda op, dtype: not dtype.startswith("u"))


def _constant(x: Operand) -> Operand:
    return x.derived(x.array)


def _one_pass(x: Operand, axis: Axes) -> tuple[Operand, Operand]:
    mean = average(x, axis)
    return x - mean, average(x * x, axis) - mean * mean


def _unbiased(x: Operand, axis: Axes) -> tuple[Operand, Operand]:
    centred = x - average(x, axis)
    return centred, average(centred * centred, axis, correction=1)


def _with_constant_mean(x: Operand, axis: Axes) -> tuple[Operand, Operand]:
    centred = x - _constant(average(x, axis))
    return centred, average(centred * centred, axis)


def _norms(moments: Formula, inverse_root: Formula = lambda variance, eps: rsqrt(variance + eps)) -> dict[str, Formula]:
    return {name: kernel for name, kernel in variance_kernels(moments, inverse_root).items() if "norm" in name}


def _shifted_by(shift: Formula) -> dict[str, Formula]:
    return softmax_kernels(lambda x, axis: (shift(x, axis), total(np.exp(x - shift(x, axis)), axis)))


def _short_softmax(x: Operand, axis: int) -> Operand:
    y = KERNELS["softmax"](x, axis)
    return where(y < float_format(x.dtype).unit_roundoff, 0, y)


def _selu_with(digits: int) -> Formula:
    alpha, scale = (float(f"{constant:.{digits}g}") for constant in (SELU_ALPHA, SELU_SCALE))
    return lambda x: below_zero(x, lambda z: expm1(z) * alpha) * scale


def _selu_sloped_like_elu(x: Operand) -> Operand:
    y = KERNELS["selu"](_constant(x))
    return x.derived(y.array, lambda g: g * where(x > 0, SELU_SCALE, (y + 1) * SELU_SCALE))


def _truncating(operation: Formula) -> Formula:
    """float64 has no wider type to learn the direction of a rounding from, on every machine."""

    def kernel(x: Operand, y: Operand) -> Operand:
        exact = operation(widen(x.array), widen(y.array))
        nearest = narrow(exact, x.dtype)
        return np.where(np.abs(widen(nearest)) > np.abs(exact), np.nextafter(nearest, np.zeros_like(nearest)), nearest)

    return kernel


def _short_exp(x: Array) -> Array:
    significand, exponent = np.frexp(np.exp(x))
    return np.asarray(np.ldexp(np.rint(significand * 2.0**16) / 2.0**16, exponent).astype(dtype_of(x)))


def _cancelling() -> dict[str, Formula]:
    return {
        "expm1": lambda x: np.exp(x) - 1,
        "log1p": lambda x: np.log(1 + x),
        "tanh": lambda x: where(x == 0, x, 2 * sigmoid(2 * x) - 1),
        "sinh": lambda x: where((abs(x) < 1) & (x != 0), (np.exp(x) - np.exp(-x)) / 2, np.sinh(x)),
        "asinh": lambda x: where((abs(x) < 1) & (x != 0), np.log(x + np.sqrt(x * x + 1)), np.arcsinh(x)),
        "atanh": lambda x: where(x == 0, x, np.log((1 + x) / (1 - x)) / 2),
        "erfc": lambda x: 1 - special.erf(x),
        "sigmoid": lambda x: 0.5 + 0.5 * np.tanh(x / 2),
        "softplus": sharpened(lambda x: where(x > 0, softplus(x), np.log(1 + np.exp(x)))),
        "log_sigmoid": lambda x: where(x < 0, -softplus(-x), np.log(sigmoid(x))),
    }


def _overflowing() -> dict[str, Formula]:
    return {
        "softplus": sharpened(lambda x: apply(np.log1p, np.exp(x))),
        "log_sigmoid": lambda x: -apply(np.log1p, np.exp(-x)),
        "sigmoid": lambda x: np.exp(x) / (1 + np.exp(x)),
        "tanh": lambda x: expm1(2 * x) / (expm1(2 * x) + 2),
        "cosh": lambda x: (np.exp(x) + np.exp(-x)) / 2,
        "sinh": lambda x: (expm1(x) - expm1(-x)) / 2,
        "acosh": lambda x: where(x > 2, np.log(x + np.sqrt(x * x - 1)), np.arccosh(x)),
        "hypot": lambda x, y: where(np.isinf(x) | np.isinf(y), math.inf, np.sqrt(x * x + y * y)),
        "logaddexp": lambda x, y: np.log(np.exp(x) + np.exp(y)),
        "gelu": lambda x: x * (1 + special.erf(x * math.sqrt(0.5))) * 0.5,
        "logcumsumexp": lambda x, axis: along(x, axis, lambda rows: np.log(running_total(np.exp(rows)))),
    }


def _precision() -> Iterator[Fault]:
    yield wrong_formulas("cancellation", "A formula such as exp(x) - 1 cancels.", _cancelling(), "small tails")
    yield wrong_formulas(
        "overflow-on-the-way", "exp(x) or x*x overflows, yet the result fits.", _overflowing(), "tails ext"
    )
    truncating = {name: _truncating(getattr(np, name)) for name in ("add", "subtract", "multiply")}
    yield wrong_formulas("truncation", "Rounds towards zero.", truncating, scope=in_dtypes(*HALVES, "float32"))
    wide = in_dtypes("float32", "float64")
    yield wrong_formulas("4-digit-constants", "Constants have 4 digits.", {"selu": _selu_with(4)}, scope=wide)
    six: dict[str, Formula] = {
        "selu": _selu_with(6),
        "gelu": partial(gelu, root_half=0.707107),
        "log2": lambda x: np.log(x) * 1.44270,
    }
    yield wrong_formulas("6-digit-constants", "Constants have 6 digits.", six, scope=wide)
    single = {"gelu": partial(gelu, root_half=float(np.float32(math.sqrt(0.5))))}
    yield wrong_formulas("float32-constant", "A constant is rounded to float32.", single, scope=in_dtypes("float64"))
    users = only(["exp", "softmax", "log_softmax", "logsumexp", "softmax_cross_entropy", "log_softmax_grad"]) & wide
    coarse = Style("coarse", KernelArithmetic(library={np.exp: _short_exp}))
    yield wrong_style("16-bit-exp", "exp is right to 16 bits.", coarse, users, "ordinary small")
    sums = "sum mean var std l1_norm l2_norm cumsum matmul softmax log_softmax logsumexp layer_norm rms_norm mse_loss"
    narrow_sums, halves = Style("narrow", KernelArithmetic(accumulates_in={})), only(sums.split()) & in_dtypes(*HALVES)
    yield wrong_style("narrow-accumulator", "Sums run in 16 bits.", narrow_sums, halves, "long")
    single_sums = Style("single", KernelArithmetic(accumulates_in={"float64": "float32"}))
    doubles = only(sums.split()) & in_dtypes("float64")
    yield wrong_style("float32-accumulator", "Sums of float64 run in float32.", single_sums, doubles, "ordinary")


def _activations() -> Iterator[Fault]:
    yield wrong_formulas("tanh-gelu", "The two forms of gelu are confused.", {"gelu": gelu_tanh, "gelu_tanh": gelu})
    yield wrong_formulas("tanh-gelu-gradient", "Only in the gradient.", {"gelu": gelu_tanh}, orders=BACKWARD)
    clamped = {
        "sigmoid": lambda x: sigmoid(where(x < -18, -18, x)),
        "silu": lambda x: x * sigmoid(where(x < -18, -18, x)),
    }
    beyond_float16 = in_dtypes("bfloat16", "float32", "float64")
    yield wrong_formulas("clamped-sigmoid", "sigmoid is constant below -18.", clamped, "tails", beyond_float16)
    threshold = {"softplus": sharpened(lambda x: where(x > 20, x, softplus(x)))}
    yield wrong_formulas("softplus-threshold", "softplus is x above 20.", threshold, "tails", in_dtypes("float64"))
    sloped = {"selu": _selu_sloped_like_elu}
    yield wrong_formulas("selu-gradient", "The slope below 0 is scale * (y + 1).", sloped, orders=BACKWARD)
    reduced = {
        name: partial(lambda f, x: f(np.fmod(x, 2 * math.pi)), getattr(np, name)) for name in ("sin", "cos", "tan")
    }
    yield wrong_formulas("rounded-period", "The argument is reduced by a rounded 2 pi.", reduced, "large")
    halves = {"round": lambda x: where(abs(x - np.trunc(x)) == 0.5, np.trunc(x) + np.sign(x), np.rint(x))}
    yield wrong_formulas("halves-away-from-zero", "Halves are not rounded to even.", halves, "rounding-ties")


def _binary() -> Iterator[Fault]:
    by_formula = {
        "fmod": lambda x, y: where(np.isinf(y) | (x == 0), np.fmod(x, y), x - np.trunc(x / y) * y),
        "remainder": lambda x, y: x - np.floor(x / y) * y,
    }
    yield wrong_formulas("remainder-by-formula", "x - whole(x/y) * y, which rounds.", by_formula, "lopsided")
    confused = {
        "fmod": "remainder",
        "remainder": "fmod",
        "floor_divide": "trunc_divide",
        "trunc_divide": "floor_divide",
    }
    kernels = {name: KERNELS[other] for name, other in confused.items()}
    yield wrong_formulas(
        "floor-for-trunc", "Rounding down and towards zero are confused.", kernels, scope=_SIGNED_REALS
    )
    strict = {"less": np.less_equal, "less_equal": np.less, "greater": np.greater_equal, "greater_equal": np.greater}
    yield wrong_formulas("wrong-at-equality", "< and <= are confused.", strict, "special-points zeros", _SIGNED_REALS)
    negated = {"less_equal": lambda x, y: ~(x > y), "greater_equal": lambda x, y: ~(x < y)}
    yield wrong_formulas("negated-comparison", "<= is `not >`, which is true for NaN.", negated, "nan")
    ordered = {"maximum": lambda x, y: where(x > y, x, y), "minimum": lambda x, y: where(x < y, x, y)}
    yield wrong_formulas("nan-by-position", "NaN wins in one operand and is skipped in the other.", ordered, "nan")
    both = {
        "maximum": lambda x, y: where(x >= y, x, 0) + where(y >= x, y, 0),
        "max": reduction(lambda x, axis: total(where(x == peak(x, axis), x, 0), axis)),
    }
    yield wrong_formulas(
        "tie-gets-it-twice", "Each tied element gets the whole gradient.", both, "ti spe", orders=BACKWARD
    )
    masked = {"xlogy": lambda x, y: where(x == 0, 0, x * np.log(y))}
    yield wrong_formulas(
        "masked-derivative", "A special value is a constant to autodiff.", masked, "spe", orders=SECOND
    )


def _rows() -> Iterator[Fault]:
    yield wrong_formulas("one-pass-variance", "mean(x*x) - mean(x)**2.", variance_kernels(_one_pass), "large-mean")
    yield wrong_formulas("n-1-variance", "The variance is divided by n - 1.", variance_kernels(_unbiased))
    outside = _norms(two_pass, lambda variance, eps: 1 / (np.sqrt(variance) + eps))
    yield wrong_formulas("eps-outside-root", "eps is added to the deviation.", outside, "small ordinary")
    dropped = _norms(_with_constant_mean)
    yield wrong_formulas("mean-term-dropped", "The gradient lacks the mean's term.", dropped, orders=BACKWARD)
    yield wrong_formulas("unshifted-softmax", "No maximum is taken off.", _shifted_by(lambda x, axis: 0), "large")
    globally = _shifted_by(lambda x, axis: peak(x, None))
    yield wrong_formulas("one-shift-for-all-rows", "The whole tensor's maximum is taken off.", globally, "large")
    padded = softmax_kernels(lambda x, axis: _with_one_more_zero(*shifted_by_peak(x, axis)))
    yield wrong_formulas("padding-lane-counted", "A lane of zero padding joins the sum.", padded, "one-sign ordinary")
    yield wrong_formulas(
        "small-softmax-zeroed", "Outputs below one rounding are 0.", {"softmax": _short_softmax}, "large"
    )
    composed = {"log_softmax": lambda x, axis: np.log(KERNELS["softmax"](x, axis))}
    yield wrong_formulas("log-of-softmax", "The softmax underflows before its logarithm.", composed, "large")
    from_zero = {
        "max": reduction(lambda x, axis: as_rows(widen(x.array), axis).max(-1, initial=0).astype(x.array.dtype)),
        "min": reduction(lambda x, axis: as_rows(widen(x.array), axis).min(-1, initial=0).astype(x.array.dtype)),
    }
    yield wrong_formulas(
        "search-starts-at-zero", "The running extreme starts at 0.", from_zero, "one-sign", _SIGNED_REALS
    )
    by_division = {"prod": reduction(_product_with_dividing_gradient)}
    yield wrong_formulas(
        "gradient-by-division", "The gradient is prod / x, also at 0.", by_division, "ties", orders=BACKWARD
    )


def _with_one_more_zero(shift: Operand, mass: Operand) -> tuple[Operand, Operand]:
    return shift, mass + np.exp(-shift)


def _product_with_dividing_gradient(x: Operand, axis: Axes) -> Operand:
    product = KERNELS["prod"](_constant(x), axis, True)
    return x.derived(product.array, lambda g: g * product / x)


def faults() -> list[Fault]:
    return [*_precision(), *_activations(), *_binary(), *_rows()]
