"""Resizing and sampling images."""

from __future__ import annotations

from typing import Any

from torch.nn import functional

from opconform.worker import Binding

NEAREST = {("asymmetric", "floor"): "nearest", ("half_pixel", "half_up"): "nearest-exact"}
SAMPLING = {"linear": "bilinear", "nearest": "nearest", "cubic": "bicubic"}


def interpolated(x: Any, size: Any, scales: Any, **way: Any) -> Any:
    if size and scales:
        raise NotImplementedError("interpolate takes a size or scales, not both")
    return functional.interpolate(x, size, scales, **way)


def resize_nearest(x: Any, size: Any, coordinates: str, rounding: str, scales: Any = None) -> Any:
    if (coordinates, rounding) not in NEAREST:
        raise NotImplementedError(f"interpolate has no mode for {coordinates} coordinates with {rounding} rounding")
    return interpolated(x, size, scales, mode=NEAREST[coordinates, rounding])


def filtered(x: Any, size: Any, scales: Any, mode: str, coordinates: str, antialias: bool) -> Any:
    if coordinates == "asymmetric":
        raise NotImplementedError(f"interpolate has no asymmetric coordinates in mode {mode}")
    return interpolated(x, size, scales, mode=mode, align_corners=coordinates == "align_corners", antialias=antialias)


def resize_linear(x: Any, size: Any, coordinates: str, antialias: bool, scales: Any = None) -> Any:
    return filtered(x, size, scales, {3: "linear", 5: "trilinear"}.get(x.ndim, "bilinear"), coordinates, antialias)


def resize_cubic(
    x: Any, size: Any, coordinates: str, coefficient: float, exclude_outside: bool, antialias: bool, scales: Any = None
) -> Any:
    if (coefficient, exclude_outside) != ((-0.5, True) if antialias else (-0.75, False)):
        raise NotImplementedError("interpolate has one cubic filter with antialias, and one without")
    return filtered(x, size, scales, "bicubic", coordinates, antialias)


OPS: dict[str, Binding] = {
    "resize_nearest": resize_nearest,
    "resize_linear": resize_linear,
    "resize_cubic": resize_cubic,
    "grid_sample": lambda x, grid, mode, padding, align_corners: functional.grid_sample(
        x, grid, SAMPLING[mode], padding, align_corners
    ),
}
