"""How PyTorch runs a program: its options, its two modes and its refusals."""

from __future__ import annotations

import re
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any, ContextManager, Mapping, Sequence

import torch

from opconform.worker import (
    LOW_BIT,
    Adapter,
    Binding,
    Function,
    Program,
    Shape,
    Target,
    Tensor,
    Trace,
    collect_bindings,
)
from opconform.worker.graph import Step
from opconform.worker.script import Draft, Recipe

from . import control, derivatives, devices, graph, nodes, script, steps, tensors, tracing, unrolling

_REFUSALS = (
    r"not implemented for",
    r"derivative for \S+ is not implemented",
    r"does not support automatic differentiation",
    r"no autograd formula was registered",
    r"(not supported for|does not support) (complex|bool)",
    r"(Bool|Boolean|complex|Integral) inputs not supported",
    r"bool tensors?,? is not supported",
    r"(expected|must be|only support) .*floating point.* (Got|dtype is|dtypes)",
    r"doesn't support float64",  # MPS
    r"Promotion for Float8 Types is not supported",
    r"^Promotion for uint16, uint32, uint64 types",  # not from within inductor, whose own code then mixed them
    r"Unsupported dtype(:| in \w+:) torch.float8",
    r"input image \(.*\) smaller than kernel size",  # avg_pool3d, however it is padded
    r"does not have support for that dtype|Adaptive pool MPS: input sizes must be divisible",  # MPS
    r"Unsupported Border padding mode|does not support \w+ for non-float inputs",  # MPS
    r"Required aspect fp64 is not supported",  # XPU
    r"Expected (self|mat2) dtype to be of type int8",  # the integer matrix product
    r"(self|mat2)\.size\(\d\) needs to be greater than",  # the same on CUDA, which takes only some sizes
    r"Expected mat_a to be Float32|Expected inputs of BF16 type",  # the grouped matrix product
    r"strides should be multiple of 16|Invalid strides/sizes|expected data_ptr to be aligned to 16",  # the same
    r"mat\d .*be divisible by 16|Multiplication of two Float8_e5m2",  # the scaled product on CUDA
    r"type fp8\w+ not supported in this architecture",  # Triton
    r"expect N to be dividable by 16|expect qGroupSize to be",  # the product with 4-bit weights
    r"All xs leaves must at least have .* scan dimension > 0|scan\(\) operator requires init leaves",
    r"Expected non-zero, positive output size",  # affine_grid, even of the batch
    r"one_hot is only applicable to index tensor of type LongTensor",
    r"Expected more than 1 (value per channel|spatial element)",  # normalising a single value
    r"pad(ding)? should be at most half of|Padding value causes wrapping around more than once",
    r"Padding size should be less than the corresponding input dimension",  # it reflects only once
)
_REFUSAL = re.compile("|".join(_REFUSALS), re.IGNORECASE)


@dataclass(frozen=True)
class Options:
    compiler: str = "inductor"
    compile_refused: bool = False
    matmul_precision: str = "highest"
    threads: int = 1


