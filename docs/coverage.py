"""Write coverage.md: which ops of ai.onnx and Core ATen the standard tier reaches. It needs torch and onnx."""

from __future__ import annotations

import sys
import textwrap
import types
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import onnx
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from opconform import shipped
from opconform.gate.baseline import load_baselines
from opconform.suite.load import load_checks
from opconform.verdict.trial import Trial
from opconform.worker import Adapter, Target
from opconform.worker.execute import execute
from opconform.worker.loading import load_adapter
from opconform.worker.lowering import route_of
from opconform.worker.messages import Call
from opconform.worker.serve import export_model

INTRODUCTION = """<!-- Written by docs/coverage.py. -->
# Coverage of ai.onnx and Core ATen

An op counts if a standard-tier check runs it: as a node of the check's ONNX model, subgraphs included, or as a call
that eager PyTorch dispatches for the check, with or without inference mode, or for its first derivative. The nodes of
an ONNX binding that is declared `composed` do not count. Overloads count as one. That says nothing of how many
attributes are covered, for which see [ONNX's node tests](model.md#onnxs-node-tests). `tox -e coverage` writes this
page.
"""


def started(backend: str, **options: int) -> Adapter:
    sys.modules.setdefault("opconform.adapters", types.ModuleType("adapters")).__path__ = [str(shipped.ADAPTERS)]
    adapter = load_adapter(f"opconform.adapters.{backend}")
    adapter.start(options)
    return adapter


def calls() -> Iterator[Call]:
    """One for each written case and order of derivative, and one on harmless inputs; in float32 if a case has it."""
    checks = [*load_checks(probes=False), *load_checks(globs=["*/ordinary*"])]
    baselines = load_baselines(["shipped:torch"])
    checks.sort(key=lambda it: it.dtype == "float32")
    for check in {(it.op, it.case, it.kind): it for it in checks if it.kind.value in ("forward", "grad")}.values():
        trial = Trial(check, rough=True)
        if not (
            trial.questions[0].sample.raises or any(it.expects_death(check.id, "torch/eager/cpu") for it in baselines)
        ):
            yield replace(trial.calls[0], shapes=())


def op_types(graph: onnx.GraphProto) -> Iterator[str]:
    for node in graph.node:
        yield from [] if node.domain else [node.op_type]
        for attribute in node.attribute:
            for body in (attribute.g, *attribute.graphs):
                yield from op_types(body)


def onnx_coverage(calls: list[Call]) -> tuple[set[str], set[str], set[str]]:
    """The ops that are reached, all ops, and those that a native check reaches."""
    exporter = started("onnx_export", opset=onnx.defs.onnx_opset_version())
    reached: dict[str | None, set[str]] = {"native": set(), "composed": set()}
    for call in (it for it in calls if not it.order):
        reply = export_model(exporter, call, Target("graph", "cpu"))
        if reply.outputs and route_of(exporter, call) == "native":
            reached[reply.route].update(op_types(onnx.load_from_string(reply.outputs[0].data.tobytes()).graph))
    whole = {it.name for it in onnx.defs.get_all_schemas() if not it.domain and not it.deprecated}
    return reached["native"] | reached["composed"], whole, reached["native"]


def aten_coverage(calls: list[Call]) -> tuple[set[str], set[str]]:
    reached = set()

    class Recorder(TorchDispatchMode):
        def __torch_dispatch__(self, function, types, args=(), kwargs=None):
            reached.add(function.overloadpacket.__name__)
            return function(*args, **(kwargs or {}))

    def recorded(function):
        def run(*arguments):
            with Recorder():
                return function(*arguments)

        return run

    adapter = started("torch")
    adapter.compile = lambda function, examples, target: recorded(function)
    list(execute(adapter, calls, Target("eager", "cpu")))
    with torch.inference_mode():  # otherwise autograd takes ops such as avg_pool1d apart before the recorder sees them
        list(execute(adapter, [it for it in calls if not it.order], Target("eager", "cpu")))
    names = (name.removeprefix("aten::") for name in torch._C._dispatch_get_all_op_names() if name.startswith("aten::"))
    overloads = (name.partition(".")[::2] for name in names)
    core = {
        op
        for op, overload in overloads
        if torch.Tag.core in getattr(getattr(torch.ops.aten, op), overload or "default").tags
    }
    return reached, core


def listed(names: set[str]) -> str:
    return ", ".join(f"`{name}`" for name in sorted(names))


def section(title: str, reached: set[str], whole: set[str], native: set[str] | None = None) -> str:
    covered = len(reached & whole)
    texts = [f"**{covered} of {len(whole)} ops ({covered / len(whole):.0%}).** Missing: {listed(whole - reached)}."]
    if native is not None and (beside := (reached & whole) - native):
        texts.append(f"{len(beside)} of the {covered} run only beside other working nodes: {listed(beside)}.")
    return f"\n## {title}\n" + "".join(f"\n{textwrap.fill(text, 120)}\n" for text in texts)


if __name__ == "__main__":
    sample = list(calls())
    page = INTRODUCTION + section(f"ai.onnx, opset {onnx.defs.onnx_opset_version()}", *onnx_coverage(sample))
    page += section(f"Core ATen, PyTorch {torch.__version__.partition('+')[0]}", *aten_coverage(sample))
    Path(__file__).with_suffix(".md").write_text(page, encoding="utf-8")
