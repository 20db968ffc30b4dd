"""Resize and GridSample, as ONNX's node cases have them."""

import numpy as np

ROUNDINGS = {"round_prefer_ceil": "half_up", "round_prefer_floor": "half_down", "floor": "floor", "ceil": "ceil"}


def resize(x, roi=None, scales=None, sizes=None, *, mode="nearest", antialias=0, exclude_outside=0, **attrs):
    coordinates = attrs.pop("coordinate_transformation_mode", "half_pixel")
    rounding, coefficient = attrs.pop("nearest_mode", "round_prefer_floor"), attrs.pop("cubic_coeff_a", -0.75)
    if attrs or coordinates not in ("half_pixel", "asymmetric", "align_corners"):
        return None
    sizes = scales.astype(np.float64) * x.shape if sizes is None else sizes
    if (sizes % 1).any() or (mode == "linear" and antialias != exclude_outside):
        return None  # a scale that is not the ratio of the sizes, or a widened filter that repeats the edge
    own = {
        "nearest": {"rounding": ROUNDINGS[rounding]},
        "linear": {"antialias": bool(antialias)},
        "cubic": {"coefficient": coefficient, "exclude_outside": bool(exclude_outside), "antialias": bool(antialias)},
    }
    return f"resize_{mode}", [x], {"size": tuple(map(int, sizes[2:])), "coordinates": coordinates, **own[mode]}


def grid_sample(x, grid, *, mode="linear", padding_mode="zeros", align_corners=None):
    if mode == "cubic" and align_corners is None:
        return None  # this case states its outputs to four decimals
    return "grid_sample", [x, grid], {"mode": mode, "padding": padding_mode, "align_corners": bool(align_corners)}


def test_onnx_expects_what_our_references_do(cross_check):
    agreed = cross_check({"Resize": resize, "GridSample": grid_sample})
    assert len(agreed) >= 25
    assert {check.op for check in agreed} == {"resize_nearest", "resize_linear", "resize_cubic", "grid_sample"}
