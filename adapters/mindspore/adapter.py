"""The adapter: set-up, the two modes, and the proof that each ran."""

from __future__ import annotations

import contextlib
import os
from typing import Any, Mapping, Sequence

import mindspore as ms
from mindspore.common.api import _pynative_executor

from opconform.worker import Adapter, Fallback, Function, Program, Shape, Target, Tensor, Trace, collect_bindings
from opconform.worker.script import Draft, Recipe

from ..folding import decline_if_folded
from ..symbolic import named_axes, unknown
from . import capture, control, devices, refusals, script, steps, tensors
from .profile import profile

_OPTIONS = {"jit_level": "O0", "reduced_precision": False, "threads": 1}
_BATCH = 16
_GRAPHS_KEPT = 16


class MindSporeAdapter(Adapter):
    name = "mindspore"
    modes = ("eager", "graph")
    ops = collect_bindings(f"{__package__}.ops")
    derivatives = True  # `function` writes them out
    abilities = ("constants", "sizes")
    number_inputs = steps.NUMBER_INPUTS
    in_place_ops = steps.IN_PLACE_OPS
    control_flow = control.CONTROL_FLOW
    unoptimized_modes = {"graph": "eager"}

    def start(self, options: Mapping[str, Any]) -> None:
        unknown = sorted(set(options) - set(_OPTIONS))
        if unknown:
            raise ValueError(f"mindspore has no option '{unknown[0]}'; it has {', '.join(_OPTIONS)}")
        self.options: dict[str, Any] = {**_OPTIONS, **options}
        self._graphs = 0

        os.environ["MS_COMPILER_CACHE_ENABLE"] = "0"  # it answers with the graph of another op
        os.environ["MS_DISABLE_KERNEL_BACKOFF"] = "1"  # or the CPU silently takes what an accelerator lacks
        os.environ.pop("MS_DEV_JIT_SYNTAX_LEVEL", None)  # it outranks `fullgraph`, and lets Python run inside graphs
        with contextlib.suppress(RuntimeError):  # it can be set only once in a process
            ms.device_context.cpu.op_tuning.threads_num(self.options["threads"])
        if not self.options["reduced_precision"]:
            devices.forbid_reduced_precision(devices.discover())
        ms.runtime.launch_blocking()  # or an error surfaces in a later, unrelated op
        # Under numpy 2 the first op of a process fails, while it looks for a bfloat16 type built for numpy 1.
        with contextlib.suppress(SystemError):
            ms.Tensor([0.0]).permute(0)

    def version(self) -> str:
        return str(ms.__version__)

    def declared(self) -> Mapping[str, str]:
        return {name: str(value) for name, value in self.options.items() if value != _OPTIONS[name]}

    def arithmetic_table(self, target: Target) -> Mapping[str, Any]:
        reduced = target.device.startswith(("gpu", "ascend")) and self.options["reduced_precision"]
        return {"products": {"float32": "tf32"}} if reduced else {}  # Ascend's HF32 keeps no fewer bits

    def devices(self) -> Sequence[str]:
        return devices.discover()

    def hardware_name(self, target: Target) -> str:
        return devices.hardware_name(target.device)

    def to_native(self, tensor: Tensor, target: Target) -> Any:
        devices.select(target.device)
        return tensors.to_mindspore(tensor, devices.KINDS[target.device])

    def from_native(self, value: Any) -> Tensor:
        return tensors.from_mindspore(value)

    def function(self, programs: Sequence[Program]) -> Function:
        return capture.write_function(programs)

    def compile(self, function: Function, examples: Sequence[Any], target: Target) -> Function:
        return self._held(function, examples, (), target)

    def compile_for_sizes(
        self, function: Function, examples: Sequence[Any], shapes: Sequence[Shape], target: Target
    ) -> Function:
        return self._held(function, examples, shapes, target)

    def _held(self, function: Function, examples: Sequence[Any], shapes: Sequence[Shape], target: Target) -> Function:
        """The function in the target's mode, and on its device."""
        if target.mode == "graph":
            decline_if_folded(examples, target)
        in_mode = self._graph(function, examples, shapes) if target.mode == "graph" else _eager(function)

        def on_device(*arguments: Any) -> Sequence[Any]:
            results = in_mode(*arguments)
            for result in results:
                if isinstance(result, ms.Tensor) and result.device.partition(":")[0] != devices.KINDS[target.device]:
                    raise Fallback(f"the result is on {result.device}, not on {target.device}")
            return results

        return on_device

    def _graph(self, function: Function, examples: Sequence[Any], shapes: Sequence[Shape]) -> Function:
        self._graphs += 1
        if self._graphs % _GRAPHS_KEPT == 0:
            ms.ms_memory_recycle()

        symbolic = sorted({at for at, _ in named_axes(shapes)})
        proven = capture.with_proof(function, len(examples), symbolic)
        if specs := {f"tensor_{at}": ms.Tensor(shape=unknown(shapes[at]), dtype=examples[at].dtype) for at in symbolic}:
            proven = ms.enable_dynamic(**specs)(proven)
        compiled = ms.jit(proven, fullgraph=True, jit_level=self.options["jit_level"])

        def run(*arguments: Any) -> Sequence[Any]:
            try:
                interpreted, fixed, results = compiled(ms.Tensor([0.0]), *arguments)
            except Exception as error:
                if "JIT strict mode" in str(error):
                    raise Fallback(f"part of the graph would run in Python: {str(error).strip()}") from error
                raise
            if interpreted:
                raise Fallback("MindSpore did not compile the function (is MS_JIT=0 set?)")
            if any(fixed):
                raise Fallback("MindSpore compiled the function for these sizes alone")
            return tuple(results)

        return run

    def batch_size(self, target: Target) -> int:
        return _BATCH if target.mode == "graph" else 1

    def joins_batch(self, program: Program, target: Target) -> bool:
        """What fails in PyNative mode, at a hundredth of the cost, nearly always fails in a graph too."""
        try:
            _eager(self.function([program]))(*[self.to_native(tensor, target) for tensor in program.call.tensors])
        except Exception:
            return False
        return True

    def trace(self, function: Function, arguments: Sequence[Any], target: Target) -> tuple[Sequence[Any], Trace | None]:
        if target.device != "cpu":
            return super().trace(function, arguments, target)
        return profile(self.compile(function, arguments, target), arguments)

    def script(self, draft: Draft) -> Recipe | None:
        short = draft.is_plain(MindSporeAdapter) and draft.target.device == "cpu"  # others need all that `start` sets
        return script.write(draft, self.options["jit_level"]) if short else None

    def is_refusal(self, error: Exception) -> bool:
        return refusals.is_refusal(error)


def _eager(function: Function) -> Function:
    def run(*arguments: Any) -> Sequence[Any]:
        if ms.get_context("mode") != ms.PYNATIVE_MODE:
            raise Fallback("MindSpore's context is not in PyNative mode")
        was_recording = _pynative_executor.grad_flag()
        try:
            return function(*arguments)
        except Exception:
            # A gradient that raises goes on recording, which spoils later checks in either mode.
            if _pynative_executor.grad_flag() and not was_recording:
                _pynative_executor.clear_res()
                _pynative_executor.set_grad_flag(False)
            raise

    return run
