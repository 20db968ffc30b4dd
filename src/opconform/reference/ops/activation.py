"""Activation functions."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import Literal

import numpy as np

from opconform.dtypes import FLOATS, INEXACT, SIGNED
from opconform.reference.bounds.jumps import reach, straddles
from opconform.reference.bounds.setting import convention, current
from opconform.reference.bounds.value import Operand, Value, constant, differentiated_as, left_open, without_derivative
from opconform.reference.op import InvalidInput, op
from opconform.reference.primitives import elementary
from opconform.reference.primitives.branching import above, absolute, clamped, has_nan, where
from opconform.reference.primitives.elementary import exp, expm1, tanh
from opconform.reference.primitives.shaping import normal_axis, per_channel, require_one_shape, section
from opconform.reference.primitives.special import erf

SELU_SCALE = 1.0507009873554804934
SELU_ALPHA = 1.6732632423543772848

activation = partial(op, elementwise=True)


@activation(FLOATS + SIGNED, limits=(0, math.inf))
def relu(x: Value) -> Value:
    """max(x, 0). Whether NaN stays or becomes 0 is a convention."""
    return clamped(x, 0)


@activation(FLOATS, limits=(0, 6))
def relu6(x: Value) -> Value:
    """x, kept between 0 and 6."""
    return clamped(x, 0, 6)


@activation(FLOATS)
def leaky_relu(x: Value, *, alpha: float = 0.01) -> Value:
    """x if x > 0 else alpha * x."""
    return _sloped_below_zero(x, alpha)


@op(FLOATS)
def prelu(x: Value, slope: Value, *, broadcast: bool = False) -> Value:
    """leaky_relu with a slope for each channel, on axis 1; or with `broadcast`, slopes that broadcast to x's shape."""
    y = _sloped_below_zero(x, slope if broadcast else per_channel(slope, x))
    if y.shape != x.shape:
        raise InvalidInput(f"slopes of the shape {slope.shape} do not broadcast to {x.shape}")
    return y


@activation(FLOATS)
def elu(x: Value, *, alpha: float = 1.0) -> Value:
    """x if x > 0 else alpha * (exp(x) - 1)."""
    return _curved_below_zero(x, lambda z: alpha * expm1(z))


@elu.also
def _(x: Value, *, alpha: float) -> Value:  # as TensorFlow and ONNX Runtime have it, here and in selu and celu
    return _curved_below_zero(x, lambda z: alpha * (exp(z) - 1))


@activation(FLOATS)
def selu(x: Value) -> Value:
    """1.0507... * (x if x > 0 else 1.6732... * (exp(x) - 1))."""
    return SELU_SCALE * elu(x, alpha=SELU_ALPHA)


@activation(FLOATS)
def celu(x: Value, *, alpha: float = 1.0) -> Value:
    """x if x > 0 else alpha * (exp(x / alpha) - 1)."""
    return _curved_below_zero(x, lambda z: alpha * expm1(z / alpha))


@celu.also
def _(x: Value, *, alpha: float) -> Value:
    return _curved_below_zero(x, lambda z: alpha * (exp(z / alpha) - 1))


@activation(FLOATS)
def gelu(x: Value) -> Value:
    """x times the standard normal distribution function of x; the erf form, not the tanh approximation."""
    return 0.5 * x * (1 + erf(x * math.sqrt(0.5)))


@activation(FLOATS)
def gelu_tanh(x: Value) -> Value:
    """x/2 * (1 + tanh(sqrt(2/pi) * (x + 0.044715 * x**3)))."""
    # Far out tanh is 1 or -1, even of a cube that overflows. A derivative multiplies by that cube, and so stays open.
    z = where((np.abs(x.v) - reach(x) > 30) & (current().order == 0), Value(np.copysign(30.0, x.v)), x)
    return 0.5 * x * (1 + tanh(math.sqrt(2 / math.pi) * (z + 0.044715 * (z * z * z))))


@activation(FLOATS)
def silu(x: Value) -> Value:
    """x * sigmoid(x)."""
    return x * sigmoid(x)


@activation(FLOATS)
def mish(x: Value) -> Value:
    """x * tanh(softplus(x))."""
    return x * tanh(elementary.softplus(x))


@activation(INEXACT, limits=(0, 1))
def sigmoid(x: Value) -> Value:
    """1 / (1 + exp(-x))."""
    return elementary.sigmoid(x)


@activation(FLOATS, limits=(-math.inf, 0))
def log_sigmoid(x: Value) -> Value:
    """log(sigmoid(x)), also where sigmoid underflows."""
    return -elementary.softplus(-x)


@log_sigmoid.also_backward
def _(x: Value) -> Value:  # with sigmoid's slope taken from the other tail, which is more accurate for x < 0
    slope = sigmoid(-x)
    slope = differentiated_as(slope, (x, lambda g: -g * sigmoid(x) * (1 - sigmoid(x))))
    return differentiated_as(log_sigmoid(x), (x, lambda g: g * slope))


