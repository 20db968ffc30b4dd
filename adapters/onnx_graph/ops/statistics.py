"""Batch normalisation with its running statistics."""

from __future__ import annotations

from opconform.worker import Binding

from ..graph import Value, node, node_outputs


def _batch_norm_with_state(
    x: Value,
    mean: Value,
    variance: Value,
    weight: Value,
    bias: Value,
    *,
    eps: float,
    momentum: float,
    correction: int,
    training: bool,
) -> list[Value]:
    """ONNX's momentum is the share that stays."""
    inputs = (x, weight, bias, mean, variance)
    if not training:
        return [node("BatchNormalization", *inputs, epsilon=float(eps)), mean, variance]
    if correction:
        raise NotImplementedError("ONNX's running variance is biased")
    return node_outputs("BatchNormalization", 3, *inputs, epsilon=float(eps), momentum=1.0 - momentum, training_mode=1)


OPS: dict[str, Binding] = {"batch_norm_with_state": _batch_norm_with_state}
