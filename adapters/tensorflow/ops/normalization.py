"""Normalisation. Keras's layers hold variables, so those that have no function are built as the layers are."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker import Binding, composed

from ...symbolic import fixed
from ..layout import sizes


def trailing(x: Any, axis: int) -> list[int]:
    """An axis out of range is passed on, for TensorFlow to refuse."""
    return [axis, *range(axis + 1, 0 if axis < 0 else x.shape.rank)]


def per_channel(values: Any, x: Any) -> Any:
    return tf.reshape(values, [sizes(x)[1]] + [1] * (x.shape.rank - 2))


def layer_norm(x: Any, weight: Any = None, bias: Any = None, *, axis: int, eps: float) -> Any:
    fixed(x.shape[axis:])
    return tf.keras.ops.layer_normalization(x, weight, bias, trailing(x, axis), eps)


def rms_norm(x: Any, weight: Any = None, *, axis: int, eps: float) -> Any:
    return tf.keras.ops.rms_normalization(x, weight, trailing(x, axis), eps)


def batch_norm(x: Any, mean: Any, variance: Any, weight: Any, bias: Any, eps: float) -> Any:
    return tf.nn.batch_normalization(x, *(per_channel(values, x) for values in (mean, variance, bias, weight)), eps)


def batch_norm_training(x: Any, weight: Any, bias: Any, eps: float) -> Any:
    wide, weight, bias = widened(x), widened(weight), widened(bias)
    mean, variance = tf.nn.moments(wide, [0, *range(2, x.shape.rank)])
    return tf.cast(batch_norm(wide, mean, variance, weight, bias, eps), x.dtype)


def group_norm(x: Any, weight: Any, bias: Any, groups: int, eps: float) -> Any:
    split = [groups, sizes(x)[1] // groups]
    grouped = tf.reshape(widened(x), [sizes(x)[0], *split, *sizes(x)[2:]])
    mean, variance = tf.nn.moments(grouped, trailing(grouped, 2), keepdims=True)
    offset, scale = (tf.reshape(widened(values), split + [1] * (x.shape.rank - 2)) for values in (bias, weight))
    y = tf.nn.batch_normalization(grouped, mean, variance, offset, scale, eps)
    return tf.cast(tf.reshape(y, sizes(x)), x.dtype)


def widened(x: Any) -> Any:
    """Keras's normalisation layers compute in float32 at least."""
    return tf.cast(x, tf.float32) if x.dtype in (tf.float16, tf.bfloat16) else x


def local_response_norm(x: Any, size: int, alpha: float, beta: float, bias: float) -> Any:
    """TensorFlow's takes NHWC and a radius, and does not divide alpha by the size."""
    y = tf.nn.local_response_normalization(tf.transpose(x, [0, 2, 3, 1]), size // 2, bias, alpha / size, beta)
    return tf.transpose(y, [0, 3, 1, 2])


OPS: dict[str, Binding] = {
    "layer_norm": layer_norm,
    "rms_norm": rms_norm,
    "batch_norm": batch_norm,
    "batch_norm_training": composed(batch_norm_training),
    "group_norm": composed(group_norm),
    "instance_norm": composed(lambda x, weight, bias, eps: group_norm(x, weight, bias, sizes(x)[1], eps)),
    # Its epsilon bounds the square of the norm.
    "l2_normalize": lambda x, axis, eps: tf.math.l2_normalize(x, axis, eps**2),
    "local_response_norm": local_response_norm,
}
