"""OpenVINO, reading the ONNX graphs."""

from ..releases import require

require("openvino")

from .adapter import OpenVinoAdapter

__all__ = ["OpenVinoAdapter"]
