"""Compile a program by either of TVM's two routes, and run it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Sequence

import numpy as np
import onnx
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx
from tvm.s_tir import dlight

from opconform.worker import Fallback, Program
from opconform.worker.adapter import Shape

from .expressions import kernel
from .gradient import differentiate


@dataclass(frozen=True)
class Machine:
    """One of TVM's devices, and the target that code for it is generated for."""

    device: Any
    target: Any


class RelaxBuild:
    def __init__(self, model: bytes, program: Program, machine: Machine) -> None:
        module = from_onnx(onnx.load_from_string(model))
        if program.call.order:
            module = differentiate(module, program.call)
        self.on_gpu = "gpu" in machine.target.keys
        # Left to itself, `compile` neither folds nor fuses for a CPU.
        pipeline = relax.get_default_pipeline(machine.target) if program.call.graph and not self.on_gpu else "default"
        built = tvm.compile(module, target=machine.target, relax_pipeline=pipeline)
        self.device = machine.device
        self.vm = relax.VirtualMachine(built, machine.device)

    def run(self, tensors: Sequence[Any]) -> tuple[list[Any], list[str]]:
        """The results, and the kernels that the virtual machine called."""
        kernels: list[str] = []

        def watch(function: Any, name: str, before: bool, result: Any, *arguments: Any) -> Any:
            if before and not name.startswith("vm.builtin."):
                kernels.append(str(name))
            elif not before and name == "vm.builtin.alloc_tensor":
                _poison(result)
            return relax.VMInstrumentReturnKind.NO_OP

        self.vm.set_instrument(watch)
        try:
            result = self.vm["main"](*tensors)
        finally:  # a later kernel may well raise on a tensor that has come back from the host
            if self.on_gpu and any(name.startswith("relax.run.") for name in kernels):
                raise Fallback("TVM computes this with NumPy, on the host")
        results = [result] if isinstance(result, (tvm.runtime.Tensor, tvm.runtime.ShapeTuple)) else result
        return list(map(self._as_tensor, results)), kernels

    def _as_tensor(self, result: Any) -> Any:
        """Relax has a type of its own for what ONNX's Shape gives."""
        is_shape = isinstance(result, tvm.runtime.ShapeTuple)
        return tvm.runtime.tensor(np.array(list(result), np.int64), self.device) if is_shape else result


class ExpressionBuild:
    def __init__(self, examples: Sequence[Any], shapes: Sequence[Shape], program: Program, machine: Machine) -> None:
        if program.call.order:
            raise NotImplementedError("tensor expressions have no automatic differentiation")
        self.shapes = shapes or [tuple(example.shape) for example in examples]
        function, self.stages = kernel(program.lowered(), [str(it.dtype) for it in examples], self.shapes)
        self.outputs = list(function.params)[len(examples) :]
        self.device = machine.device
        self.function = tvm.compile(scheduled(function, machine.target), target=machine.target)

    def run(self, tensors: Sequence[Any]) -> tuple[list[Any], list[str]]:
        """The results, and the stages that were compiled into the one function."""
        sizes = {name: size for shape, it in zip(self.shapes, tensors) for name, size in zip(shape, it.shape)}
        results = []
        for output in self.outputs:
            shape = [sizes[size.name] if hasattr(size, "name") else int(size) for size in output.shape]
            results.append(tvm.runtime.empty(shape, str(output.dtype), self.device))
            _poison(results[-1])
        self.function(*tensors, *results)
        return results, self.stages


def scheduled(function: Any, target: Any) -> Any:
    """A module in which a GPU's loops are bound to threads. DefaultGPUSchedule takes no kernel of several stages."""
    module = tvm.IRModule({"main": function})
    if "gpu" not in target.keys:
        return module
    with target:
        return dlight.ApplyDefaultSchedule(dlight.gpu.Fallback())(module)


def _poison(tensor: Any) -> None:
    """Fill new memory, so that a kernel that leaves it unwritten fails every time and not by chance."""
    tensor.copyfrom(np.full(tuple(tensor.shape), 99, str(tensor.dtype)))
