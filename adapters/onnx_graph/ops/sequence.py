"""Attention, rotary embeddings, and recurrent layers that take a single step."""

from __future__ import annotations

import math
from typing import Any, Sequence

import numpy as np

from opconform.worker import Binding

from ..formulas import where
from ..graph import Value, node, node_outputs

# Our gates, in ONNX's order: i, o, f, g for an LSTM, and z, r, n for a GRU.
_GATES = {"LSTM": (0, 3, 1, 2), "GRU": (1, 0, 2)}


def _attention(
    query: Value,
    key: Value,
    value: Value,
    mask: Value | None = None,
    bias: Value | None = None,
    key_lengths: Value | None = None,
    *,
    causal: bool,
    scale: float | None,
    look_back: int | None = None,
    look_ahead: int | None = None,
    softcap: float = 0.0,
) -> Value:
    merged = mask if bias is None else bias if mask is None else where(mask, bias, -math.inf)
    inputs = [query, key, value, *([] if merged is None else [merged])]
    attributes = _scoring(query, scale, softcap, look_back, look_ahead)
    if key_lengths is None:
        return node("Attention", *inputs, is_causal=int(causal), **attributes)
    if query.graph.opset < 24:
        raise NotImplementedError("Attention has no lengths before ONNX opset 24")
    return node("Attention", query, key, value, merged, None, None, key_lengths, is_causal=int(causal), **attributes)


def _cached_attention(
    query: Value, key: Value, value: Value, *past: Value, scale: float | None, look_back: int | None, softcap: float
) -> list[Value]:
    attributes = _scoring(query, scale, softcap, look_back, None)
    return node_outputs("Attention", 3, query, key, value, None, *past, is_causal=1, **attributes)


def _scoring(query: Value, scale: float | None, softcap: float, back: int | None, ahead: int | None) -> dict[str, Any]:
    if (back, ahead) != (None, None) and query.graph.opset < 25:
        raise NotImplementedError("Attention has no window before ONNX opset 25")
    numbers = {"scale": None if scale is None else float(scale), "softcap": float(softcap) or None}
    return {**numbers, "left_window_size": back, "right_window_size": ahead}


def _rotary_embedding(x: Value, cos: Value, sin: Value, *positions: Value, interleaved: bool) -> Value:
    width = 2 * cos.shape[-1]
    partial = None if width == x.shape[-1] else width
    return node("RotaryEmbedding", x, cos, sin, *positions, interleaved=int(interleaved), rotary_embedding_dim=partial)


def _step(
    op_type: str, x: Value, states: Sequence[Value], parameters: Sequence[Value | None], **attributes: Any
) -> Any:
    """The new states. Every tensor gets a first axis of size 1, for the one step or the one direction."""
    hidden = states[0].shape[1]
    rows = tuple(gate * hidden + row for gate in _GATES[op_type] for row in range(hidden))
    ordered = [None if given is None else node("Gather", given, rows, axis=0) for given in parameters]
    biases = [*ordered[2:], None, None][:2]
    bias = None
    if any(given is not None for given in biases):
        bias = node("Concat", *(x.constant(np.zeros(len(rows))) if b is None else b for b in biases), axis=0)
    inputs = [None if v is None else v.reshape((1, *v.shape)) for v in (x, *ordered[:2], bias, None, *states)]
    _, *finals = node_outputs(op_type, 1 + len(states), *inputs, hidden_size=hidden, **attributes)
    return [final.reshape(states[0].shape) for final in finals]


OPS: dict[str, Binding] = {
    "scaled_dot_product_attention": _attention,
    "cached_attention": _cached_attention,
    "rotary_embedding": _rotary_embedding,
    "lstm_cell": lambda x, h, c, *parameters: _step("LSTM", x, [h, c], parameters),
    "gru_cell": lambda x, h, *parameters, reset_after: _step(
        "GRU", x, [h], parameters, linear_before_reset=int(reset_after)
    )[0],
}
