"""Pooling."""

from __future__ import annotations

from typing import Any

from opconform.worker import Binding

from ...windows import per_axis
from ..graph import Value, node
from ..sliding import sliding


def _max_pool(x: Value, *, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Value:
    way = sliding(len(x.shape) - 2, kernel_size, stride or kernel_size, padding, dilation)
    return node("MaxPool", x, ceil_mode=int(ceil_mode), **way)


def _avg_pool(
    x: Value,
    *,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    ceil_mode: bool,
    count_include_pad: bool,
    dilation: Any = 1,
) -> Value:
    way = sliding(len(x.shape) - 2, kernel_size, stride or kernel_size, padding, dilation)
    return node("AveragePool", x, ceil_mode=int(ceil_mode), count_include_pad=int(count_include_pad), **way)


def _adaptive_avg_pool(x: Value, *, output_size: Any) -> Value:
    """As exporters write it."""
    sizes = per_axis(output_size, len(x.shape) - 2)
    if set(sizes) == {1}:
        return node("GlobalAveragePool", x)
    if any(length % size for length, size in zip(x.shape[2:], sizes)):
        raise NotImplementedError("ONNX pools adaptively only to a size that divides the input's")
    kernel = [length // size for length, size in zip(x.shape[2:], sizes)]
    return node("AveragePool", x, kernel_shape=kernel, strides=kernel)


OPS: dict[str, Binding] = {
    **{f"max_pool{rank}d": _max_pool for rank in (1, 2, 3)},
    **{f"avg_pool{rank}d": _avg_pool for rank in (1, 2, 3)},
    **{f"adaptive_avg_pool{rank}d": _adaptive_avg_pool for rank in (1, 2, 3)},
}
