"""The entries for what ops meant in older opsets. An attribute that has since gone needs none: no entry names it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from opconform.model.formulas import clamped
from opconform.model.onnx_format import layers, moves, resizing, spectral, vision
from opconform.model.source import Entry
from opconform.model.tracing import Wire, constant, require, step, steps


def _over_rows(op: str) -> Entry:
    """Of the matrix that the axes before `axis` and those from it make."""

    def entry(x: Wire, *, axis: int = 1) -> Wire:
        rows = x if axis % x.ndim == x.ndim - 1 else moves.flatten(x, axis=axis)
        return step(op, rows, axis=-1).reshape(x.shape)

    return entry


def _pad(x: Wire, *, pads: Sequence[int], mode: str = "constant", value: float = 0.0) -> Wire:
    return moves.pad(x, constant(pads, "int64"), constant(value, x.dtype), mode=mode)


def _slice(x: Wire, *, starts: Sequence[int], ends: Sequence[int], axes: Sequence[int] = ()) -> Wire:
    return moves.slice_(x, *(constant(it, "int64") for it in (starts, ends, axes)))


def _upsample(x: Wire, scales: Any, *, mode: str = "nearest") -> Wire:
    """These opsets do not say where samples lie. Runtimes agree on it only for an enlargement."""
    scales = scales if isinstance(scales, Wire) else constant(scales, "float32")
    require((scales.array >= 1).all(), "if it enlarges")
    return resizing.resize(
        x, None, scales, mode=mode, coordinate_transformation_mode="asymmetric", nearest_mode="floor"
    )


# By the opset that changed an op.
BEFORE: dict[int, dict[str, Entry | None]] = {
    7: dict.fromkeys(["BatchNormalization", "Dropout", "PRelu", "Selu", "Tile", "Upsample"]),
    10: {
        "Slice": _slice,
        "TopK": lambda x, *, k, axis=-1: steps("top_k", x, k=k, axis=axis, stable=True),
        "Upsample": _upsample,
    },
    11: {
        "Clip": lambda x, *, min=None, max=None: clamped(x, min, max),
        "Pad": _pad,
        "Resize": _upsample,
        "Scatter": moves.scatter_elements,
    },
    12: {"Dropout": lambda x, *, ratio=0.5: x},
    13: {"Softmax": _over_rows("softmax"), "LogSoftmax": _over_rows("log_softmax"), "Hardmax": _over_rows("hardmax")},
    16: {"RoiAlign": vision.roi_align("output_half_pixel")},
    20: {"DFT": spectral.dft_by_attribute},
    21: {"GroupNormalization": layers.group_norm_by_group},
    28: {"BitShift": lambda x, y, *, direction: step(f"{direction.lower()}_shift", x, y)},
    29: {"HammingWindow": spectral.window("hamming_window", alpha=25 / 46, beta=21 / 46)},
}
