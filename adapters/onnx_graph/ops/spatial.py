"""Pooling by a norm or over whole planes, and undoing a max pool."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Any

import numpy as np

from opconform.worker import Binding

from ...windows import per_axis, resolved, transposed_lengths
from ..graph import Value, node
from ..sliding import sliding


def _lp_pool(x: Value, *, kernel_size: Any, p: int, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Value:
    way = sliding(len(x.shape) - 2, kernel_size, stride or kernel_size, padding, dilation)
    return node("LpPool", x, p=p, ceil_mode=int(ceil_mode), **way)


def _max_unpool(
    x: Value, indices: Value, *, kernel_size: Any, stride: Any, padding: Any, size: Any, counted: str
) -> Value:
    """The node counts through the whole result, so exporters add the start of each plane."""
    rank, step = len(x.shape) - 2, stride or kernel_size
    least = transposed_lengths(x.shape[2:], kernel_size, step, padding, 0, 1)
    shape = (*x.shape[:2], *(least if size is None else per_axis(size, rank)))
    if counted == "in_plane":
        starts = np.arange(int(shape[0]) * int(shape[1])) * math.prod(shape[2:])
        indices = indices + indices.constant(starts.reshape(*shape[:2], *[1] * rank))
    way = sliding(rank, kernel_size, step, resolved(padding, least, kernel_size, step))
    if size is None:
        return node("MaxUnpool", x, indices, **way)
    # ONNX infers nothing from the shape that it is given.
    declared = tuple(getattr(it, "name", it) for it in shape)
    return replace(node("MaxUnpool", x, indices, shape, **way), known_shape=declared)


OPS: dict[str, Binding] = {
    "lp_pool": _lp_pool,
    "global_lp_pool": lambda x, *, p: node("GlobalLpPool", x, p=p),
    "global_max_pool": lambda x: node("GlobalMaxPool", x),
    "max_unpool": _max_unpool,
}
