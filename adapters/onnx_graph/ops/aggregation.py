"""Ops that combine several tensors, or a row."""

from __future__ import annotations

import numpy as np

from opconform.worker import Binding

from ..formulas import Axes, reduce
from ..graph import Value, node

_USUAL_EPSILON = float(np.float32(1e-9))  # the only one before opset 29


def _standardize(x: Value, *, axis: Axes, eps: float) -> Value:
    if axis == ():
        raise NotImplementedError("MeanVarianceNormalization reads an empty list of axes as all axes")
    axes = list(range(len(x.shape))) if axis is None else [axis] if isinstance(axis, int) else axis
    if not axes:
        raise NotImplementedError("MeanVarianceNormalization needs an axis")
    held = float(eps if x.dtype == "float64" else np.float32(eps))
    return node("MeanVarianceNormalization", x, axes=axes, epsilon=None if held == _USUAL_EPSILON else held)


OPS: dict[str, Binding] = {
    "add_n": lambda xs: node("Sum", *xs),
    "mean_n": lambda xs: node("Mean", *xs),
    "log_sum": lambda x, *, axis, keepdims: reduce("ReduceLogSum", x, axis, keepdims),
    "sum_of_squares": lambda x, *, axis, keepdims: reduce("ReduceSumSquare", x, axis, keepdims),
    "hardmax": lambda x, *, axis: node("Hardmax", x, axis=axis),
    "lp_normalize": lambda x, *, axis, p: node("LpNormalization", x, axis=axis, p=p),
    "standardize": _standardize,
}
