"""Pooling. TensorFlow's has no dilation and no ceil mode, and never counts the padding."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker import Binding

from ...symbolic import fixed
from ...windows import per_axis
from ..layout import channels_first, channels_last, explicit_padding, named_padding, pads_as_same


def require_floor_mode(padding: Any, ceil_mode: bool) -> None:
    if ceil_mode and padding != "same":  # with "same", there is nothing to round
        raise NotImplementedError("TensorFlow's pooling has no ceil mode")


def max_pool(x: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Any:
    rank, stride = x.shape.rank - 2, stride or kernel_size
    require_floor_mode(padding, ceil_mode)
    if max(per_axis(dilation, rank)) > 1:
        raise NotImplementedError("tf.nn.max_pool has no dilation")
    lengths = x.shape[2:]
    # Explicit padding has no second derivative, so it is kept for what has no name.
    by_name = rank == 3 or pads_as_same(padding, lengths, kernel_size, stride)
    ends = named_padding(padding, lengths, kernel_size, stride) if by_name else explicit_padding(padding, rank)
    function = (tf.nn.max_pool1d, tf.nn.max_pool2d, tf.nn.max_pool3d)[rank - 1]
    return channels_first(function(channels_last(x), kernel_size, stride, ends))


def avg_pool(
    x: Any, kernel_size: Any, stride: Any, padding: Any, ceil_mode: bool, count_include_pad: bool, dilation: Any = 1
) -> Any:
    rank, stride = x.shape.rank - 2, stride or kernel_size
    require_floor_mode(padding, ceil_mode)
    name = named_padding(padding, x.shape[2:], kernel_size, stride, dilation)
    if count_include_pad and name != "VALID":
        raise NotImplementedError("tf.nn.avg_pool never counts the padding")
    if max(rates := per_axis(dilation, rank)) > 1:
        if name != "VALID" or max(per_axis(stride, rank)) > 1:
            raise NotImplementedError("tf.nn.pool dilates only without strides, and then pads with zeros")
        return channels_first(tf.nn.pool(channels_last(x), per_axis(kernel_size, rank), "AVG", dilations=rates))
    function = (tf.nn.avg_pool1d, tf.nn.avg_pool2d, tf.nn.avg_pool3d)[rank - 1]
    return channels_first(function(channels_last(x), kernel_size, stride, name))


def adaptive_avg_pool(x: Any, output_size: Any) -> Any:
    fixed(x.shape[2:])
    return tf.keras.ops.adaptive_average_pool(x, output_size, "channels_first")


OPS: dict[str, Binding] = {
    **{f"max_pool{rank}d": max_pool for rank in (1, 2, 3)},
    **{f"avg_pool{rank}d": avg_pool for rank in (1, 2, 3)},
    **{f"adaptive_avg_pool{rank}d": adaptive_avg_pool for rank in (1, 2, 3)},
}
