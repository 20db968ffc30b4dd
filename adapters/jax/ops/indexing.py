"""Reading and writing by index."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp
from jax import nn, ops

from opconform.worker import Binding


def coordinates(indices: Any) -> tuple[Any, ...]:
    return tuple(jnp.moveaxis(indices, -1, 0))


def scatter_add(x: Any, indices: Any, updates: Any, axis: int, allow_negative: bool) -> Any:
    subscript = list(jnp.indices(indices.shape, sparse=True))
    subscript[axis] = indices
    return x.at[tuple(subscript)].add(updates)


def scatter_nd(x: Any, indices: Any, updates: Any, reduction: str, allow_negative: bool) -> Any:
    places = x.at[coordinates(indices)]
    return places.add(updates) if reduction == "add" else places.set(updates)


OPS: dict[str, Binding] = {
    "gather": lambda x, indices, axis, allow_negative: jnp.take(x, indices, axis),
    "gather_elements": lambda x, indices, axis, allow_negative: jnp.take_along_axis(x, indices, axis),
    "gather_nd": lambda x, indices, allow_negative: x[coordinates(indices)],
    "scatter_elements": lambda x, indices, updates, axis, allow_negative: jnp.put_along_axis(
        x, indices, updates, axis, inplace=False
    ),
    "scatter_add": scatter_add,
    "scatter_nd": scatter_nd,
    "embedding": lambda weight, indices: jnp.take(weight, indices, 0),
    "one_hot": lambda indices, depth, axis, dtype, allow_beyond: nn.one_hot(indices, depth, dtype=dtype, axis=axis),
    "nonzero": lambda x: jnp.nonzero(x),
    "segment_sum": lambda x, segment_ids, num_segments, drop_negative: ops.segment_sum(x, segment_ids, num_segments),
    "segment_max": lambda x, segment_ids, num_segments, drop_negative: ops.segment_max(x, segment_ids, num_segments),
}
