"""Attention. Recurrent cells belong to libraries on top of JAX."""

from __future__ import annotations

from typing import Any

from jax import nn

from opconform.worker import Binding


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
    """JAX has positions before heads."""
    if value.shape[-1] != key.shape[-1] == query.shape[-1]:
        raise NotImplementedError("dot_product_attention needs values as wide as the keys")
    operands = [x.swapaxes(1, 2) for x in (query, key, value)]
    ends, whole = (look_back, look_ahead), query.shape[2] + key.shape[2]
    window = None if ends == (None, None) else tuple(whole if it is None else it for it in ends)
    if key_lengths is not None and (causal or window):
        raise NotImplementedError("dot_product_attention counts positions from the first key, whatever the lengths")
    lengths = None if key_lengths is None else key_lengths.astype("int32")
    limits = {"is_causal": causal, "local_window_size": window, "key_value_seq_lengths": lengths}
    return nn.dot_product_attention(*operands, bias=bias, mask=mask, scale=scale, **limits).swapaxes(1, 2)


OPS: dict[str, Binding] = {"scaled_dot_product_attention": attention}
