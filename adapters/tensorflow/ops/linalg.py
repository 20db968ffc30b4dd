"""Linear algebra."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker import Binding


def matmul(x: Any, y: Any) -> Any:
    """TensorFlow's takes no vectors, so they go in as a row or a column."""
    row, column = x.shape.rank == 1, y.shape.rank == 1
    product = tf.linalg.matmul(tf.expand_dims(x, 0) if row else x, tf.expand_dims(y, 1) if column else y)
    added = [-2] * row + [-1] * column
    return tf.squeeze(product, added) if added else product


OPS: dict[str, Binding] = {
    "matmul": matmul,
}
