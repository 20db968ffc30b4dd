"""Tensors that are made from attributes, or from another tensor's shape alone."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker import Binding

from .shape import scalar

OPS: dict[str, Binding] = {
    "constant": lambda values, shape, dtype: tf.reshape(
        tf.constant(scalar(values, dtype)), tf.constant(shape, tf.int32)
    ),
    "full": lambda shape, value, dtype: tf.fill(tf.constant(shape, tf.int32), scalar(value, dtype)),
    "full_like": lambda x, value: tf.fill(tf.shape(x), scalar(value, x.dtype)),
    "eye_like": lambda x, to: tf.eye(tf.shape(x)[0], tf.shape(x)[1], dtype=to or x.dtype),
    "shape_of": lambda x, start, stop: tf.shape(x, tf.int64)[start:stop],
    "size_of": lambda x: tf.size(x, tf.int64),
}
