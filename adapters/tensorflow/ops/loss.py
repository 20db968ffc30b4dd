"""Softmax and losses. Keras's losses average over the last axis, so they are given one of size 1."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker import Binding, composed


def reduced(losses: Any, reduction: str) -> Any:
    if reduction == "none":
        return losses
    return tf.reduce_sum(losses) if reduction == "sum" else tf.reduce_mean(losses)


def broadcast(x: Any, y: Any) -> tuple[Any, Any]:
    if x.shape.is_fully_defined() and x.shape == y.shape:
        return x, y
    shape = tf.broadcast_dynamic_shape(tf.shape(x), tf.shape(y))
    return tf.broadcast_to(x, shape), tf.broadcast_to(y, shape)


def for_keras(x: Any, y: Any) -> list[Any]:
    """The target comes first. Keras would drop the new axis from the side that has one axis more."""
    return [side[..., None] for side in broadcast(y, x)]


def sparse_softmax_cross_entropy(logits: Any, labels: Any, reduction: str, class_axis: int = -1) -> Any:
    order = list(range(logits.shape.rank))
    order.append(order.pop(class_axis))
    scores = logits if order == sorted(order) else tf.transpose(logits, order)
    return reduced(tf.nn.sparse_softmax_cross_entropy_with_logits(labels, scores), reduction)


def binary_cross_entropy_with_logits(
    logits: Any, labels: Any, weight: Any = None, pos_weight: Any = None, *, reduction: str
) -> Any:
    if pos_weight is None:
        losses = tf.nn.sigmoid_cross_entropy_with_logits(labels, logits)
    else:
        losses = tf.nn.weighted_cross_entropy_with_logits(labels, logits, pos_weight)
    return reduced(losses if weight is None else losses * weight, reduction)


def cosine_similarity(x: Any, y: Any, axis: int, eps: float) -> Any:
    x, y = broadcast(x, y)
    return tf.reduce_sum(tf.math.l2_normalize(x, axis, eps**2) * tf.math.l2_normalize(y, axis, eps**2), axis)


OPS: dict[str, Binding] = {
    "softmax": tf.nn.softmax,
    "log_softmax": tf.nn.log_softmax,
    "softmax_cross_entropy": lambda logits, labels, reduction, class_axis=-1: reduced(
        tf.nn.softmax_cross_entropy_with_logits(labels, logits, class_axis), reduction
    ),
    "sparse_softmax_cross_entropy": sparse_softmax_cross_entropy,
    "binary_cross_entropy_with_logits": binary_cross_entropy_with_logits,
    "mse_loss": lambda x, y, reduction: reduced(tf.keras.losses.mse(*for_keras(x, y)), reduction),
    "l1_loss": lambda x, y, reduction: reduced(tf.keras.losses.mae(*for_keras(x, y)), reduction),
    "huber_loss": lambda x, y, delta, reduction: reduced(tf.keras.losses.huber(*for_keras(x, y), delta), reduction),
    "cosine_similarity": composed(cosine_similarity),
}
