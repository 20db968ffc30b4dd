"""Apache TVM: Relax through its ONNX importer, and tensor expressions."""

from .adapter import TvmAdapter

__all__ = ["TvmAdapter"]
