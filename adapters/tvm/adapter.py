"""TVM's modes and devices."""

from __future__ import annotations

import os
import re
import shutil
from dataclasses import dataclass, replace
from typing import Any, Mapping, Sequence

import tvm

from opconform.worker import LOW_BIT, Binding, Fallback, Function, Program, Target, Tensor, Trace
from opconform.worker.graph import Step

from ..onnx_graph import OnnxAdapter
from ..onnx_graph.opsets import NEWEST
from ..onnx_graph.programs import Sized, in_model
from .builds import ExpressionBuild, Machine, RelaxBuild

_GPU_KINDS = ("cuda", "rocm", "metal", "vulkan", "opencl")
_WITHOUT_FAST_MATH = {"TVM_CUDA_COMPILE_MODE": "nvcc", "TVM_CUDA_NVCC_NO_FAST_MATH": "1"}
_REFUSALS = re.compile(
    r"FPrimalGradient has not been registered"
    r"|without registering corresponding gradient function"
    r"|now only support one dataflow block"  # the gradient of a conditional
    r"|Data type \S+ not supported for"
    r"|requires the input tensor to have float dtype"
    r"|power only applies to float"
    r"|only support float32 and float16"
    r"|only supports stash_type"
    r"|unknown dtype `complex"
    r"|zero_point param datatype should be one of"
    r"|Unsupported (input|output) datatype (attribute )?for operation"
    r"|Unsupported coordinate_transformation_mode"
    r"|blocked quantization is not supported"
    r"|only support NCHW data layout"
    r"|Cannot decide (min|max)_value for type.*bool"
    r"|can require gradients, but .* dtype=.bfloat16"
)


@dataclass(frozen=True)
class _Forward:
    """An op or a graph alone. TVM differentiates whole modules, so the derivative is taken later, from `program`."""

    program: Program
    function: Function

    def __call__(self, *values: Any) -> Sequence[Any]:
        return self.function(*values)


class TvmAdapter(OnnxAdapter):
    name = "tvm"
    modes = ("graph", "te")
    derivatives = True
    control_flow = OnnxAdapter.control_flow  # which holds for this class's own `compile` too
    option_names = ("opset", "targets")
    # It cannot copy an array into a tensor of fewer than 8 bits.
    abilities = ("constants", "sizes", *(dtype for dtype in LOW_BIT if dtype.startswith("float8")))

    def start(self, options: Mapping[str, Any]) -> None:
        super().start(options)
        present = {"cpu": tvm.cpu()} if tvm.runtime.enabled("llvm") else {}
        for kind in filter(tvm.runtime.enabled, _GPU_KINDS):
            index = 0
            while tvm.device(kind, index).exist:
                present[f"{kind}:{index}"] = tvm.device(kind, index)
                index += 1
        if "cuda:0" in present and shutil.which("nvcc"):  # NVRTC, the default, always gets --use_fast_math
            for name, value in _WITHOUT_FAST_MATH.items():
                os.environ.setdefault(name, value)
        self.asked = options.get("targets", {})
        if not isinstance(self.asked, Mapping) or not set(self.asked) <= set(present):
            raise ValueError(f"targets takes a TVM target for each of {', '.join(present)}, not {self.asked!r}")
        self.machines = {name: Machine(device, self._code_target(name, device)) for name, device in present.items()}

    def default_opset(self) -> int:
        # The importer reads any opset, but does not follow what later ones changed, as in Mod and BitShift.
        return min(23, NEWEST)

    def version(self) -> str:
        return str(tvm.__version__)

    def declared(self) -> Mapping[str, str]:
        declared = {**super().declared(), **{f"{name}.target": str(target) for name, target in self.asked.items()}}
        if "cuda:0" in self.machines and any(os.environ.get(name) != it for name, it in _WITHOUT_FAST_MATH.items()):
            declared["cuda.fast_math"] = "true"
        return declared

    def devices(self) -> Sequence[str]:
        return list(self.machines)

    def hardware_name(self, target: Target) -> str:
        return "" if target.device == "cpu" else str(self.machines[target.device].device.device_name or "")

    def to_native(self, tensor: Tensor, target: Target) -> Any:
        return tvm.runtime.tensor(super().to_native(tensor, target), self.machines[target.device].device)

    def from_native(self, value: Any) -> Tensor:
        return Tensor.of(value.numpy())

    def function(self, programs: Sequence[Program]) -> Function:
        [program] = programs
        return _Forward(program, replace(in_model(program), call=replace(program.call, order=0)).function(self.vjp))

    def dialects(self, target: Target) -> Sequence[str]:
        return () if target.mode == "te" else super().dialects(target)

    def node_binding(self, step: Step, target: Target) -> Binding:
        return super().node_binding(step, target)  # which holds for this class's own `compile` too

    def batch_size(self, target: Target) -> int:
        return 1  # the time goes into generating each kernel, which a batch does not save

    def compile(self, function: Function, examples: Sequence[Any], target: Target) -> Function:
        build = self._build(function, examples, target)
        return lambda *tensors: self._on_device(build.run(tensors)[0], target)

    def trace(self, function: Function, arguments: Sequence[Any], target: Target) -> tuple[Sequence[Any], Trace]:
        results, kernels = self._build(function, arguments, target).run(arguments)
        return self._on_device(results, target), Trace(kernels)

    def is_refusal(self, error: Exception) -> bool:
        # OpNotImplemented, from the importer, is a NotImplementedError.
        return isinstance(error, NotImplementedError) or bool(_REFUSALS.search(str(error)))

    def _code_target(self, name: str, device: Any) -> Any:
        if name in self.asked:
            return tvm.target.Target(self.asked[name])
        return tvm.target.Target("llvm") if name == "cpu" else tvm.target.Target.from_device(device)

    def _build(self, function: Function, examples: Sequence[Any], target: Target) -> RelaxBuild | ExpressionBuild:
        forward = function.function if isinstance(function, Sized) else function
        assert isinstance(forward, _Forward)
        program, machine = forward.program, self.machines[target.device]
        if target.mode == "te":
            return ExpressionBuild(examples, function.shapes if isinstance(function, Sized) else (), program, machine)
        return RelaxBuild(self.model_for(function, examples[: program.call.arity], target), program, machine)

    def _on_device(self, results: Sequence[Any], target: Target) -> Sequence[Any]:
        for result in results:
            if result.device != self.machines[target.device].device:
                raise Fallback(f"the result is on {result.device}, not on {target.device}")
        return results
