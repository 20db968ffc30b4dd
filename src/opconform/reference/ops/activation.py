"""Activation functions."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from opconform.dtypes import FLOATS, INEXACT, SIGNED
from opconform.reference import elementary
from opconform.reference.branching import above, at_least, has_nan, where
from opconform.reference.elementary import erf, exp, expm1
from opconform.reference.op import op
from opconform.reference.setting import convention
from opconform.reference.value import Value

SELU_SCALE = 1.0507009873554804934
SELU_ALPHA = 1.6732632423543772848


@op(FLOATS + SIGNED, elementwise=True, limits=(0, math.inf))
def relu(x: Value) -> Value:
    """max(x, 0). Whether NaN stays or becomes 0 is a convention."""
    if has_nan(x) and convention("NaN in a clamp", "propagates", "becomes a bound") == "becomes a bound":
        return where(np.isnan(x.v), 0, at_least(x, 0))
    return at_least(x, 0)


@op(FLOATS, elementwise=True)
def selu(x: Value) -> Value:
    """1.0507... * (x if x > 0 else 1.6732... * (exp(x) - 1))."""
    return SELU_SCALE * _exponential_below_zero(x, SELU_ALPHA, expm1)


@selu.also
def _(x: Value) -> Value:  # as TensorFlow and ONNX Runtime have it
    return SELU_SCALE * _exponential_below_zero(x, SELU_ALPHA, lambda z: exp(z) - 1)


@op(FLOATS, elementwise=True)
def gelu(x: Value) -> Value:
    """x times the standard normal distribution function of x; the erf form, not the tanh approximation."""
    return 0.5 * x * (1 + erf(x * math.sqrt(0.5)))


@op(INEXACT, elementwise=True, limits=(0, 1))
def sigmoid(x: Value) -> Value:
    """1 / (1 + exp(-x))."""
    return elementary.sigmoid(x)


@op(FLOATS, elementwise=True, limits=(0, math.inf))
def softplus(x: Value) -> Value:
    """log(1 + exp(x)), with no threshold above which it turns into x."""
    return elementary.softplus(x)


def _exponential_below_zero(x: Value, alpha: float, exp_minus_one: Callable[[Value], Value]) -> Value:
    positive = above(x, 0)
    return where(positive, x, alpha * exp_minus_one(where(positive, 0, x)))
