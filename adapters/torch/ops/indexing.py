"""Reading and writing by index. Only subscripts take negative indices: the named functions refuse them."""

from __future__ import annotations

from typing import Any

import torch
import torch.nn.functional as F

from opconform.worker import Binding

_REDUCTIONS = {"add": "sum", "mul": "prod", "max": "amax", "min": "amin", "mean": "mean"}


def gather(x: Any, indices: Any, axis: int, allow_negative: bool) -> Any:
    if allow_negative:
        return x[(*[slice(None)] * range(x.ndim)[axis], indices)]
    slices = torch.index_select(x, axis, indices.reshape(-1))
    axis %= x.ndim
    return slices.reshape((*x.shape[:axis], *indices.shape, *x.shape[axis + 1 :]))


def gather_elements(x: Any, indices: Any, axis: int, allow_negative: bool) -> Any:
    return torch.take_along_dim(x, indices, axis) if allow_negative else torch.gather(x, axis, indices)


def scatter_nd(x: Any, indices: Any, updates: Any, reduction: str, allow_negative: bool) -> Any:
    return torch.index_put(x, indices.unbind(-1), updates, accumulate=reduction == "add")


def scatter_reduce(x: Any, indices: Any, updates: Any, reduction: str, axis: int, include_self: bool) -> Any:
    return torch.scatter_reduce(x, axis, indices, updates, _REDUCTIONS[reduction], include_self=include_self)


def one_hot(indices: Any, depth: int, axis: int, dtype: str) -> Any:
    return F.one_hot(indices, depth).movedim(-1, axis).to(getattr(torch, dtype))


def segment_sum(x: Any, segment_ids: Any, num_segments: int) -> Any:
    return torch.index_add(x.new_zeros((num_segments, *x.shape[1:])), 0, segment_ids, x)


def segment_reduce(reduce: str, x: Any, segment_ids: Any, num_segments: int) -> Any:
    """torch.segment_reduce takes only segments that are contiguous."""
    index = segment_ids.reshape([*segment_ids.shape, *[1] * (x.ndim - 1)]).expand_as(x)
    return torch.scatter_reduce(x.new_zeros((num_segments, *x.shape[1:])), 0, index, x, reduce, include_self=False)


OPS: dict[str, Binding] = {
    "gather": gather,
    "gather_elements": gather_elements,
    "gather_nd": lambda x, indices, allow_negative: x[indices.unbind(-1)],
    "scatter_elements": lambda x, indices, updates, axis: torch.scatter(x, axis, indices, updates),
    "scatter_add": lambda x, indices, updates, axis: torch.scatter_add(x, axis, indices, updates),
    "scatter_reduce": scatter_reduce,
    "scatter_nd": scatter_nd,
    "embedding": lambda weight, indices, padding_index: F.embedding(indices, weight, padding_index),
    "one_hot": one_hot,
    "nonzero": lambda x: torch.nonzero(x, as_tuple=True),
    "segment_sum": segment_sum,
    "segment_mean": lambda x, segment_ids, num_segments: segment_reduce("mean", x, segment_ids, num_segments),
    "segment_max": lambda x, segment_ids, num_segments: segment_reduce("amax", x, segment_ids, num_segments),
}
