"""Any module that has ONNX's standard backend API."""

from .adapter import OnnxBackendAdapter

__all__ = ["OnnxBackendAdapter"]
