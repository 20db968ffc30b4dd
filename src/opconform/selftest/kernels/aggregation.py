"""Kernels of the ops that combine several tensors, of further reductions, and of thresholded_relu."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

import numpy as np

from opconform.dtypes import Array
from opconform.selftest.kernels.rows import KERNELS as ROWS
from opconform.selftest.kernels.rows import Axes, reduction, two_pass
from opconform.selftest.kernels.traced import Formula, Operand, total, where


def _added(xs: Sequence[Operand]) -> Operand:
    return reduce(np.add, xs)


def _with_index(name: str) -> Formula:
    return lambda x, **attrs: (ROWS[name](x, **attrs), ROWS[f"arg{name}"](x, **attrs))


def _hardmax(x: Operand, axis: int) -> Array:
    hot = np.zeros_like(x.array)
    np.put_along_axis(hot, x.array.astype(np.float64).argmax(axis, keepdims=True), 1, axis)
    return np.asarray(hot)


def lp_norm(x: Operand, axis: int, p: int) -> Operand:
    return total(np.abs(x), axis) if p == 1 else np.sqrt(total(x * x, axis))


def _lp_normalize(x: Operand, axis: int, p: int) -> Operand:
    norm = lp_norm(x, axis, p)
    return where(norm == 0, 0, x / where(norm == 0, 1, norm))


def standardizing(moments: Formula) -> Formula:
    def standardize(x: Operand, axis: Axes, eps: float) -> Operand:
        centred, variance = moments(x, axis)
        return centred / (np.sqrt(variance) + eps)

    return standardize


def _thresholded_relu(x: Operand, alpha: float) -> Operand:
    return where(x <= alpha, 0, x) if x.arithmetic.other_conventions else where(x > alpha, x, 0)


KERNELS: dict[str, Formula] = {
    "add_n": _added,
    "mean_n": lambda xs: _added(xs) / len(xs),
    "log_sum": reduction(lambda x, axis: np.log(total(x, axis))),
    "sum_of_squares": reduction(lambda x, axis: total(x * x, axis)),
    "max_with_index": _with_index("max"),
    "min_with_index": _with_index("min"),
    "hardmax": _hardmax,
    "lp_normalize": _lp_normalize,
    "standardize": standardizing(two_pass),
    "thresholded_relu": _thresholded_relu,
}
REARRANGED: dict[str, Formula] = {
    "add_n": lambda xs: _added(xs[::-1]),
    "mean_n": lambda xs: _added(xs[::-1]) * (1 / len(xs)),
}
