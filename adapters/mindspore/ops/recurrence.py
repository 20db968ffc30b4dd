"""The functions behind `nn.RNNCell`, which holds its own weights."""

from __future__ import annotations

from typing import Any

from mindspore.nn.layer import rnn_cells

from opconform.worker import Binding


def _rnn_cell(
    x: Any, h: Any, x_weight: Any, h_weight: Any, x_bias: Any = None, h_bias: Any = None, *, activation: str
) -> Any:
    if (x_bias is None) != (h_bias is None):
        raise NotImplementedError("RNNCell has both biases or neither")
    cell = rnn_cells._rnn_tanh_cell if activation == "tanh" else rnn_cells._rnn_relu_cell
    return cell(x, h, x_weight, h_weight, x_bias, h_bias)


OPS: dict[str, Binding] = {"rnn_cell": _rnn_cell}
