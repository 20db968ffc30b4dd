"""Sorting and selecting. ONNX's only sort is TopK, which is stable; exporters ask it for every element."""

from __future__ import annotations

import math

from opconform.worker import Binding, composed

from ..graph import Value, node_outputs


def _top_k(x: Value, *, k: int, axis: int, largest: bool, stable: bool = True) -> list[Value]:
    if isinstance(k, int) and k == 0:
        raise NotImplementedError("ONNX's TopK takes only a positive k")
    return node_outputs("TopK", 2, x, (k,), axis=axis, largest=int(largest))


def _sorted(x: Value, axis: int, descending: bool) -> list[Value]:
    # An axis that is out of range is left for the runtime to refuse.
    return _top_k(x, k=x.shape[axis % len(x.shape)], axis=axis, largest=descending)


def _unique(x: Value, *, counts: bool) -> list[Value]:
    values, _, inverse, *rest = node_outputs("Unique", 4 if counts else 3, x.reshape([math.prod(x.shape)]))
    return [values, inverse.reshape(x.shape), *rest]


OPS: dict[str, Binding] = {
    "sort": composed(lambda x, *, axis, descending: _sorted(x, axis, descending)[0]),
    "argsort": composed(lambda x, *, axis, descending, stable: _sorted(x, axis, descending)[1]),
    "top_k": _top_k,
    "unique": _unique,
}
