"""Softmax and the losses."""

from __future__ import annotations

from typing import Any

from mindspore import ops

from opconform.worker import Binding


def _classes_second(x: Any, class_axis: int) -> Any:
    return x if class_axis == 1 or x.ndim == 1 else ops.movedim(x, class_axis, 1)


def _softmax_cross_entropy(x: Any, labels: Any, weight: Any = None, *, reduction: str, class_axis: int = 1) -> Any:
    logits, shares = _classes_second(x, class_axis), _classes_second(labels, class_axis)
    return ops.cross_entropy(logits, shares, weight, reduction=reduction)


def _sparse_softmax_cross_entropy(
    x: Any, labels: Any, weight: Any = None, *, reduction: str, ignore_index: int = -100, class_axis: int = 1
) -> Any:
    return ops.cross_entropy(_classes_second(x, class_axis), labels, weight, ignore_index, reduction)


def _nll_loss(
    x: Any, labels: Any, weight: Any = None, *, ignore_index: int, reduction: str, class_axis: int = 1
) -> Any:
    return ops.nll_loss(_classes_second(x, class_axis), labels, weight, ignore_index, reduction)


OPS: dict[str, Binding] = {
    "softmax": lambda x, axis: ops.softmax(x, axis),
    "log_softmax": lambda x, axis: ops.log_softmax(x, axis),
    "softmax_cross_entropy": _softmax_cross_entropy,
    "sparse_softmax_cross_entropy": _sparse_softmax_cross_entropy,
    "nll_loss": _nll_loss,
    "binary_cross_entropy": lambda x, labels, weight=None, reduction="mean": ops.binary_cross_entropy(
        x, labels, weight, reduction
    ),
    "binary_cross_entropy_with_logits": lambda x, labels, weight=None, pos_weight=None, reduction="mean": (
        ops.binary_cross_entropy_with_logits(x, labels, weight, pos_weight, reduction)
    ),
    "mse_loss": lambda x, y, reduction: ops.mse_loss(x, y, reduction),
    "l1_loss": lambda x, y, reduction: ops.l1_loss(x, y, reduction),
    "huber_loss": lambda x, y, delta, reduction: ops.huber_loss(x, y, reduction, delta),
    "kl_div": lambda x, y, reduction: ops.kl_div(x, y, reduction),
    "cosine_similarity": lambda x, y, axis, eps: ops.cosine_similarity(x, y, axis, eps),
}
