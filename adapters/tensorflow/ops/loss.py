"""Softmax and losses. Keras's losses average over the last axis, so they are given one of size 1."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker import Binding, composed


def reduced(losses: Any, reduction: str) -> Any:
    if reduction == "none":
        return losses
    return tf.reduce_sum(losses) if reduction == "sum" else tf.reduce_mean(losses)


def cosine_similarity(x: Any, y: Any, axis: int, eps: float) -> Any:
    if x.shape != y.shape:
        shape = tf.broadcast_dynamic_shape(tf.shape(x), tf.shape(y))
        x, y = tf.broadcast_to(x, shape), tf.broadcast_to(y, shape)
    return tf.reduce_sum(tf.math.l2_normalize(x, axis, eps**2) * tf.math.l2_normalize(y, axis, eps**2), axis)


OPS: dict[str, Binding] = {
    "softmax": tf.nn.softmax,
    "log_softmax": tf.nn.log_softmax,
    "softmax_cross_entropy": lambda logits, labels, reduction: reduced(
        tf.nn.softmax_cross_entropy_with_logits(labels, logits), reduction
    ),
    "sparse_softmax_cross_entropy": lambda logits, labels, reduction: reduced(
        tf.nn.sparse_softmax_cross_entropy_with_logits(labels, logits), reduction
    ),
    "binary_cross_entropy_with_logits": lambda logits, labels, reduction: reduced(
        tf.nn.sigmoid_cross_entropy_with_logits(labels, logits), reduction
    ),
    "mse_loss": lambda x, y, reduction: reduced(tf.keras.losses.mse(y[..., None], x[..., None]), reduction),
    "l1_loss": lambda x, y, reduction: reduced(tf.keras.losses.mae(y[..., None], x[..., None]), reduction),
    "huber_loss": lambda x, y, delta, reduction: reduced(
        tf.keras.losses.huber(y[..., None], x[..., None], delta), reduction
    ),
    "cosine_similarity": composed(cosine_similarity),
}
