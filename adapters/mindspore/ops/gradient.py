"""The raw gradient kernels. The CPU has none for selu and gelu, and runs softmax's only in a graph."""

from __future__ import annotations

from mindspore.ops import auto_generate
from mindspore.ops.operations import _grad_ops

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "sigmoid_grad": lambda y, dy: _grad_ops.SigmoidGrad()(y, dy),
    "tanh_grad": lambda y, dy: _grad_ops.TanhGrad()(y, dy),
    "relu_grad": lambda x, dy: _grad_ops.ReluGrad()(dy, x),
    "elu_grad": lambda y, dy: _grad_ops.EluGrad()(dy, y),
    "selu_grad": lambda y, dy: _grad_ops.SeluGrad()(dy, y),
    "softplus_grad": lambda x, dy: _grad_ops.SoftplusGrad()(dy, x),
    "gelu_grad": lambda x, dy: auto_generate.GeluGradExt()(dy, x, "none"),
    "softmax_grad": lambda y, dy, axis: auto_generate.SoftmaxBackward()(dy, y, axis),
    "log_softmax_grad": lambda y, dy, axis: _grad_ops.LogSoftmaxGrad(axis)(y, dy),
}
