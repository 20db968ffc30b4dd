"""The entry for ONNX's Resize."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from opconform.model.formulas import cut, resized_by
from opconform.model.onnx_format.moves import ints
from opconform.model.tracing import Wire, constant, require, step
from opconform.reference.bounds.limits import require_room

_ROUNDINGS = {"round_prefer_ceil": "half_up", "round_prefer_floor": "half_down", "floor": "floor", "ceil": "ceil"}


def resize(
    x: Wire,
    roi: Wire | None = None,
    scales: Wire | None = None,
    sizes: Wire | None = None,
    *,
    mode: str = "nearest",
    coordinate_transformation_mode: str = "half_pixel",
    nearest_mode: str = "round_prefer_floor",
    cubic_coeff_a: float = -0.75,
    exclude_outside: int = 0,
    antialias: int = 0,
    extrapolation_value: float = 0.0,
    keep_aspect_ratio_policy: str = "stretch",
    axes: Sequence[int] = (),
) -> Wire:
    named, coordinates = list(axes or range(x.ndim)), coordinate_transformation_mode
    shape, factors = _target(x, named, scales, ints(sizes), keep_aspect_ratio_policy)
    require(tuple(shape[:2]) == x.shape[:2] and set(factors[:2]) == {1}, "if it resizes spatial axes")
    if roi and coordinates == "tf_crop_and_resize":
        require(mode == "linear" and not antialias, "if it crops with plain linear interpolation")
        return _cropped(x, named, roi, shape, extrapolation_value)
    for axis in range(2, x.ndim):
        if coordinates == "pytorch_half_pixel" and shape[axis] == 1 and x.shape[axis] > 1:  # it takes the first pixel
            require(not antialias, "for one pixel without antialias")
            x, factors[axis] = cut(x, axis, 0, 1), 1.0
    way: dict[str, Any] = resized_by(x, factors[2:], shape[2:])
    way["coordinates"] = "half_pixel" if "half_pixel" in coordinates else coordinates
    way["centred"] = "scales" in way and coordinates == "half_pixel_symmetric"
    if mode == "nearest":
        return step("resize_nearest", x, rounding=_ROUNDINGS[nearest_mode], **way)
    if mode == "linear":
        excludes = bool(exclude_outside or not antialias)  # without antialias it comes to the same
        return step("resize_linear", x, antialias=bool(antialias), exclude_outside=excludes, **way)
    edges = {"exclude_outside": bool(exclude_outside), "antialias": bool(antialias)}
    return step("resize_cubic", x, coefficient=cubic_coeff_a, **edges, **way)


def _target(
    x: Wire, named: Sequence[int], scales: Wire | None, sizes: Sequence[int], policy: str
) -> tuple[list[int], list[float]]:
    """The result's shape, and the scale of each axis."""
    lengths, shape, factors = [x.shape[axis] for axis in named], list(x.shape), [1.0] * x.ndim
    if scales and not sizes:
        given = scales.array.tolist()
        sizes = [math.floor(old * scale) for old, scale in zip(lengths, given, strict=True)]
    else:
        given = [new / max(old, 1) for old, new in zip(lengths, sizes, strict=True)]
        if policy != "stretch":
            given = [(min if policy == "not_larger" else max)(given)] * len(given)
            sizes = [math.floor(old * given[0] + 0.5) for old in lengths]
    for axis, size, scale in zip(named, sizes, given, strict=True):
        shape[axis], factors[axis] = size, scale
    return shape, factors


def _cropped(x: Wire, named: Sequence[int], roi: Wire, shape: Sequence[int], beyond: float) -> Wire:
    """Points from the start of each axis's region to its end, both included."""
    region = np.array([[0.0], [1.0]]).repeat(x.ndim, 1)
    region[:, named] = roi.array.reshape(2, -1)
    require((region[:, :2].T == [0, 1]).all(), "if it crops spatial axes")
    require_room((*shape, x.ndim))
    axes = list(zip(*region, shape, strict=True))[2:]
    lines = [np.linspace(start, end, size) if size > 1 else [(start + end) / 2] for start, end, size in axes]
    points = np.stack(np.meshgrid(*lines, indexing="ij")[::-1], -1)
    grid = constant(2 * points - 1, x.dtype, (shape[0], *points.shape))
    inside = constant(((points >= 0) & (points <= 1)).all(-1), "bool")
    return step("where", inside, step("grid_sample", x, grid, padding="border", align_corners=True), beyond)
