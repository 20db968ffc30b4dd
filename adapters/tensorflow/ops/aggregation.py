"""Ops that combine several tensors, or a row."""

from __future__ import annotations

from typing import Any, Sequence

import tensorflow as tf

from opconform.worker import Binding


def add_n(xs: Sequence[Any]) -> Any:
    if not all(x.shape.is_compatible_with(xs[0].shape) for x in xs):
        raise NotImplementedError("tf.add_n does not broadcast")
    return tf.add_n(xs)


OPS: dict[str, Binding] = {"add_n": add_n}
