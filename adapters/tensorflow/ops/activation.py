"""Activations."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker import Binding, composed

from ...symbolic import fixed


def prelu(x: Any, slope: Any, broadcast: bool = False) -> Any:
    return tf.where(x > 0, x, x * (slope if broadcast else tf.reshape(slope, [-1] + [1] * (x.shape.rank - 2))))


def glu(x: Any, axis: int) -> Any:
    fixed([x.shape[axis]])
    return tf.keras.ops.glu(x, axis)


OPS: dict[str, Binding] = {
    "relu": tf.nn.relu,
    "relu6": tf.nn.relu6,
    "leaky_relu": tf.nn.leaky_relu,
    "prelu": composed(prelu),
    "elu": lambda x, alpha: tf.nn.elu(x) if alpha == 1 else tf.keras.ops.elu(x, alpha),
    "selu": tf.nn.selu,
    "celu": lambda x, alpha: tf.keras.ops.celu(x, alpha),
    "gelu": tf.nn.gelu,
    "gelu_tanh": lambda x: tf.nn.gelu(x, approximate=True),
    "silu": tf.nn.silu,
    "mish": lambda x: tf.keras.activations.mish(x),
    "sigmoid": tf.math.sigmoid,
    "log_sigmoid": tf.math.log_sigmoid,
    "hard_sigmoid": lambda x: tf.keras.ops.hard_sigmoid(x),
    "hard_swish": lambda x: tf.keras.ops.hard_swish(x),
    "hard_tanh": lambda x, min, max: tf.clip_by_value(x, min, max),
    "hard_shrink": lambda x, threshold: tf.keras.ops.hard_shrink(x, threshold),
    "soft_shrink": lambda x, threshold: tf.keras.ops.soft_shrink(x, threshold),
    "softplus": tf.nn.softplus,
    "softsign": tf.nn.softsign,
    "glu": glu,
}
