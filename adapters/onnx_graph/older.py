"""Bindings write nodes as the newest opset has them. This spells one for an older opset, or refuses it.

What an opset lacks, or does not yet promise, raises NotImplementedError. ONNX's checker accepts most of these nodes.
"""

from __future__ import annotations

from typing import Any, Mapping, Sequence

from onnx import defs, helper

from . import schemas

# By op, attribute and value: the opset that first names it.
_VALUES_SINCE = {
    ("Pad", "mode", "wrap"): 19,
    ("Resize", "coordinate_transformation_mode", "half_pixel_symmetric"): 19,
    **{(op, "reduction", how): 18 for op in ("ScatterND", "ScatterElements") for how in ("max", "min")},
    **{(op, "reduction", "mean"): 29 for op in ("ScatterND", "ScatterElements")},
}
_GRID_MODES_BEFORE_20 = {"linear": "bilinear", "nearest": "nearest", "cubic": "bicubic"}


def spelt_for(
    opset: int, op_type: str, inputs: Sequence[Any], attributes: Mapping[str, Any]
) -> tuple[Sequence[Any], dict[str, Any]]:
    known = schemas.attribute_names(op_type, opset)
    given = {name: value for name, value in attributes.items() if value is not None}

    def refuse(what: str) -> NotImplementedError:
        return NotImplementedError(f"{op_type} has no {what} in ONNX opset {opset}")

    if op_type.startswith("Reduce") and "axes" in known and len(inputs) > 1:
        inputs, given["axes"] = inputs[:1], inputs[1]
    if op_type == "Split" and opset < 18:
        given.pop("num_outputs", None)  # equal parts are the default
    if op_type == "GridSample" and opset < 20:
        if len(inputs[0].shape) != 4:
            raise refuse("input of a rank other than 4")
        given["mode"] = _GRID_MODES_BEFORE_20.get(given.get("mode", "linear"), given.get("mode"))
    if op_type.endswith("Pool") and opset < 22 and given.get("ceil_mode") and _may_drop_a_window(inputs[0], given):
        raise refuse("rule for a window that starts in the padding")
    for name, value in list(given.items()):
        if isinstance(value, str) and opset < _VALUES_SINCE.get((op_type, name, value), 0):
            raise refuse(f"{name} '{value}'")
        later = name not in known and defs.get_schema(op_type).attributes.get(name)
        if later and not _is_default(later, given.pop(name)):
            raise refuse(name)
    return inputs, given


def _is_default(attribute: Any, value: Any) -> bool:
    default = attribute.default_value
    text = value.encode() if isinstance(value, str) else value
    return bool(default.name) and helper.get_attribute_value(default) == text


def _may_drop_a_window(x: Any, attributes: Mapping[str, Any]) -> bool:
    """Whether rounding up gives a last window with no element of the input. A symbolic size may be any."""
    kernel, pads = attributes["kernel_shape"], attributes.get("pads")
    if pads is None:
        return False
    dilations = attributes.get("dilations", [1] * len(kernel))
    axes = zip(x.shape[2:], kernel, attributes["strides"], dilations, pads, pads[len(kernel) :])
    for size, taps, stride, gap, before, after in axes:
        span = (taps - 1) * gap + 1
        for length in [size] if isinstance(size, int) else range(span, span + stride):
            if stride > 0 and -((span - length - before - after) // stride) * stride >= length + before:
                return True
    return False
