"""Reductions and scans."""

from __future__ import annotations

import math

from opconform.worker import Binding, composed

from ..formulas import Axes, reduce
from ..graph import Value, node
from ..sizes import Size


def _reduction(op_type: str) -> Binding:
    return lambda x, *, axis, keepdims: reduce(op_type, x, axis, keepdims)


def _index_of(op_type: str, x: Value, axis: int | None, keepdims: bool) -> Value:
    if axis is not None:
        return node(op_type, x, axis=axis, keepdims=int(keepdims))
    index = node(op_type, x.reshape([math.prod(x.shape)]), axis=0, keepdims=0)
    return index.reshape([1] * len(x.shape)) if keepdims else index


def _var(x: Value, *, axis: Axes, keepdims: bool, correction: float) -> Value:
    deviation = x - reduce("ReduceMean", x, axis, keepdims=True)
    biased = reduce("ReduceMean", deviation * deviation, axis, keepdims)
    if not correction:
        return biased
    axes = range(len(x.shape)) if axis is None else (axis,) if isinstance(axis, int) else axis
    count = math.prod(x.shape[at] for at in axes)
    if isinstance(count, Size):
        terms = count.value().cast("float64" if x.dtype == "float64" else "float32")
        return biased / (node("Max", terms - correction, 0) / node("Max", terms, 1)).cast(x.dtype)
    return biased / (max(count - correction, 0) / max(count, 1))


def _std(x: Value, *, axis: Axes, keepdims: bool, correction: float) -> Value:
    return node("Sqrt", _var(x, axis=axis, keepdims=keepdims, correction=correction))


OPS: dict[str, Binding] = {
    "sum": _reduction("ReduceSum"),
    "mean": _reduction("ReduceMean"),
    "prod": _reduction("ReduceProd"),
    "max": _reduction("ReduceMax"),
    "min": _reduction("ReduceMin"),
    "logsumexp": _reduction("ReduceLogSumExp"),
    "l1_norm": _reduction("ReduceL1"),
    "l2_norm": _reduction("ReduceL2"),
    "all": _reduction("ReduceMin"),
    "any": _reduction("ReduceMax"),
    "argmax": lambda x, *, axis, keepdims: _index_of("ArgMax", x, axis, keepdims),
    "argmin": lambda x, *, axis, keepdims: _index_of("ArgMin", x, axis, keepdims),
    "cumsum": lambda x, *, axis, exclusive, reverse: node(
        "CumSum", x, x.constant(axis, "int64"), exclusive=int(exclusive), reverse=int(reverse)
    ),
    "cumprod": lambda x, *, axis: node("CumProd", x, x.constant(axis, "int64")),
    "logcumsumexp": lambda x, *, axis: node("LogCumSumExp", x, axis=axis),
    "var": composed(_var),
    "std": composed(_std),
}
