"""The cell of a plain recurrent layer, from Keras."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker import Binding, composed

from .sequence import step


def rnn_cell(
    x: Any, h: Any, x_weight: Any, h_weight: Any, x_bias: Any = None, h_bias: Any = None, *, activation: str
) -> Any:
    given = [bias for bias in (x_bias, h_bias) if bias is not None]
    weights = [tf.transpose(x_weight), tf.transpose(h_weight), *([tf.add_n(given)] if given else [])]
    return step(tf.keras.layers.SimpleRNNCell, x, [h], weights, activation=activation)[0]


OPS: dict[str, Binding] = {"rnn_cell": composed(rnn_cell, only_with=["x_bias", "h_bias"])}
