"""ONNX Runtime, with each of its execution providers as a device."""

from .adapter import OnnxRuntimeAdapter

__all__ = ["OnnxRuntimeAdapter"]
