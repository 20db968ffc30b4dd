"""Reading and writing by index. NumPy always lets a negative index count from the end."""

from __future__ import annotations

from typing import Any

import numpy as np

from opconform.worker import Binding


def coordinates(indices: Any) -> tuple[Any, ...]:
    return tuple(np.moveaxis(indices, -1, 0))


def scatter_elements(x: Any, indices: Any, updates: Any, axis: int, allow_negative: bool) -> Any:
    result = x.copy(order="K")
    np.put_along_axis(result, indices, updates, axis)
    return result


def scatter_add(x: Any, indices: Any, updates: Any, axis: int, allow_negative: bool) -> Any:
    subscript = list(np.indices(indices.shape, sparse=True))
    subscript[axis] = indices
    return applied_at(np.add, x.copy(order="K"), tuple(subscript), updates)


def scatter_nd(x: Any, indices: Any, updates: Any, reduction: str, allow_negative: bool) -> Any:
    result = x.copy(order="K")
    if reduction == "add":
        return applied_at(np.add, result, coordinates(indices), updates)
    result[coordinates(indices)] = updates
    return result


def segment_sum(x: Any, segment_ids: Any, num_segments: int) -> Any:
    return applied_at(np.add, np.zeros((num_segments, *x.shape[1:]), x.dtype), segment_ids, x)


def segment_max(x: Any, segment_ids: Any, num_segments: int) -> Any:
    bottom = -np.inf if x.dtype.kind == "f" else np.iinfo(x.dtype).min
    return applied_at(np.maximum, np.full((num_segments, *x.shape[1:]), bottom, x.dtype), segment_ids, x)


def applied_at(function: Any, target: Any, subscript: Any, operand: Any) -> Any:
    function.at(target, subscript, operand)
    return target


OPS: dict[str, Binding] = {
    "gather": lambda x, indices, axis, allow_negative: np.take(x, indices, axis),
    "gather_elements": lambda x, indices, axis, allow_negative: np.take_along_axis(x, indices, axis),
    "gather_nd": lambda x, indices, allow_negative: x[coordinates(indices)],
    "scatter_elements": scatter_elements,
    "scatter_add": scatter_add,
    "scatter_nd": scatter_nd,
    "embedding": lambda weight, indices, padding_index: weight[indices],
    "nonzero": lambda x: np.nonzero(x),
    "segment_sum": segment_sum,
    "segment_max": segment_max,
}
