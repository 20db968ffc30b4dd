"""Convolution and pooling as TensorFlow has them on every device: with channels last, and padding by name."""

from __future__ import annotations

from typing import Any, Sequence

import tensorflow as tf

from ..windows import pairs, resolved


def channels_last(x: Any) -> Any:
    return tf.transpose(x, [0, *range(2, x.shape.rank), 1])


def channels_first(y: Any) -> Any:
    return tf.transpose(y, [0, y.shape.rank - 1, *range(1, y.shape.rank - 1)])


def explicit_padding(padding: Any, rank: int) -> Any:
    if padding == "same":
        return "SAME"
    ends = pairs(padding, rank)
    return [[0, 0], *map(list, ends), [0, 0]] if any(map(any, ends)) else "VALID"


def named_padding(padding: Any, lengths: Sequence[int], kernel: Any, stride: Any, dilation: Any = 1) -> str:
    """For a function that takes no explicit padding."""
    ends = resolved(padding, lengths, kernel, stride, dilation)
    if padding != "same" and not any(map(any, ends)):
        return "VALID"
    if ends != resolved("same", lengths, kernel, stride, dilation):
        raise NotImplementedError("the function pads only as SAME or VALID")
    return "SAME"
