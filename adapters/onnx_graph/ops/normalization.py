"""Normalisations, with channels on axis 1."""

from __future__ import annotations

import numpy as np

from opconform.worker import Binding, composed

from ..formulas import reduce
from ..graph import Value, node, node_outputs
from ..schemas import ELEMENT_TYPES


def _statistics(x: Value) -> dict[str, int]:
    """ONNX computes means and variances in float32, even of float64, unless it is asked not to."""
    return {"stash_type": ELEMENT_TYPES["float64"]} if x.dtype == "float64" else {}


def _scale(x: Value, weight: Value | None, axis: int) -> Value:
    return x.constant(np.ones(x.shape[axis:])) if weight is None else weight


def _layer_norm(x: Value, weight: Value | None = None, bias: Value | None = None, *, axis: int, eps: float) -> Value:
    inputs = [x, _scale(x, weight, axis), *([] if bias is None else [bias])]
    return node("LayerNormalization", *inputs, axis=axis, epsilon=float(eps), **_statistics(x))


def _rms_norm(x: Value, weight: Value | None = None, *, axis: int, eps: float) -> Value:
    return node("RMSNormalization", x, _scale(x, weight, axis), axis=axis, epsilon=float(eps), **_statistics(x))


def _batch_norm_training(x: Value, weight: Value, bias: Value, *, eps: float) -> Value:
    running = [x.constant(np.full(weight.shape, start)) for start in (0, 1)]
    return node_outputs("BatchNormalization", 3, x, weight, bias, *running, epsilon=float(eps), training_mode=1)[0]


OPS: dict[str, Binding] = {
    "layer_norm": _layer_norm,
    "rms_norm": _rms_norm,
    "batch_norm": lambda x, mean, variance, weight, bias, *, eps: node(
        "BatchNormalization", x, weight, bias, mean, variance, epsilon=float(eps)
    ),
    "batch_norm_training": _batch_norm_training,
    "group_norm": lambda x, weight, bias, *, groups, eps: node(
        "GroupNormalization", x, weight, bias, num_groups=groups, epsilon=float(eps), **_statistics(x)
    ),
    "instance_norm": lambda x, weight, bias, *, eps: node("InstanceNormalization", x, weight, bias, epsilon=float(eps)),
    "local_response_norm": lambda x, *, size, alpha, beta, bias: node(
        "LRN", x, size=size, alpha=float(alpha), beta=float(beta), bias=float(bias)
    ),
    # LpNormalization has no eps.
    "l2_normalize": composed(lambda x, *, axis, eps: x / node("Max", reduce("ReduceL2", x, axis, keepdims=True), eps)),
}
