"""Convolution, on tensors of [batch, channels, *spatial axes]. conv2d says what the attributes mean."""

from __future__ import annotations

import math
from functools import partial
from typing import Any

import numpy as np

from opconform.dtypes import FLOATS, INEXACT, Array
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import OPEN, Value, magnitude, with_error
from opconform.reference.op import InvalidInput, Op, op
from opconform.reference.primitives.biases import sample_by_sample
from opconform.reference.primitives.gathering import NOWHERE, scatter_total, take
from opconform.reference.primitives.reducing import contract
from opconform.reference.primitives.shaping import reshape, transpose
from opconform.reference.primitives.windows import (
    Padding,
    PerAxis,
    has_negative,
    in_batch,
    out_of_batch,
    per_axis,
    require_no_crop,
    slides_into,
    slides_over,
    spatial_shape,
    window_index,
)

# What a Winograd or Fourier transform may add, in roundings of the largest element of a plane.
_TRANSFORM_ROUNDINGS = 16  # in the accumulator, to every operand and result
_STORAGE_ROUNDINGS = 4  # in the working dtype, to a result: 16-bit kernels keep the transformed tiles in 16 bits
_TRANSFORM_GROWTH = 2.0**16  # a transformed element may be this much larger, and so overflow


@op(INEXACT)
def conv1d(
    x: Value,
    weight: Value,
    bias: Value | None = None,
    *,
    stride: PerAxis = 1,
    padding: Padding = 0,
    dilation: PerAxis = 1,
    groups: int = 1,
    input_dilation: PerAxis = 1,
    batched: bool = True,
) -> Value:
    """conv2d along one axis: x is [N, C, W] and weight [M, C/groups, kW]."""
    y = _convolved(1, in_batch(x, batched), weight, bias, stride, padding, dilation, groups, input_dilation)
    return out_of_batch(y, batched)


@op(INEXACT)
def conv2d(
    x: Value,
    weight: Value,
    bias: Value | None = None,
    *,
    stride: PerAxis = 1,
    padding: Padding = 0,
    dilation: PerAxis = 1,
    groups: int = 1,
    input_dilation: PerAxis = 1,
    batched: bool = True,
) -> Value:
    """The cross-correlation of x [N, C, H, W] with weight [M, C/groups, kH, kW], plus bias [M]. No kernel is flipped.

    `stride`, `dilation` and `padding` are one number, or one for each spatial axis. An axis's padding, of zeros, may
    also be a pair [before, after]. With `same` an axis of n elements gives ceil(n / stride), and the larger half of
    the padding goes after it. The result is open if no window fits the padded input.

    `input_dilation` first sets the elements of x so far apart, with zeros between them. Negative padding crops that.
    Without `batched`, x and the result have no batch axis.
    """
    y = _convolved(2, in_batch(x, batched), weight, bias, stride, padding, dilation, groups, input_dilation)
    return out_of_batch(y, batched)


@op(INEXACT)
def conv3d(
    x: Value,
    weight: Value,
    bias: Value | None = None,
    *,
    stride: PerAxis = 1,
    padding: Padding = 0,
    dilation: PerAxis = 1,
    groups: int = 1,
    input_dilation: PerAxis = 1,
    batched: bool = True,
) -> Value:
    """conv2d along three axes: x is [N, C, D, H, W] and weight [M, C/groups, kD, kH, kW]."""
    y = _convolved(3, in_batch(x, batched), weight, bias, stride, padding, dilation, groups, input_dilation)
    return out_of_batch(y, batched)


@op(FLOATS)
def depthwise_conv2d(
    x: Value,
    weight: Value,
    bias: Value | None = None,
    *,
    stride: PerAxis = 1,
    padding: Padding = 0,
    dilation: PerAxis = 1,
) -> Value:
    """conv2d of each channel by itself, with weight [C, K, kH, kW]. Its k-th kernel makes channel c*K + k of c."""
    require_no_crop(padding)
    kernel = spatial_shape(weight, 2)
    filters = reshape(weight, (math.prod(weight.shape[:2]), 1, *kernel))
    return _convolved(2, x, filters, bias, stride, padding, dilation, weight.shape[0])


@op(INEXACT)
def conv_transpose1d(
    x: Value,
    weight: Value,
    bias: Value | None = None,
    *,
    stride: PerAxis = 1,
    padding: Padding = 0,
    output_padding: PerAxis = 0,
    dilation: PerAxis = 1,
    groups: int = 1,
    batched: bool = True,
) -> Value:
    """conv_transpose2d along one axis: x is [N, C, W] and weight [C, M/groups, kW]."""
    y = _transposed(1, in_batch(x, batched), weight, bias, stride, padding, output_padding, dilation, groups)
    return out_of_batch(y, batched)


