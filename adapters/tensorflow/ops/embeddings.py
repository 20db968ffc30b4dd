"""Bags of rows: the kernels behind `tf.nn.embedding_lookup_sparse`."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker import Binding, composed

from ..layout import sizes


def embedding_bag(weight: Any, indices: Any, offsets: Any = None, scales: Any = None, *, mode: str) -> Any:
    """They take the bag of each index."""
    if mode == "max" or scales is not None:
        raise NotImplementedError("the sparse segment kernels have no maximum and no scales")
    places = tf.range(tf.size(indices, indices.dtype))
    if offsets is None:
        count, bags = sizes(indices)[0], places // tf.cast(sizes(indices)[1], indices.dtype)
    else:
        count, bags = sizes(offsets)[0], tf.searchsorted(offsets, places, "right") - 1
    reduce = tf.sparse.segment_sum if mode == "sum" else tf.sparse.segment_mean
    return reduce(weight, tf.reshape(indices, [-1]), bags, num_segments=count)


OPS: dict[str, Binding] = {"embedding_bag": composed(embedding_bag, only_with=["offsets"])}
