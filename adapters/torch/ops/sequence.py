"""Attention, rotary embeddings and recurrent cells."""

from __future__ import annotations

import math
from typing import Any

import torch
from torch.nn import functional

from opconform.worker import Binding, composed


def window(query: Any, key: Any, lengths: Any, back: int | None, ahead: int | None) -> Any:
    own, at = torch.arange(query.shape[2], device=key.device)[:, None], torch.arange(key.shape[2], device=key.device)
    filled = key.shape[2] if lengths is None else lengths.reshape(-1, 1, 1, 1)
    own, seen = own if lengths is None else own + filled - query.shape[2], at < filled
    seen = seen if back is None else seen & (at >= own - back)
    return seen if ahead is None else seen & (at <= own + ahead)


def attention(
    query: Any,
    key: Any,
    value: Any,
    mask: Any = None,
    bias: Any = None,
    key_lengths: Any = None,
    *,
    causal: bool,
    scale: float | None,
    look_back: int | None = None,
    look_ahead: int | None = None,
) -> Any:
    """PyTorch takes one of a mask, a bias and `is_causal`, so its users merge them, and windows and lengths too."""
    if key_lengths is not None or look_back is not None or look_ahead is not None:
        near = window(query, key, key_lengths, look_back, 0 if causal else look_ahead)
        mask, causal = near if mask is None else mask & near, False
    if causal and (mask is not None or bias is not None):
        earlier = torch.ones(query.shape[2], key.shape[2], dtype=torch.bool, device=query.device).tril()
        mask, causal = earlier if mask is None else mask & earlier, False
    merged = mask if bias is None else bias if mask is None else torch.where(mask, bias, -math.inf)
    grouped = {"enable_gqa": True} if query.shape[1] != key.shape[1] else {}
    return functional.scaled_dot_product_attention(query, key, value, merged, is_causal=causal, scale=scale, **grouped)


def cached_attention(
    query: Any, key: Any, value: Any, past_key: Any, past_value: Any, *, scale: float | None, look_back: int | None
) -> Any:
    keys, values = torch.cat([past_key, key], 2), torch.cat([past_value, value], 2)
    lengths = torch.full([1], keys.shape[2], device=key.device)
    return (
        attention(query, keys, values, None, None, lengths, causal=True, scale=scale, look_back=look_back),
        keys,
        values,
    )


def rotary_embedding(x: Any, cos: Any, sin: Any, positions: Any = None, *, interleaved: bool) -> Any:
    """The op behind `torch.onnx.ops.rotary_embedding`, a wrapper that dynamo does not trace."""
    import torch.onnx.ops  # registers it; slow to import

    op, width = torch.ops.onnx.RotaryEmbedding.opset23, 2 * cos.shape[-1]
    return op(x, cos, sin, positions, interleaved=interleaved, rotary_embedding_dim=width)


OPS: dict[str, Binding] = {
    "scaled_dot_product_attention": composed(attention, only_with=["mask", "key_lengths", "look_back", "look_ahead"]),
    **({"rotary_embedding": rotary_embedding} if torch.__version__ >= "2.8" else {}),
    "cached_attention": composed(cached_attention),
    "lstm_cell": lambda x, h, c, *parameters: torch.lstm_cell(x, (h, c), *parameters),
    "gru_cell": lambda x, h, *parameters: torch.gru_cell(x, h, *parameters),
}
