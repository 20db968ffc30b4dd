"""Convolution and pooling as TensorFlow has them on every device: with channels last, and padding by name."""

from __future__ import annotations

from typing import Any, Sequence

import tensorflow as tf

from ..symbolic import fixed
from ..windows import pairs, per_axis, resolved


def sizes(x: Any) -> list[Any]:
    """Its shape, with a tensor for each size that is symbolic."""
    return [tf.shape(x)[axis] if size is None else size for axis, size in enumerate(x.shape)]


def channels_last(x: Any) -> Any:
    return tf.transpose(x, [0, *range(2, x.shape.rank), 1])


def channels_first(y: Any) -> Any:
    return tf.transpose(y, [0, y.shape.rank - 1, *range(1, y.shape.rank - 1)])


def explicit_padding(padding: Any, rank: int) -> Any:
    if padding == "same":
        return "SAME"
    ends = pairs(padding, rank)
    return [[0, 0], *map(list, ends), [0, 0]] if any(map(any, ends)) else "VALID"


def pads_as_same(padding: Any, lengths: Sequence[int | None], kernel: Any, stride: Any, dilation: Any = 1) -> bool:
    """At every value of a symbolic length. What SAME adds repeats with the stride."""
    kernel = fixed(per_axis(kernel, len(lengths)))
    remainders = range(max(per_axis(stride, len(lengths))))
    tried = [[remainder if length is None else length for length in lengths] for remainder in remainders]
    return all(
        resolved(padding, it, kernel, stride, dilation) == resolved("same", it, kernel, stride, dilation)
        for it in tried
    )


def named_padding(padding: Any, lengths: Sequence[int | None], kernel: Any, stride: Any, dilation: Any = 1) -> str:
    """For a function that takes no explicit padding."""
    if (ends := explicit_padding(padding, len(lengths))) in ("SAME", "VALID"):
        return str(ends)
    if not pads_as_same(padding, lengths, kernel, stride, dilation):
        raise NotImplementedError("the function pads only as SAME or VALID")
    return "SAME"
