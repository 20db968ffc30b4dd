"""Write coverage.md: which ops of ai.onnx and Core ATen the standard tier reaches. It needs torch and onnx."""

from __future__ import annotations

import sys
import textwrap
import types
from collections.abc import Iterator
from pathlib import Path

import onnx
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from opconform import shipped
from opconform.suite.load import load_checks
from opconform.verdict.trial import Trial
from opconform.worker import Adapter, Target
from opconform.worker.execute import execute
from opconform.worker.loading import load_adapter
from opconform.worker.messages import Call
from opconform.worker.serve import export_model

INTRODUCTION = """<!-- Written by docs/coverage.py. -->
# Coverage of ai.onnx and Core ATen

An op counts if a standard-tier check runs it: as a node in the model of a native ONNX binding, or as a call that eager
PyTorch dispatches for a binding or for its first derivative. Its overloads count as one. That says nothing of how many
of its attributes are covered. `tox -e coverage` writes this page.
"""


def started(backend: str, **options: int) -> Adapter:
    sys.modules.setdefault("opconform.adapters", types.ModuleType("adapters")).__path__ = [str(shipped.ADAPTERS)]
    adapter = load_adapter(f"opconform.adapters.{backend}")
    adapter.start(options)
    return adapter


def calls() -> Iterator[Call]:
    """One for each op, set of attributes and order of derivative, on harmless inputs."""
    seen = set()
    for check in load_checks(globs=["*/table*", "*/ordinary*"]):
        if check.kind.value in ("forward", "grad") and (check.op, check.case, check.kind) not in seen:
            seen.add((check.op, check.case, check.kind))
            yield Trial(check).calls[0]


def onnx_coverage(calls: list[Call]) -> tuple[set[str], set[str]]:
    exporter = started("onnx_export", opset=onnx.defs.onnx_opset_version())
    replies = [export_model(exporter, call, Target("graph", "cpu")) for call in calls if not call.order]
    models = [reply.outputs[0].data.tobytes() for reply in replies if reply.outputs and reply.route == "native"]
    reached = {node.op_type for model in models for node in onnx.load_from_string(model).graph.node}
    return reached, {it.name for it in onnx.defs.get_all_schemas() if not it.domain and not it.deprecated}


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
    names = (name.removeprefix("aten::") for name in torch._C._dispatch_get_all_op_names() if name.startswith("aten::"))
    overloads = (name.partition(".")[::2] for name in names)
    core = {
        op
        for op, overload in overloads
        if torch.Tag.core in getattr(getattr(torch.ops.aten, op), overload or "default").tags
    }
    return reached, core


def section(title: str, reached: set[str], whole: set[str]) -> str:
    covered, missing = len(reached & whole), ", ".join(f"`{name}`" for name in sorted(whole - reached))
    text = f"**{covered} of {len(whole)} ops ({covered / len(whole):.0%}).** Missing: {missing}."
    return f"\n## {title}\n\n{textwrap.fill(text, 120)}\n"


if __name__ == "__main__":
    sample = list(calls())
    page = INTRODUCTION + section(f"ai.onnx, opset {onnx.defs.onnx_opset_version()}", *onnx_coverage(sample))
    page += section(f"Core ATen, PyTorch {torch.__version__.partition('+')[0]}", *aten_coverage(sample))
    Path(__file__).with_suffix(".md").write_text(page, encoding="utf-8")
