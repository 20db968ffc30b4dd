"""Ops that draw random numbers, with no seed."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker import Binding, composed

OPS: dict[str, Binding] = {
    "uniform": lambda shape, low, high, dtype: tf.random.uniform(shape, low, high, dtype),
    "uniform_like": lambda x, low, high: tf.random.uniform(tf.shape(x), low, high, x.dtype),
    "normal": lambda shape, mean, std, dtype: tf.random.normal(shape, mean, std, dtype),
    "normal_like": lambda x, mean, std: tf.random.normal(tf.shape(x), mean, std, x.dtype),
    "bernoulli": composed(lambda p: tf.cast(tf.random.uniform(tf.shape(p), dtype=p.dtype) < p, p.dtype)),
    "multinomial": lambda logits, samples: tf.random.categorical(logits, samples),
    "permutation": composed(lambda n, dtype: tf.random.shuffle(tf.range(n, dtype=dtype))),
    "dropout": lambda x, p, training: tf.nn.dropout(x, p if training else 0.0),
}
