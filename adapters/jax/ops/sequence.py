"""Attention. Recurrent cells belong to libraries on top of JAX."""

from __future__ import annotations

from typing import Any

from jax import nn

from opconform.worker import Binding


def attention(
    query: Any, key: Any, value: Any, mask: Any = None, bias: Any = None, *, causal: bool, scale: float | None
) -> Any:
    """JAX has positions before heads."""
    if value.shape[-1] != key.shape[-1] == query.shape[-1]:
        raise NotImplementedError("dot_product_attention needs values as wide as the keys")
    operands = [x.swapaxes(1, 2) for x in (query, key, value)]
    return nn.dot_product_attention(*operands, bias=bias, mask=mask, scale=scale, is_causal=causal).swapaxes(1, 2)


OPS: dict[str, Binding] = {"scaled_dot_product_attention": attention}
