"""Activations."""

from __future__ import annotations

from typing import Any

import torch
from torch.nn import functional

from opconform.worker import Binding, composed


def softplus_threshold(x: Any) -> int:
    """Above this, softplus returns x. The default of 20 is within rounding for float32, but would show in float64."""
    return 40 if x.dtype == torch.float64 else 20


def prelu(x: Any, slope: Any, broadcast: bool = False) -> Any:
    if broadcast and slope.numel() != 1:
        raise NotImplementedError("prelu takes one slope, or one for each channel")
    return functional.prelu(x, slope.reshape(1) if broadcast and slope.ndim > 1 else slope)


OPS: dict[str, Binding] = {
    "relu": functional.relu,
    "relu6": functional.relu6,
    "leaky_relu": lambda x, alpha: functional.leaky_relu(x, alpha),
    "prelu": prelu,
    "elu": lambda x, alpha: functional.elu(x, alpha),
    "selu": functional.selu,
    "celu": lambda x, alpha: functional.celu(x, alpha),
    "gelu": functional.gelu,
    "gelu_tanh": lambda x: functional.gelu(x, approximate="tanh"),
    "swiglu": composed(lambda gate, up: functional.silu(gate) * up),
    "geglu": composed(lambda gate, up, approximate: functional.gelu(gate, approximate=approximate) * up),
    "silu": functional.silu,
    "mish": functional.mish,
    "sigmoid": torch.sigmoid,
    "log_sigmoid": functional.logsigmoid,
    "hard_sigmoid": functional.hardsigmoid,
    "hard_swish": functional.hardswish,
    "hard_tanh": lambda x, min, max: functional.hardtanh(x, min, max),
    "hard_shrink": lambda x, threshold: functional.hardshrink(x, threshold),
    "soft_shrink": lambda x, threshold: functional.softshrink(x, threshold),
    "softplus": lambda x, beta=1.0, threshold=None: functional.softplus(
        x, beta, softplus_threshold(x) if threshold is None else threshold
    ),
    "softsign": functional.softsign,
    "glu": lambda x, axis: functional.glu(x, axis),
}
