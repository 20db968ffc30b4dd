"""Activations."""

from __future__ import annotations

from mindspore import ops

from opconform.worker import Binding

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
    # The primitive, since `ops.softplus` wraps it in a threshold.
    "softplus": lambda x: ops.Softplus()(x),
    "softsign": ops.softsign,
    "leaky_relu": lambda x, alpha: ops.leaky_relu(x, alpha),
    "prelu": ops.prelu,
    # `ops.elu` supports no other alpha than 1.
    "elu": lambda x: ops.elu(x),
    "celu": lambda x, alpha: ops.celu(x, float(alpha)),
    "hard_tanh": lambda x, min, max: ops.hardtanh(x, min, max),
    "hard_shrink": lambda x, threshold: ops.hardshrink(x, threshold),
    "soft_shrink": lambda x, threshold: ops.softshrink(x, threshold),
    "glu": lambda x, axis: ops.glu(x, axis),
}
