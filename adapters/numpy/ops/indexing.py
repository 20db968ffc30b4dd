"""Reading and writing by index. NumPy always lets a negative index count from the end."""

from __future__ import annotations

from typing import Any

import numpy as np

from opconform.worker import Binding, with_forms


def coordinates(indices: Any) -> tuple[Any, ...]:
    return tuple(np.moveaxis(indices, -1, 0))


def scatter_elements(x: Any, indices: Any, updates: Any, axis: int, allow_negative: bool) -> Any:
    result = x.copy(order="K")
    np.put_along_axis(result, indices, updates, axis)
    return result


def ufunc(reduction: str) -> Any:
    if reduction == "mean":
        raise NotImplementedError("no ufunc takes a mean")
    return {"add": np.add, "mul": np.multiply, "max": np.maximum, "min": np.minimum}[reduction]


def scatter_reduce(x: Any, indices: Any, updates: Any, axis: int, allow_negative: bool, reduction: str) -> Any:
    subscript = list(np.indices(indices.shape, sparse=True))
    subscript[axis] = indices
    return applied_at(ufunc(reduction), x.copy(order="K"), tuple(subscript), updates)


def scatter_nd(x: Any, indices: Any, updates: Any, reduction: str, allow_negative: bool) -> Any:
    result = x.copy(order="K")
    if reduction != "none":
        return applied_at(ufunc(reduction), result, coordinates(indices), updates)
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
    "scatter_add": lambda x, indices, updates, axis, allow_negative: scatter_reduce(
        x, indices, updates, axis, allow_negative, "add"
    ),
    "scatter_reduce": scatter_reduce,
    "scatter_nd": with_forms(scatter_nd, "other_reductions"),
    "embedding": lambda weight, indices, padding_index: weight[indices],
    "nonzero": lambda x: np.nonzero(x),
    "segment_sum": segment_sum,
    "segment_max": segment_max,
}
