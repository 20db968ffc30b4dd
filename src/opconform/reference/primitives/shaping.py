"""Primitives that move elements and round nothing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.refusals import InvalidInput, Undefined
from opconform.reference.bounds.value import Pullback, Value, operands

Axes: TypeAlias = int | tuple[int, ...] | None


def normal_axis(axis: int, rank: int) -> int:
    if not -rank <= axis < rank:
        raise InvalidInput(f"axis {axis} is out of range for rank {rank}")
    return axis % rank


def normal_axes(axes: Axes, rank: int) -> tuple[int, ...]:
    """Sorted and counted from the front. None stands for all of them."""
    if axes is None:
        return tuple(range(rank))
    normal = sorted(normal_axis(axis, rank) for axis in ((axes,) if isinstance(axes, int) else axes))
    if len(set(normal)) < len(normal):
        raise InvalidInput(f"the axes {axes} name one axis twice")
    return tuple(normal)


def reshape(x: Value, shape: Sequence[int]) -> Value:
    return Value(x.v.reshape(shape), x.e.reshape(shape), (x, lambda g: reshape(g, x.shape)))


def transpose(x: Value, order: Sequence[int]) -> Value:
    return Value(x.v.transpose(order), x.e.transpose(order), (x, lambda g: transpose(g, np.argsort(order).tolist())))


def flip(x: Value, axis: int) -> Value:
    return Value(np.flip(x.v, axis), np.flip(x.e, axis), (x, lambda g: flip(g, axis)))


def broadcast_to(x: Value, shape: Sequence[int]) -> Value:
    return Value(np.broadcast_to(x.v, shape), np.broadcast_to(x.e, shape), (x, lambda g: g))


def section(x: Value, axis: int, start: int, stop: int) -> Value:
    """The elements from `start` up to `stop` along an axis."""
    axis = normal_axis(axis, x.ndim)
    index = (*[slice(None)] * axis, slice(start, stop))
    return Value(x.v[index], x.e[index], (x, lambda g: padded(g, axis, start, x.shape[axis] - stop)))


def padded(x: Value, axis: int, before: int, after: int) -> Value:
    """With zeros before and after, along an axis."""
    axis = normal_axis(axis, x.ndim)
    require_room((*x.shape[:axis], before + x.shape[axis] + after, *x.shape[axis + 1 :]))

    def zeros(count: int) -> Value:
        return Value(np.zeros((*x.shape[:axis], count, *x.shape[axis + 1 :]), x.v.dtype))

    return concatenate([zeros(before), x, zeros(after)], axis)


def concatenate(parts: Sequence[Value], axis: int) -> Value:
    stops = np.cumsum([part.shape[axis] for part in parts]).tolist()

    def share_of(part: Value, stop: int) -> Pullback:
        return lambda g: section(g, axis, stop - part.shape[axis], stop)

    edges = [(part, share_of(part, stop)) for part, stop in zip(parts, stops, strict=True)]
    return Value(np.concatenate([p.v for p in parts], axis), np.concatenate([p.e for p in parts], axis), *edges)


def broadcast(*parts: Value) -> list[Value]:
    """Against each other. An op that reduces an operand by itself needs that first."""
    shape = np.broadcast_shapes(*(part.shape for part in operands(*parts)))
    return [broadcast_to(part, shape) for part in parts]


def require_one_shape(*parts: Value) -> None:
    """For inputs that some frameworks broadcast, and others refuse or misread."""
    if len({part.shape for part in operands(*parts)}) > 1:
        raise Undefined("only some frameworks broadcast these inputs")


def stacked(*parts: Value) -> Value:
    """Broadcast against each other, and joined along a new first axis."""
    return concatenate([reshape(part, (1, *part.shape)) for part in broadcast(*parts)], 0)


def per_channel(x: Value, like: Value) -> Value:
    """A vector with one element for each channel of `like`, shaped to broadcast along axis 1."""
    if like.ndim < 2 or x.shape != like.shape[1:2]:
        raise InvalidInput(f"the shape {x.shape} is not one value for each channel of {like.shape}")
    return reshape(x, (*x.shape, *[1] * (like.ndim - 2)))


def squeezed(x: Value, axes: Axes, keepdims: bool = False) -> Value:
    """Drop the axes that a reduction left at size 1, unless `keepdims`."""
    dropped = () if keepdims else normal_axes(axes, x.ndim)
    return reshape(x, [size for axis, size in enumerate(x.shape) if axis not in dropped])
