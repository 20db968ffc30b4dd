"""Affine grids and deformable convolution."""

from __future__ import annotations

from typing import Any

from opconform.worker import Binding

from ...windows import resolved
from ..graph import Value, node
from ..sliding import sliding


def _deform_conv2d(
    x: Value, weight: Value, offset: Value, *optional: Any, stride: Any, padding: Any, dilation: Any, groups: int
) -> Value:
    kernel = weight.shape[2:]
    way = sliding(2, kernel, stride, resolved(padding, x.shape[2:], kernel, stride, dilation), dilation)
    sets = offset.shape[1] // (2 * kernel[0] * kernel[1])
    return node("DeformConv", x, weight, offset, *optional, group=groups, offset_group=sets, **way)


OPS: dict[str, Binding] = {
    "affine_grid": lambda theta, *, size, align_corners: node(
        "AffineGrid", theta, (theta.shape[0], 1, *size), align_corners=int(align_corners)
    ),
    "deform_conv2d": _deform_conv2d,
}
