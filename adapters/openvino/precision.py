"""Which precision to ask for, so that a 16-bit model runs the device's 16-bit kernels and no other model does."""

from __future__ import annotations

from typing import Any, Mapping

import onnx

from ..onnx_graph.schemas import DTYPES

_HALVES = {"FP16": ("float16", "f16"), "BF16": ("bfloat16", "bf16")}  # by capability


def halves(core: Any, device: str) -> dict[str, str]:
    """The hint for each 16-bit dtype that the device has kernels for."""
    return dict(_HALVES[it] for it in core.get_property(device, "OPTIMIZATION_CAPABILITIES") if it in _HALVES)


def hint_for(model: bytes, hints: Mapping[str, str]) -> str | None:
    """None unless every float in the model has one of these dtypes, since a hint narrows the others too."""
    if not hints:
        return None
    graph = onnx.load_from_string(model).graph
    types = {value.type.tensor_type.elem_type for value in (*graph.input, *graph.output)}
    types.update(tensor.data_type for tensor in graph.initializer)
    types.update(it.i for node in graph.node if node.op_type == "Cast" for it in node.attribute if it.name == "to")
    floats = {dtype for it in types if "float" in (dtype := DTYPES.get(it, ""))}
    return hints.get(floats.pop()) if len(floats) == 1 else None
