"""ONNX Runtime, which appends the ops of each model that it has optimised to the file that FUSED names."""

import os
from pathlib import Path

import onnx
from opconform.adapters.onnxruntime import OnnxRuntimeAdapter


class Fusing(OnnxRuntimeAdapter):
    name = "fusing"

    def session_options(self, target):
        options = super().session_options(target)
        options.optimized_model_filepath = os.environ["FUSED"] + ".onnx"
        return options

    def load(self, model, target):
        function = super().load(model, target)
        with Path(os.environ["FUSED"]).open("a") as file:
            print(*(it.op_type for it in onnx.load(os.environ["FUSED"] + ".onnx").graph.node), file=file)
        return function
