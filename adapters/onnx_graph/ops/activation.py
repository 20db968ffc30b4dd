"""Activation functions."""

from __future__ import annotations

from opconform.worker import Binding, composed

from ..formulas import per_channel
from ..graph import Value, node, node_outputs


def _glu(x: Value, *, axis: int) -> Value:
    half = x.shape[axis] // 2
    linear, gate = node_outputs("Split", 2, x, (half, half), axis=axis)
    return linear * node("Sigmoid", gate)


def _softplus(x: Value, *, beta: float = 1.0, threshold: float | None = None) -> Value:
    """As exporters write it: ONNX's has no attributes."""
    scaled = x if beta == 1 else x * beta
    y = node("Softplus", x) if beta == 1 else node("Softplus", scaled) / beta
    return y if threshold is None else node("Where", scaled > threshold, x, y)


OPS: dict[str, Binding] = {
    "relu": lambda x: node("Relu", x),
    "relu6": lambda x: node("Clip", x, 0, 6),
    "leaky_relu": lambda x, *, alpha: node("LeakyRelu", x, alpha=float(alpha)),
    "prelu": lambda x, slope, *, broadcast=False: node("PRelu", x, slope if broadcast else per_channel(slope, x)),
    "elu": lambda x, *, alpha: node("Elu", x, alpha=float(alpha)),
    "selu": lambda x: node("Selu", x),
    "celu": lambda x, *, alpha: node("Celu", x, alpha=float(alpha)),
    "gelu": lambda x: node("Gelu", x),
    "gelu_tanh": lambda x: node("Gelu", x, approximate="tanh"),
    "mish": lambda x: node("Mish", x),
    "sigmoid": lambda x: node("Sigmoid", x),
    "hard_sigmoid": lambda x: node("HardSigmoid", x, alpha=1 / 6, beta=0.5),
    "hard_swish": lambda x: node("HardSwish", x),
    "hard_tanh": lambda x, *, min, max: node("Clip", x, min, max),
    "hard_shrink": lambda x, *, threshold: node("Shrink", x, lambd=float(threshold)),
    "soft_shrink": lambda x, *, threshold: node("Shrink", x, lambd=float(threshold), bias=float(threshold)),
    "softplus": _softplus,
    "softsign": lambda x: node("Softsign", x),
    "log_sigmoid": composed(lambda x: -node("Softplus", -x)),
    "swiglu": lambda gate, up: node("SwiGLU", gate, up),
    "geglu": lambda gate, up, *, approximate: node("GeGLU", gate, up, approximate=approximate),
    "silu": lambda x: node("Swish", x),
    "glu": composed(_glu),
}
