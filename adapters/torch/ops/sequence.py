"""Attention, rotary embeddings and recurrent cells."""

from __future__ import annotations

import math
from typing import Any

import torch
from torch.nn import functional

from opconform.worker import Binding


def attention(
    query: Any, key: Any, value: Any, mask: Any = None, bias: Any = None, *, causal: bool, scale: float | None
) -> Any:
    """PyTorch takes one of a mask, a bias and `is_causal`, so its users merge them."""
    if causal and (mask is not None or bias is not None):
        earlier = torch.ones(query.shape[2], key.shape[2], dtype=torch.bool, device=query.device).tril()
        mask, causal = earlier if mask is None else mask & earlier, False
    merged = mask if bias is None else bias if mask is None else torch.where(mask, bias, -math.inf)
    grouped = {"enable_gqa": True} if query.shape[1] != key.shape[1] else {}
    return functional.scaled_dot_product_attention(query, key, value, merged, is_causal=causal, scale=scale, **grouped)


def rotary_embedding(x: Any, cos: Any, sin: Any, positions: Any = None, *, interleaved: bool) -> Any:
    """The op behind `torch.onnx.ops.rotary_embedding`, a wrapper that dynamo does not trace."""
    import torch.onnx.ops  # registers it; slow to import

    op, width = torch.ops.onnx.RotaryEmbedding.opset23, 2 * cos.shape[-1]
    return op(x, cos, sin, positions, interleaved=interleaved, rotary_embedding_dim=width)


OPS: dict[str, Binding] = {
    "scaled_dot_product_attention": attention,
    **({"rotary_embedding": rotary_embedding} if torch.__version__ >= "2.8" else {}),
    "lstm_cell": lambda x, h, c, *parameters: torch.lstm_cell(x, (h, c), *parameters),
    "gru_cell": lambda x, h, *parameters: torch.gru_cell(x, h, *parameters),
}
