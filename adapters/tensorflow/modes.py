"""Run a function in each mode, and prove that it ran there and on the device."""

from __future__ import annotations

from typing import Any, Protocol, Sequence

import tensorflow as tf
from tensorflow.python.eager import context
from tensorflow.python.framework import op_callbacks

from opconform.worker import Fallback, Function, Trace

from .kernels import Kernel, graph_kernels, hlo_trace, summarize

_PYTHON_CALLBACKS = {"EagerPyFunc", "PyFunc", "PyFuncStateless"}


class Runnable(Protocol):
    def __call__(self, *arguments: Any) -> Sequence[Any]: ...

    def trace(self, arguments: Sequence[Any]) -> tuple[Sequence[Any], Trace]: ...


class Eager:
    def __init__(self, function: Function, device: str) -> None:
        self._function, self._device = function, device

    def __call__(self, *arguments: Any) -> Sequence[Any]:
        return self._run(arguments)[0]

    def trace(self, arguments: Sequence[Any]) -> tuple[Sequence[Any], Trace]:
        results, kernels = self._run(arguments)
        return results, summarize(kernels, arguments)

    def _run(self, arguments: Sequence[Any]) -> tuple[Sequence[Any], list[Kernel]]:
        if not tf.executing_eagerly():
            raise Fallback("eager execution is switched off")
        kernels: list[Kernel] = []

        def record(op: Any, inputs: Any, attrs: Any, outputs: Any, op_name: Any = None, graph: Any = None) -> None:
            if graph is None:
                kernels.extend(Kernel(tf.compat.as_str(op), output.dtype.name, output.device) for output in outputs[:1])

        op_callbacks.add_op_callback(record)
        try:
            with tf.device(self._device):
                results = self._function(*arguments)
        finally:
            op_callbacks.remove_op_callback(record)
        _require_placement(kernels, self._device)
        return results, kernels


class _Compiled:
    """A concrete function: unlike a `tf.function`, it cannot be made eager by `run_functions_eagerly`."""

    jit_compile: bool

    def __init__(self, function: Function, examples: Sequence[Any], device: str) -> None:
        def placed(*arguments: Any) -> Sequence[Any]:
            with tf.device(device):  # the device of the call alone is a mere preference
                return function(*arguments)

        self._device = device
        # Traced on descriptions, so that there is no value for Grappler to fold.
        specs = [tf.TensorSpec(example.shape, example.dtype) for example in examples]
        self._function = tf.function(placed, autograph=False, jit_compile=self.jit_compile)
        with tf.device(device):
            self._concrete = self._function.get_concrete_function(*specs)
        self._kernels: list[Kernel] | None = None

    def _run(self, arguments: Sequence[Any]) -> tuple[Sequence[Any], list[Kernel]]:
        """The results, and the nodes that TensorFlow's own executor ran, as optimised and placed on the first call."""
        with tf.device(self._device):
            if self._kernels is not None:
                return self._concrete(*arguments), self._kernels
            with context.collect_graphs(optimized=True) as graphs:
                try:
                    results = self._concrete(*arguments)
                except tf.errors.OpError:
                    tf.negative(0.0)  # only a call that succeeds empties the collector, which the next one would read
                    raise
        self._kernels = graph_kernels(graphs)
        return results, self._kernels


class Graph(_Compiled):
    jit_compile = False

    def __call__(self, *arguments: Any) -> Sequence[Any]:
        results, kernels = self._run(arguments)
        if not kernels:
            raise Fallback("TensorFlow's executor ran no graph")
        _require_placement(kernels, self._device)
        return results

    def trace(self, arguments: Sequence[Any]) -> tuple[Sequence[Any], Trace]:
        return self(*arguments), summarize(self._kernels or (), arguments)


class Xla(_Compiled):
    jit_compile = True

    def __call__(self, *arguments: Any) -> Sequence[Any]:
        results, kernels = self._run(arguments)
        if kernels:
            raise Fallback("TensorFlow's executor ran the graph, not XLA")
        # TensorFlow returns int32 in host memory, wherever it was computed.
        launches = [Kernel("XLA", result.dtype.name, result.device) for result in results if result.dtype != tf.int32]
        _require_placement(launches, self._device)
        return results

    def trace(self, arguments: Sequence[Any]) -> tuple[Sequence[Any], Trace]:
        results = self(*arguments)
        with tf.device(self._device):
            hlo = self._function.experimental_get_compiler_ir(*arguments)(stage="optimized_hlo")
        return results, hlo_trace(hlo, arguments)


def _require_placement(kernels: Sequence[Kernel], device: str) -> None:
    for kernel in kernels:
        if kernel.name in _PYTHON_CALLBACKS:
            raise Fallback(f"the work was done in Python, by {kernel.name}")
        if kernel.computes and not kernel.device.endswith(device):
            raise Fallback(f"{kernel.name} ran on {kernel.device}, not on {device}")
