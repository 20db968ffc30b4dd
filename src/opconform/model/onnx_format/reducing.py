"""The entries for ONNX's reductions, scans and sorts."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from opconform.dtypes import integer_range
from opconform.model.formulas import cut, select
from opconform.model.onnx_format.moves import ints
from opconform.model.source import Entry
from opconform.model.tracing import Wire, constant, require, same, step, steps

_MOST_IN_A_SLICE = 32  # elements. Unique along an axis takes some steps for each


def _reduction(op: str, before: Entry = lambda x: x, after: Entry = lambda x: x) -> Entry:
    def entry(x: Wire, axes: Any = None, *, keepdims: int = 1, noop_with_empty_axes: int = 0) -> Any:
        axis = ints(axes) or (() if noop_with_empty_axes else None)
        name = {"max": "any", "min": "all"}.get(op, op) if x.dtype == "bool" else op
        if name in ("max", "min", "logsumexp") and not x.array.size:
            x = _with_identity(x, axis, largest=name == "min")
        return after(step(name, before(x), axis=axis, keepdims=bool(keepdims)).cast(x.dtype))

    return entry


def _with_identity(x: Wire, axes: tuple[int, ...] | None, *, largest: bool) -> Wire:
    """ONNX fixes the extreme of no elements, which our ops leave open."""
    reduced = range(x.ndim) if axes is None else [axis % x.ndim for axis in axes]
    widths = [(0, int(at in reduced and not size)) for at, size in enumerate(x.shape)]
    return step(
        "pad", x, widths=widths, value=((-math.inf, math.inf) if x.is_float else integer_range(x.dtype))[largest]
    )


def _index_of(op: str) -> Entry:
    def entry(x: Wire, *, axis: int = 0, keepdims: int = 1, select_last_index: int = 0) -> Wire:
        found = step(op, step("flip", x, axis=axis) if select_last_index else x, axis=axis, keepdims=bool(keepdims))
        return step("subtract", x.shape[axis] - 1, found) if select_last_index else found

    return entry


def _cumprod(x: Wire, axis: Wire, *, exclusive: int = 0, reverse: int = 0) -> Wire:
    along = range(x.ndim)[axis.item()]
    factors = step("flip", x, axis=along) if reverse else x
    if exclusive:
        widths = [(int(at == along), 0) for at in range(x.ndim)]
        factors = cut(step("pad", factors, widths=widths, value=1), along, 0, x.shape[along])
    products = step("cumprod", factors, axis=along).cast(x.dtype)
    return step("flip", products, axis=along) if reverse else products


def _top_k(x: Wire, k: Wire, *, axis: int = -1, largest: int = 1, sorted: int = 1) -> list[Wire]:
    require(sorted, "if it sorts")
    return steps("top_k", x, k=k.item(), axis=axis, largest=bool(largest), stable=True)


def _unique(x: Wire, *, axis: int | None = None, sorted: int = 1) -> list[Wire]:
    x, axis = (x.reshape((x.array.size,)), 0) if axis is None else (x, axis % x.ndim)
    _, inverse, counts = steps("unique", x if x.ndim == 1 else _ranked_slices(x, axis), counts=True)
    backwards = constant(-np.arange(x.shape[axis]), "int64")
    first = step("neg", step("segment_max", backwards, inverse, num_segments=counts.shape[0]))
    if not sorted:
        order = step("argsort", first)
        inverse = step("gather", step("argsort", order), inverse)
        first, counts = step("gather", first, order), step("gather", counts, order)
    return [step("gather", x, first, axis=axis), first, inverse, counts]


def _ranked_slices(x: Wire, axis: int) -> Wire:
    """A number for each slice along an axis, in their lexicographic order."""
    count = x.shape[axis]
    rows = step("transpose", x, axes=(axis, *(it for it in range(x.ndim) if it != axis))).reshape((count, -1))
    require(rows.shape[1] <= _MOST_IN_A_SLICE, f"for slices of up to {_MOST_IN_A_SLICE} elements")
    ranks = constant(0, "int64", [count])
    for column in range(rows.shape[1]):
        ranks = _ranks(ranks * count + _ranks(select(rows, 1, column)))
    return ranks


def _ranks(values: Wire) -> Wire:
    """For each, how many are smaller."""
    return step("searchsorted", step("sort", values), values).cast("int64")


REDUCTIONS: dict[str, Entry] = {
    "ReduceSum": _reduction("sum"),
    "ReduceMean": _reduction("mean"),
    "ReduceProd": _reduction("prod"),
    "ReduceMax": _reduction("max"),
    "ReduceMin": _reduction("min"),
    "ReduceL1": _reduction("l1_norm"),
    "ReduceL2": _reduction("l2_norm"),
    "ReduceLogSumExp": _reduction("logsumexp"),
    "ReduceLogSum": _reduction("sum", after=same("log")),
    "ReduceSumSquare": _reduction("sum", before=same("square")),
    "ArgMax": _index_of("argmax"),
    "ArgMin": _index_of("argmin"),
    "CumSum": lambda x, axis, *, exclusive=0, reverse=0: step(
        "cumsum", x, axis=axis.item(), exclusive=bool(exclusive), reverse=bool(reverse)
    ).cast(x.dtype),
    "CumProd": _cumprod,
    "LogCumSumExp": lambda x, *, axis=0: step("logcumsumexp", x, axis=axis),
    "TopK": _top_k,
    "Unique": _unique,
}
