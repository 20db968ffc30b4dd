"""Pooling. PyTorch pads both ends of an axis alike."""

from __future__ import annotations

from typing import Any

from torch.nn import functional

from opconform.worker import Binding

from ...windows import resolved, symmetric


def max_pool(
    x: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool, batched: bool = True
) -> Any:
    ends = symmetric(resolved(padding, x.shape[1 + batched :], kernel_size, stride or kernel_size, dilation))
    function = (functional.max_pool1d, functional.max_pool2d, functional.max_pool3d)[x.ndim - 2 - batched]
    return function(x, kernel_size, stride, ends, dilation, ceil_mode)


def avg_pool(
    x: Any, kernel_size: Any, stride: Any, padding: Any, ceil_mode: bool, count_include_pad: bool, batched: bool = True
) -> Any:
    ends = symmetric(resolved(padding, x.shape[1 + batched :], kernel_size, stride or kernel_size))
    function = (functional.avg_pool1d, functional.avg_pool2d, functional.avg_pool3d)[x.ndim - 2 - batched]
    return function(x, kernel_size, () if stride is None else stride, ends, ceil_mode, count_include_pad)


OPS: dict[str, Binding] = {
    **{f"max_pool{rank}d": max_pool for rank in (1, 2, 3)},
    **{f"avg_pool{rank}d": avg_pool for rank in (1, 2, 3)},
    "adaptive_avg_pool1d": lambda x, output_size, batched=True: functional.adaptive_avg_pool1d(x, output_size),
    "adaptive_avg_pool2d": lambda x, output_size, batched=True: functional.adaptive_avg_pool2d(x, output_size),
    "adaptive_avg_pool3d": lambda x, output_size, batched=True: functional.adaptive_avg_pool3d(x, output_size),
}
