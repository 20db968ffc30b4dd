"""Resizing and sampling images."""

from __future__ import annotations

from typing import Any

from opconform.worker import Binding

from ..graph import Value, node

_ROUNDINGS = {"half_up": "round_prefer_ceil", "half_down": "round_prefer_floor", "floor": "floor", "ceil": "ceil"}


def _resize(x: Value, size: tuple[int, ...], coordinates: str, **attributes: Any) -> Value:
    return node(
        "Resize", x, None, None, (*x.shape[:2], *size), coordinate_transformation_mode=coordinates, **attributes
    )


def _grid_sample(x: Value, grid: Value, *, mode: str, padding: str, align_corners: bool) -> Value:
    return node("GridSample", x, grid, mode=mode, padding_mode=padding, align_corners=int(align_corners))


OPS: dict[str, Binding] = {
    "resize_nearest": lambda x, *, size, coordinates, rounding: _resize(
        x, size, coordinates, mode="nearest", nearest_mode=_ROUNDINGS[rounding]
    ),
    "resize_linear": lambda x, *, size, coordinates, antialias: _resize(
        x, size, coordinates, mode="linear", antialias=int(antialias), exclude_outside=int(antialias)
    ),
    "resize_cubic": lambda x, *, size, coordinates, coefficient, exclude_outside, antialias: _resize(
        x,
        size,
        coordinates,
        mode="cubic",
        cubic_coeff_a=float(coefficient),
        exclude_outside=int(exclude_outside),
        antialias=int(antialias),
    ),
    "grid_sample": _grid_sample,
}
