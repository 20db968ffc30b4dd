"""Softmax and the losses."""

from __future__ import annotations

from opconform.worker import Binding, composed

from ..formulas import broadcast, reduce, where, xlogy
from ..graph import Value, node


def _reduced(losses: Value, reduction: str) -> Value:
    return losses if reduction == "none" else reduce({"mean": "ReduceMean", "sum": "ReduceSum"}[reduction], losses)


def _softmax_cross_entropy(logits: Value, labels: Value, *, reduction: str) -> Value:
    return _reduced(-reduce("ReduceSum", labels * node("LogSoftmax", logits, axis=-1), -1), reduction)


def _binary_cross_entropy(x: Value, labels: Value, *, reduction: str) -> Value:
    return _reduced(-(xlogy(labels, x) + xlogy(1 - labels, 1 - x)), reduction)


def _binary_cross_entropy_with_logits(logits: Value, labels: Value, *, reduction: str) -> Value:
    return _reduced(node("Softplus", logits) - logits * labels, reduction)


def _mse_loss(x: Value, y: Value, *, reduction: str) -> Value:
    difference = x - y
    return _reduced(difference * difference, reduction)


def _huber_loss(x: Value, y: Value, *, delta: float, reduction: str) -> Value:
    distance = node("Abs", x - y)
    return _reduced(where(distance < delta, 0.5 * distance * distance, delta * (distance - 0.5 * delta)), reduction)


def _cosine_similarity(x: Value, y: Value, *, axis: int, eps: float) -> Value:
    x, y = (side / node("Max", reduce("ReduceL2", side, axis, keepdims=True), eps) for side in broadcast(x, y))
    return reduce("ReduceSum", x * y, axis)


OPS: dict[str, Binding] = {
    "softmax": lambda x, *, axis: node("Softmax", x, axis=axis),
    "log_softmax": lambda x, *, axis: node("LogSoftmax", x, axis=axis),
    "sparse_softmax_cross_entropy": lambda logits, labels, *, reduction: node(
        "SoftmaxCrossEntropyLoss", logits, labels, reduction=reduction
    ),
    "nll_loss": lambda x, labels, *, ignore_index, reduction: node(
        "NegativeLogLikelihoodLoss", x, labels, ignore_index=ignore_index, reduction=reduction
    ),
    "softmax_cross_entropy": composed(_softmax_cross_entropy),
    "binary_cross_entropy": composed(_binary_cross_entropy),
    "binary_cross_entropy_with_logits": composed(_binary_cross_entropy_with_logits),
    "mse_loss": composed(_mse_loss),
    "l1_loss": composed(lambda x, y, *, reduction: _reduced(node("Abs", x - y), reduction)),
    "huber_loss": composed(_huber_loss),
    "kl_div": composed(lambda x, y, *, reduction: _reduced(xlogy(y, y) - y * x, reduction)),
    "cosine_similarity": composed(_cosine_similarity),
}
