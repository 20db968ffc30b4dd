"""Softmax and the losses."""

from __future__ import annotations

from opconform.worker import Binding, composed

from ..formulas import broadcast, reduce, where, xlogy
from ..graph import Value, node


def _reduced(losses: Value, reduction: str) -> Value:
    return losses if reduction == "none" else reduce({"mean": "ReduceMean", "sum": "ReduceSum"}[reduction], losses)


def _weighted(losses: Value, weight: Value | None) -> Value:
    return losses if weight is None else losses * weight


def _by_index(op_type: str) -> Binding:
    def binding(
        x: Value,
        labels: Value,
        weight: Value | None = None,
        *,
        reduction: str,
        ignore_index: int | None = None,
        class_axis: int = 1,
    ) -> Value:
        if len(x.shape) < 2:
            raise NotImplementedError(f"{op_type} needs a batch")
        order = list(range(len(x.shape)))
        order.insert(1, order.pop(class_axis))
        scores = x if order == sorted(order) else node("Transpose", x, perm=order)
        given = [] if weight is None else [weight]
        return node(op_type, scores, labels, *given, ignore_index=ignore_index, reduction=reduction)

    return binding


def _softmax_cross_entropy(
    logits: Value, labels: Value, weight: Value | None = None, *, reduction: str, class_axis: int = -1
) -> Value:
    if weight is not None:
        weight = weight.reshape((*weight.shape, *[1] * (len(logits.shape[class_axis:]) - 1)))
    terms = _weighted(labels * node("LogSoftmax", logits, axis=class_axis), weight)
    return _reduced(-reduce("ReduceSum", terms, class_axis), reduction)


def _binary_cross_entropy(x: Value, labels: Value, weight: Value | None = None, *, reduction: str) -> Value:
    return _reduced(_weighted(-(xlogy(labels, x) + xlogy(1 - labels, 1 - x)), weight), reduction)


def _binary_cross_entropy_with_logits(
    logits: Value, labels: Value, weight: Value | None = None, pos_weight: Value | None = None, *, reduction: str
) -> Value:
    if pos_weight is None:
        losses = node("Softplus", logits) - logits * labels
    else:
        losses = pos_weight * labels * node("Softplus", -logits) + (1 - labels) * node("Softplus", logits)
    return _reduced(_weighted(losses, weight), reduction)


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
    "sparse_softmax_cross_entropy": _by_index("SoftmaxCrossEntropyLoss"),
    "nll_loss": _by_index("NegativeLogLikelihoodLoss"),
    "softmax_cross_entropy": composed(_softmax_cross_entropy),
    "binary_cross_entropy": composed(_binary_cross_entropy),
    "binary_cross_entropy_with_logits": composed(_binary_cross_entropy_with_logits),
    "mse_loss": composed(_mse_loss),
    "l1_loss": composed(lambda x, y, *, reduction: _reduced(node("Abs", x - y), reduction)),
    "huber_loss": composed(_huber_loss),
    "kl_div": composed(lambda x, y, *, reduction: _reduced(xlogy(y, y) - y * x, reduction)),
    "cosine_similarity": composed(_cosine_similarity),
}
