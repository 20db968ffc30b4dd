"""Resizing and sampling images. Two spatial axes go to the primitives, which have more settings than `interpolate`."""

from __future__ import annotations

from typing import Any, Sequence

from mindspore import ops

from opconform.worker import Binding


def _scaled(x: Any, size: Any, scales: Any, mode: str, align_corners: bool | None) -> Any:
    if size is not None or x.ndim != 5:
        raise NotImplementedError("interpolate keeps to a scale only on three spatial axes, and without a size")
    return ops.interpolate(x, None, scales, mode, align_corners)


def _resize_nearest(x: Any, size: Any, coordinates: str, rounding: str, scales: Any = None) -> Any:
    if rounding != ("floor" if coordinates == "asymmetric" else "half_up"):
        raise NotImplementedError("MindSpore has one rounding for each kind of coordinates")
    if scales is not None:
        if coordinates != "asymmetric":
            raise NotImplementedError("interpolate keeps to a scale only in mode nearest")
        return _scaled(x, size, scales, "nearest", None)
    if x.ndim == 4:
        return ops.ResizeNearestNeighborV2(coordinates == "align_corners", coordinates == "half_pixel")(x, size)
    if coordinates == "align_corners":
        raise NotImplementedError("interpolate has no align_corners in mode nearest")
    return ops.interpolate(x, size, mode="nearest" if coordinates == "asymmetric" else "nearest-exact")


def _resize_linear(x: Any, size: Any, coordinates: str, scales: Any = None) -> Any:
    if x.ndim == 4 and scales is None:
        return ops.ResizeBilinearV2(coordinates == "align_corners", coordinates == "half_pixel")(x, size)
    if coordinates == "asymmetric":
        raise NotImplementedError("interpolate has no asymmetric coordinates in its linear modes")
    if scales is not None:
        return _scaled(x, size, scales, "trilinear", coordinates == "align_corners")
    mode = "linear" if x.ndim == 3 else "trilinear"
    return ops.interpolate(x, size, mode=mode, align_corners=coordinates == "align_corners")


def _resize_cubic(x: Any, size: Sequence[int], coordinates: str, coefficient: float, exclude_outside: bool) -> Any:
    half_pixel = coordinates == "half_pixel"
    if coefficient != (-0.5 if half_pixel else -0.75) or exclude_outside != half_pixel:
        raise NotImplementedError("ResizeBicubic has one filter with half pixels, and one without")
    return ops.ResizeBicubic(coordinates == "align_corners", half_pixel)(x, size)


def _grid_sample(x: Any, grid: Any, mode: str, padding: str, align_corners: bool) -> Any:
    if mode == "cubic":
        raise NotImplementedError("grid_sample is documented to have no mode bicubic")
    return ops.grid_sample(x, grid, "bilinear" if mode == "linear" else mode, padding, align_corners)


OPS: dict[str, Binding] = {
    "resize_nearest": _resize_nearest,
    "resize_linear": _resize_linear,
    "resize_cubic": _resize_cubic,
    "grid_sample": _grid_sample,
}
