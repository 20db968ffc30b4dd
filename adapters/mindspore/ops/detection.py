"""Pooling within boxes."""

from __future__ import annotations

from typing import Any

from mindspore import ops

from opconform.worker import Binding, composed


def _roi_align(x: Any, boxes: Any, images: Any, output_size: Any, scale: float, samples: int, aligned: bool) -> Any:
    """It takes the index of the image as a box's first number."""
    if aligned:
        raise NotImplementedError("ROIAlign has no half pixels")
    height, width = (output_size, output_size) if isinstance(output_size, int) else output_size
    regions = ops.cat([images.reshape(-1, 1).astype(boxes.dtype), boxes], 1)
    return ops.ROIAlign(height, width, float(scale), samples, 0)(x, regions)


OPS: dict[str, Binding] = {"roi_align": composed(_roi_align)}
