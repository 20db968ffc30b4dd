"""Convolution. PyTorch pads both ends of an axis alike, except for "same" at stride 1."""

from __future__ import annotations

from typing import Any

from torch.nn import functional

from opconform.worker import Binding, composed

from ...windows import per_axis, resolved, symmetric, transposed_lengths


def convolve(
    x: Any,
    weight: Any,
    bias: Any = None,
    *,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: int,
    batched: bool = True,
) -> Any:
    rank = weight.ndim - 2
    if padding != "same" or max(per_axis(stride, rank)) > 1:
        padding = symmetric(resolved(padding, x.shape[1 + batched :], weight.shape[2:], stride, dilation))
    function = (functional.conv1d, functional.conv2d, functional.conv3d)[rank - 1]
    return function(x, weight, bias, stride, padding, dilation, groups)


def conv2d_int8(
    x: Any,
    weight: Any,
    x_zero_point: Any = None,
    weight_zero_point: Any = None,
    *,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: int,
) -> Any:
    """The integer kernel sums in its operands' dtype, and knows no zero points."""
    if x.device.type != "cpu":
        raise NotImplementedError("only the CPU convolves integers")
    x = x.int() if x_zero_point is None else x.int() - x_zero_point.int()
    weight = weight.int() if weight_zero_point is None else weight.int() - weight_zero_point.int().reshape(-1, 1, 1, 1)
    return convolve(x, weight, stride=stride, padding=padding, dilation=dilation, groups=groups)


def depthwise_conv2d(x: Any, weight: Any, bias: Any = None, *, stride: Any, padding: Any, dilation: Any) -> Any:
    filters = weight.flatten(0, 1)[:, None]
    return convolve(x, filters, bias, stride=stride, padding=padding, dilation=dilation, groups=weight.shape[0])


def conv_transpose(
    x: Any,
    weight: Any,
    bias: Any = None,
    *,
    stride: Any,
    padding: Any,
    output_padding: Any,
    dilation: Any,
    groups: int,
    batched: bool = True,
) -> Any:
    given, kernel = x.shape[1 + batched :], weight.shape[2:]
    lengths = transposed_lengths(given, kernel, stride, padding, output_padding, dilation)
    cut = symmetric(resolved(padding, lengths, kernel, stride, dilation))
    if padding == "same":  # a stride longer than the window leaves a gap after the last one too
        reached = transposed_lengths(given, kernel, stride, cut, 0, dilation)
        output_padding = [length - end for length, end in zip(lengths, reached)]
    function = (functional.conv_transpose1d, functional.conv_transpose2d, functional.conv_transpose3d)[len(kernel) - 1]
    return function(x, weight, bias, stride, cut, output_padding, groups, dilation)


OPS: dict[str, Binding] = {
    "conv1d": convolve,
    "conv2d": convolve,
    "conv3d": convolve,
    "conv2d_int8": composed(conv2d_int8),
    "depthwise_conv2d": depthwise_conv2d,
    "conv_transpose1d": conv_transpose,
    "conv_transpose2d": conv_transpose,
    "conv_transpose3d": conv_transpose,
    "im2col": lambda x, kernel_size, stride, padding, dilation, batched=True: functional.unfold(
        x,
        kernel_size,
        dilation,
        symmetric(resolved(padding, x.shape[1 + batched :], kernel_size, stride, dilation)),
        stride,
    ),
    "col2im": lambda x, output_size, kernel_size, stride, padding, dilation, batched=True: functional.fold(
        x,
        output_size,
        kernel_size,
        dilation,
        symmetric(resolved(padding, per_axis(output_size, 2), kernel_size, stride, dilation)),
        stride,
    ),
}
