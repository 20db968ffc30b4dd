"""ONNX Runtime, with each of its execution providers as a device."""

from ..releases import require

require("onnxruntime")

from .adapter import OnnxRuntimeAdapter

__all__ = ["OnnxRuntimeAdapter"]
