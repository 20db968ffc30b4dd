"""How JAX runs a program: its options, its devices, its two modes and its refusals."""

from __future__ import annotations

import re
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Iterator, Mapping, Sequence

import jax
import jax.numpy as jnp

from opconform.worker import (
    HOST,
    LOW_BIT,
    Adapter,
    Fallback,
    Function,
    Program,
    Shape,
    Target,
    Tensor,
    Trace,
    collect_bindings,
)
from opconform.worker.script import Draft, Recipe

from ..python_numbers import AS_IN_NUMPY, EITHER, SECOND
from ..symbolic import compiled_by_xla
from . import control, script, tracing

_REFUSAL = re.compile(
    r"does not accept dtype|^UNIMPLEMENTED|(does not support|not supported for) (bool or )?complex"
    r"|The precision '\w+' is not supported by dot_general"
    r"|can't apply forward-mode autodiff"
    r"|not well defined for complex|received a complex value|do not support implicit promotion"
    r"|size argument of jnp.nonzero must be statically specified|To make jnp.unique\(\) compatible with JIT"
    r"|Reverse-mode differentiation does not work for lax.while_loop"
)
# JAX keeps every executable. Each of their kernels holds memory mappings, of which Linux allows a process 65,530.
_MAX_EXECUTABLES = 1000
_MAX_PROGRAMS = 500  # one executable holds a whole batch, at up to 2 MB for each graph

# What `matmul_precision` cuts factors to. A level counts on some platforms and for float32, an algorithm always.
_FACTORS = {
    "gpu": dict.fromkeys(("default", "bfloat16", "high", "tensorfloat32"), "tf32"),
    "tpu": {"default": "bfloat16", "bfloat16": "bfloat16", "high": "bfloat16x3", "tensorfloat32": "bfloat16x3"},
}
_ALGORITHMS = {
    "TF32_TF32_F32": "tf32",
    "BF16_BF16_F32": "bfloat16",
    "BF16_BF16_F32_X3": "bfloat16x3",
    "F16_F16_F32": "float16",
}


@dataclass(frozen=True)
class Options:
    matmul_precision: str = "highest"


