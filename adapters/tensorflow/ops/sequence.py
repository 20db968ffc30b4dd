"""Attention and recurrent cells, from Keras. A cell is called with the weights that it is given, not with its own."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Sequence

import tensorflow as tf

from opconform.worker import Binding, composed

from ...symbolic import fixed


def attention(
    query: Any, key: Any, value: Any, mask: Any = None, bias: Any = None, *, causal: bool, scale: float | None
) -> Any:
    """Keras has positions before heads."""
    operands = [tf.transpose(x, [0, 2, 1, 3]) for x in (query, key, value)]
    y = tf.keras.ops.dot_product_attention(*operands, bias=bias, mask=mask, scale=scale, is_causal=causal)
    return tf.transpose(y, [0, 2, 1, 3])


@lru_cache(maxsize=None)
def built(kind: Any, features: int, hidden: int, **options: Any) -> Any:
    """Kept, because a graph may make variables only the first time that it is traced."""
    with tf.init_scope():
        cell = kind(hidden, kernel_initializer="zeros", recurrent_initializer="zeros", **options)
        cell.build((None, features))
    return cell


def step(kind: Any, x: Any, states: Sequence[Any], weights: Sequence[Any], **options: Any) -> Any:
    """The new states."""
    if not hasattr(kind, "stateless_call"):
        raise NotImplementedError("before Keras 3 a cell takes no weights but its own")
    features, hidden = fixed([weights[0].shape[0], states[0].shape[1]])
    cell = built(kind, features, hidden, use_bias=len(weights) > 2, dtype=x.dtype.name, **options)
    (_, states), _ = cell.stateless_call(weights, cell.non_trainable_variables, x, states)
    return states


def lstm_cell(x: Any, h: Any, c: Any, x_weight: Any, h_weight: Any, *biases: Any) -> Any:
    given = [bias for bias in biases if bias is not None]
    weights = [tf.transpose(x_weight), tf.transpose(h_weight), *([tf.add_n(given)] if given else [])]
    return step(tf.keras.layers.LSTMCell, x, [h, c], weights)


def update_gate_first(parameter: Any) -> Any:
    reset, update, candidate = tf.split(parameter, 3)
    return tf.concat([update, reset, candidate], 0)


def gru_cell(
    x: Any, h: Any, x_weight: Any, h_weight: Any, x_bias: Any = None, h_bias: Any = None, *, reset_after: bool
) -> Any:
    weights = [tf.transpose(update_gate_first(weight)) for weight in (x_weight, h_weight)]
    if x_bias is not None or h_bias is not None:
        zeros = tf.zeros(fixed(x_weight.shape[:1]), x.dtype)
        biases = [zeros if bias is None else update_gate_first(bias) for bias in (x_bias, h_bias)]
        weights.append(tf.stack(biases) if reset_after else tf.add_n(biases))
    return step(tf.keras.layers.GRUCell, x, [h], weights, reset_after=reset_after)[0]


OPS: dict[str, Binding] = {
    "scaled_dot_product_attention": attention,
    "lstm_cell": composed(lstm_cell),
    "gru_cell": composed(gru_cell),
}
