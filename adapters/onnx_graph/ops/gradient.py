"""Gradient ops. ONNX has none, so each is the formula that an exported training graph would hold."""

from __future__ import annotations

import math

from opconform.worker import Binding, composed

from ..formulas import reduce, where
from ..graph import Value, node

_SELU_SCALE = 1.0507009873554805
_SELU_ALPHA = 1.6732632423543772


def _gelu_grad(x: Value, dy: Value) -> Value:
    cumulative = 0.5 * (1 + node("Erf", x * math.sqrt(0.5)))
    density = node("Exp", -0.5 * x * x) / math.sqrt(2 * math.pi)
    return dy * (cumulative + x * density)


def _total(x: Value, axis: int) -> Value:
    return reduce("ReduceSum", x, axis, keepdims=True)


OPS: dict[str, Binding] = {
    "sigmoid_grad": composed(lambda y, dy: dy * y * (1 - y)),
    "tanh_grad": composed(lambda y, dy: dy * (1 - y * y)),
    "relu_grad": composed(lambda x, dy: where(x > 0, dy, 0)),
    "elu_grad": composed(lambda y, dy: where(y > 0, dy, dy * (y + 1))),
    "selu_grad": composed(lambda y, dy: dy * where(y > 0, _SELU_SCALE, y + _SELU_SCALE * _SELU_ALPHA)),
    "softplus_grad": composed(lambda x, dy: dy * node("Sigmoid", x)),
    "gelu_grad": composed(_gelu_grad),
    "softmax_grad": composed(lambda y, dy, *, axis: y * (dy - _total(y * dy, axis))),
    "log_softmax_grad": composed(lambda y, dy, *, axis: dy - node("Exp", y) * _total(dy, axis)),
}
