"""The entries for ATen's operators that move elements, where a line is too short."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from opconform.dtypes import KNOWN
from opconform.model.formulas import END, has_negative, spread
from opconform.model.torch_format.promotion import as_dtype, promoted
from opconform.model.tracing import Wire, constant, require, step, steps

_PAD_MODES = {"constant": "constant", "reflect": "reflect", "replicate": "edge", "circular": "wrap"}


def to(x: Wire, *given: Any, **keywords: Any) -> Wire:
    """Among a device, a layout and some switches there may be a dtype, or a tensor to take it from."""
    named = (it.dtype if isinstance(it, Wire) else it for it in (*given, *keywords.values()))
    return x.cast(next((it for it in named if it in KNOWN), x.dtype))


def squeeze(x: Wire, dims: int | Sequence[int] | None = None) -> Wire:
    named = range(x.ndim) if dims is None else [dims] if isinstance(dims, int) else dims
    return step("squeeze", x, axis=ones) if (ones := [at for at in named if x.ndim and x.shape[at] == 1]) else x


def transpose(x: Wire, first: int, second: int) -> Wire:
    axes = list(range(x.ndim))
    axes[first], axes[second] = axes[second], axes[first]
    return step("transpose", x, axes=axes)


def movedim(x: Wire, source: int, destination: int) -> Wire:
    axes = list(range(x.ndim))
    axes.insert(destination % x.ndim, axes.pop(source))
    return step("transpose", x, axes=axes)


def expand(x: Wire, sizes: Sequence[int], *, implicit: bool = False) -> Wire:
    return spread(x, [x.shape[at - len(sizes)] if size == -1 else size for at, size in enumerate(sizes)])


def cat(xs: Sequence[Wire], dim: int = 0) -> Wire:
    """An empty vector goes with any shape."""
    operands = promoted(*xs)
    return step("concat", [x for x in operands if x.shape != (0,)] or operands, axis=dim)


def fill(x: Wire, value: Wire | float) -> Wire:
    return spread(value.cast(x.dtype), x.shape) if isinstance(value, Wire) else constant(value, x.dtype, x.shape)


def select_scatter(x: Wire, update: Wire, dim: int, at: int) -> Wire:
    at = range(x.shape[dim])[at]
    return slice_scatter(x, step("expand_dims", update, axis=dim % x.ndim), dim, at, at + 1)


def slice_scatter(x: Wire, update: Wire, dim: int = 0, start: Any = None, end: Any = None, stride: int = 1) -> Wire:
    stop = END if end is None else end
    return step("update_slice", x, update, starts=[start or 0], stops=[stop], steps=[stride], axes=[dim])


def tensor_split(x: Wire, count: int, dim: int = 0) -> list[Wire]:
    size, longer = divmod(x.shape[dim], count)
    return steps("split", x, parts=[size + (at < longer) for at in range(count)], axis=dim)


def pad(x: Wire, flat: Sequence[int], mode: str = "constant", value: float | None = None) -> Wire:
    widths = [(0, 0)] * (x.ndim - len(flat) // 2) + list(zip(flat[::2], flat[1::2], strict=True))[::-1]
    return step("pad", x, widths=widths, mode=_PAD_MODES[mode], value=as_dtype(value or 0, x.dtype) + 0)


def index(x: Wire, subscript: Sequence[Wire | None]) -> Wire:
    given = [it for it in subscript if it]
    if len(given) == 1 and given[0].dtype != "bool":
        return step("gather", x, given[0], axis=subscript.index(given[0]), allow_negative=has_negative(given[0]))
    if len(given) == 1 and given[0].ndim == 1:
        return step("compress", x, given[0], axis=subscript.index(given[0]))
    rows = _rows(subscript)
    return step("gather_nd", x, rows, allow_negative=has_negative(rows))


def index_put(x: Wire, subscript: Sequence[Wire | None], values: Wire, accumulate: bool = False) -> Wire:
    rows = _rows(subscript)
    updates, reduction = spread(values, rows.shape[:-1] + x.shape[rows.shape[-1] :]), "add" if accumulate else "none"
    return step("scatter_nd", x, rows, updates, reduction=reduction, allow_negative=has_negative(rows))


def index_add(x: Wire, dim: int, at: Wire, source: Wire) -> Wire:
    return step("scatter_add", x, _along(at, dim, source), source, axis=dim)


def index_copy(x: Wire, dim: int, at: Wire, source: Wire) -> Wire:
    return step("scatter_elements", x, _along(at, dim, source), source, axis=dim)


def _along(at: Wire, dim: int, source: Wire) -> Wire:
    return spread(at.reshape((at.array.size, *[1] * (source.ndim - 1 - dim % source.ndim))), source.shape)


def scatter_reduce(x: Wire, dim: int, at: Wire, updates: Wire, how: str, *, include_self: bool = True) -> Wire:
    reduction = {"sum": "add", "prod": "mul", "amax": "max", "amin": "min"}.get(how, how)
    return step("scatter_reduce", x, at, updates, axis=dim, reduction=reduction, include_self=include_self)


def take_along_dim(x: Wire, at: Wire, dim: int) -> Wire:
    others = np.broadcast_shapes(*((*it.shape[:dim], 1, *it.shape[dim % x.ndim + 1 :]) for it in (x, at)))
    x, at = (spread(it, np.broadcast_shapes(it.shape, others)) for it in (x, at))
    return step("gather_elements", x, at, axis=dim, allow_negative=has_negative(at))


def _rows(subscript: Sequence[Wire | None]) -> Wire:
    given = [it for it in subscript if it]
    require(all(it.dtype != "bool" for it in given), "for integer indices")
    require(all(subscript[: len(given)]), "for the leading axes")
    shape = np.broadcast_shapes(*(it.shape for it in given))
    return step("stack", [spread(it.cast("int64"), shape) for it in given], axis=-1)
