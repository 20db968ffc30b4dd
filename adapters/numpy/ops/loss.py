"""Softmax and its cross entropy, composed in forms that do not overflow."""

from __future__ import annotations

from typing import Any

import numpy as np

from opconform.worker import Binding, composed


def shifted(x: Any, axis: int) -> Any:
    """x less its maximum, in float32 at least: a long sum in float16 stalls or overflows."""
    wide = x.astype(np.promote_types(x.dtype, np.float32))
    return wide - np.max(wide, axis=axis, keepdims=True, initial=-np.inf)


def softmax(x: Any, axis: int) -> Any:
    weights = np.exp(shifted(x, axis))
    return (weights / np.sum(weights, axis=axis, keepdims=True)).astype(x.dtype)


def softmax_cross_entropy(logits: Any, labels: Any, reduction: str) -> Any:
    scores = shifted(logits, -1)
    surprise = np.log(np.sum(np.exp(scores), axis=-1, keepdims=True)) - scores
    losses = np.sum(labels * surprise, axis=-1)
    return (losses if reduction == "none" else getattr(np, reduction)(losses)).astype(logits.dtype)


OPS: dict[str, Binding] = {
    "softmax": composed(softmax),
    "softmax_cross_entropy": composed(softmax_cross_entropy),
}
