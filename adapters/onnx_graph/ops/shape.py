"""Ops that move elements, and arange."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Sequence

import numpy as np

from opconform.worker import Binding, composed, with_forms

from ...subscripts import by_axis
from ..formulas import Axes, reduce
from ..graph import Value, constant, node, node_outputs
from ..sizes import Size

_LOWEST = -(2**63)  # as the end of a slice that runs backwards, it means "up to the first element, and that too"


def _listed(axis: int | Sequence[int]) -> tuple[int, ...]:
    return (axis,) if isinstance(axis, int) else tuple(axis)


def _transpose(x: Value, *, axes: Sequence[int] | None) -> Value:
    return node("Transpose", x, perm=[axis + len(x.shape) if axis < 0 else axis for axis in axes] if axes else None)


def _split(x: Value, *, parts: int | tuple[int, ...], axis: int) -> list[Value]:
    if isinstance(parts, int):
        return node_outputs("Split", parts, x, axis=axis, num_outputs=parts)
    return node_outputs("Split", len(parts), x, parts, axis=axis)


def _slice(x: Value, *, starts: tuple[int, ...], stops: tuple[int, ...], steps: Axes, axes: Axes) -> Value:
    named = _listed(axes or range(len(starts)))
    if not steps:
        return node("Slice", x, starts, stops, named)
    # Backwards from before the first element, Python takes nothing and ONNX takes that element.
    before = [
        step < 0 and start < -1 and start < -x.shape[axis] for start, step, axis in zip(starts, _listed(steps), named)
    ]
    return node("Slice", x, starts, tuple(0 if none else stop for stop, none in zip(stops, before)), named, steps)


def _update_slice(
    x: Value, update: Value, *, starts: tuple[int, ...], stops: tuple[int, ...], steps: Axes, axes: Axes
) -> Value:
    """As PyTorch's exporter has it: ScatterND along one axis at a time."""
    cuts = zip(_listed(axes or range(len(starts))), starts, stops, _listed(steps or (1,) * len(starts)))
    return _updated(x, update, [(range(len(x.shape))[axis], slice(*bounds)) for axis, *bounds in cuts])


def _updated(x: Value, update: Value, cuts: Sequence[tuple[int, slice]]) -> Value:
    if not cuts:
        return update.expand(x.shape)
    (axis, cut), *others = cuts
    bounds: dict[str, Any] = {"starts": (cut.start,), "stops": (cut.stop,), "steps": (cut.step,)}
    length = x.shape[axis]
    if isinstance(length, Size):
        rows = node("Unsqueeze", _slice(node("Range", 0, length.value(), 1), axes=0, **bounds), (1,))
    else:
        rows = x.constant(np.arange(length)[cut, None], "int64")
    if others:
        part = _updated(_slice(x, axes=(axis,), **bounds), update, others)
    else:
        part = update.expand((*x.shape[:axis], rows.shape[0], *x.shape[axis + 1 :]))
    if axis == 0:
        return node("ScatterND", x, rows, part)
    swap = [{0: axis, axis: 0}.get(at, at) for at in range(len(x.shape))]
    return _transpose(node("ScatterND", _transpose(x, axes=swap), rows, _transpose(part, axes=swap)), axes=swap)


def _dynamic_slice(x: Value, starts: Value, *, sizes: tuple[int, ...], axes: tuple[int, ...] | None) -> Value:
    named = starts.constant(axes or range(len(sizes)))
    y = node("Slice", x, starts, starts + starts.constant(sizes), named)
    return replace(y, known_shape=tuple(by_axis(sizes, axes, x.known_shape or ())))  # ONNX cannot infer it


def _dynamic_update_slice(x: Value, update: Value, starts: Value, *, axes: tuple[int, ...] | None) -> Value:
    """ScatterND, at coordinates in the axes up to the last that has an offset."""
    named = [range(len(x.shape))[axis] for axis in axes or range(starts.shape[0])]
    box = tuple(map(int, update.shape[: max(named) + 1]))
    spread = np.eye(len(box))[named]  # sets each start at its axis
    corner = reduce("ReduceSum", starts.cast("int64").reshape((len(named), 1)) * x.constant(spread, "int64"), 0)
    return node("ScatterND", x, x.constant(np.moveaxis(np.indices(box), 0, -1), "int64") + corner, update)


def _flip(x: Value, *, axis: Axes) -> Value:
    axes = _listed(range(len(x.shape)) if axis is None else axis)
    return node("Slice", x, (-1,) * len(axes), (_LOWEST,) * len(axes), axes, (-1,) * len(axes))


def _tile(x: Value, *, repetitions: tuple[int, ...]) -> Value:
    """Tile takes one number for each axis."""
    more = len(repetitions) - len(x.shape)
    return node("Tile", x.reshape((1,) * more + x.shape), (1,) * -more + repetitions)


def _pad(x: Value, *, widths: Sequence[tuple[int, int]], mode: str, value: float) -> Value:
    pads = tuple(pair[side] for side in (0, 1) for pair in widths)
    return node("Pad", x, pads, *([value] if mode == "constant" else []), mode=mode)


def _space_to_depth(x: Value, *, block: int, order: str) -> Value:
    if order == "dcr":
        return node("SpaceToDepth", x, blocksize=block)
    if x.graph.opset >= 28:
        return node("SpaceToDepth", x, blocksize=block, mode="CRD")
    raise NotImplementedError(f"SpaceToDepth has only the order DCR in ONNX opset {x.graph.opset}")


OPS: dict[str, Binding] = {
    # Without allowzero, a size of 0 means "as in the input".
    "reshape": lambda x, *, shape: node("Reshape", x, shape, allowzero=1 if 0 in shape else None),
    "transpose": _transpose,
    "squeeze": lambda x, *, axis: node("Squeeze", x, *([] if axis is None else [_listed(axis)])),
    "expand_dims": lambda x, *, axis: node("Unsqueeze", x, (axis,)),
    "broadcast_to": lambda x, *, shape: node("Expand", x, shape),
    "concat": lambda xs, *, axis: node("Concat", *xs, axis=axis),
    "stack": composed(lambda xs, *, axis: node("Concat", *(node("Unsqueeze", x, (axis,)) for x in xs), axis=axis)),
    "split": _split,
    "slice": _slice,
    "update_slice": composed(_update_slice),
    "dynamic_slice": _dynamic_slice,
    "dynamic_update_slice": composed(_dynamic_update_slice),
    "flip": _flip,
    "tile": _tile,
    "pad": with_forms(_pad, "cropping_in_any_mode"),
    "tril": lambda x, *, k: node("Trilu", x, x.constant(k, "int64"), upper=0),
    "triu": lambda x, *, k: node("Trilu", x, x.constant(k, "int64"), upper=1),
    "depth_to_space": lambda x, *, block, order: node("DepthToSpace", x, blocksize=block, mode=order.upper()),
    "space_to_depth": _space_to_depth,
    "arange": lambda *, start, stop, step, dtype: node("Range", constant(start, dtype), stop, step),
}
