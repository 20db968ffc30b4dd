"""Backward kernels as ops of their own. `x` is the forward op's input, `y` its output, `dy` the cotangent.

The result is open unless both inputs have one shape.
"""

from __future__ import annotations

import math
from functools import partial

import numpy as np

from opconform.dtypes import FLOATS, INEXACT
from opconform.reference.bounds.value import Operand, Value, left_open
from opconform.reference.op import op
from opconform.reference.ops.activation import SELU_ALPHA, SELU_SCALE
from opconform.reference.primitives.branching import above, where
from opconform.reference.primitives.elementary import exp, sigmoid
from opconform.reference.primitives.reducing import total
from opconform.reference.primitives.shaping import require_one_shape
from opconform.reference.primitives.special import bell, erf

backward = partial(op, elementwise=True, broadcasts=False)


@backward(INEXACT)
def sigmoid_grad(y: Value, dy: Value) -> Value:
    """dy * y * (1 - y). Nothing is conjugated."""
    require_one_shape(y, dy)
    return dy * y * (1 - y)


# In whichever order the factors are multiplied, the first product may overflow.
sigmoid_grad.also(lambda y, dy: dy * (1 - y) * y)
sigmoid_grad.also(lambda y, dy: y * (1 - y) * dy)


@backward(INEXACT)
def tanh_grad(y: Value, dy: Value) -> Value:
    """dy * (1 - y*y). Nothing is conjugated."""
    require_one_shape(y, dy)
    return dy * (1 - y * y)


@backward(FLOATS)
def relu_grad(x: Value, dy: Value) -> Value:
    """dy where x > 0, and 0 where x < 0. Selecting and multiplying differ for a dy that is not finite: that is open."""
    require_one_shape(x, dy)
    return left_open(_by_sign(x, dy, 0), ~np.isfinite(dy.v) & (x.v <= 0))


@backward(FLOATS)
def elu_grad(y: Value, dy: Value) -> Value:
    """dy where y > 0, and dy * (y + 1) elsewhere: alpha is 1."""
    require_one_shape(y, dy)
    return _by_sign(y, dy, dy * (where(y.v > 0, 0, y) + 1))


@backward(FLOATS)
def selu_grad(y: Value, dy: Value) -> Value:
    """dy * scale where y > 0, and dy * (y + scale * alpha) where y < 0, with selu's constants."""
    require_one_shape(y, dy)
    return _by_sign(y, dy * SELU_SCALE, dy * (where(y.v > 0, 0, y) + SELU_SCALE * SELU_ALPHA))


@backward(FLOATS)
def softplus_grad(x: Value, dy: Value) -> Value:
    """dy * sigmoid(x)."""
    require_one_shape(x, dy)
    return left_open(dy * sigmoid(x), np.isnan(x.v))


@backward(FLOATS)
def gelu_grad(x: Value, dy: Value) -> Value:
    """dy times the derivative of gelu, in its erf form."""
    require_one_shape(x, dy)
    density = bell(x * math.sqrt(0.5)) * math.sqrt(0.125)
    return left_open(dy * (0.5 * (1 + erf(x * math.sqrt(0.5))) + x * density), np.isnan(x.v))


@op(FLOATS)
def softmax_grad(y: Value, dy: Value, *, axis: int = -1) -> Value:
    """y * (dy - sum(y * dy)) along one axis."""
    require_one_shape(y, dy)
    return y * (dy - total(y * dy, axis))


@op(FLOATS)
def log_softmax_grad(y: Value, dy: Value, *, axis: int = -1) -> Value:
    """dy - exp(y) * sum(dy) along one axis."""
    require_one_shape(y, dy)
    return dy - exp(y) * total(dy, axis)


def _by_sign(x: Value, if_positive: Value, if_negative: Operand) -> Value:
    """At 0 anything between the two will do, and at NaN, where there is no derivative, anything at all."""
    return left_open(where(above(x, 0, is_slope=True), if_positive, if_negative), np.isnan(x.v))
