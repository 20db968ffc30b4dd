"""Apache TVM: Relax through its ONNX importer, and tensor expressions."""

from ..releases import require

require("tvm")

from .adapter import TvmAdapter

__all__ = ["TvmAdapter"]
