"""The functions behind `nn.MultiheadAttention`, `nn.LSTMCell` and `nn.GRUCell`. Those layers hold their own weights."""

from __future__ import annotations

import math
from typing import Any

import mindspore as ms
from mindspore import ops
from mindspore.nn.layer import rnn_cells
from mindspore.ops.function import nn_func

from opconform.worker import Binding, composed


def _attention(query: Any, key: Any, value: Any, mask: Any = None, bias: Any = None, *, causal: bool) -> Any:
    """The layer takes causality as a mask, and adds a mask to the scores as -inf."""
    if key.shape[1] != 1 and key.shape[1] != query.shape[1]:
        raise NotImplementedError("MultiheadAttention has no groups of heads")
    if causal:
        earlier = ops.ones((query.shape[2], key.shape[2]), ms.bool_).tril()
        mask = earlier if mask is None else ops.logical_and(mask, earlier)
    if mask is not None:
        hidden = ops.masked_fill(ops.zeros(mask.shape, query.dtype), ops.logical_not(mask), -math.inf)
        bias = hidden if bias is None else bias + hidden
    return nn_func._scaled_dot_product_attention(query, key, value, bias, 0.0, False, False, query.dtype)[0]


def _lstm_cell(x: Any, h: Any, c: Any, x_weight: Any, h_weight: Any, x_bias: Any = None, h_bias: Any = None) -> Any:
    if (x_bias is None) != (h_bias is None):
        raise NotImplementedError("LSTMCell has both biases or neither")
    return rnn_cells._lstm_cell(x, (h, c), x_weight, h_weight, x_bias, h_bias)


def _gru_cell(x: Any, h: Any, x_weight: Any, h_weight: Any, x_bias: Any = None, h_bias: Any = None) -> Any:
    if (x_bias is None) != (h_bias is None):
        raise NotImplementedError("GRUCell has both biases or neither")
    return rnn_cells._gru_cell(x, h, x_weight, h_weight, x_bias, h_bias)


OPS: dict[str, Binding] = {
    "scaled_dot_product_attention": composed(_attention, only_with=["mask"]),
    "lstm_cell": _lstm_cell,
    "gru_cell": _gru_cell,
}
