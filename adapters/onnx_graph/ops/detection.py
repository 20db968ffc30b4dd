"""Pooling within boxes, and choosing among them."""

from __future__ import annotations

from typing import Any

from opconform.worker import Binding

from ...windows import per_axis
from ..graph import Value, node


def _roi_align(
    x: Value, boxes: Value, images: Value, *, output_size: Any, scale: float, samples: int, aligned: bool, mode: str
) -> Value:
    height, width = per_axis(output_size, 2)
    if aligned and x.graph.opset < 16:
        raise NotImplementedError("RoiAlign has no half pixels before ONNX opset 16")
    coordinates = "half_pixel" if aligned else "output_half_pixel"
    return node(
        "RoiAlign",
        x,
        boxes,
        images,
        output_height=height,
        output_width=width,
        spatial_scale=float(scale),
        sampling_ratio=samples,
        coordinate_transformation_mode=None if x.graph.opset < 16 else coordinates,
        mode="avg" if mode == "mean" else mode,
    )


def _roi_pool(x: Value, boxes: Value, images: Value | None = None, *, output_size: Any, scale: float) -> Value:
    """The node takes the index of the image as a box's first number."""
    if images is not None:
        boxes = node("Concat", images.reshape((*images.shape, 1)).cast(boxes.dtype), boxes, axis=1)
    return node("MaxRoiPool", x, boxes, pooled_shape=per_axis(output_size, 2), spatial_scale=float(scale))


def _non_max_suppression(
    boxes: Value, scores: Value, *, max_boxes: int, iou_threshold: float, score_threshold: float | None, centered: bool
) -> Value:
    thresholds = [boxes.constant([it], "float32") for it in (iou_threshold, score_threshold) if it is not None]
    return node("NonMaxSuppression", boxes, scores, (max_boxes,), *thresholds, center_point_box=int(centered))


OPS: dict[str, Binding] = {"roi_align": _roi_align, "roi_pool": _roi_pool, "non_max_suppression": _non_max_suppression}
