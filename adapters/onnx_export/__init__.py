"""Not a backend: `opconform export` asks it for ONNX models, because the engine never imports onnx."""

from __future__ import annotations

from typing import Any, Sequence

import numpy as np
import onnx

from opconform.worker import Function, Target

from ..onnx_graph import OnnxAdapter
from ..onnx_graph.opsets import NEWEST

_DEFAULT_OPSET = 22  # runtimes lag behind the newest; this is the first in which most ops take bfloat16


class OnnxExporter(OnnxAdapter):
    """The one result of every call is its serialised model."""

    name = "onnx-export"

    def version(self) -> str:
        return str(onnx.__version__)

    def default_opset(self) -> int:
        return min(_DEFAULT_OPSET, NEWEST)

    def compile(self, function: Function, examples: Sequence[Any], target: Target) -> Function:
        model = np.frombuffer(self.model(function, examples), np.uint8)
        return lambda *arguments: (model,)
