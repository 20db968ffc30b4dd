"""The adapter: options, devices, tensors and the derivatives."""

from __future__ import annotations

import contextlib
import logging
from typing import Any, ContextManager, Mapping, Sequence

import tensorflow as tf

from opconform.worker import HOST, LOW_BIT, Adapter, Function, Program, Shape, Target, Tensor, Trace, collect_bindings
from opconform.worker.script import Draft, Recipe

from ..folding import decline_if_folded
from ..symbolic import compiled_by_xla, unknown
from . import control, ipu, script, steps
from .modes import Eager, Graph, Runnable, Xla
from .refusals import is_refusal

_OPTIONS = {"threads": int, "tf32": bool, "ipu": dict}
_HOST = "/device:CPU:0"


class TensorFlowAdapter(Adapter):
    name = "tensorflow"
    ops = collect_bindings(f"{__package__}.ops")
    modes = ("eager", "graph", "xla")
    abilities = ("constants", "sizes", "jvp", *LOW_BIT)
    number_inputs = steps.NUMBER_INPUTS
    control_flow = control.CONTROL_FLOW
    unoptimized_modes = {"graph": "eager"}  # not for XLA, which has kernels of its own

    def start(self, options: Mapping[str, Any]) -> None:
        for key, value in options.items():
            if type(value) is not _OPTIONS.get(key):
                known = ", ".join(f"{name} ({kind.__name__})" for name, kind in _OPTIONS.items())
                raise ValueError(f"bad option {key} = {value!r}; the options of {self.name} are {known}")
        tf.get_logger().setLevel(logging.ERROR)  # it takes one function for each program to be needless retracing
        # These are fixed once the runtime has started, as it has if a vendor's plugin ran an op on import.
        with contextlib.suppress(RuntimeError):
            tf.config.threading.set_intra_op_parallelism_threads(options.get("threads", 1))
            tf.config.threading.set_inter_op_parallelism_threads(1)
        tf.config.set_soft_device_placement(False)  # or an op that a device lacks silently runs on the CPU
        tf.config.experimental.enable_tensor_float_32_execution(options.get("tf32", False))
        self._find_devices(options)

    def as_guest(self) -> ContextManager[object]:
        self._find_devices({})
        return contextlib.nullcontext()

    def _find_devices(self, options: Mapping[str, Any]) -> None:
        self._placements = {_device_id(device.name): device.name for device in tf.config.list_logical_devices()}
        self._ipu = ipu.discover(options.get("ipu", {}))
        if self._ipu:
            # Graphcore's build lists every IPU that could be configured. Tensors wait on the host for the one that is.
            self._placements = {key: name for key, name in self._placements.items() if not key.startswith("ipu:")}
            self._placements[ipu.DEVICE] = _HOST

    def version(self) -> str:
        return str(tf.__version__)

    def declared(self) -> Mapping[str, str]:
        reduced = tf.config.experimental.tensor_float_32_execution_enabled()
        return {"tf32": "float32 matmuls may use TensorFloat-32"} if reduced else {}

    def arithmetic_table(self, target: Target) -> Mapping[str, Any]:
        reduced = target.device.startswith("gpu") and tf.config.experimental.tensor_float_32_execution_enabled()
        return {"products": {"float32": "tf32"}} if reduced else {}

    def devices(self) -> Sequence[str]:
        return list(self._placements)

    def hardware_name(self, target: Target) -> str:
        kind, _, index = target.device.upper().partition(":")
        if kind == "CPU":
            return HOST if index else ""
        visible = tf.config.get_visible_devices(kind)[int(index or 0) :]  # none for a virtual part of a device
        return str(tf.config.experimental.get_device_details(visible[0]).get("device_name", "")) if visible else ""

    def why_unavailable(self, target: Target) -> str | None:
        if self._ipu and target.device == ipu.DEVICE:
            return self._ipu.why_unavailable(target.mode)
        return super().why_unavailable(target)

    def to_native(self, tensor: Tensor, target: Target) -> Any:
        try:
            dtype = tf.as_dtype(tensor.dtype)
        except TypeError:
            raise NotImplementedError(f"TensorFlow {tf.__version__} has no {tensor.dtype}") from None
        with tf.device(self._placements[target.device]):
            return tf.constant(tensor.data.copy(order="C").view(dtype.as_numpy_dtype))

    def from_native(self, value: Any) -> Tensor:
        return Tensor.of(value.numpy())

    def vjp(self, function: Function, primals: Sequence[Any], cotangents: Sequence[Any]) -> Sequence[Any]:
        with tf.GradientTape() as tape:
            tape.watch(list(primals))
            outputs = function(*primals)
        gradients = tape.gradient(list(outputs), list(primals), list(cotangents), tf.UnconnectedGradients.ZERO)
        return [tf.convert_to_tensor(gradient) for gradient in gradients]  # that of a gather is sparse

    def jvp(self, function: Function, primals: Sequence[Any], tangents: Sequence[Any]) -> Sequence[Any]:
        with tf.autodiff.ForwardAccumulator(list(primals), list(tangents)) as accumulator:
            outputs = function(*primals)
        pushed = accumulator.jvp(list(outputs), tf.UnconnectedGradients.ZERO)
        return [tf.convert_to_tensor(tangent) for tangent in pushed]  # that of a segment sum is sparse

    def function(self, programs: Sequence[Program]) -> Function:
        return super().function([steps.with_constants_embedded(program) for program in programs])

    def compile(self, function: Function, examples: Sequence[Any], target: Target) -> Function:
        return self._runnable(function, examples, target)

    def compile_for_sizes(
        self, function: Function, examples: Sequence[Any], shapes: Sequence[Shape], target: Target
    ) -> Function:
        specs = [tf.TensorSpec(unknown(shape), example.dtype) for shape, example in zip(shapes, examples)]
        runnable = self._runnable(function, specs, target)
        return compiled_by_xla(runnable, shapes) if target.mode == "xla" else runnable

    def batch_size(self, target: Target) -> int:
        # XLA's time goes with the number of kernels, so a batch saves it little.
        return 32 if target.mode == "graph" else 1

    def joins_batch(self, program: Program, target: Target) -> bool:
        """What raises eagerly nearly always raises in a graph too."""
        try:
            with tf.device(self._placements[target.device]):
                self.function([program])(*(self.to_native(tensor, target) for tensor in program.call.tensors))
        except Exception:
            return False
        return True

    def trace(self, function: Function, arguments: Sequence[Any], target: Target) -> tuple[Sequence[Any], Trace | None]:
        return self._runnable(function, arguments, target).trace(arguments)

    def script(self, draft: Draft) -> Recipe | None:
        plain = draft.is_plain(TensorFlowAdapter) and not (self._ipu and draft.target.device == ipu.DEVICE)
        return script.write(draft, self._placements[draft.target.device]) if plain else None

    def is_refusal(self, error: Exception) -> bool:
        return is_refusal(error)

    def _runnable(self, function: Function, examples: Sequence[Any], target: Target) -> Runnable:
        if self._ipu and target.device == ipu.DEVICE:
            return ipu.OnIpu(function, self._ipu)
        device = self._placements[target.device]
        if target.mode == "eager":
            return Eager(function, device)
        if target.mode == "xla":
            return Xla(function, examples, device)
        decline_if_folded(examples, target)
        return Graph(function, examples, device)


def _device_id(name: str) -> str:
    """`/device:GPU:1` is `gpu:1`, and the first CPU is plain `cpu`."""
    spec = tf.DeviceSpec.from_string(name)
    return "cpu" if name.endswith(_HOST) else f"{spec.device_type.lower()}:{spec.device_index}"
