"""Resizing, with SciPy. Its cubic is a spline, which is another filter."""

from __future__ import annotations

from importlib.util import find_spec
from typing import Any, Sequence

import numpy as np

from opconform.worker import Binding


def zoomed(x: Any, size: Sequence[int], coordinates: str, order: Any) -> Any:
    """One image and channel at a time, as `zoom` interpolates along every axis."""
    from scipy import ndimage

    if coordinates == "asymmetric" or x.dtype == np.float16:
        raise NotImplementedError("scipy.ndimage.zoom has no asymmetric coordinates, and no float16")
    y = np.empty((*x.shape[:2], *size), x.dtype)
    factors = [new / old for new, old in zip(size, x.shape[2:])]
    for plane in np.ndindex(*x.shape[:2]):
        ndimage.zoom(x[plane], factors, y[plane], order, mode="nearest", grid_mode=coordinates == "half_pixel")
    return y


def resize_nearest(x: Any, size: Sequence[int], coordinates: str) -> Any:
    return zoomed(x, size, coordinates, order=0)


def resize_linear(x: Any, size: Sequence[int], coordinates: str) -> Any:
    return zoomed(x, size, coordinates, order=1)


OPS: dict[str, Binding] = {}

if find_spec("scipy"):
    OPS = {"resize_nearest": resize_nearest, "resize_linear": resize_linear}
