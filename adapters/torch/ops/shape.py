"""Ops that move elements, and arange."""

from __future__ import annotations

from typing import Any, Sequence

import torch
from torch.nn import functional

from opconform.worker import Binding, composed, with_forms

from ...subscripts import subscript

_PAD_MODES = {"reflect": "reflect", "edge": "replicate", "wrap": "circular"}


def listed(x: Any, axis: int | Sequence[int] | None) -> Sequence[int]:
    return tuple(range(x.ndim)) if axis is None else (axis,) if isinstance(axis, int) else axis


def forwards(steps: Any) -> Any:
    if steps and min(steps) < 0:
        raise NotImplementedError("a slice in torch cannot run backwards")
    return steps


def assign(x: Any, update: Any, starts: Sequence[int], stops: Sequence[int], steps: Any, axes: Any) -> Any:
    x[subscript(x, starts, stops, forwards(steps), axes)] = update
    return x


def dynamic_slice(x: Any, starts: Any, sizes: Sequence[int], axes: Any) -> Any:
    """As compiled models write it: `narrow` would read a tensor's value on the host."""
    for at, size in enumerate(sizes):
        x = x.index_select(axes[at] if axes else at, starts[at] + torch.arange(size, device=x.device))
    return x


def dynamic_update_slice(x: Any, update: Any, starts: Any, axes: Any) -> Any:
    """As a static cache is filled. Further axes are updated within the slice along the first."""
    axis, *others = axes or range(len(starts))
    rows = starts[0] + torch.arange(update.shape[axis], device=x.device)
    if others:
        update = dynamic_update_slice(x.index_select(axis, rows), update, starts[1:], others)
    return x.index_copy(axis, rows, update)


def pad(x: Any, widths: Sequence[tuple[int, int]], mode: str, value: float) -> Any:
    flat = [width for pair in reversed(widths) for width in pair]
    if mode == "constant":
        return functional.pad(x, flat, value=value)
    # The other modes take widths for all axes but the first one or two.
    while len(flat) > 2 * max(x.ndim - 2, 1) and flat[-2:] == [0, 0]:
        flat = flat[:-2]
    return functional.pad(x, flat, _PAD_MODES[mode])


def regrouped(x: Any, groups: int) -> Any:
    """Channels in the other block order: the one that was the slower to vary becomes the faster."""
    return x.unflatten(1, (groups, x.shape[1] // groups)).transpose(1, 2).flatten(1, 2)


def depth_to_space(x: Any, block: int, order: str) -> Any:
    return functional.pixel_shuffle(x if order == "crd" else regrouped(x, block * block), block)


def space_to_depth(x: Any, block: int, order: str) -> Any:
    y = functional.pixel_unshuffle(x, block)
    return y if order == "crd" else regrouped(y, x.shape[1])


OPS: dict[str, Binding] = {
    "reshape": lambda x, shape: torch.reshape(x, shape),
    "transpose": lambda x, axes: torch.permute(x, listed(x, None)[::-1] if axes is None else axes),
    "squeeze": lambda x, axis: torch.squeeze(x) if axis is None else torch.squeeze(x, axis),
    "expand_dims": lambda x, axis: torch.unsqueeze(x, axis),
    "broadcast_to": lambda x, shape: torch.broadcast_to(x, shape),
    "concat": lambda xs, axis: torch.cat(xs, axis),
    "stack": lambda xs, axis: torch.stack(xs, axis),
    "split": lambda x, parts, axis: (torch.tensor_split if isinstance(parts, int) else torch.split)(x, parts, axis),
    "slice": lambda x, starts, stops, steps, axes: x[subscript(x, starts, stops, forwards(steps), axes)],
    "update_slice": lambda x, update, starts, stops, steps, axes: assign(x.clone(), update, starts, stops, steps, axes),
    "dynamic_slice": composed(dynamic_slice),
    "dynamic_update_slice": composed(dynamic_update_slice),
    "flip": lambda x, axis: torch.flip(x, listed(x, axis)),
    "roll": lambda x, shift, axis: torch.roll(x, shift) if axis is None else torch.roll(x, shift, axis),
    "tile": lambda x, repetitions: torch.tile(x, repetitions),
    "pad": with_forms(pad, "cropping_in_any_mode"),
    "tril": lambda x, k: torch.tril(x, k),
    "triu": lambda x, k: torch.triu(x, k),
    "diagonal": lambda x, offset, axes: torch.diagonal(x, offset, *axes),
    "depth_to_space": depth_to_space,
    "space_to_depth": space_to_depth,
    "arange": lambda start, stop, step, dtype: torch.arange(start, stop, step, dtype=getattr(torch, dtype)),
}
