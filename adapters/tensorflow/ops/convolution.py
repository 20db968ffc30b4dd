"""Convolution. TensorFlow infers the groups from the filter, whose two axes of channels come last.

It has no kernel for col2im. `keras.ops.fold` is a Python loop of scatters, which takes seconds to trace on every call.
"""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker import Binding, composed

from ...symbolic import fixed
from ...windows import per_axis, transposed_lengths
from ..layout import channels_first, channels_last, explicit_padding, named_padding, sizes


def filters(weight: Any) -> Any:
    return tf.transpose(weight, [*range(2, weight.shape.rank), 1, 0])


def finished(y: Any, bias: Any) -> Any:
    return channels_first(y if bias is None else tf.nn.bias_add(y, bias))


def conv1d(x: Any, weight: Any, bias: Any = None, *, stride: Any, padding: Any, dilation: Any, groups: int) -> Any:
    name = named_padding(padding, x.shape[2:], weight.shape[2:], stride, dilation)
    return finished(tf.nn.conv1d(channels_last(x), filters(weight), stride, name, dilations=dilation), bias)


def conv2d(x: Any, weight: Any, bias: Any = None, *, stride: Any, padding: Any, dilation: Any, groups: int) -> Any:
    y = tf.nn.conv2d(channels_last(x), filters(weight), stride, explicit_padding(padding, 2), dilations=dilation)
    return finished(y, bias)


def conv3d(x: Any, weight: Any, bias: Any = None, *, stride: Any, padding: Any, dilation: Any, groups: int) -> Any:
    name = named_padding(padding, x.shape[2:], weight.shape[2:], stride, dilation)
    strides, dilations = ([1, *per_axis(given, 3), 1] for given in (stride, dilation))
    return finished(tf.nn.conv3d(channels_last(x), filters(weight), strides, name, dilations=dilations), bias)


def depthwise_conv2d(x: Any, weight: Any, bias: Any = None, *, stride: Any, padding: Any, dilation: Any) -> Any:
    strides, dilations = [1, *per_axis(stride, 2), 1], per_axis(dilation, 2)
    if max(strides) > 1 and max(dilations) > 1:  # documented, but it only warns
        raise NotImplementedError("tf.nn.depthwise_conv2d takes a stride or a dilation, not both")
    kernels, ends = tf.transpose(weight, [2, 3, 0, 1]), explicit_padding(padding, 2)
    return finished(tf.nn.depthwise_conv2d(channels_last(x), kernels, strides, ends, dilations=dilations), bias)


def conv_transpose(
    x: Any, weight: Any, bias: Any = None, *, stride: Any, padding: Any, output_padding: Any, dilation: Any, groups: int
) -> Any:
    if groups != 1:
        raise NotImplementedError("the transposed convolutions of tf.nn have no groups")
    kernel = fixed(weight.shape[2:])
    lengths = transposed_lengths(sizes(x)[2:], kernel, stride, padding, output_padding, dilation)
    if len(kernel) != 2:
        known = [None if tf.is_tensor(length) else length for length in lengths]
        function = tf.nn.conv1d_transpose if len(kernel) == 1 else tf.nn.conv3d_transpose
        ends = named_padding(padding, known, kernel, stride, dilation)
    else:
        function, ends = tf.nn.conv2d_transpose, explicit_padding(padding, 2)
    shape = [sizes(x)[0], *lengths, sizes(weight)[1]]
    return finished(function(channels_last(x), filters(weight), shape, stride, ends, dilations=dilation), bias)


def im2col(x: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any) -> Any:
    name = named_padding(padding, x.shape[2:], kernel_size, stride, dilation)
    window, strides, rates = ([1, *per_axis(given, 2), 1] for given in (kernel_size, stride, dilation))
    patches = tf.image.extract_patches(channels_last(x), window, strides, rates, name)
    (batch, channels), (height, width) = sizes(x)[:2], sizes(patches)[1:3]
    taps, stops = window[1] * window[2], height * width
    columns = tf.transpose(tf.reshape(patches, [batch, stops, taps, channels]), [0, 3, 2, 1])
    return tf.reshape(columns, [batch, channels * taps, stops])


OPS: dict[str, Binding] = {
    "conv1d": composed(conv1d, only_with=["bias"]),
    "conv2d": composed(conv2d, only_with=["bias"]),
    "conv3d": composed(conv3d, only_with=["bias"]),
    "depthwise_conv2d": composed(depthwise_conv2d, only_with=["bias"]),
    "conv_transpose1d": composed(conv_transpose, only_with=["bias"]),
    "conv_transpose2d": composed(conv_transpose, only_with=["bias"]),
    "conv_transpose3d": composed(conv_transpose, only_with=["bias"]),
    "im2col": im2col,
}
