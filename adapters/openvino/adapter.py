"""Compile the ONNX graphs for one of OpenVINO's devices."""

from __future__ import annotations

import re
from typing import Any, Mapping, Sequence

import openvino as ov

from opconform.worker import LOW_BIT, Fallback, Function, Program, Target, Trace
from opconform.worker.script import Draft, Recipe

from ..onnx_graph import OnnxAdapter, contributed
from ..onnx_graph.adapter import foreign_float, thread_count
from ..onnx_graph.opsets import NEWEST
from ..onnx_graph.script import model_of
from . import precision, script
from .values import DTYPES, from_openvino, to_openvino

_NOT_KERNELS = ("Input", "Output", "Const", "Parameter", "Result", "Constant")
_REFUSALS = re.compile(
    r"No conversion rule found for operations|Loading input model\s+Unsupported type|unsupported (src|dst)_prc"
    r"|MatMulNBits limitation|Bad format for f8 conversion type"
    r"|FFT op input element type must be|First dimension of input data must be static"
    r"|this type of coordinate transformation mode is not supported"
    r"|Unsupported padding mode|REFLECT padding mode requires that|Training mode is not supported for Dropout"
    r"|Operation: .* of type \S+ is not supported"  # the GPU plugin
    # As releases of 2025 word it:
    r"|does not support the following ONNX operations|Unsupported operation of type|Input element type must be"
    r"|Training mode of BatchNormalization is not supported|Unsupported value of attribute"
)


class OpenVinoAdapter(OnnxAdapter):
    name = "openvino"
    # Its GroupQueryAttention takes a past of fixed length for the whole buffer, and so means something else.
    ops = {**OnnxAdapter.ops, "matmul_4bit": contributed.OPS["matmul_4bit"]}
    option_names = ("opset", "properties", "threads")
    abilities = ("constants", "sizes", *LOW_BIT)

    def start(self, options: Mapping[str, Any]) -> None:
        super().start(options)
        self.core = ov.Core()
        self.device_names = {name.lower().replace(".", ":"): name for name in self.core.available_devices}
        self.asked = options.get("properties", {})
        if not isinstance(self.asked, Mapping):
            raise ValueError(f"properties must be a table, not {self.asked!r}")
        threads = thread_count(options)
        self._halves = {device: precision.halves(self.core, name) for device, name in self.device_names.items()}
        self.properties = {
            device: {**self._full_precision(name), **self._threads(name, threads), **self.asked}
            for device, name in self.device_names.items()
        }

    def default_opset(self) -> int:
        # The importer reads any opset, but does not follow what later ones changed, as in Mod and BitShift.
        return min(23, NEWEST)

    def version(self) -> str:
        return str(ov.__version__).partition("-")[0]

    def declared(self) -> Mapping[str, str]:
        return {**super().declared(), **{name: str(value) for name, value in self.asked.items()}}

    def arithmetic_table(self, target: Target) -> Mapping[str, Any]:
        half = {"bf16": "bfloat16", "f16": "float16"}.get(str(self.asked.get("INFERENCE_PRECISION_HINT")))
        floats = ("float16", "bfloat16", "float32", "float64")
        return {"compute": {dtype: half for dtype in floats if dtype != half}} if half else {}

    def devices(self) -> Sequence[str]:
        return list(self.device_names)

    def hardware_name(self, target: Target) -> str:
        name = self.device_names[target.device]
        return "" if name == "CPU" else str(self.core.get_property(name, "FULL_DEVICE_NAME"))

    def load(self, model: bytes, target: Target) -> Function:
        compiled = self._compiled(model, target)
        return lambda *arguments: _run(compiled, arguments)

    def trace(self, function: Function, arguments: Sequence[Any], target: Target) -> tuple[Sequence[Any], Trace | None]:
        compiled = self._compiled(self.model_for(function, arguments, target), target)
        results = _run(compiled, arguments)
        kernels = []
        seen: list[str] = []
        for layer in compiled.get_runtime_model().get_ordered_ops():
            if "layerType" not in layer.get_rt_info():  # the NPU's runtime model is an empty shell
                return results, None
            kind, primitive = (layer.get_rt_info()[key].astype(str) for key in ("layerType", "primitiveType"))
            if kind not in _NOT_KERNELS:
                kernels.append(f"{kind}/{primitive}")
                seen.extend(DTYPES.get(port.get_element_type().to_string(), "") for port in layer.outputs())
        given = {argument.dtype.name for argument in arguments}
        # It computes 64-bit integers in 32 bits.
        narrowed = "int32" if given & {"int64", "uint64"} and "int32" in set(seen) - given else None
        return results, Trace(kernels, foreign_float(given, seen) or narrowed)

    def script(self, draft: Draft) -> Recipe | None:
        if not draft.is_plain(OpenVinoAdapter):
            return None
        target = draft.target
        properties = self._properties_for(model_of(draft, self.opset), target)
        return script.write(draft, self.opset, self.device_names[target.device], properties)

    def joins_batch(self, program: Program, target: Target) -> bool:
        """Beside `unique` or `dft`, other branches of a model go wrong, so the blame would fall on the ops there.

        A model has one precision, so a program that gets a 16-bit one goes alone too.
        """
        call = program.call
        is_half = any(tensor.dtype in self._halves.get(target.device, {}) for tensor in call.tensors)
        return call.op not in ("unique", "dft") and not is_half and super().joins_batch(program, target)

    def is_refusal(self, error: Exception) -> bool:
        declined = isinstance(error, RuntimeError) and _REFUSALS.search(str(error))
        return bool(declined) or isinstance(error, NotImplementedError)

    def _compiled(self, model: bytes, target: Target) -> Any:
        name = self.device_names[target.device]
        compiled = self.core.compile_model(self.core.read_model(model), name, self._properties_for(model, target))
        used = compiled.get_property("EXECUTION_DEVICES")
        used = [used] if isinstance(used, str) else list(used)
        if used not in ([name], [f"{name}.0"]):
            raise Fallback(f"the model was compiled for {', '.join(used)}, not for {name}")
        return compiled

    def _properties_for(self, model: bytes, target: Target) -> dict[str, Any]:
        hint = precision.hint_for(model, self._halves.get(target.device, {}))
        own = self._supported(self.device_names[target.device], {"INFERENCE_PRECISION_HINT": hint}) if hint else {}
        return {**self.properties[target.device], **own, **self.asked}

    def _full_precision(self, name: str) -> dict[str, Any]:
        """Left to itself, OpenVINO computes float32 in 16 bits wherever the hardware is faster at that."""
        wanted = {"EXECUTION_MODE_HINT": "ACCURACY"}
        if "FP32" in self.core.get_property(name, "OPTIMIZATION_CAPABILITIES"):
            wanted["INFERENCE_PRECISION_HINT"] = "f32"
        return self._supported(name, wanted)

    def _threads(self, name: str, threads: int) -> dict[str, Any]:
        # Pinning would put every worker on the same core.
        return self._supported(name, {"INFERENCE_NUM_THREADS": threads, "ENABLE_CPU_PINNING": False})

    def _supported(self, name: str, properties: Mapping[str, Any]) -> dict[str, Any]:
        supported = self.core.get_property(name, "SUPPORTED_PROPERTIES")
        return {key: value for key, value in properties.items() if key in supported}


def _run(compiled: Any, arguments: Sequence[Any]) -> list[Any]:
    request = compiled.create_infer_request()  # a new one, so that no output is left over from another check
    for position, argument in enumerate(arguments):
        request.set_input_tensor(position, to_openvino(argument))
    request.infer(share_outputs=True)
    return [from_openvino(tensor) for tensor in request.output_tensors]