@activation(FLOATS, limits=(0, 1))
def hard_sigmoid(x: Value) -> Value:
    """x/6 + 1/2, kept between 0 and 1."""
    return clamped(x / 6 + 0.5, 0, 1)


@activation(FLOATS)
def hard_swish(x: Value) -> Value:
    """x * hard_sigmoid(x)."""
    return x * hard_sigmoid(x)


@activation(FLOATS)
def hard_tanh(x: Value, *, min: float = -1.0, max: float = 1.0) -> Value:
    """x, kept between two constants."""
    return clamped(x, min, max)


@activation(FLOATS)
def hard_shrink(x: Value, *, threshold: float = 0.5) -> Value:
    """0 where |x| <= threshold, and x elsewhere. Whether NaN stays or becomes 0 is a convention."""
    size = np.abs(x.v)
    shrunk = without_derivative(where(size <= threshold, 0, _perhaps_zero_for_nan(x)), size == threshold)
    return left_open(shrunk, straddles(x, np.abs(size - threshold)))


@activation(FLOATS)
def soft_shrink(x: Value, *, threshold: float = 0.5) -> Value:
    """x, moved towards 0 by the threshold but not past it. Whether NaN stays or becomes 0 is a convention."""
    x = _perhaps_zero_for_nan(x)
    inside = where(np.isnan(x.v), x, 0)
    return where(above(x, threshold), x - threshold, where(above(-x, threshold), x + threshold, inside))


@activation(FLOATS, limits=(0, math.inf))
def softplus(x: Value, *, beta: float = 1.0, threshold: float | None = None) -> Value:
    """log(1 + exp(beta * x)) / beta, for a positive beta. Where beta * x is above a `threshold`, it is x."""
    return _sharpened(elementary.softplus, x, beta, threshold)


@softplus.also_backward
def _(x: Value, *, beta: float, threshold: float | None) -> Value:
    return _sharpened(_softplus_as_logaddexp, x, beta, threshold)


def _softplus_as_logaddexp(x: Value) -> Value:
    """Whose slope is exp(x - result)."""

    def slope() -> Value:
        gap = x - result
        # Rounding the result cannot move it further than to x itself.
        gap.e = np.where(x.v > 0, np.minimum(gap.e, np.log1p(np.exp(-x.v))), gap.e)
        return exp(gap)

    result = differentiated_as(elementary.softplus(x), (x, lambda g: g * slope()))
    return result


def _sharpened(curve: Callable[[Value], Value], x: Value, beta: float, threshold: float | None) -> Value:
    if not 0 < beta < math.inf or not (threshold or 0) >= 0:
        raise InvalidInput("beta must be positive, and a threshold cannot be negative")

    def smooth(z: Value) -> Value:
        return curve(z) if beta == 1 else curve(z * beta) / beta

    if threshold is None:
        return smooth(x)
    linear, distance = x.v * beta > threshold, np.abs(x.v - threshold / beta)
    # A product that is rounded, or a threshold that is, may fall on either side.
    is_exact = math.frexp(beta)[0] == 0.5 and constant(threshold).e == 0
    near = distance < (0 if is_exact else 3 * current().precision.unit * threshold / beta)
    y = left_open(where(linear, x, smooth(where(linear, 0, x))), near | straddles(x, distance))
    return without_derivative(y, distance == 0)


@activation(FLOATS, limits=(-1, 1))
def softsign(x: Value) -> Value:
    """x / (1 + |x|)."""
    return x / (1 + absolute(x))


@op(FLOATS)
def glu(x: Value, *, axis: int = -1) -> Value:
    """The first half of x along an axis, times the sigmoid of the second half."""
    half, odd = divmod(x.shape[normal_axis(axis, x.ndim)], 2)
    if odd:
        raise InvalidInput(f"axis {axis} of the shape {x.shape} cannot be halved")
    return section(x, axis, 0, half) * sigmoid(section(x, axis, half, 2 * half))


@activation(FLOATS, broadcasts=False)
def swiglu(gate: Value, up: Value) -> Value:
    """silu(gate) * up, for tensors of one shape."""
    require_one_shape(gate, up)
    return silu(gate) * up


@activation(FLOATS, broadcasts=False)
def geglu(gate: Value, up: Value, *, approximate: Literal["none", "tanh"] = "none") -> Value:
    """gelu(gate) * up, or with `tanh` gelu_tanh(gate) * up, for tensors of one shape."""
    require_one_shape(gate, up)
    return (gelu_tanh if approximate == "tanh" else gelu)(gate) * up


def _sloped_below_zero(x: Value, slope: Operand) -> Value:
    return _curved_below_zero(x, lambda z: z * slope)


def _curved_below_zero(x: Value, curve: Callable[[Value], Value]) -> Value:
    positive = above(x, 0)
    return where(positive, x, curve(where(positive, 0, x)))


def _perhaps_zero_for_nan(x: Value) -> Value:
    if has_nan(x) and convention("NaN in a shrink", "propagates", "becomes 0") == "becomes 0":
        return where(np.isnan(x.v), 0, x)
    return x
