"""OpenVINO, reading the ONNX graphs."""

from .adapter import OpenVinoAdapter

__all__ = ["OpenVinoAdapter"]
