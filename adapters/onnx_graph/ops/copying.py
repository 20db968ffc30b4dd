"""Copies in another arrangement."""

from __future__ import annotations

from opconform.worker import Binding

from ..graph import Value, node


def _reverse_sequence(x: Value, lengths: Value, *, batch_axis: int, time_axis: int) -> Value:
    batch, time = (axis + len(x.shape) if axis < 0 else axis for axis in (batch_axis, time_axis))
    if not {batch, time} <= {0, 1}:
        raise NotImplementedError("ReverseSequence works only on the first two axes")
    return node("ReverseSequence", x, lengths.cast("int64"), batch_axis=batch, time_axis=time)


OPS: dict[str, Binding] = {
    "identity": lambda x: node("Identity", x),
    "flatten_2d": lambda x, *, axis: node("Flatten", x, axis=axis),
    "center_crop_pad": lambda x, *, shape, axes: node("CenterCropPad", x, shape, axes=axes),
    "compress": lambda x, condition, *, axis: node("Compress", x, condition, axis=axis),
    "reverse_sequence": _reverse_sequence,
}
