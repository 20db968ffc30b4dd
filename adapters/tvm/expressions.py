"""The bindings of mode `te`: tensor expressions, from TOPI where it has the op."""

from __future__ import annotations

import math
from typing import Any

from tvm import te, topi

from opconform.worker import Binding

_SELU_SCALE = 1.0507009873554805
_SELU_ALPHA = 1.6732632423543772


def _softplus(x: Any) -> Any:
    # Above these thresholds the result rounds to x, and below them exp(x) does not overflow.
    return topi.nn.softplus(x, beta=1.0, threshold=10.0 if x.dtype == "float16" else 40.0)


def _selu(x: Any) -> Any:
    one, scale, alpha = (te.const(value, x.dtype) for value in (1, _SELU_SCALE, _SELU_ALPHA))

    def element(*at: Any) -> Any:
        return scale * te.if_then_else(x(*at) > te.const(0, x.dtype), x(*at), alpha * (te.exp(x(*at)) - one))

    return te.compute(x.shape, element, name="selu")


def _softmax_cross_entropy(logits: Any, labels: Any, *, reduction: str) -> Any:
    losses = topi.negative(topi.sum(labels * topi.nn.log_softmax(logits), axis=1))
    if reduction == "none":
        return losses
    rows = math.prod(int(size) for size in losses.shape)
    return topi.sum(losses) / te.const(rows, losses.dtype) if reduction == "mean" else topi.sum(losses)


EXPRESSIONS: dict[str, Binding] = {
    "sigmoid": topi.sigmoid,
    "sigmoid_grad": lambda y, dy: dy * y * topi.subtract(te.const(1, y.dtype), y),
    "softplus": _softplus,
    "selu": _selu,
    "softmax": lambda x, *, axis: topi.nn.softmax(x, axis),
    "softmax_cross_entropy": _softmax_cross_entropy,
}
