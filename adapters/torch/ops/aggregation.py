"""Ops that combine several tensors, or a row."""

from __future__ import annotations

from typing import Any

import torch
from torch.nn import functional

from opconform.worker import Binding, composed

from .reduction import dims


def lp_normalize(x: Any, axis: int, p: int) -> Any:
    """No norm but 0 lies below the smallest subnormal number."""
    limits = torch.finfo(x.dtype)
    return functional.normalize(x, p, axis, limits.tiny * limits.eps)


def standardize(x: Any, axis: Any, eps: float) -> Any:
    std, mean = torch.std_mean(x, dims(x, axis), correction=0, keepdim=True)
    return (x - mean) / (std + eps)


OPS: dict[str, Binding] = {
    "max_with_index": lambda x, axis, keepdims: tuple(torch.max(x, axis, keepdims)),
    "min_with_index": lambda x, axis, keepdims: tuple(torch.min(x, axis, keepdims)),
    "lp_normalize": lp_normalize,
    "standardize": composed(standardize),
    "mean_n": composed(lambda xs: torch.stack(torch.broadcast_tensors(*xs)).mean(0)),
    "log_sum": composed(lambda x, axis, keepdims: torch.log(torch.sum(x, dims(x, axis), keepdims))),
    "sum_of_squares": composed(lambda x, axis, keepdims: torch.sum(x * x, dims(x, axis), keepdims, dtype=x.dtype)),
}
