"""Elementwise ops of two and three inputs."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "add": tf.math.add,
    "subtract": tf.math.subtract,
    "multiply": tf.math.multiply,
    "divide": tf.math.truediv,
    "floor_divide": tf.math.floordiv,
    "trunc_divide": tf.truncatediv,
    "remainder": tf.math.floormod,
    "fmod": tf.truncatemod,
    "pow": tf.math.pow,
    "maximum": tf.math.maximum,
    "minimum": tf.math.minimum,
    "atan2": tf.math.atan2,
    "hypot": lambda x, y: tf.keras.ops.hypot(x, y),
    "copysign": lambda x, y: tf.keras.ops.copysign(x, y),
    "logaddexp": lambda x, y: tf.keras.ops.logaddexp(x, y),
    "xlogy": tf.math.xlogy,
    "squared_difference": tf.math.squared_difference,
    "clip": tf.clip_by_value,
    "where": tf.where,
    "nan_to_num": lambda x, nan, posinf, neginf: tf.keras.ops.nan_to_num(x, nan, posinf, neginf),
}
