"""Reading and writing by index."""

from __future__ import annotations

from typing import Any

import mindspore as ms
from mindspore import ops

from opconform.worker import Binding, with_forms

_DTYPES = {name: getattr(ms, name) for name in ("float16", "bfloat16", "float32", "float64", "int32", "int64")}
_DTYPES["bool"] = ms.bool_


def _scatter_nd(x: Any, indices: Any, updates: Any, reduction: str) -> Any:
    if reduction == "add":
        return ops.tensor_scatter_add(x, indices, updates)
    if reduction == "mul":
        return ops.tensor_scatter_mul(x, indices, updates)
    if reduction == "max":
        return ops.tensor_scatter_max(x, indices, updates)
    if reduction == "min":
        return ops.tensor_scatter_min(x, indices, updates)
    if reduction == "mean":
        raise NotImplementedError("there is no tensor_scatter_mean")
    return ops.TensorScatterUpdate()(x, indices, updates)


def _scatter_reduce(x: Any, indices: Any, updates: Any, axis: int, reduction: str) -> Any:
    if reduction != "add":
        raise NotImplementedError("tensor_scatter_elements only writes or adds")
    return ops.tensor_scatter_elements(x, indices, updates, axis, reduction)


def _one_hot(indices: Any, depth: int, axis: int, dtype: str, allow_beyond: bool) -> Any:
    position = axis + indices.ndim + 1 if axis < -1 else axis
    return ops.one_hot(indices, depth, ms.Tensor(1, _DTYPES[dtype]), ms.Tensor(0, _DTYPES[dtype]), position)


OPS: dict[str, Binding] = {
    "gather": lambda x, indices, axis: ops.gather(x, indices, axis),
    "gather_elements": lambda x, indices, axis, allow_negative: ops.gather_elements(x, axis, indices),
    "gather_nd": lambda x, indices: ops.gather_nd(x, indices),
    "scatter_elements": lambda x, indices, updates, axis: ops.tensor_scatter_elements(x, indices, updates, axis),
    "scatter_add": lambda x, indices, updates, axis: ops.tensor_scatter_elements(x, indices, updates, axis, "add"),
    "scatter_reduce": _scatter_reduce,
    "scatter_nd": with_forms(_scatter_nd, "other_reductions"),
    "embedding": lambda weight, indices: ops.gather(weight, indices, 0),  # as nn.Embedding does
    "one_hot": _one_hot,
    "nonzero": lambda x: ops.unstack(ops.nonzero(x), 1),
    "segment_sum": lambda x, ids, num_segments, drop_negative: ops.unsorted_segment_sum(x, ids, num_segments),
    "segment_max": lambda x, ids, num_segments: ops.unsorted_segment_max(x, ids, num_segments),
}
