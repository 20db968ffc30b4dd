"""Normalisations."""

from __future__ import annotations

from typing import Any

from mindspore import ops

from opconform.worker import Binding, composed


def _layer_norm(x: Any, weight: Any = None, bias: Any = None, *, axis: int, eps: float) -> Any:
    """The primitive behind `nn.LayerNorm`, since `ops.layer_norm` has no CPU kernel."""
    weight = ops.ones(x.shape[axis:], x.dtype) if weight is None else weight
    bias = ops.zeros(x.shape[axis:], x.dtype) if bias is None else bias
    return ops.LayerNorm(axis % x.ndim, axis % x.ndim, eps)(x, weight, bias)[0]


def _rms_norm(x: Any, weight: Any = None, *, axis: int, eps: float) -> Any:
    return ops.rms_norm(x, ops.ones(x.shape[axis:], x.dtype) if weight is None else weight, eps)[0]


def _batch_norm_training(x: Any, weight: Any, bias: Any, *, eps: float) -> Any:
    return ops.batch_norm(x, ops.zeros_like(bias), ops.ones_like(weight), weight, bias, training=True, eps=eps)


OPS: dict[str, Binding] = {
    "layer_norm": _layer_norm,
    "rms_norm": _rms_norm,
    "batch_norm": lambda x, mean, variance, weight, bias, eps: ops.batch_norm(x, mean, variance, weight, bias, eps=eps),
    "batch_norm_training": _batch_norm_training,
    "group_norm": lambda x, weight, bias, groups, eps: ops.group_norm(x, groups, weight, bias, eps),
    # `nn.InstanceNorm2d` has only a GPU kernel.
    "instance_norm": composed(lambda x, weight, bias, eps: ops.group_norm(x, x.shape[1], weight, bias, eps)),
    # Its epsilon bounds the sum of squares.
    "l2_normalize": lambda x, axis, eps: ops.L2Normalize(axis, eps * eps)(x),
    "local_response_norm": lambda x, size, alpha, beta, bias: ops.lrn(x, size // 2, bias, alpha / size, beta),
}
