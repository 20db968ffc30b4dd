"""The fused kernel of batch normalisation, which keeps running statistics."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker import Binding

from ..layout import channels_first, channels_last
from .normalization import widened


def batch_norm_with_state(
    x: Any,
    mean: Any,
    variance: Any,
    weight: Any,
    bias: Any,
    eps: float,
    momentum: float,
    correction: int,
    training: bool,
) -> Any:
    """Its parameters and statistics are float32, whatever the images are."""
    if x.shape.rank != 4 or (training and correction != 1):
        raise NotImplementedError("FusedBatchNormV3 takes images, and its running variance is unbiased")
    parameters = dict(zip(("scale", "offset", "mean", "variance"), map(widened, (weight, bias, mean, variance))))
    y, *kept = tf.raw_ops.FusedBatchNormV3(
        x=channels_last(x), **parameters, epsilon=eps, exponential_avg_factor=momentum, is_training=training
    )[:3]
    return channels_first(y), *(tf.cast(it, x.dtype) for it in kept)


OPS: dict[str, Binding] = {"batch_norm_with_state": batch_norm_with_state}
