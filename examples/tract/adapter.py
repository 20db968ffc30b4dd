"""tract, an ONNX runtime that opconform knows nothing of."""

import tempfile

import tract
from opconform.adapters.onnx_graph import OnnxAdapter


class Tract(OnnxAdapter):
    name = "tract"
    abilities = ("constants", "sizes")

    def version(self):
        return tract.version()

    def load(self, model, target):
        with tempfile.NamedTemporaryFile(suffix=".onnx") as file:  # tract reads only files
            file.write(model)
            file.flush()
            runnable = tract.onnx().load(file.name).into_model().into_runnable()
        return lambda *arrays: [result.to_numpy() for result in runnable.run(list(arrays))]
