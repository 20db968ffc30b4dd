"""Reading and writing by index."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp
from jax import nn, ops

from opconform.worker import Binding, with_forms

_METHODS = {"none": "set", "mul": "multiply"}


def coordinates(indices: Any) -> tuple[Any, ...]:
    return tuple(jnp.moveaxis(indices, -1, 0))


def scattered(places: Any, updates: Any, reduction: str) -> Any:
    if reduction == "mean":
        raise NotImplementedError("lax has no scatter that takes a mean")
    return getattr(places, _METHODS.get(reduction, reduction))(updates)


def scatter_reduce(x: Any, indices: Any, updates: Any, axis: int, allow_negative: bool, reduction: str) -> Any:
    subscript = list(jnp.indices(indices.shape, sparse=True))
    subscript[axis] = indices
    return scattered(x.at[tuple(subscript)], updates, reduction)


def scatter_nd(x: Any, indices: Any, updates: Any, reduction: str, allow_negative: bool) -> Any:
    return scattered(x.at[coordinates(indices)], updates, reduction)


OPS: dict[str, Binding] = {
    "gather": lambda x, indices, axis, allow_negative: jnp.take(x, indices, axis),
    "gather_elements": lambda x, indices, axis, allow_negative: jnp.take_along_axis(x, indices, axis),
    "gather_nd": lambda x, indices, allow_negative: x[coordinates(indices)],
    "scatter_elements": lambda x, indices, updates, axis, allow_negative: jnp.put_along_axis(
        x, indices, updates, axis, inplace=False
    ),
    "scatter_add": lambda x, indices, updates, axis, allow_negative: scatter_reduce(
        x, indices, updates, axis, allow_negative, "add"
    ),
    "scatter_reduce": scatter_reduce,
    "scatter_nd": with_forms(scatter_nd, "other_reductions"),
    "embedding": lambda weight, indices: jnp.take(weight, indices, 0),
    "one_hot": lambda indices, depth, axis, dtype, allow_beyond: nn.one_hot(indices, depth, dtype=dtype, axis=axis),
    "nonzero": lambda x: jnp.nonzero(x),
    "segment_sum": lambda x, segment_ids, num_segments, drop_negative: ops.segment_sum(x, segment_ids, num_segments),
    "segment_max": lambda x, segment_ids, num_segments, drop_negative: ops.segment_max(x, segment_ids, num_segments),
}