@op(INEXACT)
def conv_transpose2d(
    x: Value,
    weight: Value,
    bias: Value | None = None,
    *,
    stride: PerAxis = 1,
    padding: Padding = 0,
    output_padding: PerAxis = 0,
    dilation: PerAxis = 1,
    groups: int = 1,
    batched: bool = True,
) -> Value:
    """The transpose of conv2d with weight [C, M/groups, kH, kW], applied to x [N, C, H, W], plus bias [M].

    So `padding` is cut off the result, which `output_padding` then extends at its end. With `same` an axis of n
    elements gives n * stride.
    """
    y = _transposed(2, in_batch(x, batched), weight, bias, stride, padding, output_padding, dilation, groups)
    return out_of_batch(y, batched)


@op(INEXACT)
def conv_transpose3d(
    x: Value,
    weight: Value,
    bias: Value | None = None,
    *,
    stride: PerAxis = 1,
    padding: Padding = 0,
    output_padding: PerAxis = 0,
    dilation: PerAxis = 1,
    groups: int = 1,
    batched: bool = True,
) -> Value:
    """conv_transpose2d along three axes: x is [N, C, D, H, W] and weight [C, M/groups, kD, kH, kW]."""
    y = _transposed(3, in_batch(x, batched), weight, bias, stride, padding, output_padding, dilation, groups)
    return out_of_batch(y, batched)


@op((*FLOATS, "int32"))
def im2col(
    x: Value,
    *,
    kernel_size: PerAxis,
    stride: PerAxis = 1,
    padding: Padding = 0,
    dilation: PerAxis = 1,
    batched: bool = True,
) -> Value:
    """The windows that conv2d would read from x [N, C, H, W], as the columns of [N, C*kH*kW, windows]."""
    x = in_batch(x, batched)
    slides = slides_over(spatial_shape(x, 2), kernel_size, stride, padding, dilation)
    index = window_index(x.shape, [slide.positions for slide in slides])
    batch, channels, taps, stops = index.shape
    return out_of_batch(take(x, index.reshape(batch, channels * taps, stops)), batched)


