"""Affine grids and deformable convolution."""

from __future__ import annotations

from typing import Any

from mindspore import ops

from opconform.worker import Binding, composed


def _deform_conv2d(
    x: Any,
    weight: Any,
    offset: Any,
    bias: Any = None,
    mask: Any = None,
    *,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: int,
) -> Any:
    """It takes one tensor: all the moves along W, then those along H, and then the mask."""
    if isinstance(padding, str):
        raise NotImplementedError("deformable_conv2d takes its padding as numbers")
    pairs, kernel = offset.reshape((offset.shape[0], offset.shape[1] // 2, 2, *offset.shape[2:])), weight.shape[2:]
    down, across = ops.unstack(pairs, 2)
    moves = ops.cat([across, down, ops.ones_like(down) if mask is None else mask], 1)
    rows, columns = _pair(padding)
    steps, ends, gaps = (1, 1, *_pair(stride)), _pair(rows) + _pair(columns), (1, 1, *_pair(dilation))
    sets = down.shape[1] // (kernel[0] * kernel[1])
    return ops.deformable_conv2d(x, weight, moves, kernel, steps, ends, bias, gaps, groups, sets)


def _pair(given: Any) -> tuple[Any, ...]:
    return (given, given) if isinstance(given, int) else tuple(given)


OPS: dict[str, Binding] = {
    "affine_grid": lambda theta, size, align_corners: ops.affine_grid(theta, (theta.shape[0], 1, *size), align_corners),
    "deform_conv2d": composed(_deform_conv2d),
}
