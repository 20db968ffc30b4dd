"""Not a backend: `opconform export` asks it for ONNX models, because the engine never imports onnx."""

from __future__ import annotations

import onnx

from opconform.worker import LOW_BIT, Program, Target

from ..onnx_graph import OnnxAdapter
from ..onnx_graph.opsets import NEWEST
from ..onnx_graph.programs import Sized

_DEFAULT_OPSET = 22  # runtimes lag behind the newest; this is the first in which most ops take bfloat16


class OnnxExporter(OnnxAdapter):
    """It has no mode, so it runs nothing, and answers only `model` messages."""

    name = "onnx-export"
    modes = ()
    abilities = ("constants", "sizes", *LOW_BIT)

    def version(self) -> str:
        return str(onnx.__version__)

    def default_opset(self) -> int:
        return min(_DEFAULT_OPSET, NEWEST)

    def export(self, program: Program, target: Target) -> bytes:
        function = Sized(self.function([program]), program.call.shapes)
        return self.model(function, [self.to_native(tensor, target) for tensor in program.call.tensors])
