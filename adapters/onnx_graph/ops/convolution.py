"""Convolution. ONNX has no im2col."""

from __future__ import annotations

from typing import Any

from opconform.worker import Binding

from ...windows import per_axis, resolved
from ..graph import Value, node
from ..sliding import pads, sliding


def _convolve(
    x: Value, weight: Value, bias: Value | None = None, *, stride: Any, padding: Any, dilation: Any, groups: int
) -> Value:
    kernel, given = weight.shape[2:], [] if bias is None else [bias]
    return node("Conv", x, weight, *given, group=groups, **sliding(len(kernel), kernel, stride, padding, dilation))


def _depthwise_conv2d(
    x: Value, weight: Value, bias: Value | None = None, *, stride: Any, padding: Any, dilation: Any
) -> Value:
    channels, multiplier, *kernel = weight.shape
    filters = weight.reshape((channels * multiplier, 1, *kernel))
    return _convolve(x, filters, bias, stride=stride, padding=padding, dilation=dilation, groups=channels)


def _conv_transpose(
    x: Value,
    weight: Value,
    bias: Value | None = None,
    *,
    stride: Any,
    padding: Any,
    output_padding: Any,
    dilation: Any,
    groups: int,
) -> Value:
    kernel, given = weight.shape[2:], [] if bias is None else [bias]
    extra, way = per_axis(output_padding, len(kernel)), sliding(len(kernel), kernel, stride, padding, dilation)
    return node("ConvTranspose", x, weight, *given, group=groups, output_padding=extra, **way)


def _col2im(x: Value, *, output_size: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any) -> Value:
    lengths, kernel = per_axis(output_size, 2), per_axis(kernel_size, 2)
    ends = pads(resolved(padding, lengths, kernel, stride, dilation))
    return node("Col2Im", x, lengths, kernel, strides=per_axis(stride, 2), dilations=per_axis(dilation, 2), pads=ends)


OPS: dict[str, Binding] = {
    **dict.fromkeys(("conv1d", "conv2d", "conv3d"), _convolve),
    "depthwise_conv2d": _depthwise_conv2d,
    **dict.fromkeys(("conv_transpose1d", "conv_transpose2d", "conv_transpose3d"), _conv_transpose),
    "col2im": _col2im,
}
