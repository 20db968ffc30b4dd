"""Reductions and scans."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker import Binding, composed


def index_of(extreme: Binding, x: Any, axis: int | None, keepdims: bool) -> Any:
    """TensorFlow's argmax and argmin have no `keepdims`, and take no axis to mean axis 0."""
    if axis is None:
        index = extreme(tf.reshape(x, [-1]), 0)
        return tf.reshape(index, [1] * x.shape.rank) if keepdims else index
    index = extreme(x, axis)
    return tf.expand_dims(index, axis) if keepdims else index


OPS: dict[str, Binding] = {
    "sum": tf.math.reduce_sum,
    "mean": tf.math.reduce_mean,
    "prod": tf.math.reduce_prod,
    "max": tf.math.reduce_max,
    "min": tf.math.reduce_min,
    "argmax": lambda x, axis, keepdims: index_of(tf.math.argmax, x, axis, keepdims),
    "argmin": lambda x, axis, keepdims: index_of(tf.math.argmin, x, axis, keepdims),
    "var": tf.math.reduce_variance,
    "std": tf.math.reduce_std,
    "logsumexp": tf.math.reduce_logsumexp,
    # tf.norm would take two axes to mean a matrix norm.
    "l1_norm": composed(lambda x, axis, keepdims: tf.math.reduce_sum(tf.abs(x), axis, keepdims)),
    # The norm of complex numbers comes back as a complex number.
    "l2_norm": lambda x, axis, keepdims: tf.math.real(tf.math.reduce_euclidean_norm(x, axis, keepdims)),
    "all": tf.math.reduce_all,
    "any": tf.math.reduce_any,
    "cumsum": tf.math.cumsum,
    "cumprod": tf.math.cumprod,
    "logcumsumexp": tf.math.cumulative_logsumexp,
}
