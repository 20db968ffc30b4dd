"""The attributes that ONNX's convolutions and poolings share."""

from __future__ import annotations

from typing import Any, Sequence

from ..windows import pairs, per_axis


def pads(ends: Sequence[tuple[int, int]]) -> list[int]:
    """All the beginnings, then all the ends."""
    return [before for before, _ in ends] + [after for _, after in ends]


def sliding(rank: int, kernel: Any, stride: Any, padding: Any, dilation: Any = 1) -> dict[str, Any]:
    placed = {"auto_pad": "SAME_UPPER"} if padding == "same" else {"pads": pads(pairs(padding, rank))}
    dilations = per_axis(dilation, rank)
    return {
        "kernel_shape": per_axis(kernel, rank),
        "strides": per_axis(stride, rank),
        "dilations": dilations if max(dilations) > 1 else None,
        **placed,
    }
