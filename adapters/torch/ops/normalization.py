"""Normalisation."""

from __future__ import annotations

from torch.nn import functional

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "layer_norm": lambda x, weight=None, bias=None, *, axis, eps: functional.layer_norm(
        x, x.shape[axis:], weight, bias, eps
    ),
    "rms_norm": lambda x, weight=None, *, axis, eps: functional.rms_norm(x, x.shape[axis:], weight, eps),
    "batch_norm": lambda x, mean, variance, weight, bias, eps: functional.batch_norm(
        x, mean, variance, weight, bias, eps=eps
    ),
    "batch_norm_training": lambda x, weight, bias, eps: functional.batch_norm(
        x, None, None, weight, bias, training=True, eps=eps
    ),
    "group_norm": lambda x, weight, bias, groups, eps: functional.group_norm(x, groups, weight, bias, eps),
    "instance_norm": lambda x, weight, bias, eps: functional.instance_norm(x, weight=weight, bias=bias, eps=eps),
    "l2_normalize": lambda x, axis, eps: functional.normalize(x, dim=axis, eps=eps),
    "local_response_norm": lambda x, size, alpha, beta, bias: functional.local_response_norm(
        x, size, alpha, beta, bias
    ),
}