class TorchAdapter(Adapter):
    name = "torch"
    ops = collect_bindings(f"{__package__}.ops")
    modes = ("eager", "graph")
    abilities = ("constants", "sizes", "jvp", *LOW_BIT)
    number_inputs = steps.NUMBER_INPUTS
    in_place_ops = steps.IN_PLACE_OPS
    control_flow = control.CONTROL_FLOW
    unoptimized_modes = {"graph": "eager"}
    options = Options()

    def start(self, options: Mapping[str, Any]) -> None:
        self.options = Options(**options)
        torch.set_num_threads(self.options.threads)
        torch.set_float32_matmul_precision(self.options.matmul_precision)
        reduced = self.options.matmul_precision != "highest"
        torch.backends.cudnn.allow_tf32 = reduced
        if not reduced:
            _forbid_inherited_tf32()
        if hasattr(getattr(torch, "npu", None), "conv"):  # Ascend's convolutions round to HF32 by default
            torch.npu.conv.allow_hf32 = torch.npu.matmul.allow_hf32 = reduced
        torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction = reduced
        torch.backends.cuda.matmul.allow_bf16_reduced_precision_reduction = reduced

    def as_guest(self) -> ContextManager[object]:
        return nullcontext()

    def version(self) -> str:
        return str(torch.__version__)

    def declared(self) -> Mapping[str, str]:
        chosen = {name: getattr(self.options, name) for name in ("compiler", "matmul_precision")}
        return {name: value for name, value in chosen.items() if value != getattr(Options, name)}

    def arithmetic_table(self, target: Target) -> Mapping[str, Any]:
        precision, kind = self.options.matmul_precision, target.device.partition(":")[0]
        has_amx = kind == "cpu" and getattr(torch.cpu, "_is_amx_fp16_supported", bool)()
        has_tf32 = kind in ("cuda", "xpu", "npu") or has_amx  # Ascend's HF32 keeps no fewer bits
        table: dict[str, Any] = {}
        if precision == "medium" and kind in ("cpu", "cuda", "xpu"):
            table["products"] = {"float32": "bfloat16"}
        elif precision != "highest" and has_tf32:
            table["products"] = {"float32": "tf32"}
        if precision != "highest" and kind == "cuda":  # cuBLAS may then add up the parts of a split product in halves
            table["accumulate"] = {"float16": "float16", "bfloat16": "bfloat16"}
        return table

    def devices(self) -> Sequence[str]:
        return devices.discover()

    def hardware_name(self, target: Target) -> str:
        return devices.hardware_name(target.device)

    def why_unavailable(self, target: Target) -> str | None:
        absent = devices.why_absent(target.device)
        if absent or target.mode == "eager":
            return absent
        return graph.why_no_compiler(self.options.compiler, target.device)

    def to_native(self, tensor: Tensor, target: Target) -> Any:
        return tensors.to_torch(tensor, target.device)

    def to_constant(self, tensor: Tensor, target: Target) -> Any:
        value = self.to_native(tensor, target)
        return graph.known(value) if target.mode == "graph" else value

    def from_native(self, value: Any) -> Tensor:
        return tensors.from_torch(value)

    def vjp(self, function: Function, primals: Sequence[Any], cotangents: Sequence[Any]) -> Sequence[Any]:
        return derivatives.vjp(function, primals, cotangents)

    def jvp(self, function: Function, primals: Sequence[Any], tangents: Sequence[Any]) -> Sequence[Any]:
        return derivatives.jvp(function, primals, tangents)

    def function(self, programs: Sequence[Program]) -> Function:
        plain = [unrolling.unrolled(program) for program in programs]
        if len(programs) == 1 and control.needs_autograd(programs[0]) and type(self).vjp is TorchAdapter.vjp:
            function = plain[0].function(derivatives.by_autograd)
        else:
            function = super().function(plain)
        vars(function)["programs"] = programs  # for `_held`
        return function

    def compile(self, function: Function, examples: Sequence[Any], target: Target) -> Function:
        return self._held(function, examples, (), target)

    def compile_for_sizes(
        self, function: Function, examples: Sequence[Any], shapes: Sequence[Shape], target: Target
    ) -> Function:
        return self._held(function, examples, shapes, target)

    def compile_ahead(self, function: Function, examples: Sequence[Any], target: Target) -> Function | None:
        if (self.options.compiler, target.device) != ("inductor", "cpu") or type(
            self
        ).compile is not TorchAdapter.compile:
            return None
        compiled = self._held(function, examples, (), target, ahead=True)
        return graph.rehearsed(compiled, examples, lambda: self.compile(function, examples, target))

    def _held(
        self,
        function: Function,
        examples: Sequence[Any],
        shapes: Sequence[Shape],
        target: Target,
        *,
        ahead: bool = False,
    ) -> Function:
        """The function in the target's mode, and on its device."""
        programs = getattr(function, "programs", ())
        creates = any(not step.args for program in programs for step in program.lowered().graph.every_step())
        if target.mode == "graph":
            with devices.as_default(target.device, examples, creates=creates), devices.awaited(target.device):
                error = None if self.options.compile_refused else _eager_error(function, examples)
            if error is not None and self.is_refusal(error):
                raise error
            batch, frozen = len(programs) > 1, any(map(graph.has_constants, programs))
            function = graph.compile_whole(function, self.options.compiler, batch=batch, frozen=frozen, ahead=ahead)
            function = control.tracing_autograd(function) if any(map(control.needs_autograd, programs)) else function
            function = graph.with_symbolic_sizes(function, shapes) if shapes else function
        return devices.held_to(target.device, _without_gradients(function), creates=creates)

    def dialects(self, target: Target) -> Sequence[str]:
        return ("aten",)

    def node_binding(self, step: Step, target: Target) -> Binding:
        return nodes.own_node(step.op, step.attrs, target.device)

    def batch_size(self, target: Target) -> int:
        return 64 if target.mode == "graph" else 1

    def joins_batch(self, program: Program, target: Target) -> bool:
        try:
            examples = [self.to_native(tensor, target) for tensor in program.call.tensors]
            with devices.awaited(target.device):
                return _eager_error(self.function([program]), examples) is None
        except Exception:
            return False

    def trace(self, function: Function, arguments: Sequence[Any], target: Target) -> tuple[Sequence[Any], Trace | None]:
        compiled = self.compile(function, arguments, target)
        if target.mode == "graph":
            from torch._inductor import config

            # Compile now, or the profiler would see the compiler's own ops too.
            with config.patch({"cpp.enable_kernel_profile": True}):
                compiled(*arguments)
        return tracing.profiled(compiled, arguments, target.device)

    def script(self, draft: Draft) -> Recipe | None:
        if not draft.is_plain(TorchAdapter):
            return None
        return script.write(draft, self.options.compiler, self.options.matmul_precision, self.options.threads)

    def is_refusal(self, error: Exception) -> bool:
        worded = isinstance(error, (RuntimeError, TypeError, ValueError)) and bool(_REFUSAL.search(str(error)))
        return worded or super().is_refusal(error)


