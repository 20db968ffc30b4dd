"""The entries for ONNX's ops that move elements, where a line is too short."""

from __future__ import annotations

import math
from typing import Any

from opconform.model.formulas import has_negative, pieces
from opconform.model.tracing import Wire, constant, step, steps


def ints(given: Wire | tuple[int, ...] | None) -> tuple[int, ...]:
    """What is an attribute in one opset is often an input in the next."""
    return tuple(given.array.ravel().tolist()) if isinstance(given, Wire) else given or ()


def reshape(x: Wire, shape: Wire, *, allowzero: int = 0) -> Wire:
    return step("reshape", x, shape=[size if size or allowzero else x.shape[at] for at, size in enumerate(ints(shape))])


def flatten(x: Wire, *, axis: int = 1) -> Wire:
    return x.reshape((math.prod(x.shape[:axis]), math.prod(x.shape[axis:])))


def split(outputs: int, x: Wire, split: Any = None, *, axis: int = 0, num_outputs: int = 0) -> list[Wire]:
    length = x.shape[axis]
    parts = ints(split) or (pieces(length, -(-length // outputs)) if length % outputs else outputs)
    return steps("split", x, parts=parts, axis=axis)


def slice_(x: Wire, starts: Wire, ends: Wire, axes: Wire | None = None, strides: Wire | None = None) -> Wire:
    named = ints(axes) or range(len(ints(starts)))
    # Backwards from before the first element, Python takes nothing and ONNX takes that element.
    firsts = [max(start, -max(x.shape[axis], 1)) for start, axis in zip(ints(starts), named, strict=True)]
    every = ints(strides) if set(ints(strides)) - {1} else None
    return step("slice", x, starts=firsts, stops=ints(ends), steps=every, axes=named)


def pad(x: Wire, pads: Wire, value: Wire | None = None, axes: Wire | None = None, *, mode: str = "constant") -> Wire:
    named, ends, widths = ints(axes) or range(x.ndim), ints(pads), [(0, 0)] * x.ndim
    for axis, before, after in zip(named, ends[: len(named)], ends[len(named) :], strict=True):
        widths[axis] = before, after
    fill = value.item() + 0 if value and mode == "constant" else 0
    return step("pad", x, widths=widths, mode=mode, value=fill)


def scatter_elements(x: Wire, at: Wire, updates: Wire, *, axis: int = 0, reduction: str = "none") -> Wire:
    if reduction not in ("none", "add"):
        return step("scatter_reduce", x, at, updates, reduction=reduction, axis=axis, allow_negative=has_negative(at))
    op = "scatter_add" if reduction == "add" else "scatter_elements"
    return step(op, x, at, updates, axis=axis, allow_negative=has_negative(at))


def one_hot(at: Wire, depth: Wire, values: Wire, *, axis: int = -1) -> Wire:
    at, count, (off, on) = at.cast("int64") if at.is_float else at, int(depth.item()), values.array.tolist()
    if (at.array < -count).any():
        at = step("where", step("less", at, -count), count, at)
    ranges = {"allow_negative": has_negative(at), "allow_beyond": bool((at.array >= count).any())}
    if (off, on) == (0, 1):
        return step("one_hot", at, depth=count, axis=axis, dtype=values.dtype, **ranges)
    hot = step("one_hot", at, depth=count, axis=axis, dtype="bool", **ranges)
    return step("where", hot, constant(on, values.dtype), constant(off, values.dtype))