class JaxAdapter(Adapter):
    name = "jax"
    ops = collect_bindings(f"{__package__}.ops")
    modes = ("eager", "graph")
    abilities = ("constants", "sizes", "jvp", *LOW_BIT)
    number_inputs = {**AS_IN_NUMPY, "xlogy": EITHER, "pow": SECOND}  # 2 ** x widens an integer of rank 0
    control_flow = control.CONTROL_FLOW
    unoptimized_modes = {"graph": "eager"}
    options = Options()

    def start(self, options: Mapping[str, Any]) -> None:
        self.options = Options(**options)
        jax.config.update("jax_enable_x64", True)  # or 64-bit inputs are silently narrowed
        jax.config.update("jax_default_matmul_precision", self.options.matmul_precision)
        jax.config.update("jax_cpu_enable_async_dispatch", False)
        self._devices = _find_devices()
        self._functions: dict[tuple[Any, ...], Function] = {}

    @contextmanager
    def as_guest(self) -> Iterator[None]:
        self._devices, self._functions = _find_devices(), {}
        with jax.enable_x64(True):
            yield

    def version(self) -> str:
        return str(jax.__version__)

    def declared(self) -> Mapping[str, str]:
        precision = self.options.matmul_precision
        return {} if precision == Options.matmul_precision else {"matmul_precision": precision}

    def arithmetic_table(self, target: Target) -> Mapping[str, Any]:
        precision = self.options.matmul_precision
        if precision in _ALGORITHMS:
            return {"products": dict.fromkeys(("float16", "bfloat16", "float32", "float64"), _ALGORITHMS[precision])}
        device = self._devices.get(target.device)
        factors = _FACTORS.get(device.platform if device else "", {}).get(precision)
        return {"products": {"float32": factors}} if factors else {}

    def devices(self) -> Sequence[str]:
        return list(self._devices)

    def hardware_name(self, target: Target) -> str:
        device = self._devices[target.device]
        return "" if target.device == "cpu" else HOST if device.platform == "cpu" else str(device.device_kind)

    def to_native(self, tensor: Tensor, target: Target) -> Any:
        value = jax.device_put(tensor.numpy(), self._devices[target.device])
        if value.dtype.name != tensor.dtype:
            raise Fallback(f"JAX turned {tensor.dtype} into {value.dtype.name}: is jax_enable_x64 off?")
        return value

    def vjp(self, function: Function, primals: Sequence[Any], cotangents: Sequence[Any]) -> Sequence[Any]:
        # JAX multiplies a cotangent by the derivative, where the suite multiplies it by the derivative's conjugate.
        _, pull_back = jax.vjp(function, *primals)
        return _conjugates(pull_back(_conjugates(cotangents)))

    def jvp(self, function: Function, primals: Sequence[Any], tangents: Sequence[Any]) -> Sequence[Any]:
        pushed: Sequence[Any] = jax.jvp(function, tuple(primals), tuple(tangents))[1]
        return pushed

    def function(self, programs: Sequence[Program]) -> Function:
        # JAX finds an executable again only by the identity of its function, and most checks share their program.
        key = tuple((id(program.binding), program.call.signature()) for program in programs)
        if key not in self._functions:
            self._functions[key] = super().function(programs)
        return self._functions[key]

    def compile(self, function: Function, examples: Sequence[Any], target: Target) -> Function:
        device = self._devices[target.device]
        programs = 0 if target.mode == "eager" else sum(map(len, self._functions))
        if programs > _MAX_PROGRAMS or len(device.client.live_executables()) > _MAX_EXECUTABLES:
            self._functions.clear()
            jax.clear_caches()
        return _held_to(device, function if target.mode == "eager" else _executable(function, examples, device))

    def compile_for_sizes(
        self, function: Function, examples: Sequence[Any], shapes: Sequence[Shape], target: Target
    ) -> Function:
        def at_any_size(*arguments: Any) -> Sequence[Any]:
            return self.compile(function, arguments, target)(*arguments)

        return compiled_by_xla(at_any_size, shapes) if target.mode == "graph" else at_any_size

    def trace(self, function: Function, arguments: Sequence[Any], target: Target) -> tuple[Sequence[Any], Trace | None]:
        compiled = self.compile(function, arguments, target)
        compiled(*arguments)  # so that the profiler does not have to record a compilation
        return tracing.profiled(compiled, arguments)

    def script(self, draft: Draft) -> Recipe | None:
        if not draft.is_plain(JaxAdapter):
            return None
        return script.write(draft, self._devices[draft.target.device], self.options.matmul_precision)

    def is_refusal(self, error: Exception) -> bool:
        return super().is_refusal(error) or bool(_REFUSAL.search(str(error)))


def _find_devices() -> dict[str, Any]:
    """The CPU, unless JAX_PLATFORMS leaves it out, and the devices of JAX's default platform."""
    try:
        hosts = jax.local_devices(backend="cpu")
    except RuntimeError:
        hosts = []
    found = {f"{device.platform}:{device.id}".lower(): device for device in (*hosts, *jax.local_devices())}
    return {"cpu" if name == "cpu:0" else name: device for name, device in found.items()}


def _conjugates(values: Sequence[Any]) -> tuple[Any, ...]:
    return tuple(jnp.conj(value) if jnp.iscomplexobj(value) else value for value in values)


def _executable(function: Function, examples: Sequence[Any], device: Any) -> Function:
    """Compiled ahead of time. Unlike a jitted function, this has no way back to the Python body."""
    if jax.config.jax_disable_jit:
        raise Fallback("jax_disable_jit is set, so jit would run this eagerly")
    with jax.default_device(device):
        executable: Function = jax.jit(function).lower(*examples).compile()
    return executable


def _held_to(device: Any, function: Function) -> Function:
    def held(*arguments: Any) -> Sequence[Any]:
        with jax.default_device(device):
            results: Sequence[Any] = jax.block_until_ready(function(*arguments))
        for result in results:
            if not isinstance(result, jax.Array):
                raise Fallback(f"a result is a {type(result).__name__}, so JAX did not compute it")
            if result.devices() != {device}:
                raise Fallback(f"a result is on {', '.join(map(str, result.devices()))}, not on {device}")
        return results

    return held
