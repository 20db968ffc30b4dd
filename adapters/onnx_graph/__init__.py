"""The one place where ONNX models are built, for every adapter that reads them and for exporting cases."""

from ..releases import require

require("onnx")

from .adapter import OnnxAdapter
from .graph import Value, build_model, constant, node
from .opsets import bindings

__all__ = ["OnnxAdapter", "Value", "bindings", "build_model", "constant", "node"]
