"""Ops that move elements, and arange."""

from __future__ import annotations

from itertools import accumulate
from typing import Any, Sequence

import numpy as np

from opconform.worker import Binding
from opconform.worker.tensor import RAW_BITS

from ...subscripts import sliced, subscript


def split(x: Any, parts: int | Sequence[int], axis: int) -> Any:
    if isinstance(parts, int):
        return np.split(x, parts, axis)
    *cuts, end = accumulate(parts)
    if end != x.shape[axis]:
        raise NotImplementedError("numpy.split takes the places of the cuts, so the lengths must add up")
    return np.split(x, cuts, axis)


def assign(x: Any, update: Any, starts: Sequence[int], stops: Sequence[int], steps: Any, axes: Any) -> Any:
    x = np.asarray(x)  # a result of rank 0 is a scalar, which takes no assignment
    x[subscript(x, starts, stops, steps, axes)] = update
    return x


def dynamic_slice(x: Any, starts: Any, sizes: Sequence[int], axes: Any) -> Any:
    return sliced(x, starts, starts + np.array(sizes, starts.dtype), None, axes)


def dynamic_update_slice(x: Any, update: Any, starts: Any, axes: Any) -> Any:
    stops = [int(start) + update.shape[axis] for start, axis in zip(starts, axes or range(x.ndim))]
    return assign(np.copy(x), update, starts, stops, None, axes)


def pad(x: Any, widths: Sequence[tuple[int, int]], mode: Any, value: float) -> Any:
    if np.min(widths) < 0:
        raise NotImplementedError("numpy.pad takes no negative widths")
    return np.pad(x, widths, constant_values=value) if mode == "constant" else np.pad(x, widths, mode)


def arange(start: float, stop: float, step: float, dtype: str) -> Any:
    if dtype in RAW_BITS:
        raise NotImplementedError(f"numpy has no {dtype}")
    return np.arange(start, stop, step, dtype=dtype)


OPS: dict[str, Binding] = {
    "reshape": lambda x, shape: np.reshape(x, shape),
    "transpose": lambda x, axes: np.transpose(x, axes),
    "squeeze": lambda x, axis: np.squeeze(x, axis),
    "expand_dims": lambda x, axis: np.expand_dims(x, axis),
    "broadcast_to": lambda x, shape: np.broadcast_to(x, shape),
    "concat": lambda xs, axis: np.concatenate(xs, axis),
    "stack": lambda xs, axis: np.stack(xs, axis),
    "split": split,
    "slice": sliced,
    "update_slice": lambda x, update, starts, stops, steps, axes: assign(
        np.copy(x), update, starts, stops, steps, axes
    ),
    "dynamic_slice": dynamic_slice,
    "dynamic_update_slice": dynamic_update_slice,
    "flip": lambda x, axis: np.flip(x, axis),
    "roll": lambda x, shift, axis: np.roll(x, shift, axis),
    "tile": lambda x, repetitions: np.tile(x, repetitions),
    "pad": pad,
    "tril": lambda x, k: np.tril(x, k),
    "triu": lambda x, k: np.triu(x, k),
    "diagonal": lambda x, offset, axes: np.diagonal(x, offset, *axes),
    "arange": arange,
}
