"""Sorting, selecting and searching. MindSpore gives most indices as int32."""

from __future__ import annotations

from typing import Any

import mindspore as ms
from mindspore import ops

from opconform.worker import Binding


def _top_k(x: Any, k: int, axis: int, largest: bool) -> Any:
    values, indices = ops.topk(x, k, None if axis == -1 else axis, largest)
    return values, indices.astype(ms.int64)


def _unique(x: Any) -> Any:
    values, inverse = ops.unique(x)
    return values, inverse.astype(ms.int64)


OPS: dict[str, Binding] = {
    "sort": lambda x, axis, descending: ops.sort(x, axis, descending)[0],
    "argsort": lambda x, axis, descending, stable: ops.argsort(x, axis, descending).astype(ms.int64),
    "top_k": _top_k,
    "unique": _unique,
    "searchsorted": lambda sequence, values, side: ops.searchsorted(sequence, values, right=side == "right"),
}
