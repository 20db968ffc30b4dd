"""Pooling. Of its functions only `ops.avg_pool2d` and `ops.avg_pool3d` pad the two ends of an axis differently."""

from __future__ import annotations

from typing import Any

from mindspore import ops

from opconform.worker import Binding

from ..geometry import both_ends, either_end, widened


def _max_pool(x: Any, *, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Any:
    rank, step = x.ndim - 2, kernel_size if stride is None else stride
    if rank == 1:  # there is no function for one axis, and `nn.MaxPool1d` adds axes too
        size, steps, gaps = widened(kernel_size, 1, 2), widened(step, 1, 2), widened(dilation, 1, 2)
        ends = padding if padding == "same" else (0, widened(padding, 1, 1)[0])
        return ops.squeeze(_max_pool2d(ops.expand_dims(x, 2), size, steps, ends, gaps, ceil_mode), 2)
    if rank == 2:
        return _max_pool2d(x, kernel_size, step, padding, dilation, ceil_mode)
    ends = either_end(padding, x.shape[2:], kernel_size, step, dilation)
    return ops.max_pool3d(x, kernel_size, stride, ends, dilation, ceil_mode)


def _max_pool2d(x: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Any:
    if padding == "same" and widened(dilation, 2, 2) == (1, 1):
        return ops.MaxPool(kernel_size, stride, "same")(x)  # the primitive behind `nn.MaxPool2d` in that mode
    ends = either_end(padding, x.shape[2:], kernel_size, stride, dilation)
    return ops.max_pool2d(x, kernel_size, stride, ends, dilation, ceil_mode=ceil_mode)


def _avg_pool(x: Any, *, kernel_size: Any, stride: Any, padding: Any, ceil_mode: bool, count_include_pad: bool) -> Any:
    step = kernel_size if stride is None else stride
    if x.ndim == 3:
        ends = either_end(padding, x.shape[2:], kernel_size, step, 1)
        size, steps = widened(kernel_size, 1, 1), widened(step, 1, 1)
        return ops.avg_pool1d(x, size[0], steps[0], ends, ceil_mode, count_include_pad)
    ends = both_ends(padding, x.shape[2:], kernel_size, step)
    if x.ndim == 4:
        return ops.avg_pool2d(x, kernel_size, step, ends, ceil_mode, count_include_pad)
    return ops.avg_pool3d(x, kernel_size, step, ends, ceil_mode, count_include_pad)


OPS: dict[str, Binding] = {
    **{f"max_pool{rank}d": _max_pool for rank in (1, 2, 3)},
    **{f"avg_pool{rank}d": _avg_pool for rank in (1, 2, 3)},
    "adaptive_avg_pool1d": lambda x, output_size: ops.adaptive_avg_pool1d(x, widened(output_size, 1, 1)[0]),
    "adaptive_avg_pool2d": lambda x, output_size, batched=True: ops.adaptive_avg_pool2d(x, output_size),
    "adaptive_avg_pool3d": lambda x, output_size, batched=True: ops.adaptive_avg_pool3d(x, output_size),
}
