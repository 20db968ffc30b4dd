"""Layers that carry a state from one call to the next."""

from __future__ import annotations

from typing import Any

import numpy as np

from opconform.worker import Binding

from ..graph import Value, node, node_outputs

_RULES = ("linear", "gated", "delta", "gated_delta")


def _rnn_cell(x: Value, h: Value, x_weight: Value, h_weight: Value, *biases: Any, activation: str) -> Value:
    """Every tensor gets a first axis of size 1, for the one step or the one direction."""
    bias = None
    if any(given is not None for given in biases):
        both = (x.constant(np.zeros(h.shape[1])) if it is None else it for it in (*biases, None)[:2])
        bias = node("Concat", *both, axis=0)
    inputs = [None if it is None else it.reshape((1, *it.shape)) for it in (x, x_weight, h_weight, bias, None, h)]
    return node_outputs("RNN", 2, *inputs, hidden_size=h.shape[1], activations=[activation.title()])[1].reshape(h.shape)


def packed_attention(
    query: Value, key: Value, value: Value, *optional: Value | None, scale: float | None
) -> tuple[list[Value | None], dict[str, Any]]:
    """The inputs and attributes of LinearAttention, which has the heads and their features along one axis."""
    state, decay, beta = (*optional, None, None, None)[:3]
    query_heads, key_heads, value_heads = (it.shape[2] for it in (query, key, value))
    attributes = {
        "q_num_heads": query_heads,
        "kv_num_heads": key_heads,
        "update_rule": _RULES[(decay is not None) + 2 * (beta is not None)],
        "scale": None if scale is None else float(scale),
        **({} if value_heads == key_heads else {"v_num_heads": value_heads}),
    }

    def packed(x: Value) -> Value:
        return x.reshape((*x.shape[:2], x.shape[2] * x.shape[3]))

    return [*map(packed, (query, key, value)), state, None if decay is None else packed(decay), beta], attributes


def _linear_attention(query: Value, key: Value, value: Value, *optional: Any, scale: float | None) -> list[Value]:
    inputs, attributes = packed_attention(query, key, value, *optional, scale=scale)
    y, state = node_outputs("LinearAttention", 2, *inputs, **attributes)
    return [y.reshape((*query.shape[:2], max(query.shape[2], value.shape[2]), value.shape[3])), state]


OPS: dict[str, Binding] = {
    "rnn_cell": _rnn_cell,
    "causal_conv1d": lambda *inputs, dilation, activation: node_outputs(
        "CausalConvWithState", 2, *inputs, dilation=dilation, activation=activation
    ),
    "linear_attention": _linear_attention,
}
