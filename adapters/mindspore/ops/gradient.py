"""The raw gradient kernels. The CPU has none for selu and gelu, and runs softmax's only in a graph."""

from __future__ import annotations

from typing import Any

from mindspore import ops
from mindspore.ops import auto_generate
from mindspore.ops.operations import _grad_ops

from opconform.worker import Binding


def _sigmoid_grad(y: Any, dy: Any) -> Any:
    """This kernel, unlike TanhGrad, conjugates the derivative. The op does not, and conjugating y cancels that."""
    return _grad_ops.SigmoidGrad()(ops.conj(y) if ops.is_complex(y) else y, dy)


OPS: dict[str, Binding] = {
    "sigmoid_grad": _sigmoid_grad,
    "tanh_grad": lambda y, dy: _grad_ops.TanhGrad()(y, dy),
    "relu_grad": lambda x, dy: _grad_ops.ReluGrad()(dy, x),
    "elu_grad": lambda y, dy: _grad_ops.EluGrad()(dy, y),
    "selu_grad": lambda y, dy: _grad_ops.SeluGrad()(dy, y),
    "softplus_grad": lambda x, dy: _grad_ops.SoftplusGrad()(dy, x),
    "gelu_grad": lambda x, dy: auto_generate.GeluGradExt()(dy, x, "none"),
    "softmax_grad": lambda y, dy, axis: auto_generate.SoftmaxBackward()(dy, y, axis),
    "log_softmax_grad": lambda y, dy, axis: _grad_ops.LogSoftmaxGrad(axis)(y, dy),
}
