"""Softmax and the losses."""

from __future__ import annotations

from mindspore import ops

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "softmax": lambda x, axis: ops.softmax(x, axis),
    "log_softmax": lambda x, axis: ops.log_softmax(x, axis),
    "softmax_cross_entropy": lambda logits, labels, reduction: ops.cross_entropy(logits, labels, reduction=reduction),
    "sparse_softmax_cross_entropy": lambda x, labels, reduction: ops.cross_entropy(x, labels, reduction=reduction),
    "nll_loss": lambda x, labels, ignore_index, reduction: ops.nll_loss(x, labels, None, ignore_index, reduction),
    "binary_cross_entropy": lambda x, labels, reduction: ops.binary_cross_entropy(x, labels, None, reduction),
    "binary_cross_entropy_with_logits": lambda logits, labels, reduction: ops.binary_cross_entropy_with_logits(
        logits, labels, reduction=reduction
    ),
    "mse_loss": lambda x, y, reduction: ops.mse_loss(x, y, reduction),
    "l1_loss": lambda x, y, reduction: ops.l1_loss(x, y, reduction),
    "huber_loss": lambda x, y, delta, reduction: ops.huber_loss(x, y, reduction, delta),
    "kl_div": lambda x, y, reduction: ops.kl_div(x, y, reduction),
    "cosine_similarity": lambda x, y, axis, eps: ops.cosine_similarity(x, y, axis, eps),
}
