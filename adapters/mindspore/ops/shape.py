"""Ops that move elements, and arange."""

from __future__ import annotations

from typing import Any

import mindspore as ms
from mindspore import ops

from opconform.worker import Binding, composed, with_forms
from opconform.worker.tensor import STORAGE

from ...subscripts import subscript

_PAD_MODES = {"reflect": "reflect", "edge": "replicate", "wrap": "circular"}
_TYPES = {name: getattr(ms, name) for name in STORAGE if hasattr(ms, name)}


def _listed(x: Any, axis: Any) -> Any:
    return tuple(range(x.ndim)) if axis is None else (axis,) if isinstance(axis, int) else axis


def _split(x: Any, parts: Any, axis: int) -> Any:
    return ops.chunk(x, parts, axis) if isinstance(parts, int) else ops.split(x, parts, axis)


def _slice(x: Any, starts: Any, stops: Any, steps: Any, axes: Any) -> Any:
    begin, strides = [0] * x.ndim, [1] * x.ndim
    stop_at = [-1] * x.ndim  # assigning to a list that holds a symbolic size can hang the compiler
    for at in range(len(starts)):
        axis = at if axes is None else axes[at]
        begin[axis] = starts[at]
        stop_at[axis] = at
        strides[axis] = 1 if steps is None else steps[at]
    end: tuple[int, ...] = ()
    for axis in range(x.ndim):
        end += (x.shape[axis] if stop_at[axis] < 0 else stops[stop_at[axis]],)
    return ops.strided_slice(x, tuple(begin), end, tuple(strides))


def assign_slice(x: Any, update: Any, starts: Any, stops: Any, steps: Any, axes: Any) -> Any:
    x[subscript(x, starts, stops, steps, axes)] = update
    return x


def _update_slice(x: Any, update: Any, starts: Any, stops: Any, steps: Any, axes: Any) -> Any:
    return assign_slice(ops.deepcopy(x), update, starts, stops, steps, axes)


def _dynamic_slice(x: Any, starts: Any, sizes: Any, axes: Any) -> Any:
    given, named = ops.unstack(starts), [-1] * x.ndim
    for at in range(len(sizes)):
        named[at if axes is None else axes[at]] = at
    begin: tuple[Any, ...] = ()
    size: tuple[int, ...] = ()
    for axis in range(x.ndim):
        begin += (ops.zeros((), starts.dtype) if named[axis] < 0 else given[named[axis]],)
        size += (x.shape[axis] if named[axis] < 0 else sizes[named[axis]],)
    return ops.slice(x, ops.stack(begin), size)


def _pad(x: Any, widths: Any, mode: str, value: float) -> Any:
    flat: tuple[int, ...] = ()
    for axis in range(x.ndim):
        # The other modes take widths for all axes but the first one or two.
        if mode == "constant" or flat or widths[axis] != (0, 0) or axis >= min(x.ndim - 1, 2):
            flat = widths[axis] + flat
    return ops.pad(x, flat, mode, value) if mode == "constant" else ops.pad(x, flat, _PAD_MODES[mode])


def _depth_to_space(x: Any, block: int, order: str) -> Any:
    return ops.pixel_shuffle(x, block) if order == "crd" else ops.DepthToSpace(block)(x)


def _space_to_depth(x: Any, block: int, order: str) -> Any:
    return ops.pixel_unshuffle(x, block) if order == "crd" else ops.SpaceToDepth(block)(x)


OPS: dict[str, Binding] = {
    "reshape": lambda x, shape: ops.reshape(x, shape),
    "transpose": lambda x, axes: ops.transpose(x, tuple(range(x.ndim - 1, -1, -1)) if axes is None else axes),
    "squeeze": lambda x, axis: ops.squeeze(x, axis),
    "expand_dims": lambda x, axis: ops.expand_dims(x, axis),
    "broadcast_to": lambda x, shape: ops.broadcast_to(x, shape),
    "concat": lambda xs, axis: ops.cat(xs, axis),
    "stack": lambda xs, axis: ops.stack(xs, axis),
    "split": _split,
    "slice": _slice,
    "update_slice": _update_slice,
    "dynamic_slice": composed(_dynamic_slice),
    "flip": lambda x, axis: ops.flip(x, _listed(x, axis)),
    "roll": lambda x, shift, axis: ops.roll(x, shift, axis),
    "tile": lambda x, repetitions: ops.tile(x, repetitions),
    "pad": with_forms(_pad, "cropping_in_any_mode"),
    "tril": lambda x, k: ops.tril(x, k),
    "triu": lambda x, k: ops.triu(x, k),
    "diagonal": lambda x, offset, axes: ops.diagonal(x, offset, axes[0], axes[1]),
    "depth_to_space": _depth_to_space,
    "space_to_depth": _space_to_depth,
    "arange": lambda start, stop, step, dtype: ops.arange(start, stop, step, dtype=_TYPES[dtype]),
}
