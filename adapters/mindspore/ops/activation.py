"""Activations."""

from __future__ import annotations

import math
from typing import Any

from mindspore import ops

from opconform.worker import Binding


def _softplus(x: Any, beta: float = 1.0, threshold: float | None = None) -> Any:
    """`ops.softplus` wraps the primitive in a threshold."""
    if threshold is None:
        return ops.Softplus()(x) if beta == 1 else ops.softplus(x, beta, math.inf)
    return ops.softplus(x, beta, threshold)


def _prelu(x: Any, slope: Any, broadcast: bool = False) -> Any:
    if broadcast and slope.size != 1:
        raise NotImplementedError("prelu takes one slope, or one for each channel")
    return ops.prelu(x, ops.reshape(slope, (1,)) if broadcast else slope)


OPS: dict[str, Binding] = {
    "relu": ops.relu,
    "relu6": ops.relu6,
    "selu": ops.selu,
    "gelu": ops.gelu,
    "gelu_tanh": lambda x: ops.gelu(x, approximate="tanh"),
    "silu": ops.silu,
    "mish": ops.mish,
    "sigmoid": ops.sigmoid,
    "log_sigmoid": ops.logsigmoid,
    "hard_sigmoid": ops.hardsigmoid,
    "hard_swish": ops.hardswish,
    "softplus": _softplus,
    "softsign": ops.softsign,
    "leaky_relu": lambda x, alpha: ops.leaky_relu(x, alpha),
    "prelu": _prelu,
    # `ops.elu` supports no other alpha than 1.
    "elu": lambda x: ops.elu(x),
    "celu": lambda x, alpha: ops.celu(x, float(alpha)),
    "hard_tanh": lambda x, min, max: ops.hardtanh(x, min, max),
    "hard_shrink": lambda x, threshold: ops.hardshrink(x, threshold),
    "soft_shrink": lambda x, threshold: ops.softshrink(x, threshold),
    "glu": lambda x, axis: ops.glu(x, axis),
}
