"""Convolution, by the primitives behind the layers of `nn`: `ops.conv2d` and its kin pad both ends alike."""

from __future__ import annotations

from typing import Any

from mindspore import Tensor, int32, ops

from opconform.worker import Binding, composed

from ..geometry import either_end, mode_and_pads, result_lengths, widened


def _planar(x: Any, rank: int) -> Any:
    return ops.expand_dims(x, 2) if rank == 1 else x


def _finished(y: Any, bias: Any, rank: int) -> Any:
    biased = y if bias is None else ops.bias_add(y, bias)
    return ops.squeeze(biased, 2) if rank == 1 else biased


def _convolve(x: Any, weight: Any, bias: Any = None, *, stride: Any, padding: Any, dilation: Any, groups: int) -> Any:
    rank, filters = x.ndim - 2, _planar(weight, x.ndim - 2)
    to = filters.ndim - 2
    mode, pads = mode_and_pads(padding, rank, to)
    strides, dilations = widened(stride, rank, to), widened(dilation, rank, to)
    if rank == 3:
        primitive = ops.Conv3D(weight.shape[0], filters.shape[2:], 1, mode, pads, strides, dilations, groups)
    else:
        primitive = ops.Conv2D(weight.shape[0], filters.shape[2:], 1, mode, pads, strides, dilations, groups)
    return _finished(primitive(_planar(x, rank), filters), bias, rank)


def _depthwise_conv2d(x: Any, weight: Any, bias: Any = None, *, stride: Any, padding: Any, dilation: Any) -> Any:
    filters = ops.reshape(weight, (-1, 1, weight.shape[2], weight.shape[3]))
    return _convolve(x, filters, bias, stride=stride, padding=padding, dilation=dilation, groups=weight.shape[0])


def _conv_transpose(
    x: Any, weight: Any, bias: Any = None, *, stride: Any, padding: Any, output_padding: Any, dilation: Any, groups: int
) -> Any:
    rank, filters = x.ndim - 2, _planar(weight, x.ndim - 2)
    mode, pads = mode_and_pads(padding, rank, 2)
    lengths = result_lengths(x.shape[2:], weight.shape[2:], stride, padding, output_padding, dilation)
    height, width = widened(lengths, rank, 2)
    strides, dilations = widened(stride, rank, 2), widened(dilation, rank, 2)
    primitive = ops.Conv2DTranspose(
        weight.shape[0], filters.shape[2:], mode, pads, stride=strides, dilation=dilations, group=groups
    )
    y = primitive(_planar(x, rank), filters, (x.shape[0], weight.shape[1] * groups, height, width))
    return _finished(y, bias, rank)


def _conv_transpose3d(
    x: Any, weight: Any, bias: Any = None, *, stride: Any, padding: Any, output_padding: Any, dilation: Any, groups: int
) -> Any:
    mode, pads = mode_and_pads(padding, 3, 3)
    channels = weight.shape[0], weight.shape[1] * groups
    named = "pad" if mode == "valid" else mode  # only that mode takes output_padding
    way = (named, pads, stride, dilation, groups, output_padding)
    return _finished(ops.Conv3DTranspose(channels[0], channels[1], weight.shape[2:], 1, *way)(x, weight), bias, 3)


def _im2col(x: Any, *, kernel_size: Any, stride: Any, padding: Any, dilation: Any) -> Any:
    return ops.unfold(x, kernel_size, dilation, either_end(padding, x.shape[2:], kernel_size, stride, dilation), stride)


def _col2im(x: Any, *, output_size: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any) -> Any:
    lengths = widened(output_size, 2, 2)
    ends = either_end(padding, lengths, kernel_size, stride, dilation)
    return ops.fold(x, Tensor(lengths, int32), kernel_size, dilation, ends, stride)


OPS: dict[str, Binding] = {
    "conv1d": composed(_convolve, only_with=["bias"]),
    "conv2d": composed(_convolve, only_with=["bias"]),
    "conv3d": composed(_convolve, only_with=["bias"]),
    "depthwise_conv2d": composed(_depthwise_conv2d, only_with=["bias"]),
    "conv_transpose1d": composed(_conv_transpose, only_with=["bias"]),
    "conv_transpose2d": composed(_conv_transpose, only_with=["bias"]),
    "conv_transpose3d": composed(_conv_transpose3d, only_with=["bias"]),
    "im2col": _im2col,
    "col2im": _col2im,
}
