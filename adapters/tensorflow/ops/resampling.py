"""Resizing images. TensorFlow's have two spatial axes, and channels last."""

from __future__ import annotations

from typing import Any, Sequence

import tensorflow as tf

from opconform.worker import Binding

ROUNDINGS = {"half_pixel": "half_up", "asymmetric": "floor", "align_corners": "half_up"}


def resized(x: Any, size: Sequence[int], coordinates: str, method: str, antialias: bool = False) -> Any:
    """The filters return float32 whatever they are given, so the result is cast back, as Keras does."""
    if x.shape.rank != 4 or (antialias and coordinates != "half_pixel"):
        raise NotImplementedError("tf.image.resize takes two spatial axes, and antialiases with half pixels only")
    images = tf.transpose(x, [0, 2, 3, 1])
    if coordinates == "half_pixel":
        images = tf.image.resize(images, size, method, antialias=antialias)
    else:
        images = tf.compat.v1.image.resize(images, size, method, align_corners=coordinates == "align_corners")
    return tf.cast(tf.transpose(images, [0, 3, 1, 2]), x.dtype)


def resize_nearest(x: Any, size: Sequence[int], coordinates: str, rounding: str) -> Any:
    if rounding != ROUNDINGS[coordinates]:
        raise NotImplementedError(f"tf.image.resize has no {rounding} rounding for {coordinates} coordinates")
    return resized(x, size, coordinates, "nearest")


def resize_cubic(
    x: Any, size: Sequence[int], coordinates: str, coefficient: float, exclude_outside: bool, antialias: bool
) -> Any:
    if (coefficient, exclude_outside) != ((-0.5, True) if coordinates == "half_pixel" else (-0.75, False)):
        raise NotImplementedError("tf.image.resize has one cubic filter with half pixels, and one without")
    return resized(x, size, coordinates, "bicubic", antialias)


OPS: dict[str, Binding] = {
    "resize_nearest": resize_nearest,
    "resize_linear": lambda x, size, coordinates, antialias: resized(x, size, coordinates, "bilinear", antialias),
    "resize_cubic": resize_cubic,
}
