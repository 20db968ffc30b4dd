"""Pooling, on tensors of [batch, channels, *spatial axes]."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import reduce

import numpy as np

from opconform.dtypes import FLOATS, Array
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import Value, left_open
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.primitives.branching import where
from opconform.reference.primitives.gathering import NOWHERE, take
from opconform.reference.primitives.reducing import amax, average, skips_nan
from opconform.reference.primitives.shaping import reshape
from opconform.reference.primitives.windows import (
    Padding,
    PerAxis,
    Slide,
    in_batch,
    out_of_batch,
    per_axis,
    slides_over,
    spatial_shape,
    window_index,
)

_ORDERED = (*FLOATS, "int8", "uint8", "int32")
_TAPS = 2  # the axis of `window_index` that runs through a window


@op(_ORDERED)
def max_pool1d(
    x: Value,
    *,
    kernel_size: PerAxis,
    stride: PerAxis | None = None,
    padding: Padding = 0,
    dilation: PerAxis = 1,
    ceil_mode: bool = False,
    batched: bool = True,
) -> Value:
    """max_pool2d along one axis: x is [N, C, W]."""
    x = in_batch(x, batched)
    return out_of_batch(_largest(x, _slides(x, 1, kernel_size, stride, padding, dilation, ceil_mode)), batched)


@op(_ORDERED)
def max_pool2d(
    x: Value,
    *,
    kernel_size: PerAxis,
    stride: PerAxis | None = None,
    padding: Padding = 0,
    dilation: PerAxis = 1,
    ceil_mode: bool = False,
    batched: bool = True,
) -> Value:
    """The largest element in each window of x [N, C, H, W], with the conventions of max. Padding is never chosen.

    The attributes are those of conv2d, but `stride` is by default the kernel's size. `ceil_mode` adds a last window
    that hangs over the end of the padding, if it starts before the end of the input.
    """
    x = in_batch(x, batched)
    return out_of_batch(_largest(x, _slides(x, 2, kernel_size, stride, padding, dilation, ceil_mode)), batched)


@op(_ORDERED)
def max_pool3d(
    x: Value,
    *,
    kernel_size: PerAxis,
    stride: PerAxis | None = None,
    padding: Padding = 0,
    dilation: PerAxis = 1,
    ceil_mode: bool = False,
    batched: bool = True,
) -> Value:
    """max_pool2d along three axes: x is [N, C, D, H, W]."""
    x = in_batch(x, batched)
    return out_of_batch(_largest(x, _slides(x, 3, kernel_size, stride, padding, dilation, ceil_mode)), batched)


@op(FLOATS, ieee=True)
def avg_pool1d(
    x: Value,
    *,
    kernel_size: PerAxis,
    stride: PerAxis | None = None,
    padding: Padding = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = False,
    dilation: PerAxis = 1,
    batched: bool = True,
) -> Value:
    """avg_pool2d along one axis: x is [N, C, W]."""
    x = in_batch(x, batched)
    slides = _slides(x, 1, kernel_size, stride, padding, dilation, ceil_mode)
    return out_of_batch(_pooled_mean(x, slides, count_include_pad), batched)


@op(FLOATS, ieee=True)
def avg_pool2d(
    x: Value,
    *,
    kernel_size: PerAxis,
    stride: PerAxis | None = None,
    padding: Padding = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = False,
    dilation: PerAxis = 1,
    batched: bool = True,
) -> Value:
    """The mean of each window of x [N, C, H, W]. The windows are those of max_pool2d.

    With `count_include_pad`, the padding counts as zeros. What hangs over its end in `ceil_mode` never counts.
    """
    x = in_batch(x, batched)
    slides = _slides(x, 2, kernel_size, stride, padding, dilation, ceil_mode)
    return out_of_batch(_pooled_mean(x, slides, count_include_pad), batched)


@op(FLOATS, ieee=True)
def avg_pool3d(
    x: Value,
    *,
    kernel_size: PerAxis,
    stride: PerAxis | None = None,
    padding: Padding = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = False,
    dilation: PerAxis = 1,
    batched: bool = True,
) -> Value:
    """avg_pool2d along three axes: x is [N, C, D, H, W]."""
    x = in_batch(x, batched)
    slides = _slides(x, 3, kernel_size, stride, padding, dilation, ceil_mode)
    return out_of_batch(_pooled_mean(x, slides, count_include_pad), batched)


@op(FLOATS, ieee=True)
def adaptive_avg_pool1d(x: Value, *, output_size: PerAxis, batched: bool = True) -> Value:
    """adaptive_avg_pool2d along one axis: x is [N, C, W]."""
    return out_of_batch(_adaptive_mean(in_batch(x, batched), 1, output_size), batched)


@op(FLOATS, ieee=True)
def adaptive_avg_pool2d(x: Value, *, output_size: PerAxis, batched: bool = True) -> Value:
    """Means of windows of x [N, C, H, W]. Of m over n elements, the i-th is from floor(i n/m) up to ceil((i+1) n/m)."""
    return out_of_batch(_adaptive_mean(in_batch(x, batched), 2, output_size), batched)


@op(FLOATS, ieee=True)
def adaptive_avg_pool3d(x: Value, *, output_size: PerAxis, batched: bool = True) -> Value:
    """adaptive_avg_pool2d along three axes: x is [N, C, D, H, W]."""
    return out_of_batch(_adaptive_mean(in_batch(x, batched), 3, output_size), batched)


def _adaptive_mean(x: Value, rank: int, output_size: PerAxis) -> Value:
    lengths, sizes = spatial_shape(x, rank), per_axis(output_size, rank)
    if min(sizes) < 0:
        raise InvalidInput("a size cannot be negative")
    if 0 in lengths + sizes:
        raise Undefined("no windows, or nothing in them")
    require_room((*x.shape[:2], *sizes))
    positions = list(map(_shares, lengths, sizes))
    return _mean(x, positions, [(along != NOWHERE).sum(0) for along in positions])


def _slides(
    x: Value, rank: int, kernel: PerAxis, stride: PerAxis | None, padding: Padding, dilation: PerAxis, ceil_mode: bool
) -> list[Slide]:
    step = kernel if stride is None else stride
    return slides_over(spatial_shape(x, rank), kernel, step, padding, dilation, ceil_mode)


def _largest(x: Value, slides: Sequence[Slide]) -> Value:
    index = window_index(x.shape, [slide.positions for slide in slides])
    windows, absent = take(x, index), index == NOWHERE
    only_padding = absent.all(_TAPS, keepdims=True)
    if skips_nan(windows):
        missing = absent | np.isnan(windows.v)
        absent = np.where(missing.all(_TAPS, keepdims=True), absent, missing)
    largest = amax(where(absent, x.v.min(initial=0) if x.is_exact else -math.inf, windows), _TAPS)
    return reshape(left_open(largest, only_padding), (*x.shape[:2], *(slide.stops for slide in slides)))


def _pooled_mean(x: Value, slides: Sequence[Slide], count_include_pad: bool) -> Value:
    def counted(slide: Slide) -> Array:
        first, end = (-slide.before, slide.length + slide.after) if count_include_pad else (0, slide.length)
        return np.asarray(((slide.positions >= first) & (slide.positions < end)).sum(0))

    return _mean(x, [slide.positions for slide in slides], list(map(counted, slides)))


def _shares(length: int, count: int) -> Array:
    """[taps, stops] of adaptive windows, the shorter ones filled up with NOWHERE."""
    starts, ends = np.arange(count) * length // count, -(-np.arange(1, count + 1) * length // count)
    positions = starts + np.arange((ends - starts).max())[:, None]
    return np.where(positions < ends, positions, NOWHERE)


def _mean(x: Value, positions: Sequence[Array], counts: Sequence[Array]) -> Value:
    """`counts` gives for each axis and stop the divisor's factor. Where it is 0, the result is open."""
    index, divisor = window_index(x.shape, positions), reduce(np.multiply.outer, counts)
    mean = reshape(average(take(x, index), _TAPS), (*x.shape[:2], *divisor.shape))
    if (divisor == index.shape[_TAPS]).all():
        return mean
    scale = index.shape[_TAPS] / np.maximum(divisor, 1)
    return left_open(mean * Value(scale, current().precision.accumulator_unit * scale), divisor == 0)
