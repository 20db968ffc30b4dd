"""Reductions and scans."""

from __future__ import annotations

from typing import Any

import torch

from opconform.worker import Binding


def dims(x: Any, axis: int | tuple[int, ...] | None) -> tuple[int, ...]:
    """The axes as a tuple, which every reduction takes."""
    if axis == () and x.ndim > 0:
        raise NotImplementedError("torch reads an empty list of axes as all axes")
    return tuple(range(x.ndim)) if axis is None else (axis,) if isinstance(axis, int) else axis


def kept(x: Any) -> Any:
    """The dtype to ask for, if any. By default integers accumulate in int64, which cannot hold every uint64."""
    return x.dtype if x.dtype == torch.uint64 else None


def prod(x: Any, axis: int | tuple[int, ...] | None, keepdims: bool) -> Any:
    if axis is None:
        product = torch.prod(x, dtype=kept(x))
        return product.reshape([1] * x.ndim) if keepdims else product
    axes = dims(x, axis)
    if len(axes) != 1:
        raise NotImplementedError("torch.prod takes one axis or all")
    return torch.prod(x, axes[0], keepdims, dtype=kept(x))


OPS: dict[str, Binding] = {
    "sum": lambda x, axis, keepdims: torch.sum(x, dims(x, axis), keepdims, dtype=kept(x)),
    "mean": lambda x, axis, keepdims: torch.mean(x, dims(x, axis), keepdims),
    "prod": prod,
    "max": lambda x, axis, keepdims: torch.amax(x, dims(x, axis), keepdims),
    "min": lambda x, axis, keepdims: torch.amin(x, dims(x, axis), keepdims),
    "argmax": lambda x, axis, keepdims: torch.argmax(x, axis, keepdims),
    "argmin": lambda x, axis, keepdims: torch.argmin(x, axis, keepdims),
    "var": lambda x, axis, keepdims, correction: torch.var(x, dims(x, axis), correction=correction, keepdim=keepdims),
    "std": lambda x, axis, keepdims, correction: torch.std(x, dims(x, axis), correction=correction, keepdim=keepdims),
    "logsumexp": lambda x, axis, keepdims: torch.logsumexp(x, dims(x, axis), keepdims),
    "l1_norm": lambda x, axis, keepdims: torch.linalg.vector_norm(x, 1, dims(x, axis), keepdims),
    "l2_norm": lambda x, axis, keepdims: torch.linalg.vector_norm(x, 2, dims(x, axis), keepdims),
    "all": lambda x, axis, keepdims: torch.all(x, axis, keepdims),
    "any": lambda x, axis, keepdims: torch.any(x, axis, keepdims),
    "cumsum": lambda x, axis: torch.cumsum(x, axis, dtype=kept(x)),
    "cumprod": lambda x, axis: torch.cumprod(x, axis, dtype=kept(x)),
    "logcumsumexp": lambda x, axis: torch.logcumsumexp(x, axis),
}
