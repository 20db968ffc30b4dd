"""ATen's backward kernels, which take the incoming gradient first."""

from __future__ import annotations

from typing import Any

import torch

from opconform.worker import Binding

from .activation import softplus_threshold

SELU_ALPHA = 1.6732632423543772
SELU_SCALE = 1.0507009873554805


def conjugated(y: Any) -> Any:
    """ATen's kernels conjugate the derivative and these ops do not, so conjugating y first cancels that."""
    return torch.conj_physical(y) if y.is_complex() else y


OPS: dict[str, Binding] = {
    "sigmoid_grad": lambda y, dy: torch.ops.aten.sigmoid_backward(dy, conjugated(y)),
    "tanh_grad": lambda y, dy: torch.ops.aten.tanh_backward(dy, conjugated(y)),
    "relu_grad": lambda x, dy: torch.ops.aten.threshold_backward(dy, x, 0),
    "elu_grad": lambda y, dy: torch.ops.aten.elu_backward(dy, 1, 1, 1, True, y),
    "selu_grad": lambda y, dy: torch.ops.aten.elu_backward(dy, SELU_ALPHA, SELU_SCALE, 1, True, y),
    "softplus_grad": lambda x, dy: torch.ops.aten.softplus_backward(dy, x, 1, softplus_threshold(x)),
    "gelu_grad": lambda x, dy: torch.ops.aten.gelu_backward(dy, x),
    "softmax_grad": lambda y, dy, axis: torch.ops.aten._softmax_backward_data(dy, y, axis, y.dtype),
    "log_softmax_grad": lambda y, dy, axis: torch.ops.aten._log_softmax_backward_data(dy, y, axis, y.dtype),
}
