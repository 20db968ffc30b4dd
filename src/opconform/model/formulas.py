"""What the import tables of several formats share."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from opconform.model.tracing import Wire, step

END = 2**63 - 1  # of a slice


def flattened(x: Wire, first: int, last: int) -> Wire:
    """With these axes, both included, as one."""
    first, last = (axis % max(x.ndim, 1) for axis in (first, last))
    return x.reshape((*x.shape[:first], math.prod(x.shape[first : last + 1]), *x.shape[last + 1 :]))


def cut(x: Wire, axis: int, start: int, stop: int, stride: int = 1) -> Wire:
    return step("slice", x, starts=[start], stops=[stop], steps=None if stride == 1 else [stride], axes=[axis])


def select(x: Wire, axis: int, at: int) -> Wire:
    at = range(x.shape[axis])[at]
    return step("squeeze", cut(x, axis, at, at + 1), axis=axis)


def pieces(length: int, size: int) -> list[int]:
    """Of one size, but for the last."""
    return [min(size, length - start) for start in range(0, length, size)] if length else [0]


def cut_to_indices(x: Wire, indices: Wire, axis: int) -> Wire:
    """Along the other axes, indices may be fewer than the elements. Our op wants as many."""
    for other, (size, wanted) in enumerate(zip(x.shape, indices.shape, strict=True)):
        x = cut(x, other, 0, wanted) if other != axis % x.ndim and size != wanted else x
    return x


def has_negative(indices: Wire) -> bool:
    """Many backends take no negative index, so a case asks for that only where the model does."""
    return bool((indices.array < 0).any())


def spread(x: Wire, shape: Sequence[int]) -> Wire:
    return x if tuple(shape) == x.shape else step("broadcast_to", x, shape=shape)


def resized_by(x: Wire, scales: Sequence[float], size: Sequence[int] | None = None) -> dict[str, Any]:
    """The attributes of a resize. Fewer backends take scales, so a case has them only where a size would not do."""
    floored = [math.floor(old * scale) for old, scale in zip(x.shape[2:], scales, strict=True)]
    size = floored if size is None else list(size)
    if all(new / max(old, 1) == scale for old, new, scale in zip(x.shape[2:], size, scales, strict=True)):
        return {"size": size}
    return {"scales": scales} if size == floored else {"scales": scales, "size": size}


def with_classes(x: Wire, **attrs: Any) -> dict[str, Any]:
    """The attributes of a loss whose classes lie along the axis after the batch, if there is a batch."""
    return attrs if x.ndim == 2 else {**attrs, "class_axis": min(x.ndim - 1, 1)}


def per_channel(parameter: Wire, x: Wire) -> Wire:
    return parameter.reshape((-1, *[1] * (x.ndim - 2)))


def clamped(x: Wire, low: Wire | float | None, high: Wire | float | None) -> Wire:
    if low is not None and high is not None:
        return step("clip", x, low, high)
    return step("maximum", x, low) if low is not None else x if high is None else step("minimum", x, high)


def scaled(x: Wire, factor: float) -> Wire:
    return x if factor == 1 else x * factor
