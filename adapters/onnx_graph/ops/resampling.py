"""Resizing and sampling images."""

from __future__ import annotations

from typing import Any

import numpy as np

from opconform.worker import Binding

from ..graph import Value, node

_ROUNDINGS = {"half_up": "round_prefer_ceil", "half_down": "round_prefer_floor", "floor": "floor", "ceil": "ceil"}


def _resize(x: Value, size: Any, coordinates: str, scales: Any, centred: bool, **attributes: Any) -> Value:
    attributes["coordinate_transformation_mode"] = "half_pixel_symmetric" if centred else coordinates
    if scales is None:
        return node("Resize", x, None, None, (*x.shape[:2], *size), **attributes)
    if size is not None:
        raise NotImplementedError("Resize takes sizes or scales, not both")
    if x.dtype == "float64" and np.array(scales, np.float32).tolist() != list(scales):
        raise NotImplementedError(f"ONNX holds Resize's scales as float32, which cannot hold {scales}")
    return node("Resize", x, None, x.constant((1, 1, *scales), "float32"), **attributes)


def _resize_cubic(
    x: Value,
    *,
    size: Any,
    coordinates: str,
    coefficient: float,
    exclude_outside: bool,
    antialias: bool,
    scales: Any = None,
    centred: bool = False,
) -> Value:
    edges = {"exclude_outside": int(exclude_outside), "antialias": int(antialias)}
    return _resize(x, size, coordinates, scales, centred, mode="cubic", cubic_coeff_a=float(coefficient), **edges)


def _grid_sample(x: Value, grid: Value, *, mode: str, padding: str, align_corners: bool) -> Value:
    return node("GridSample", x, grid, mode=mode, padding_mode=padding, align_corners=int(align_corners))


OPS: dict[str, Binding] = {
    "resize_nearest": lambda x, *, size, coordinates, rounding, scales=None, centred=False: _resize(
        x, size, coordinates, scales, centred, mode="nearest", nearest_mode=_ROUNDINGS[rounding]
    ),
    "resize_linear": lambda x, *, size, coordinates, antialias, exclude_outside=True, scales=None, centred=False: (
        _resize(
            x,
            size,
            coordinates,
            scales,
            centred,
            mode="linear",
            antialias=int(antialias),
            exclude_outside=int(antialias and exclude_outside),
        )
    ),
    "resize_cubic": _resize_cubic,
    "grid_sample": _grid_sample,
}
