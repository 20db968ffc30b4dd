"""Choosing among boxes."""

from __future__ import annotations

import math
from typing import Any

import tensorflow as tf

from opconform.worker import Binding, composed

from ...symbolic import fixed


def non_max_suppression(
    boxes: Any, scores: Any, max_boxes: int, iou_threshold: float, score_threshold: float | None
) -> Any:
    """TensorFlow's takes one image and one class."""
    images, classes = fixed(scores.shape[:2])
    rows, lowest = [tf.zeros((0, 3), tf.int64)], -math.inf if score_threshold is None else score_threshold
    for image in range(images):
        for kind in range(classes):
            taken = tf.image.non_max_suppression(boxes[image], scores[image, kind], max_boxes, iou_threshold, lowest)
            taken = tf.cast(taken, tf.int64)
            rows.append(tf.stack([taken * 0 + image, taken * 0 + kind, taken], 1))
    return tf.concat(rows, 0)


OPS: dict[str, Binding] = {"non_max_suppression": composed(non_max_suppression)}
