"""Reading and writing by index. TensorFlow takes no negative indices."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker import Binding, composed, with_forms

from ..layout import sizes


def with_last(x: Any, axis: int) -> Any:
    """An axis and the last change places, so this undoes itself."""
    order = list(range(x.shape.rank))
    order[axis], order[-1] = order[-1], order[axis]
    return x if order == sorted(order) else tf.transpose(x, order)


def gather_elements(x: Any, indices: Any, axis: int) -> Any:
    last = x.shape.rank - 1
    return with_last(tf.gather(with_last(x, axis), with_last(indices, axis), axis=last, batch_dims=last), axis)


def coordinates(indices: Any, axis: int) -> Any:
    """TensorFlow scatters only by whole coordinates, so converters supply those along the other axes."""
    grids = tf.meshgrid(*(tf.range(tf.cast(size, indices.dtype)) for size in sizes(indices)), indexing="ij")
    grids[axis] = indices
    return tf.stack(grids, -1)


def scatter_nd(x: Any, indices: Any, updates: Any, reduction: str = "none") -> Any:
    if reduction in ("mul", "mean"):
        raise NotImplementedError(f"TensorFlow has no tensor_scatter_nd_{reduction}")
    return getattr(tf, f"tensor_scatter_nd_{'update' if reduction == 'none' else reduction}")(x, indices, updates)


def one_hot(indices: Any, depth: int, axis: int, dtype: str, allow_beyond: bool) -> Any:
    on, off = (True, False) if dtype == "bool" else (None, None)
    return tf.one_hot(indices, depth, on, off, axis + indices.shape.rank + 1 if axis < -1 else axis, dtype)


def segments(reduce: Binding) -> Binding:
    return lambda x, segment_ids, num_segments, drop_negative: reduce(x, segment_ids, num_segments)


OPS: dict[str, Binding] = {
    "gather": lambda x, indices, axis: tf.gather(x, indices, axis=axis),
    "gather_elements": gather_elements,
    "gather_nd": lambda x, indices, batch_dims: tf.gather_nd(x, indices, batch_dims),
    "scatter_elements": composed(lambda x, indices, updates, axis: scatter_nd(x, coordinates(indices, axis), updates)),
    "scatter_add": composed(
        lambda x, indices, updates, axis: scatter_nd(x, coordinates(indices, axis), updates, "add")
    ),
    "scatter_reduce": composed(
        lambda x, indices, updates, axis, reduction: scatter_nd(x, coordinates(indices, axis), updates, reduction)
    ),
    "scatter_nd": with_forms(scatter_nd, "other_reductions"),
    "embedding": lambda weight, indices: tf.nn.embedding_lookup(weight, indices),
    "one_hot": one_hot,
    "nonzero": lambda x: tf.unstack(tf.where(x), x.shape.rank, axis=1),
    "segment_sum": segments(tf.math.unsorted_segment_sum),
    "segment_mean": segments(tf.math.unsorted_segment_mean),
    "segment_max": segments(tf.math.unsorted_segment_max),
}
