"""Ops that move elements, and arange."""

from __future__ import annotations

from typing import Any, Sequence

import numpy as np
import tensorflow as tf

from opconform.worker import Binding, composed

from ...subscripts import by_axis, sliced, subscript
from ...symbolic import fixed
from ..layout import sizes


def listed(x: Any, axis: int | Sequence[int] | None) -> Sequence[int]:
    return list(range(x.shape.rank)) if axis is None else [axis] if isinstance(axis, int) else axis


def scalar(number: float, dtype: Any) -> Any:
    """By way of numpy, since TensorFlow converts a Python number neither to bool nor to float8."""
    return np.array(number, tf.as_dtype(dtype).as_numpy_dtype)


def transpose(x: Any, axes: Sequence[int] | None) -> Any:
    """Only its forward kernel takes an axis that counts from the end."""
    return tf.transpose(x, axes and [axis + x.shape.rank if axis < 0 else axis for axis in axes])


def update_slice(x: Any, update: Any, starts: Sequence[int], stops: Sequence[int], steps: Any, axes: Any) -> Any:
    """A bit of a mask leaves an axis whole."""
    box = subscript(x, starts, stops, steps, axes)
    whole = sum(1 << axis for axis, part in enumerate(box) if part.start is None)
    bounds = np.array([(part.start or 0, part.stop or 0, part.step or 1) for part in box], "int64").reshape(-1, 3)
    return tf.raw_ops.TensorStridedSliceUpdate(
        input=x,
        begin=bounds[:, 0],
        end=bounds[:, 1],
        strides=bounds[:, 2],
        value=tf.broadcast_to(update, tf.shape(x[box])),
        begin_mask=whole,
        end_mask=whole,
    )


def corner(x: Any, starts: Any, axes: Any) -> Any:
    return tf.stack(by_axis(tf.unstack(starts), axes, [tf.zeros((), starts.dtype)] * x.shape.rank))


def dynamic_slice(x: Any, starts: Any, sizes: Sequence[int], axes: Any) -> Any:
    return tf.slice(x, corner(x, starts, axes), tf.constant(by_axis(sizes, axes, [-1] * x.shape.rank), starts.dtype))


def dynamic_update_slice(x: Any, update: Any, starts: Any, axes: Any) -> Any:
    begin = corner(x, starts, axes)
    end = begin + tf.shape(update, starts.dtype)
    return tf.raw_ops.TensorStridedSliceUpdate(input=x, begin=begin, end=end, strides=tf.ones_like(begin), value=update)


def roll(x: Any, shift: int | Sequence[int], axis: int | Sequence[int] | None) -> Any:
    if axis is None:
        return tf.reshape(tf.roll(tf.reshape(x, [-1]), listed(x, shift), [0]), sizes(x))
    return tf.roll(x, listed(x, shift), listed(x, axis))


def tile(x: Any, repetitions: Sequence[int]) -> Any:
    """tf.tile takes one number for each axis."""
    more = len(repetitions) - x.shape.rank
    return tf.tile(tf.reshape(x, [1] * more + sizes(x)) if more > 0 else x, [1] * -more + list(repetitions))


def pad(x: Any, widths: Sequence[tuple[int, int]], mode: str, value: float) -> Any:
    if mode not in ("constant", "reflect"):
        raise NotImplementedError("tf.pad can neither repeat the edge nor wrap around")
    if min(map(min, widths)) < 0:
        raise NotImplementedError("tf.pad takes no negative widths")
    return tf.pad(x, widths, mode, constant_values=scalar(value, x.dtype))


def band_width(x: Any, axis: int, k: int) -> Any:
    """None where band_part will not do: it always keeps the main diagonal, and takes no band wider than the matrix."""
    if k > 0 and x.shape[axis] is None:
        return tf.cast(tf.minimum(tf.shape(x, tf.int64)[axis], k), tf.int32)
    if k == 0 or 0 < k <= x.shape[axis]:
        return k
    fixed(x.shape[-2:])  # as tf.experimental.numpy needs
    return None


def tril(x: Any, k: int) -> Any:
    width = band_width(x, -1, k)
    return tf.experimental.numpy.tril(x, k) if width is None else tf.linalg.band_part(x, -1, width)


def triu(x: Any, k: int) -> Any:
    width = band_width(x, -2, -k)
    return tf.experimental.numpy.triu(x, k) if width is None else tf.linalg.band_part(x, width, -1)


def diagonal(x: Any, offset: int, axes: tuple[int, int]) -> Any:
    rows, columns = (1 if size is None else size for size in [0, 0, *x.shape][-2:])
    if axes == (-2, -1) and x.shape.rank > 1 and -rows < offset < columns:
        return tf.linalg.diag_part(x, k=offset, padding_value=scalar(0, x.dtype))
    return tf.experimental.numpy.diagonal(x, offset, *axes)


def regrouped(x: Any, groups: int) -> Any:
    """Channels, which come last, in the other block order."""
    apart = tf.reshape(x, [*sizes(x)[:3], groups, sizes(x)[3] // groups])
    return tf.reshape(tf.transpose(apart, [0, 1, 2, 4, 3]), sizes(x))


def depth_to_space(x: Any, block: int, order: str) -> Any:
    last = tf.transpose(x, [0, 2, 3, 1])
    y = tf.nn.depth_to_space(last if order == "dcr" else regrouped(last, sizes(x)[1] // block**2), block)
    return tf.transpose(y, [0, 3, 1, 2])


def space_to_depth(x: Any, block: int, order: str) -> Any:
    y = tf.nn.space_to_depth(tf.transpose(x, [0, 2, 3, 1]), block)
    return tf.transpose(y if order == "dcr" else regrouped(y, block**2), [0, 3, 1, 2])


OPS: dict[str, Binding] = {
    "reshape": lambda x, shape: tf.reshape(x, tf.constant(shape, tf.int32)),
    "transpose": transpose,
    "squeeze": lambda x, axis: tf.squeeze(x, axis),
    "expand_dims": lambda x, axis: tf.expand_dims(x, axis),
    "broadcast_to": lambda x, shape: tf.broadcast_to(x, tf.constant(shape, tf.int32)),
    "concat": lambda xs, axis: tf.concat(xs, axis),
    "stack": lambda xs, axis: tf.stack(xs, axis),
    "split": lambda x, parts, axis: tf.split(x, parts, axis),
    "slice": sliced,
    "update_slice": update_slice,
    "dynamic_slice": composed(dynamic_slice),
    "dynamic_update_slice": composed(dynamic_update_slice),
    "flip": lambda x, axis: tf.reverse(x, tf.constant(listed(x, axis), tf.int32)),
    "roll": roll,
    "tile": tile,
    "pad": pad,
    "tril": tril,
    "triu": triu,
    "diagonal": diagonal,
    "depth_to_space": depth_to_space,
    "space_to_depth": space_to_depth,
    "arange": lambda start, stop, step, dtype: tf.range(*(scalar(n, dtype) for n in (start, stop, step)), dtype=dtype),
}
