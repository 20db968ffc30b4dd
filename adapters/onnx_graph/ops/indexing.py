"""Reading and writing by index. ONNX always lets a negative index count from the end."""

from __future__ import annotations

import math

import numpy as np

from opconform.worker import Binding, composed, with_forms

from ..graph import Value, node


def _scatter_elements(reduction: str | None) -> Binding:
    return lambda x, indices, updates, *, axis, allow_negative: node(
        "ScatterElements", x, indices, updates, axis=axis, reduction=reduction
    )


def _scatter_reduce(
    x: Value, indices: Value, updates: Value, *, reduction: str, axis: int, allow_negative: bool
) -> Value:
    return node("ScatterElements", x, indices, updates, axis=axis, reduction=reduction)


def _scatter_nd(x: Value, indices: Value, updates: Value, *, reduction: str, allow_negative: bool) -> Value:
    return node("ScatterND", x, indices.cast("int64"), updates, reduction=reduction)


def _one_hot(indices: Value, *, depth: int, axis: int, dtype: str, allow_negative: bool, allow_beyond: bool) -> Value:
    if not indices.shape:
        raise NotImplementedError("OneHot takes no indices of rank 0")
    if dtype == "bfloat16" and indices.graph.opset < 28:
        raise NotImplementedError(f"OneHot gives no bfloat16 in ONNX opset {indices.graph.opset}")
    return node("OneHot", indices, indices.constant(depth, "int64"), indices.constant([0, 1], dtype), axis=axis)


def _nonzero(x: Value) -> list[Value]:
    coordinates = node("NonZero", x)
    return [node("Gather", coordinates, x.constant(axis, "int64")) for axis in range(len(x.shape))]


def _segments(reduction: str, x: Value, segment_ids: Value, num_segments: int) -> Value:
    """As converters write it: a scatter into a tensor that holds the reduction's identity."""
    identity = 0 if reduction == "add" else -math.inf if x.is_float else np.iinfo(x.dtype).min
    start = node("Expand", x.constant(identity), (num_segments, *x.shape[1:]))
    return node("ScatterND", start, segment_ids.cast("int64").reshape((*segment_ids.shape, 1)), x, reduction=reduction)


OPS: dict[str, Binding] = {
    "gather": lambda x, indices, *, axis, allow_negative: node("Gather", x, indices, axis=axis),
    "gather_elements": lambda x, indices, *, axis, allow_negative: node("GatherElements", x, indices, axis=axis),
    "gather_nd": lambda x, indices, *, batch_dims, allow_negative: node(
        "GatherND", x, indices.cast("int64"), batch_dims=batch_dims
    ),
    "scatter_elements": _scatter_elements(None),
    "scatter_add": _scatter_elements("add"),
    "scatter_reduce": _scatter_reduce,
    "scatter_nd": with_forms(_scatter_nd, "other_reductions"),
    "embedding": lambda weight, indices: node("Gather", weight, indices),
    "one_hot": _one_hot,
    "nonzero": _nonzero,
    "segment_sum": composed(lambda x, segment_ids, *, num_segments: _segments("add", x, segment_ids, num_segments)),
    "segment_max": composed(lambda x, segment_ids, *, num_segments: _segments("max", x, segment_ids, num_segments)),
}
