"""Functions of two or three numbers."""

from __future__ import annotations

from opconform.worker import Binding, composed, with_forms
from opconform.worker.dtype_table import DTYPES

from ..formulas import equal, trunc, where, xlogy
from ..graph import Value, node


def _floor_divide(x: Value, y: Value) -> Value:
    quotient = x / y
    if x.is_float:
        return node("Floor", quotient)
    if x.dtype.startswith("uint"):
        return quotient
    rounded_up = ((x < 0) ^ (y < 0)) & ~equal(quotient * y, x)
    return quotient - rounded_up.cast(x.dtype)


def _logaddexp(x: Value, y: Value) -> Value:
    # Not ReduceLogSumExp, which may round 1 + exp(-gap) and so lose a result near zero.
    gap = where(equal(x, y), 0, node("Abs", x - y))  # equal infinities have no difference
    return node("Max", x, y) + node("Softplus", -gap)


def _squared_difference(x: Value, y: Value) -> Value:
    difference = x - y
    return difference * difference


def _clip(x: Value, low: Value | None, high: Value | None = None) -> Value:
    if not any(bound.shape for bound in (low, high) if bound is not None):
        return node("Clip", x, low, *([] if high is None else [high]))
    raised = x if low is None else node("Max", x, low)
    return raised if high is None else node("Min", raised, high)


def _nan_to_num(x: Value, *, nan: float, posinf: float | None, neginf: float | None) -> Value:
    largest = DTYPES[x.dtype].largest
    y = where(node("IsNaN", x), nan, x)
    y = where(node("IsInf", x, detect_negative=0), largest if posinf is None else posinf, y)
    return where(node("IsInf", x, detect_positive=0), -largest if neginf is None else neginf, y)


OPS: dict[str, Binding] = {
    "add": lambda x, y: x + y,
    "subtract": lambda x, y: x - y,
    "multiply": lambda x, y: x * y,
    "divide": lambda x, y: x / y,
    "remainder": lambda x, y: node("Mod", x, y),
    "fmod": lambda x, y: node("Mod", x, y, fmod=1),
    "pow": lambda x, y: node("Pow", x, y),
    "maximum": lambda x, y: node("Max", x, y),
    "minimum": lambda x, y: node("Min", x, y),
    "where": where,
    "floor_divide": composed(_floor_divide),
    "trunc_divide": composed(lambda x, y: trunc(x / y) if x.is_float else x / y),
    "logaddexp": composed(_logaddexp),
    "xlogy": composed(xlogy),
    "squared_difference": composed(_squared_difference),
    "clip": with_forms(composed(_clip), "one_sided"),
    "lerp": composed(lambda x, y, weight: x + weight * (y - x)),
    "nan_to_num": composed(_nan_to_num),
}
