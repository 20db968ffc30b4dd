"""Resizing images."""

from __future__ import annotations

from typing import Any, Sequence

import jax.numpy as jnp
from jax import image

from opconform.worker import Binding

_HAS_PYTORCHS = hasattr(image.ResizeMethod, "CUBIC_PYTORCH")


def filtered(x: Any, size: Sequence[int], coordinates: str, method: str, antialias: bool) -> Any:
    shape = (*x.shape[:2], *size)
    if coordinates == "half_pixel":
        return image.resize(x, shape, method, antialias)
    if coordinates != "align_corners" or antialias or 1 in (*size, *x.shape[2:]):
        raise NotImplementedError(f"jax.image has no {coordinates} coordinates for these sizes")
    # The recipe in the documentation of scale_and_translate.
    scale = jnp.array([(new - 1) / (old - 1) for new, old in zip(size, x.shape[2:])])
    return image.scale_and_translate(x, shape, range(2, x.ndim), scale, (1 - scale) / 2, method, antialias=False)


def resize_cubic(
    x: Any, size: Sequence[int], coordinates: str, coefficient: float, exclude_outside: bool, antialias: bool
) -> Any:
    if (coefficient, exclude_outside) == (-0.5, True):
        return filtered(x, size, coordinates, "cubic", antialias)
    if (coefficient, exclude_outside, antialias) == (-0.75, False, False) and _HAS_PYTORCHS:
        return filtered(x, size, coordinates, "cubic-pytorch", antialias)
    raise NotImplementedError("jax.image has only the filter cubic and, in recent releases, cubic-pytorch")


OPS: dict[str, Binding] = {
    "resize_nearest": lambda x, size: image.resize(x, (*x.shape[:2], *size), "nearest"),
    "resize_linear": lambda x, size, coordinates, antialias: filtered(x, size, coordinates, "linear", antialias),
    "resize_cubic": resize_cubic,
}
