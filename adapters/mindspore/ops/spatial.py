"""Pooling by a norm or over whole planes, and undoing a max pool."""

from __future__ import annotations

from typing import Any

from mindspore import ops

from opconform.worker import Binding


def _lp_pool(x: Any, kernel_size: Any, p: int, stride: Any, ceil_mode: bool) -> Any:
    if p % 2 or x.ndim > 4:
        raise NotImplementedError("lp_pool is documented to sum x ** p, without magnitudes, along one or two axes")
    return (ops.lp_pool1d if x.ndim == 3 else ops.lp_pool2d)(x, p, kernel_size, stride, ceil_mode)


def _global_max_pool(x: Any) -> Any:
    if x.ndim == 3:
        return ops.adaptive_max_pool1d(x, 1)
    return ops.adaptive_max_pool2d(x, 1) if x.ndim == 4 else ops.adaptive_max_pool3d(x, 1)


def _max_unpool(x: Any, indices: Any, kernel_size: Any, stride: Any, padding: Any, size: Any) -> Any:
    if not isinstance(padding, int) or x.ndim > 5:
        raise NotImplementedError("the binding takes one number for the padding, and up to three axes")
    lengths = (size,) * (x.ndim - 2) if isinstance(size, int) else size
    function = (ops.max_unpool1d, ops.max_unpool2d, ops.max_unpool3d)[x.ndim - 3]
    return function(x, indices, kernel_size, stride, padding, lengths)


OPS: dict[str, Binding] = {"lp_pool": _lp_pool, "global_max_pool": _global_max_pool, "max_unpool": _max_unpool}
