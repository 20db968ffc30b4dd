"""Copies in another arrangement."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker import Binding, composed


def compress(x: Any, condition: Any, axis: int | None) -> Any:
    """tf.boolean_mask takes a condition for every slice."""
    rows, at = (tf.reshape(x, [-1]), 0) if axis is None else (x, range(x.shape.rank)[axis])
    return tf.boolean_mask(rows, tf.pad(condition, [[0, tf.shape(rows)[at] - tf.size(condition)]]), at)


def reverse_sequence(x: Any, lengths: Any, batch_axis: int, time_axis: int) -> Any:
    batch, time = (axis + x.shape.rank if axis < 0 else axis for axis in (batch_axis, time_axis))
    return tf.reverse_sequence(x, lengths, time, batch)


OPS: dict[str, Binding] = {
    "identity": lambda x: tf.identity(x),
    "compress": composed(compress),
    "reverse_sequence": reverse_sequence,
}
