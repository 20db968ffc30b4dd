"""Pooling by a norm or over whole planes, and undoing a max pool."""

from __future__ import annotations

from typing import Any

import torch
from torch.nn import functional

from opconform.worker import Binding

from ...windows import pairs, per_axis, symmetric


def of_rank(name: str, x: Any) -> Any:
    if x.ndim > 5:
        raise NotImplementedError(f"PyTorch has no {name} along more than three axes")
    return getattr(functional, f"{name}{x.ndim - 2}d")


def lp_pool(x: Any, kernel_size: Any, p: int, stride: Any, ceil_mode: bool) -> Any:
    if p % 2:
        raise NotImplementedError("lp_pool is documented to sum x ** p, without taking magnitudes")
    taps = per_axis(kernel_size, x.ndim - 2)
    return of_rank("lp_pool", x)(x, p, taps[0] if x.ndim == 3 else taps, stride, ceil_mode)


def max_unpool(x: Any, indices: Any, kernel_size: Any, stride: Any, padding: Any, size: Any) -> Any:
    rank = x.ndim - 2
    if padding == "same":
        raise NotImplementedError("max_unpool takes its padding as numbers")
    lengths = None if size is None else per_axis(size, rank)
    return of_rank("max_unpool", x)(x, indices, kernel_size, stride, symmetric(pairs(padding, rank)), lengths)


OPS: dict[str, Binding] = {
    "lp_pool": lp_pool,
    "global_lp_pool": lambda x, p: torch.linalg.vector_norm(x, p, tuple(range(2, x.ndim)), keepdim=True),
    "global_max_pool": lambda x: of_rank("adaptive_max_pool", x)(x, 1),
    "max_unpool": max_unpool,
}
