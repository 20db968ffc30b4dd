"""Resizing images."""

from __future__ import annotations

from typing import Any, Sequence

import jax.numpy as jnp
from jax import image

from opconform.worker import Binding

from ...symbolic import fixed

_HAS_PYTORCHS = hasattr(image.ResizeMethod, "CUBIC_PYTORCH")


def scaled(x: Any, size: Any, scales: Sequence[float], centred: bool, method: str, antialias: bool) -> Any:
    lengths = size or [int(old * scale) for old, scale in zip(fixed(x.shape[2:]), scales)]
    shifts = [(new - old * scale) / 2 * centred for new, old, scale in zip(lengths, x.shape[2:], scales)]
    shape, axes = (*x.shape[:2], *lengths), range(2, x.ndim)
    return image.scale_and_translate(x, shape, axes, jnp.array(scales), jnp.array(shifts), method, antialias)


def filtered(x: Any, size: Any, coordinates: str, method: str, antialias: bool, scales: Any, centred: bool) -> Any:
    if scales:
        if coordinates != "half_pixel":
            raise NotImplementedError(f"jax.image scales no {coordinates} coordinates by a factor")
        return scaled(x, size, scales, centred, method, antialias)
    shape = (*x.shape[:2], *size)
    if coordinates == "half_pixel":
        return image.resize(x, shape, method, antialias)
    if coordinates != "align_corners" or antialias or 1 in (*size, *x.shape[2:]):
        raise NotImplementedError(f"jax.image has no {coordinates} coordinates for these sizes")
    # The recipe in the documentation of scale_and_translate.
    scale = jnp.array([(new - 1) / (old - 1) for new, old in zip(size, x.shape[2:])])
    return image.scale_and_translate(x, shape, range(2, x.ndim), scale, (1 - scale) / 2, method, antialias=False)


def resize_cubic(
    x: Any,
    size: Any,
    coordinates: str,
    coefficient: float,
    exclude_outside: bool,
    antialias: bool,
    scales: Any = None,
    centred: bool = False,
) -> Any:
    if (coefficient, exclude_outside) == (-0.5, True):
        return filtered(x, size, coordinates, "cubic", antialias, scales, centred)
    if (coefficient, exclude_outside, antialias) == (-0.75, False, False) and _HAS_PYTORCHS:
        return filtered(x, size, coordinates, "cubic-pytorch", antialias, scales, centred)
    raise NotImplementedError("jax.image has only the filter cubic and, in recent releases, cubic-pytorch")


OPS: dict[str, Binding] = {
    "resize_nearest": lambda x, size: image.resize(x, (*x.shape[:2], *size), "nearest"),
    "resize_linear": lambda x, size, coordinates, antialias, scales=None, centred=False: filtered(
        x, size, coordinates, "linear", antialias, scales, centred
    ),
    "resize_cubic": resize_cubic,
}