def _forbid_inherited_tf32() -> None:
    """Since 2.9, `allow_tf32 = False` defers to a global setting, which a vendor's import may have changed."""
    for library in (torch.backends.cudnn, torch.backends.mkldnn):
        for kernels in (getattr(library, "conv", None), getattr(library, "rnn", None)):
            if kernels is not None and hasattr(kernels, "fp32_precision"):
                kernels.fp32_precision = "ieee"


def _without_gradients(function: Function) -> Function:
    def run(*arguments: Any) -> Sequence[Any]:
        with torch.no_grad():
            return function(*arguments)

    return run


def _eager_error(function: Function, examples: Sequence[Any]) -> Exception | None:
    """What the function raises eagerly, if anything.

    It gets harmless values, so that a crash of an eager kernel is not blamed on graph mode: ones, but zeros for
    integers, which may be indices. On CUDA an index out of range spoils the whole process. Several steps may make an
    index of any value, so they get copies of the examples.
    """
    has_steps = any(len(program.lowered().graph.every_step()) > 1 for program in getattr(function, "programs", ()))

    def error_on(integers: int) -> Exception | None:
        try:
            fills = [1 if example.is_floating_point() or example.is_complex() else integers for example in examples]
            values = map(torch.clone, examples) if has_steps else map(torch.full_like, examples, fills)
            _without_gradients(function)(*values)
        except Exception as error:
            return error
        return None

    error = error_on(0)
    return error_on(1) if "ZeroDivisionError" in str(error) else error
