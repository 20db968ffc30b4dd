"""The entries for the ONNX ops of detectors and segmenters: boxes, warping, and the rarer kinds of pooling."""

from __future__ import annotations

from typing import Any

from opconform.model.onnx_format.layers import sliding_attrs
from opconform.model.onnx_format.moves import ints
from opconform.model.source import Entry
from opconform.model.tracing import Wire, require, same, step


def _lp_pool(x: Wire, *, kernel_shape: Any, p: int = 2, ceil_mode: int = 0, **way: Any) -> Wire:
    sliding = sliding_attrs(x.shape[2:], kernel_shape, **way)
    return step("lp_pool", x, kernel_size=kernel_shape, p=p, ceil_mode=bool(ceil_mode), **sliding)


def _max_unpool(
    x: Wire, at: Wire, shape: Wire | None = None, *, kernel_shape: Any, pads: Any = (), strides: Any = ()
) -> Wire:
    require(not shape or ints(shape)[:2] == x.shape[:2], "if it keeps the batch and the channels")
    sliding = sliding_attrs(x.shape[2:], kernel_shape, pads=pads, strides=strides)
    way = {"stride": sliding["stride"], "padding": sliding["padding"], "size": shape and ints(shape)[2:]}
    return step("max_unpool", x, at, kernel_size=kernel_shape, counted="in_tensor", **way)


def _deform_conv(
    x: Wire, w: Wire, *others: Wire | None, group: int = 1, offset_group: int = 1, kernel_shape: Any = None, **way: Any
) -> Wire:
    require(x.ndim == 4, "along two axes")
    return step("deform_conv2d", x, w, *others, groups=group, **sliding_attrs(x.shape[2:], w.shape[2:], **way))


def roi_align(usual_coordinates: str) -> Entry:
    def entry(
        x: Wire,
        boxes: Wire,
        images: Wire,
        *,
        coordinate_transformation_mode: str = usual_coordinates,
        mode: str = "avg",
        output_height: int = 1,
        output_width: int = 1,
        sampling_ratio: int = 0,
        spatial_scale: float = 1.0,
    ) -> Wire:
        bins = {"output_size": (output_height, output_width), "samples": sampling_ratio, "scale": spatial_scale}
        aligned = coordinate_transformation_mode == "half_pixel"
        return step("roi_align", x, boxes, images, aligned=aligned, mode="mean" if mode == "avg" else mode, **bins)

    return entry


def _non_max_suppression(
    boxes: Wire,
    scores: Wire,
    most: Wire | None = None,
    overlap: Wire | None = None,
    lowest: Wire | None = None,
    *,
    center_point_box: int = 0,
) -> Wire:
    limits = {"max_boxes": most.item() if most else 0, "iou_threshold": overlap.item() if overlap else 0.0}
    way = {"score_threshold": lowest and lowest.item(), "centered": bool(center_point_box)}
    return step("non_max_suppression", boxes, scores, **limits, **way)


OPS: dict[str, Entry] = {
    "LpPool": _lp_pool,
    "GlobalLpPool": lambda x, *, p=2: step("global_lp_pool", x, p=p),
    "GlobalMaxPool": same("global_max_pool"),
    "MaxUnpool": _max_unpool,
    "AffineGrid": lambda theta, size, *, align_corners=0: step(
        "affine_grid", theta, size=ints(size)[2:], align_corners=bool(align_corners)
    ),
    "DeformConv": _deform_conv,
    "RoiAlign": roi_align("half_pixel"),
    "MaxRoiPool": lambda x, boxes, *, pooled_shape, spatial_scale=1.0: step(
        "roi_pool", x, boxes, output_size=pooled_shape, scale=spatial_scale
    ),
    "NonMaxSuppression": _non_max_suppression,
}
