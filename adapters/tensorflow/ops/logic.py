"""Comparisons, and logical and bitwise ops."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "equal": tf.math.equal,
    "not_equal": tf.math.not_equal,
    "less": tf.math.less,
    "less_equal": tf.math.less_equal,
    "greater": tf.math.greater,
    "greater_equal": tf.math.greater_equal,
    "logical_and": tf.math.logical_and,
    "logical_or": tf.math.logical_or,
    "logical_xor": tf.math.logical_xor,
    "logical_not": tf.math.logical_not,
    "bitwise_and": tf.bitwise.bitwise_and,
    "bitwise_or": tf.bitwise.bitwise_or,
    "bitwise_xor": tf.bitwise.bitwise_xor,
    "bitwise_not": tf.bitwise.invert,
    "left_shift": tf.bitwise.left_shift,
    "right_shift": tf.bitwise.right_shift,
}