@op((*FLOATS, "int32"), ieee=True)
def col2im(
    x: Value,
    *,
    output_size: PerAxis,
    kernel_size: PerAxis,
    stride: PerAxis = 1,
    padding: Padding = 0,
    dilation: PerAxis = 1,
    batched: bool = True,
) -> Value:
    """The transpose of im2col: the columns of x [N, C*kH*kW, windows] are added into [N, C, *output_size]."""
    x, lengths = in_batch(x, batched), per_axis(output_size, 2)
    slides = slides_over(lengths, kernel_size, stride, padding, dilation)
    taps, stops = math.prod(slide.taps for slide in slides), math.prod(slide.stops for slide in slides)
    if x.ndim != 3 or x.shape[1] % taps or x.shape[2] != stops:
        raise InvalidInput(f"the shape {x.shape} is not a batch of {stops} windows with {taps} taps for each channel")
    shape = (x.shape[0], x.shape[1] // taps, *lengths)
    index = window_index(shape, [slide.positions for slide in slides]).reshape(x.shape)
    return out_of_batch(scatter_total(x, index, shape), batched)


def _convolved(
    rank: int,
    x: Value,
    weight: Value,
    bias: Value | None,
    stride: PerAxis,
    padding: Padding,
    dilation: PerAxis,
    groups: int,
    input_dilation: PerAxis = 1,
) -> Value:
    lengths, kernel = spatial_shape(x, rank), spatial_shape(weight, rank)
    if groups < 1 or weight.shape[0] % groups or x.shape[1] != weight.shape[1] * groups:
        raise InvalidInput(f"the channels of {x.shape} and {weight.shape} do not make {groups} groups")
    gaps = per_axis(input_dilation, rank)
    if min(gaps) < 1 or (max(gaps) > 1 and padding == "same"):
        raise InvalidInput("input_dilation must be positive, and 1 with 'same'")
    spread = [max((length - 1) * gap + 1, 0) for length, gap in zip(lengths, gaps, strict=True)]
    slides = slides_over(spread, kernel, stride, padding, dilation, may_crop=True)
    pairs = zip((slide.positions for slide in slides), gaps, strict=True)
    index = window_index(x.shape, [np.where(at % gap, NOWHERE, at // gap) for at, gap in pairs])
    batch, outputs, terms = x.shape[0], weight.shape[0], math.prod(weight.shape[1:])
    index = index.reshape(batch, groups, terms, index.shape[-1])
    filters = reshape(weight, (groups, outputs // groups, terms))
    y = contract(filters, take(x, index))
    if not (finite := np.isfinite(filters.v)).all():
        y = _open_in_value(y, ~finite @ (index == NOWHERE))  # padding may be skipped, or multiplied by the weight
    return _biased(reshape(y, (batch, outputs, *(slide.stops for slide in slides))), bias, terms)


def _transposed(
    rank: int,
    x: Value,
    weight: Value,
    bias: Value | None,
    stride: PerAxis,
    padding: Padding,
    output_padding: PerAxis,
    dilation: PerAxis,
    groups: int,
) -> Value:
    lengths, kernel = spatial_shape(x, rank), spatial_shape(weight, rank)
    batch, channels = x.shape[:2]
    if groups < 1 or channels % groups or channels != weight.shape[0]:
        raise InvalidInput(f"the channels of {x.shape} and {weight.shape} do not make {groups} groups")
    slides = slides_into(lengths, kernel, stride, padding, dilation, output_padding)
    shape = (batch, weight.shape[1] * groups, *(slide.length for slide in slides))
    filters = reshape(weight, (groups, channels // groups, math.prod(weight.shape[1:])))
    columns = contract(
        transpose(filters, (0, 2, 1)), reshape(x, (batch, groups, channels // groups, math.prod(lengths)))
    )
    index = window_index(shape, [slide.positions for slide in slides]).reshape(columns.shape)
    y = scatter_total(columns, index, shape)
    # A kernel may as well stuff x with zeros and convolve, and then every weight meets every element of its channel.
    spoilt = ~np.isfinite(filters.v).reshape(groups, channels // groups, weight.shape[1], math.prod(kernel)).all((1, 3))
    y = _open_in_value(y, spoilt.reshape(shape[1], *[1] * rank) & ~np.isnan(y.v))
    return _biased(y, bias, channels // groups * math.prod(kernel))


def _open_in_value(y: Value, unknown: Array) -> Value:
    return with_error(y, np.where(unknown, OPEN, y.e))


def _biased(y: Value, bias: Value | None, terms: int) -> Value:
    """The bias may be added last, or be what the accumulator starts from, and is then rounded with every term."""
    if bias is None:
        return y
    carried = bias.e + terms * current().precision.sum_unit * magnitude(bias.v)
    return y + sample_by_sample(Value(bias.v, carried, (bias, _with_parts_mixed)), y)


def _with_parts_mixed(g: Value) -> Value:
    """A complex convolution may be three real ones, which add the parts of a cotangent and subtract them again."""
    return with_error(g, g.e + current().precision.unit * magnitude(g.v)) if g.is_complex else g


def _by_transforms(direct: Op, x: Value, weight: Value, bias: Value | None = None, **attrs: Any) -> Value:
    """Winograd's and Fourier's algorithms mix the elements of a plane, so its largest decides the error of all."""
    precision = current().precision
    cut = precision.factors.step / precision.safety if precision.factors else 0.0
    operand = _TRANSFORM_ROUNDINGS * (precision.sum_unit + cut)
    result = operand + _STORAGE_ROUNDINGS * precision.unit
    batched = attrs.pop("batched", True)
    y = direct(_smeared(in_batch(x, batched), operand, result), _smeared(weight, operand, result), **attrs)
    return out_of_batch(_biased(_smeared(y, result, operand), bias, 0), batched)


def _smeared(x: Value, share: float, share_of_gradient: float) -> Value:
    plane, size = tuple(range(2, x.ndim)), magnitude(x.v)
    fits = size < current().precision.accumulator_largest / _TRANSFORM_GROWTH
    error = np.where(fits, x.e + share * size, OPEN).max(plane, keepdims=True, initial=0.0)
    return Value(x.v, error, (x, lambda g: _smeared(g, share_of_gradient, share)))


@conv1d.later_form
@conv2d.later_form
@conv3d.later_form
def negative_padding(*inputs: object, padding: Padding, **attrs: Any) -> bool:
    return has_negative(padding)


for _direct in (conv1d, conv2d, conv3d, depthwise_conv2d, conv_transpose1d, conv_transpose2d, conv_transpose3d):
    _direct.also_relaxed(partial(_by_transforms, _direct))
