"""The entries for ATen's windows, normalisations, attention and quantisation."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from opconform.dtypes import HALVES, float_format, integer_range
from opconform.model.formulas import clamped, resized_by
from opconform.model.source import Entry
from opconform.model.tracing import Wire, constant, require, step


def _per_axis(**attrs: Any) -> dict[str, Any]:
    """A list of one number stands for every axis."""
    return {name: it[0] if isinstance(it, list) and len(it) == 1 else it for name, it in attrs.items()}


def conv(
    x: Wire, w: Wire, bias: Any = None, stride: Any = 1, padding: Any = 0, dilation: Any = 1, groups: int = 1
) -> Wire:
    way = _per_axis(stride=stride, padding=0 if padding == "valid" else padding, dilation=dilation)
    return step(f"conv{w.ndim - 2}d", x, w, bias, groups=groups, batched=x.ndim == w.ndim, **way)


def conv_transpose(
    x: Wire,
    w: Wire,
    bias: Any = None,
    stride: Any = 1,
    padding: Any = 0,
    more: Any = 0,
    groups: int = 1,
    dilation: Any = 1,
) -> Wire:
    way = _per_axis(stride=stride, padding=padding, output_padding=more, dilation=dilation)
    return step(f"conv_transpose{w.ndim - 2}d", x, w, bias, groups=groups, batched=x.ndim == w.ndim, **way)


def convolution(
    x: Wire,
    w: Wire,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    transposed: bool,
    more: Any,
    groups: int,
) -> Wire:
    if transposed:
        return conv_transpose(x, w, bias, stride, padding, more, groups, dilation)
    return conv(x, w, bias, stride, padding, dilation, groups)


def max_pool(rank: int) -> Entry:
    def entry(x: Wire, kernel: Any, stride: Any = (), padding: Any = 0, dilation: Any = 1, ceil: bool = False) -> Any:
        way = _per_axis(kernel_size=kernel, stride=stride or None, padding=padding, dilation=dilation)
        return step(f"max_pool{rank}d", x, ceil_mode=ceil, batched=x.ndim == rank + 2, **way)

    return entry


def avg_pool(rank: int) -> Entry:
    def entry(x: Wire, kernel: Any, stride: Any = (), padding: Any = 0, ceil: bool = False, pads: bool = True) -> Any:
        way = _per_axis(kernel_size=kernel, stride=stride or None, padding=padding)
        return step(f"avg_pool{rank}d", x, ceil_mode=ceil, count_include_pad=pads, batched=x.ndim == rank + 2, **way)

    return entry


def adaptive_avg_pool(rank: int) -> Entry:
    return lambda x, size: step(
        f"adaptive_avg_pool{rank}d", x, batched=x.ndim == rank + 2, **_per_axis(output_size=size)
    )


def scale_and_shift(x: Wire, w: Wire | None, bias: Wire | None) -> tuple[Wire, Wire]:
    return w or constant(1, x.dtype, x.shape[1:2]), bias or constant(0, x.dtype, x.shape[1:2])


def layer_norm(
    x: Wire, shape: Sequence[int], w: Any = None, bias: Any = None, eps: float = 1e-5, cudnn: bool = True
) -> Wire:
    return step("layer_norm", x, w, bias, axis=-len(shape), eps=eps)


def rms_norm(x: Wire, shape: Sequence[int], w: Wire | None = None, eps: float | None = None) -> Wire:
    require(eps is not None or x.dtype not in HALVES, "with an epsilon")
    return step("rms_norm", x, w, axis=-len(shape), eps=2 * float_format(x.dtype).unit_roundoff if eps is None else eps)


def batch_norm(
    x: Wire,
    w: Any,
    bias: Any,
    mean: Any,
    variance: Any,
    training: bool,
    momentum: float,
    eps: float,
    cudnn: bool = True,
) -> Wire:
    if training:
        return step("batch_norm_training", x, *scale_and_shift(x, w, bias), eps=eps)
    return step("batch_norm", x, mean, variance, *scale_and_shift(x, w, bias), eps=eps)


def group_norm(x: Wire, groups: int, w: Any = None, bias: Any = None, eps: float = 1e-5, cudnn: bool = True) -> Wire:
    return step("group_norm", x, *scale_and_shift(x, w, bias), groups=groups, eps=eps)


def instance_norm(
    x: Wire, w: Any, bias: Any, mean: Any, variance: Any, own: bool, momentum: float, eps: float, cudnn: bool
) -> Wire:
    require(own, "with the input's own statistics")
    return step("instance_norm", x, *scale_and_shift(x, w, bias), eps=eps)


def attention(
    query: Wire,
    key: Wire,
    value: Wire,
    mask: Wire | None = None,
    dropout: float = 0.0,
    causal: bool = False,
    *,
    scale: float | None = None,
    enable_gqa: bool = False,
) -> Wire:
    require(not dropout, "in inference")
    masks = (mask, None) if mask and mask.dtype == "bool" else (None, mask)
    return step("scaled_dot_product_attention", query, key, value, *masks, causal=causal, scale=scale)


def _size(x: Wire, size: Sequence[int] | None, factors: Sequence[float] | None) -> dict[str, Any]:
    return {"size": size} if size else resized_by(x, factors or ())


def nearest(coordinates: str, rounding: str) -> Entry:
    return lambda x, size, factors: step(
        "resize_nearest", x, coordinates=coordinates, rounding=rounding, **_size(x, size, factors)
    )


def filtered(mode: str, **attrs: Any) -> Entry:
    return lambda x, size, corners, factors: step(
        f"resize_{mode}",
        x,
        coordinates="align_corners" if corners else "half_pixel",
        **_size(x, size, factors),
        **attrs,
    )


def grid_sample(x: Wire, grid: Wire, mode: int, padding: int, corners: bool) -> Wire:
    way = {"mode": ("linear", "nearest", "cubic")[mode], "padding": ("zeros", "border", "reflection")[padding]}
    return step("grid_sample", x, grid, align_corners=corners, **way)


def _tensor(given: Any, dtype: str) -> Wire:
    return given.cast(dtype) if isinstance(given, Wire) else constant(given, dtype)


def quantize(x: Wire, scale: Any, zero: Any, low: int, high: int, dtype: str, *, axis: int = 1) -> Wire:
    whole = step("quantize", x.cast("float32"), _tensor(scale, "float32"), _tensor(zero, dtype), axis=axis)
    return whole if (low, high) == integer_range(dtype) else clamped(whole, low, high)


def dequantize(
    x: Wire, scale: Any, zero: Any, low: int, high: int, dtype: str, *, axis: int = 1, out_dtype: str | None = None
) -> Wire:
    offset = None if zero is None else _tensor(zero, dtype)
    return step("dequantize", x, _tensor(scale, "float32"), offset, axis=axis).cast(out_dtype or "float32")
