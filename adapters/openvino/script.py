"""How a repro script runs OpenVINO."""

from __future__ import annotations

from typing import Any, Mapping

from opconform.worker.script import Draft, Recipe
from opconform.worker.tensor import RAW_BITS

from ..onnx_graph.script import IMPORT, embedded_model
from .values import DTYPES

_RUN = """\
core = ov.Core()
request = {compiled}.create_infer_request()
for at, tensor in enumerate(inputs):
    request.set_input_tensor(at, tensor)
request.infer()
results = request.output_tensors"""


def write(draft: Draft, opset: int, device: str, properties: Mapping[str, Any]) -> Recipe:
    types = {dtype: name for name, dtype in DTYPES.items()}
    inputs = [
        f"ov.Tensor({name}, ov.Shape({name}.shape), ov.Type.{types[tensor.dtype]})"
        if tensor.dtype in RAW_BITS
        else f"ov.Tensor({name})"
        for name, tensor in draft.tensors.items()
    ]
    array = "np.array(result.data)"
    if raw := draft.raw_dtype:
        array += f".view({RAW_BITS[raw]!r} if result.element_type == ov.Type.{types[raw]} else result.data.dtype)"
    setup = f"{embedded_model(draft, opset)}\nPROPERTIES = {draft.refer(dict(properties))}"
    compiled = draft.compiled_once(f"core.compile_model(core.read_model(MODEL), {device!r}, PROPERTIES)")
    return Recipe(inputs, _RUN.format(compiled=compiled), array, [IMPORT, "import openvino as ov"], setup)
