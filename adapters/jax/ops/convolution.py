"""Convolution, from `lax`. The bias is an addition of its own, and there is no col2im."""

from __future__ import annotations

from typing import Any

from jax import lax

from opconform.worker import Binding, composed, with_forms

from ...windows import pairs, per_axis, spans


def _padding(padding: Any, rank: int) -> Any:
    return "SAME" if padding == "same" else pairs(padding, rank)


def _biased(y: Any, bias: Any) -> Any:
    return y if bias is None else y + bias.reshape(bias.shape + (1,) * (y.ndim - 2))


def convolve(
    x: Any,
    weight: Any,
    bias: Any = None,
    *,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: int,
    input_dilation: Any = 1,
) -> Any:
    rank = weight.ndim - 2
    strides, spread, gaps = (per_axis(given, rank) for given in (stride, input_dilation, dilation))
    y = lax.conv_general_dilated(x, weight, strides, _padding(padding, rank), spread, gaps, feature_group_count=groups)
    return _biased(y, bias)


def conv2d_int8(x: Any, weight: Any, *zero_points: Any, stride: Any, padding: Any, dilation: Any, groups: int) -> Any:
    if zero_points or x.dtype != weight.dtype:
        raise NotImplementedError("lax.conv_general_dilated takes operands of one dtype, and no zero points")
    placing = per_axis(stride, 2), _padding(padding, 2), None, per_axis(dilation, 2)
    return lax.conv_general_dilated(x, weight, *placing, feature_group_count=groups, preferred_element_type="int32")


def depthwise_conv2d(x: Any, weight: Any, bias: Any = None, *, stride: Any, padding: Any, dilation: Any) -> Any:
    filters = weight.reshape(-1, 1, *weight.shape[2:])
    return convolve(x, filters, bias, stride=stride, padding=padding, dilation=dilation, groups=weight.shape[0])


def conv_transpose(
    x: Any, weight: Any, bias: Any = None, *, stride: Any, padding: Any, output_padding: Any, dilation: Any, groups: int
) -> Any:
    if groups > 1:
        raise NotImplementedError("lax.conv_transpose has no groups")
    rank, kernel = weight.ndim - 2, weight.shape[2:]
    ends: Any = "SAME"
    if padding != "same":  # it takes what is added to the stretched input, not what is cut off the result
        axes = zip(spans(kernel, dilation, rank), pairs(padding, rank), per_axis(output_padding, rank))
        ends = [(span - 1 - before, span - 1 - after + more) for span, (before, after), more in axes]
    spatial = "HWD"[:rank]
    layouts = (f"NC{spatial}", f"OI{spatial}", f"NC{spatial}")
    y = lax.conv_transpose(x, weight, per_axis(stride, rank), ends, per_axis(dilation, rank), layouts, True)
    return _biased(y, bias)


def im2col(x: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any) -> Any:
    patches = lax.conv_general_dilated_patches(
        x, per_axis(kernel_size, 2), per_axis(stride, 2), _padding(padding, 2), rhs_dilation=per_axis(dilation, 2)
    )
    return lax.collapse(patches, 2)


OPS: dict[str, Binding] = {
    "conv2d_int8": conv2d_int8,
    "im2col": im2col,
    **{f"conv{rank}d": with_forms(composed(convolve, only_with=["bias"]), "negative_padding") for rank in (1, 2, 3)},
    "depthwise_conv2d": composed(depthwise_conv2d, only_with=["bias"]),
    **{f"conv_transpose{rank}d": composed(conv_transpose, only_with=["bias"]) for rank in (1, 2, 3)},
}
