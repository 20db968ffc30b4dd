"""Ops that move elements, and arange."""

from __future__ import annotations

from typing import Any, Sequence

import jax.numpy as jnp
from jax import lax

from opconform.worker import Binding

from ...subscripts import by_axis, sliced, subscript


def split(x: Any, parts: int | Sequence[int], axis: int) -> Any:
    return jnp.split(x, parts, axis) if isinstance(parts, int) else lax.split(x, parts, axis)


def update_slice(x: Any, update: Any, starts: Sequence[int], stops: Sequence[int], steps: Any, axes: Any) -> Any:
    return x.at[subscript(x, starts, stops, steps, axes)].set(update)


def corner(x: Any, starts: Any, axes: Any) -> list[Any]:
    return by_axis(starts, axes, [jnp.zeros((), starts.dtype)] * x.ndim)


def pad(x: Any, widths: Sequence[tuple[int, int]], mode: Any, value: float) -> Any:
    if mode == "constant" and min(map(min, widths)) < 0:  # only lax crops
        return lax.pad(x, jnp.asarray(value, x.dtype), [(*pair, 0) for pair in widths])
    return jnp.pad(x, widths, constant_values=value) if mode == "constant" else jnp.pad(x, widths, mode)


OPS: dict[str, Binding] = {
    "reshape": lambda x, shape: jnp.reshape(x, shape),
    "transpose": lambda x, axes: jnp.transpose(x, axes),
    "squeeze": lambda x, axis: jnp.squeeze(x, axis),
    "expand_dims": lambda x, axis: jnp.expand_dims(x, axis),
    "broadcast_to": lambda x, shape: jnp.broadcast_to(x, shape),
    "concat": lambda xs, axis: jnp.concatenate(xs, axis),
    "stack": lambda xs, axis: jnp.stack(xs, axis),
    "split": split,
    "slice": sliced,
    "update_slice": update_slice,
    "dynamic_slice": lambda x, starts, sizes, axes, allow_beyond: lax.dynamic_slice(
        x, corner(x, starts, axes), by_axis(sizes, axes, x.shape)
    ),
    "dynamic_update_slice": lambda x, update, starts, axes, allow_beyond: lax.dynamic_update_slice(
        x, update, corner(x, starts, axes)
    ),
    "flip": lambda x, axis: jnp.flip(x, axis),
    "roll": lambda x, shift, axis: jnp.roll(x, shift, axis),
    "tile": lambda x, repetitions: jnp.tile(x, repetitions),
    "pad": pad,
    "tril": lambda x, k: jnp.tril(x, k),
    "triu": lambda x, k: jnp.triu(x, k),
    "diagonal": lambda x, offset, axes: jnp.diagonal(x, offset, *axes),
    "arange": lambda start, stop, step, dtype: jnp.arange(start, stop, step, dtype=dtype),
}
