"""Activations."""

from __future__ import annotations

from jax import nn

from opconform.worker import Binding, composed

from .normalization import per_channel

OPS: dict[str, Binding] = {
    "relu": nn.relu,
    "relu6": nn.relu6,
    "leaky_relu": lambda x, alpha: nn.leaky_relu(x, alpha),
    "prelu": lambda x, slope, broadcast=False: nn.leaky_relu(x, slope if broadcast else per_channel(slope, x)),
    "elu": lambda x, alpha: nn.elu(x, alpha),
    "selu": nn.selu,
    "celu": lambda x, alpha: nn.celu(x, alpha),
    "gelu": lambda x: nn.gelu(x, approximate=False),
    "gelu_tanh": lambda x: nn.gelu(x, approximate=True),
    "swiglu": composed(lambda gate, up: nn.silu(gate) * up),
    "geglu": composed(lambda gate, up, approximate: nn.gelu(gate, approximate == "tanh") * up),
    "silu": nn.silu,
    "mish": nn.mish,
    "sigmoid": nn.sigmoid,
    "log_sigmoid": nn.log_sigmoid,
    "hard_sigmoid": nn.hard_sigmoid,
    "hard_swish": nn.hard_swish,
    "hard_tanh": nn.hard_tanh,
    "softplus": nn.softplus,
    "softsign": nn.soft_sign,
    "glu": lambda x, axis: nn.glu(x, axis),
}
