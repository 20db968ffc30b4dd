"""Reductions and scans."""

from __future__ import annotations

from typing import Any

import mindspore as ms
from mindspore import mint, ops

from opconform.worker import Binding


def _axes(axis: Any) -> Any:
    if isinstance(axis, tuple) and not axis:
        raise NotImplementedError("MindSpore cannot reduce over no axes: to it, an empty list means all")
    return axis


def _listed(x: Any, axis: Any) -> Any:
    return tuple(range(x.ndim)) if axis is None else _axes(axis)


def _indices(found: Any, x: Any, axis: int | None, keepdims: bool) -> Any:
    """MindSpore gives argmin as int32, and keeps no dimensions when it searches the whole tensor."""
    found = found.astype(ms.int64)
    return found.reshape((1,) * x.ndim) if keepdims and axis is None else found


OPS: dict[str, Binding] = {
    "sum": lambda x, axis, keepdims: ops.sum(x, _axes(axis), keepdims),
    "mean": lambda x, axis, keepdims: mint.mean(x, _axes(axis), keepdims),
    "prod": lambda x, axis, keepdims: ops.prod(x, _listed(x, axis) if keepdims else _axes(axis), keepdims),
    "max": lambda x, axis, keepdims: ops.amax(x, _axes(axis), keepdims),
    "min": lambda x, axis, keepdims: ops.amin(x, _axes(axis), keepdims),
    "logsumexp": lambda x, axis, keepdims: ops.logsumexp(x, _listed(x, axis), keepdims),
    "l1_norm": lambda x, axis, keepdims: ops.vector_norm(x, 1, _axes(axis), keepdims),
    "l2_norm": lambda x, axis, keepdims: ops.vector_norm(x, 2, _axes(axis), keepdims),
    "all": lambda x, axis, keepdims: ops.all(x, _axes(axis), keepdims),
    "any": lambda x, axis, keepdims: ops.any(x, _axes(axis), keepdims),
    "var": lambda x, axis, keepdims, correction: ops.var(x, _axes(axis), correction, keepdims),
    "std": lambda x, axis, keepdims, correction: ops.std(x, _axes(axis), correction, keepdims),
    "argmax": lambda x, axis, keepdims: _indices(ops.argmax(x, axis, keepdims), x, axis, keepdims),
    "argmin": lambda x, axis, keepdims: _indices(ops.argmin(x, axis, keepdims), x, axis, keepdims),
    "cumsum": lambda x, axis, exclusive, reverse: ops.CumSum(exclusive, reverse)(x, axis),
    "cumprod": lambda x, axis: ops.cumprod(x, axis),
    "logcumsumexp": lambda x, axis: ops.logcumsumexp(x, axis),
}
