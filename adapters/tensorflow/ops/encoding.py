"""Casts by example, bit patterns and packed codes."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker import Binding

OPS: dict[str, Binding] = {"bitcast": lambda x, to: tf.bitcast(x, tf.as_dtype(to))}
