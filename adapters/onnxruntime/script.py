"""How a repro script runs ONNX Runtime."""

from __future__ import annotations

from typing import Any, Mapping

from opconform.worker.script import Draft, Recipe
from opconform.worker.tensor import RAW_BITS

from ..onnx_graph.adapter import thread_count
from ..onnx_graph.schemas import ELEMENT_TYPES
from ..onnx_graph.script import IMPORT, embedded_model
from .providers import CPU

_RUN = """\
options = ort.SessionOptions()
options.graph_optimization_level = ort.GraphOptimizationLevel.{level}
options.intra_op_num_threads = {threads}
session = {session}
results = session.run_with_ort_values(None, {{f"input_{{at}}": value for at, value in enumerate(inputs)}})"""
_RAW_BITS = """


def to_numpy(value):
    if value.element_type() != {element}:
        return value.numpy()
    bits = np.empty(value.shape(), {storage!r})  # numpy has no {dtype}
    ctypes.memmove(bits.ctypes.data, value.data_ptr(), bits.nbytes)
    return bits
"""


def write(draft: Draft, opset: int, level: Any, settings: Mapping[str, str]) -> Recipe:
    inputs = [
        f"ort.OrtValue.ortvalue_from_numpy_with_onnx_type({name}.copy(), {ELEMENT_TYPES[tensor.dtype]})"
        if tensor.dtype in RAW_BITS
        else f"ort.OrtValue.ortvalue_from_numpy({name}.copy())"
        for name, tensor in draft.tensors.items()
    ]
    call = _RUN.format(
        level=level.name,
        threads=thread_count(draft.options),
        session=draft.compiled_once(f"ort.InferenceSession(MODEL, options, {[(CPU, settings) if settings else CPU]})"),
    )
    imports = [IMPORT, "import onnxruntime as ort"]
    setup = f"ort.disable_telemetry_events()\n\n{embedded_model(draft, opset)}"
    if raw := draft.raw_dtype:
        setup += _RAW_BITS.format(element=ELEMENT_TYPES[raw], storage=RAW_BITS[raw], dtype=raw)
        return Recipe(inputs, call, "to_numpy(result)", [*imports, "import ctypes"], setup)
    return Recipe(inputs, call, "np.array(result.numpy())", imports, setup)
