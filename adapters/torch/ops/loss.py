"""Softmax and losses."""

from __future__ import annotations

from torch.nn import functional

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "softmax": lambda x, axis: functional.softmax(x, axis),
    "log_softmax": lambda x, axis: functional.log_softmax(x, axis),
    "softmax_cross_entropy": lambda x, labels, reduction: functional.cross_entropy(x, labels, reduction=reduction),
    "sparse_softmax_cross_entropy": lambda x, labels, reduction: functional.cross_entropy(
        x, labels, reduction=reduction
    ),
    "nll_loss": lambda x, labels, reduction, ignore_index: functional.nll_loss(
        x, labels, ignore_index=ignore_index, reduction=reduction
    ),
    "binary_cross_entropy": lambda x, labels, reduction: functional.binary_cross_entropy(
        x, labels, reduction=reduction
    ),
    "binary_cross_entropy_with_logits": lambda x, labels, reduction: functional.binary_cross_entropy_with_logits(
        x, labels, reduction=reduction
    ),
    "mse_loss": lambda x, y, reduction: functional.mse_loss(x, y, reduction=reduction),
    "l1_loss": lambda x, y, reduction: functional.l1_loss(x, y, reduction=reduction),
    "huber_loss": lambda x, y, reduction, delta: functional.huber_loss(x, y, reduction=reduction, delta=delta),
    "kl_div": lambda x, y, reduction: functional.kl_div(x, y, reduction=reduction),
    "cosine_similarity": lambda x, y, axis, eps: functional.cosine_similarity(x, y, axis, eps),
}
