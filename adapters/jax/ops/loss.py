"""Softmax, and the cross entropies that JAX's users build from it. Other losses are left to libraries."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp
from jax import nn

from opconform.worker import Binding, composed


def reduced(losses: Any, reduction: str) -> Any:
    return losses if reduction == "none" else jnp.mean(losses) if reduction == "mean" else jnp.sum(losses)


def softmax_cross_entropy(logits: Any, labels: Any, reduction: str, class_axis: int = -1) -> Any:
    return reduced(-jnp.sum(labels * nn.log_softmax(logits, class_axis), axis=class_axis), reduction)


def sparse_softmax_cross_entropy(logits: Any, labels: Any, reduction: str, class_axis: int = -1) -> Any:
    scores = jnp.take_along_axis(nn.log_softmax(logits, class_axis), jnp.expand_dims(labels, class_axis), class_axis)
    return reduced(-jnp.squeeze(scores, class_axis), reduction)


OPS: dict[str, Binding] = {
    "softmax": lambda x, axis: nn.softmax(x, axis),
    "log_softmax": lambda x, axis: nn.log_softmax(x, axis),
    "softmax_cross_entropy": composed(softmax_cross_entropy),
    "sparse_softmax_cross_entropy": composed(sparse_softmax_cross_entropy),
}
