"""Softmax and losses."""

from __future__ import annotations

from typing import Any

from torch.nn import functional

from opconform.worker import Binding


def classes_second(x: Any, class_axis: int | None) -> Any:
    return x if class_axis in (None, 1) or x.ndim == 1 else x.movedim(class_axis, 1)


def softmax_cross_entropy(
    x: Any, labels: Any, weight: Any = None, *, reduction: str, class_axis: int | None = None
) -> Any:
    logits, shares = classes_second(x, class_axis), classes_second(labels, class_axis)
    return functional.cross_entropy(logits, shares, weight, reduction=reduction)


def sparse_softmax_cross_entropy(
    x: Any, labels: Any, weight: Any = None, *, reduction: str, ignore_index: int = -100, class_axis: int | None = None
) -> Any:
    logits = classes_second(x, class_axis)
    return functional.cross_entropy(logits, labels, weight, ignore_index=ignore_index, reduction=reduction)


OPS: dict[str, Binding] = {
    "softmax": lambda x, axis: functional.softmax(x, axis),
    "log_softmax": lambda x, axis: functional.log_softmax(x, axis),
    "softmax_cross_entropy": softmax_cross_entropy,
    "sparse_softmax_cross_entropy": sparse_softmax_cross_entropy,
    "nll_loss": lambda x, labels, weight=None, *, reduction, ignore_index, class_axis=None: functional.nll_loss(
        classes_second(x, class_axis), labels, weight, ignore_index=ignore_index, reduction=reduction
    ),
    "binary_cross_entropy": lambda x, labels, weight=None, *, reduction: functional.binary_cross_entropy(
        x, labels, weight, reduction=reduction
    ),
    "binary_cross_entropy_with_logits": lambda x, labels, weight=None, pos_weight=None, *, reduction: (
        functional.binary_cross_entropy_with_logits(x, labels, weight, reduction=reduction, pos_weight=pos_weight)
    ),
    "mse_loss": lambda x, y, reduction: functional.mse_loss(x, y, reduction=reduction),
    "l1_loss": lambda x, y, reduction: functional.l1_loss(x, y, reduction=reduction),
    "huber_loss": lambda x, y, reduction, delta: functional.huber_loss(x, y, reduction=reduction, delta=delta),
    "kl_div": lambda x, y, reduction: functional.kl_div(x, y, reduction=reduction),
    "cosine_similarity": lambda x, y, axis, eps: functional.cosine_similarity(x, y, axis, eps),
}
