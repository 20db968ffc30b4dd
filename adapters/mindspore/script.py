"""How a repro script runs MindSpore."""

from __future__ import annotations

from opconform.worker import Tensor
from opconform.worker.script import Draft, Recipe
from opconform.worker.tensor import RAW_BITS

from ..symbolic import unknown
from .capture import loss, needs_loss

_VJP = """
differentiate = ms.ops.GradOperation(get_all=True, sens_param=True)


def vjp(function, primals, cotangents):
    if len(cotangents) == 1:
        return differentiate(lambda *values: function(*values)[0])(*primals, cotangents[0])
    # A graph cannot differentiate a function that it was handed, but it can one that calls it.
    return differentiate(lambda *values: function(*values))(*primals, cotangents)
"""
_SIZED_VJP = """

def vjp(function, primals, cotangents):
    count = len(primals)

    def varied(*values):
        return {loss}(function(*values[:count]), values[count:])

    return ms.ops.GradOperation(get_all=True)(varied)(*primals, *cotangents)[:count]
"""


def _native(name: str, tensor: Tensor) -> str:
    if tensor.dtype in RAW_BITS:
        return f"ms.Tensor(ms.Tensor.convert_bytes_to_tensor({name}.tobytes(), {name}.shape, ms.{tensor.dtype}))"
    return f"ms.Tensor({name})"


def write(draft: Draft, jit_level: str) -> Recipe:
    inputs, function = draft.natives(_native), draft.function("vjp", constant=_native)
    if draft.target.mode == "graph":
        specs = [
            f"{name}=ms.Tensor(shape={unknown(shape)}, dtype=inputs[{at}].dtype)"
            for at, (name, shape) in enumerate(zip(draft.tensors, draft.program.call.shapes))
            if None in unknown(shape)
        ]
        function = f"ms.enable_dynamic({', '.join(specs)})({function})" if specs else function
        function = draft.compiled_once(f"ms.jit({function}, fullgraph=True, jit_level={jit_level!r})")
    array = "result.asnumpy()"
    if raw := draft.raw_dtype:
        bits = f"np.frombuffer(result.get_bytes(), {RAW_BITS[raw]!r}).reshape(result.shape)"
        array = f"({bits} if result.dtype == ms.{raw} else {array})"
    setup = [
        'if ms.get_context("device_target") != "CPU":',
        '    ms.set_device("CPU")',
        "with contextlib.suppress(SystemError):  # under numpy 2, the first op of a process may fail",
        "    ms.Tensor([0.0]).permute(0)",
    ]
    if draft.program.call.order:
        setup.append(_SIZED_VJP.format(loss=draft.refer(loss)) if needs_loss(draft.program) else _VJP)
    imports = ["import contextlib", "import mindspore as ms"]
    return Recipe(inputs, f"results = {function}(*inputs)", array, imports, "\n".join(setup))
