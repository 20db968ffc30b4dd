"""Resizing images. TensorFlow's have two spatial axes, and channels last."""

from __future__ import annotations

from typing import Any, Sequence

import tensorflow as tf

from opconform.worker import Binding

from ...symbolic import fixed
from ..layout import channels_first, channels_last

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


def scaled(x: Any, size: Any, coordinates: str, scales: Any, kernel: str, antialias: bool) -> Any:
    if x.shape.rank != 4 or coordinates != "half_pixel":
        raise NotImplementedError("ScaleAndTranslate takes two spatial axes, and half pixels only")
    lengths = size or [int(old * scale) for old, scale in zip(fixed(x.shape[2:]), scales)]
    way = {"scale": scales, "translation": (0.0, 0.0), "kernel_type": kernel, "antialias": antialias}
    return tf.cast(channels_first(tf.raw_ops.ScaleAndTranslate(images=channels_last(x), size=lengths, **way)), x.dtype)


def resize_linear(x: Any, size: Any, coordinates: str, antialias: bool, scales: Any = None) -> Any:
    if scales:
        return scaled(x, size, coordinates, scales, "triangle", antialias)
    return resized(x, size, coordinates, "bilinear", antialias)


def resize_nearest(x: Any, size: Sequence[int], coordinates: str, rounding: str) -> Any:
    if rounding != ROUNDINGS[coordinates]:
        raise NotImplementedError(f"tf.image.resize has no {rounding} rounding for {coordinates} coordinates")
    return resized(x, size, coordinates, "nearest")


def resize_cubic(
    x: Any, size: Any, coordinates: str, coefficient: float, exclude_outside: bool, antialias: bool, scales: Any = None
) -> Any:
    if (coefficient, exclude_outside) != ((-0.5, True) if coordinates == "half_pixel" else (-0.75, False)):
        raise NotImplementedError("tf.image.resize has one cubic filter with half pixels, and one without")
    if scales:
        return scaled(x, size, coordinates, scales, "keyscubic", antialias)
    return resized(x, size, coordinates, "bicubic", antialias)


OPS: dict[str, Binding] = {
    "resize_nearest": resize_nearest,
    "resize_linear": resize_linear,
    "resize_cubic": resize_cubic,
}
