"""How a repro script runs JAX."""

from __future__ import annotations

from typing import Any

from opconform.worker import Tensor
from opconform.worker.script import Draft, Recipe
from opconform.worker.tensor import RAW_BITS

_VJP = """

def vjp(function, primals, cotangents):
    return jax.vjp(function, *primals)[1](cotangents)
"""
_JVP = """

def jvp(function, primals, tangents):
    return jax.jvp(function, primals, tangents)[1]
"""
_COMPLEX_VJP = """

def vjp(function, primals, cotangents):
    \"\"\"The cotangent times the derivative's conjugate, where JAX's own is times the derivative.\"\"\"
    gradients = jax.vjp(function, *primals)[1](tuple(value.conj() for value in cotangents))
    return tuple(value.conj() for value in gradients)
"""


def _native(name: str, tensor: Tensor) -> str:
    return f"jax.device_put({name}{f'.view(jax.numpy.{tensor.dtype})' if tensor.dtype in RAW_BITS else ''}, DEVICE)"


def write(draft: Draft, device: Any, matmul_precision: str) -> Recipe:
    inputs, function = draft.natives(_native), draft.function(draft.derivative, constant=_native)
    if draft.target.mode == "graph":
        function = f"jax.jit({function})"
    setup = [
        'jax.config.update("jax_enable_x64", True)',
        f'jax.config.update("jax_default_matmul_precision", {matmul_precision!r})',
        f"[DEVICE] = [device for device in jax.devices({device.platform!r}) if device.id == {device.id}]",
        'jax.config.update("jax_default_device", DEVICE)',
    ]
    if draft.program.call.forward_mode:
        setup.append(_JVP)
    elif draft.program.call.order:
        setup.append(_COMPLEX_VJP if any("complex" in it.dtype for it in draft.tensors.values()) else _VJP)
    return Recipe(inputs, f"results = {function}(*inputs)", "np.asarray(result)", ["import jax"], "\n".join(setup))
