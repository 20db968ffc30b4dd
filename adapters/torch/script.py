"""How a repro script runs PyTorch."""

from __future__ import annotations

from opconform.worker import Tensor
from opconform.worker.script import Draft, Recipe
from opconform.worker.tensor import RAW_BITS

from . import control, derivatives, graph


def write(draft: Draft, compiler: str, matmul_precision: str, threads: int) -> Recipe:
    moved = "" if draft.target.device == "cpu" else f".to({draft.target.device!r})"
    call, compiled = draft.program.call, draft.target.mode == "graph"

    def native(name: str, tensor: Tensor) -> str:
        return f"torch.tensor({name}){f'.view(torch.{tensor.dtype})' if tensor.dtype in RAW_BITS else ''}{moved}"

    def constant(name: str, tensor: Tensor) -> str:
        return f"{draft.refer(graph.known)}({native(name, tensor)})" if compiled else native(name, tensor)

    vjp = derivatives.by_autograd if control.needs_autograd(draft.program) else derivatives.vjp
    derivative = derivatives.jvp if call.forward_mode else vjp
    function = draft.function(draft.refer(derivative) if call.order else "", constant=constant)
    if compiled:
        frozen = f", options={graph.FREEZING}" if compiler == "inductor" and graph.has_constants(draft.program) else ""
        function = f"torch.compile({function}, backend={compiler!r}, fullgraph=True, dynamic=False{frozen})"
        if call.shapes:
            function = f"{draft.refer(graph.with_symbolic_sizes)}({function}, {draft.refer(call.shapes)})"
    array = "result.numpy(force=True)"
    if raw := draft.raw_dtype:
        array = f"(result.view(torch.{RAW_BITS[raw]}) if result.dtype == torch.{raw} else result).numpy(force=True)"
    setup = [f"torch.set_num_threads({threads})"]
    if compiled and control.needs_autograd(draft.program):
        setup.append("torch._dynamo.config.trace_autograd_ops = True")
    if moved and not draft.tensors:
        setup.append(f"torch.set_default_device({draft.target.device!r})")
    if matmul_precision != "highest":
        setup.append(f"torch.set_float32_matmul_precision({matmul_precision!r})")
    elif draft.target.device.startswith("cuda"):
        setup.append("torch.backends.cudnn.allow_tf32 = False")
        setup.append("torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction = False")
        setup.append("torch.backends.cuda.matmul.allow_bf16_reduced_precision_reduction = False")
    run = f"with torch.no_grad():\n    results = {draft.compiled_once(function)}(*inputs)"
    return Recipe(draft.natives(native), run, array, ["import torch"], "\n".join(setup))
