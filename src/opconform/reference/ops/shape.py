"""Ops that move, repeat or drop elements, and arange. An axis may count from the end."""

from __future__ import annotations

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, Literal, TypeAlias

import numpy as np

from opconform.dtypes import ALL, REALS, Array, float_format, is_exact
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.setting import SAFETY, current
from opconform.reference.bounds.value import Index, Value, constant, rounded
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.primitives import shaping
from opconform.reference.primitives.branching import where
from opconform.reference.primitives.converting import literal
from opconform.reference.primitives.gathering import NOWHERE, places, rearranged, take
from opconform.reference.primitives.shaping import Axes, concatenate, normal_axes, normal_axis, section, squeezed

Sizes: TypeAlias = tuple[int, ...]
BlockOrder: TypeAlias = Literal["dcr", "crd"]


@op(ALL, copies=True)
def reshape(x: Value, *, shape: Sizes) -> Value:
    """The same elements in row-major order. One size may be -1, which stands for the rest; 0 means 0."""
    known = math.prod(size for size in shape if size != -1)
    sizes = [x.v.size // known if size == -1 and known > 0 else size for size in shape]
    if shape.count(-1) > 1 or min(sizes, default=0) < 0 or math.prod(sizes) != x.v.size:
        raise InvalidInput(f"the shape {x.shape} cannot become {shape}")
    return shaping.reshape(x, sizes)


@op(ALL, copies=True)
def transpose(x: Value, *, axes: Sizes | None = None) -> Value:
    """Axis i of the result is axis `axes[i]` of x. By default the axes are reversed."""
    order = _in_given_order(range(x.ndim)[::-1] if axes is None else axes, x.ndim)
    if len(order) != x.ndim:
        raise InvalidInput(f"{axes} is no permutation of {x.ndim} axes")
    return shaping.transpose(x, order)


@op(ALL, copies=True)
def squeeze(x: Value, *, axis: Axes = None) -> Value:
    """Without these axes, which must have size 1; by default, without all that have."""
    ones = tuple(at for at, size in enumerate(x.shape) if size == 1)
    dropped = ones if axis is None else normal_axes(axis, x.ndim)
    if not set(dropped) <= set(ones):
        raise InvalidInput(f"axis {axis} of the shape {x.shape} does not have size 1")
    return squeezed(x, dropped)


@op(ALL, copies=True)
def expand_dims(x: Value, *, axis: int = 0) -> Value:
    """With a new axis of size 1, which is axis `axis` of the result."""
    at = normal_axis(axis, x.ndim + 1)
    return shaping.reshape(x, (*x.shape[:at], 1, *x.shape[at:]))


@op(ALL, copies=True)
def broadcast_to(x: Value, *, shape: Sizes) -> Value:
    """Repeated along new leading axes and along axes of size 1, so that it has exactly this shape."""
    stretches = all(own in (1, size) for own, size in zip(x.shape[::-1], shape[::-1], strict=False))
    if not stretches or len(shape) < x.ndim or min(shape, default=0) < 0:
        raise InvalidInput(f"the shape {x.shape} does not broadcast to {shape}")
    require_room(shape)
    return shaping.broadcast_to(x, shape)


@op(ALL, copies=True)
def concat(xs: list[Value], *, axis: int = 0) -> Value:
    """One or more tensors, joined along an axis. Their other sizes must be equal."""
    if len({x.ndim for x in xs}) != 1:
        raise InvalidInput("it needs one or more tensors of the same rank")
    at = normal_axis(axis, xs[0].ndim)
    if len({x.shape[:at] + x.shape[at + 1 :] for x in xs}) > 1:
        raise InvalidInput(f"the shapes {[x.shape for x in xs]} differ outside axis {axis}")
    return concatenate(xs, at)


@op(ALL, copies=True)
def stack(xs: list[Value], *, axis: int = 0) -> Value:
    """One or more tensors of the same shape, joined along a new axis, which is axis `axis` of the result."""
    if len({x.shape for x in xs}) != 1:
        raise InvalidInput("it needs one or more tensors of the same shape")
    return concat([expand_dims(x, axis=axis) for x in xs], axis=axis)


@op(ALL, copies=True)
def split(x: Value, *, parts: int | Sizes, axis: int = 0) -> list[Value]:
    """Consecutive pieces along an axis, each an output. `parts` lists their lengths, or counts equal pieces."""
    length = x.shape[normal_axis(axis, x.ndim)]
    if isinstance(parts, int):
        require_room((parts, 1 << 10))  # each piece is an object of its own
    lengths = (length // max(parts, 1),) * parts if isinstance(parts, int) else parts
    if not lengths or min(lengths) < 0 or sum(lengths) != length:
        raise InvalidInput(f"an axis of length {length} cannot be split into the parts {parts}")
    stops = np.cumsum(lengths).tolist()
    return [section(x, axis, stop - size, stop) for size, stop in zip(lengths, stops, strict=True)]


@op(ALL, copies=True)
def slice_(x: Value, *, starts: Sizes, stops: Sizes, steps: Sizes | None = None, axes: Sizes | None = None) -> Value:
    """Python's `start:stop:step` along each of `axes`, by default the first ones. Steps are 1 by default.

    A negative start or stop counts from the end, and one beyond either end is clamped. A negative step runs backwards.
    """
    return rearranged(x, lambda at: at[_box(x, starts, stops, steps, axes)])


@op(ALL, copies=True)
def update_slice(
    x: Value, update: Value, *, starts: Sizes, stops: Sizes, steps: Sizes | None = None, axes: Sizes | None = None
) -> Value:
    """x, with the elements that `slice` would take replaced by `update`, which is broadcast to their shape."""
    box, sources = _box(x, starts, stops, steps, axes), np.full(x.shape, NOWHERE)
    spread = broadcast_to(update, shape=sources[box].shape)
    sources[box] = places(spread.shape)
    return where(sources == NOWHERE, x, take(spread, sources))


@op(ALL, copies=True)
def dynamic_slice(
    x: Value, starts: Index, *, sizes: Sizes, axes: Sizes | None = None, allow_beyond: bool = False
) -> Value:
    """So many elements along each of `axes`, by default the first ones, from offsets that are known only at run time.

    They must lie inside x. With `allow_beyond`, an offset that is too large is lowered until they do.
    """
    named = _in_given_order(range(len(sizes)) if axes is None else axes, x.ndim)
    return take(x, _box_at(x, starts, sizes, named, allow_beyond))


@op(ALL, copies=True)
def dynamic_update_slice(
    x: Value, update: Value, starts: Index, *, axes: Sizes | None = None, allow_beyond: bool = False
) -> Value:
    """x, with `update` where dynamic_slice would read. Along the other axes, `update` has the sizes of x."""
    named = _in_given_order(range(starts.size) if axes is None else axes, x.ndim)
    targets = _box_at(x, starts, [update.shape[axis] for axis in named if axis < update.ndim], named, allow_beyond)
    if targets.shape != update.shape:
        raise InvalidInput(f"the shapes {x.shape} and {update.shape} may differ only along the axes {named}")
    sources = np.full(x.shape, NOWHERE)
    np.put(sources, targets, places(update.shape))
    return where(sources == NOWHERE, x, take(update, sources))


@op(ALL, copies=True)
def flip(x: Value, *, axis: Axes = None) -> Value:
    """In reverse order along these axes; by default, along all."""
    return rearranged(x, lambda at: np.flip(at, normal_axes(axis, x.ndim)))


@op(ALL, copies=True)
def roll(x: Value, *, shift: int | Sizes, axis: Axes = None) -> Value:
    """Element i moves to i + shift, and wraps around. Each axis has a shift; with no axis, x rolls as if flattened."""
    shifts = (shift,) if isinstance(shift, int) else shift
    axes = None if axis is None else _in_given_order((axis,) if isinstance(axis, int) else axis, x.ndim)
    if not shifts or len(shifts) != (1 if axes is None else len(axes)):
        raise InvalidInput(f"the shifts {shift} do not pair up with the axes {axis}")
    return rearranged(x, lambda at: np.roll(at, shifts, axes))


@op(ALL, copies=True)
def tile(x: Value, *, repetitions: Sizes) -> Value:
    """The whole of x, repeated so often along each axis. If the ranks differ, the shorter gains leading ones."""
    if min(repetitions, default=0) < 0:
        raise InvalidInput(f"the repetitions {repetitions} include a negative one")
    require_room((*x.shape, *repetitions))
    return rearranged(x, lambda at: np.tile(at, repetitions))


@op(ALL, copies=True)
def pad(
    x: Value,
    *,
    widths: tuple[tuple[int, int], ...],
    mode: Literal["constant", "reflect", "edge", "wrap"] = "constant",
    value: int | float = 0,
) -> Value:
    """So many elements more before and after, for each axis. A negative width crops, before the rest is added.

    `constant` fills with `value`, rounded to the dtype. Widths of (2, 0) turn abc into cbabc in `reflect` mode, into
    aaabc in `edge` mode and into bcabc in `wrap` mode.
    """
    if len(widths) != x.ndim or x.ndim == 0:
        raise InvalidInput(f"it needs a pair of widths for each axis of the shape {x.shape}, and at least one")
    sizes = [size + before + after for size, (before, after) in zip(x.shape, widths, strict=True)]
    require_room(sizes)
    if mode != "constant":
        return rearranged(x, lambda at: _extended(at, widths, mode))
    if min(sizes) < 0:
        raise InvalidInput(f"the widths {widths} crop more than the shape {x.shape} has")
    sources = np.ix_(*(np.arange(size) - before for size, (before, _) in zip(sizes, widths, strict=True)))
    bordered = np.pad(places(x.shape), 1, constant_values=NOWHERE)
    index = bordered[tuple(np.clip(at, -1, own) + 1 for at, own in zip(sources, x.shape, strict=True))]
    return where(index == NOWHERE, literal(value, current().dtype), take(x, index))


@pad.later_form
def cropping_in_any_mode(x: object, *, widths: tuple[tuple[int, int], ...], mode: str, **attrs: Any) -> bool:
    return mode != "constant" and any(min(pair) < 0 for pair in widths)


@op(ALL, copies=True)
def tril(x: Value, *, k: int = 0) -> Value:
    """Matrices, in the last two axes, with zeros where column - row > k, whatever stood there."""
    return take(x, np.where(_diagonal_numbers(x) <= k, places(x.shape), NOWHERE))


@op(ALL, copies=True)
def triu(x: Value, *, k: int = 0) -> Value:
    """Matrices, in the last two axes, with zeros where column - row < k, whatever stood there."""
    return take(x, np.where(_diagonal_numbers(x) >= k, places(x.shape), NOWHERE))


@op(ALL, copies=True)
def diagonal(x: Value, *, offset: int = 0, axes: tuple[int, int] = (-2, -1)) -> Value:
    """The elements with column - row = offset, along a new last axis. `axes` are those of the rows and the columns."""
    rows, columns = _in_given_order(axes, x.ndim)
    nearer = min(max(offset, -x.shape[rows]), x.shape[columns])  # numpy takes only a C int
    return rearranged(x, lambda at: np.diagonal(at, nearer, rows, columns))


@op(ALL, copies=True)
def depth_to_space(x: Value, *, block: int, order: BlockOrder = "dcr") -> Value:
    """[n, c*block*block, h, w] to [n, c, h*block, w*block].

    Row i and column j of a block of channel k come from channel (i*block + j)*c + k in the order `dcr` (TensorFlow's),
    and from channel (k*block + i)*block + j in the order `crd` (PyTorch's pixel shuffle).
    """
    if x.ndim != 4 or block < 1 or x.shape[1] % block**2:
        raise InvalidInput(f"the shape {x.shape} is not [n, c*{block}*{block}, h, w]")
    n, c, h, w = x.shape[0], x.shape[1] // block**2, *x.shape[2:]
    if order == "dcr":
        blocks = shaping.transpose(shaping.reshape(x, (n, block, block, c, h, w)), (0, 3, 4, 1, 5, 2))
    else:
        blocks = shaping.transpose(shaping.reshape(x, (n, c, block, block, h, w)), (0, 1, 4, 2, 5, 3))
    return shaping.reshape(blocks, (n, c, h * block, w * block))


@op(ALL, copies=True)
def space_to_depth(x: Value, *, block: int, order: BlockOrder = "dcr") -> Value:
    """[n, c, h*block, w*block] to [n, c*block*block, h, w]: the inverse of depth_to_space in the same order."""
    if x.ndim != 4 or block < 1 or x.shape[2] % block or x.shape[3] % block:
        raise InvalidInput(f"the shape {x.shape} is not [n, c, h*{block}, w*{block}]")
    n, c, h, w = *x.shape[:2], x.shape[2] // block, x.shape[3] // block
    blocks = shaping.reshape(x, (n, c, h, block, w, block))
    moved = shaping.transpose(blocks, (0, 3, 5, 1, 2, 4) if order == "dcr" else (0, 1, 3, 5, 2, 4))
    return shaping.reshape(moved, (n, c * block**2, h, w))


@op(REALS, differentiable=False)
def arange(*, start: int | float = 0, stop: int | float, step: int | float = 1, dtype: str = "float32") -> Value:
    """start + i*step, for each i from 0 that is below (stop - start) / step. `dtype` is the check's.

    If rounding the three numbers to the dtype could change the length, the result is open.
    """
    if step == 0 or not all(map(math.isfinite, (start, stop, step))):
        raise InvalidInput("start, stop and step must be finite, and step cannot be 0")
    steps = (Fraction(stop) - Fraction(start)) / Fraction(step)
    length = max(math.ceil(steps), 0)
    require_room((length,))
    if is_exact(dtype):
        if not all(number == int(number) for number in (start, stop, step)):
            raise InvalidInput(f"start, stop and step must be whole numbers in {dtype}")
        return Value(int(start) + np.arange(length).astype(object) * int(step))
    # Up to 40 bits, as in `constant`: 0.1 is a float64, but stands for a number that is not.
    bits = min(float_format(dtype).precision, 40)
    if not all((math.frexp(number)[0] * 2**bits).is_integer() for number in (start, stop, step)):
        slack = SAFETY * float_format(dtype).unit_roundoff * (abs(start) + abs(stop)) / abs(step)
        if abs(steps - max(round(steps), 0)) <= slack:
            raise Undefined("the length depends on how the bounds are rounded")
    counts = rounded(np.arange(length, dtype=np.float64), 0.0, 1)
    return constant(start) + counts * constant(step)


def _box(x: Value, starts: Sizes, stops: Sizes, steps: Sizes | None, axes: Sizes | None) -> tuple[slice, ...]:
    steps = (1,) * len(starts) if steps is None else steps
    named = _in_given_order(range(len(starts)) if axes is None else axes, x.ndim)
    if 0 in steps or not len(starts) == len(stops) == len(steps) == len(named):
        raise InvalidInput("each axis needs a start, a stop, and a step that is not 0")
    ranges = dict(zip(named, map(slice, starts, stops, steps), strict=True))
    return tuple(ranges.get(axis, slice(None)) for axis in range(x.ndim))


def _in_given_order(axes: Sequence[int], rank: int) -> list[int]:
    normal_axes(tuple(axes), rank)  # refuses one that is named twice
    return [normal_axis(axis, rank) for axis in axes]


def _extended(at: Array, widths: Sequence[tuple[int, int]], mode: Any) -> Array:
    kept = []
    for length, (before, after) in zip(at.shape, widths, strict=True):
        left, added = length + min(before, 0) + min(after, 0), max(before, after, 0)
        if left < (added > 0):
            raise InvalidInput(f"the mode {mode} can neither crop more than there is nor extend an empty axis")
        if mode == "reflect" and left < length and left <= added:
            raise Undefined("some frameworks reflect what is cropped")
        kept.append(slice(-min(before, 0), length + min(after, 0)))
    return np.asarray(np.pad(at[tuple(kept)], np.maximum(widths, 0), mode))


def _box_at(x: Value, starts: Array, sizes: Sequence[int], named: Sequence[int], allow_beyond: bool) -> Array:
    """Its places in x."""
    if starts.dtype.kind not in "iu" or not starts.shape == (len(named),) == (len(sizes),):
        raise InvalidInput(f"it needs a vector of {len(named)} integers as starts, and as many sizes")
    box = [slice(None)] * x.ndim
    for axis, given, size in zip(named, starts.tolist(), sizes, strict=True):
        start = min(given, x.shape[axis] - size) if allow_beyond else given
        if not 0 <= start <= start + size <= x.shape[axis]:
            raise InvalidInput(f"{size} elements from {given} on do not lie in axis {axis} of the shape {x.shape}")
        box[axis] = slice(start, start + size)
    return np.asarray(places(x.shape)[tuple(box)])


def _diagonal_numbers(x: Value) -> Array:
    """column - row."""
    if x.ndim < 2:
        raise InvalidInput(f"the shape {x.shape} holds no matrices")
    return np.asarray(np.arange(x.shape[-1]) - np.arange(x.shape[-2])[:, None])
