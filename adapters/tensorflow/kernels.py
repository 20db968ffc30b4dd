"""Read which kernels ran, and in which dtype, from TensorFlow's graphs and XLA's HLO."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any, Iterable, Sequence

import tensorflow as tf

from opconform.worker import Trace

_GRAPH_PLUMBING = {"Const", "Identity", "IdentityN", "NoOp"}
_TRANSFERS = re.compile(r"_(Device)?(Arg|Retval)|_(Host)?(Send|Recv)|_EagerConst")
_HLO_PLUMBING = {"parameter", "constant", "tuple", "get-tuple-element", "bitcast", "copy"}
_HLO_WITHOUT_ARITHMETIC = _HLO_PLUMBING | {"convert", "fusion", "broadcast"}
_HLO_FLOATS = {"f64": "float64", "f32": "float32", "f16": "float16", "bf16": "bfloat16"}
# As in `ROOT %add_fusion.1 = f32[3]{0} fusion(%x, %y)`; a tuple's type is in parentheses.
_HLO_INSTRUCTION = re.compile(
    r"^\s+(?:ROOT )?%?(?P<name>\S+) = \(?(?P<type>\w*).*?[\]})] (?P<opcode>[a-z][\w-]*)\((?P<rest>.*)", re.MULTILINE
)


@dataclass(frozen=True)
class Kernel:
    name: str
    dtype: str | None
    device: str

    @property
    def computes(self) -> bool:
        return self.name not in _GRAPH_PLUMBING and not _TRANSFERS.fullmatch(self.name)


def graph_kernels(graphs: Iterable[Any]) -> list[Kernel]:
    return [Kernel(node.op, _node_dtype(node), node.device) for graph in graphs for node in graph.node]


def summarize(kernels: Iterable[Kernel], arguments: Sequence[Any]) -> Trace:
    working = [kernel for kernel in kernels if kernel.computes]
    dtypes = {kernel.dtype for kernel in working if kernel.name != "Cast"}
    return Trace(list(dict.fromkeys(kernel.name for kernel in working)), _other_float(dtypes, arguments))


def hlo_trace(hlo: str, arguments: Sequence[Any]) -> Trace:
    """Each instruction of the entry computation is a kernel."""
    entry = hlo[hlo.index("\nENTRY ") :].partition("\n}")[0]
    names = [_hlo_name(match) for match in _HLO_INSTRUCTION.finditer(entry) if match["opcode"] not in _HLO_PLUMBING]
    arithmetic = [match for match in _HLO_INSTRUCTION.finditer(hlo) if match["opcode"] not in _HLO_WITHOUT_ARITHMETIC]
    dtypes = {_HLO_FLOATS.get(match["type"]) for match in arithmetic}
    return Trace(list(dict.fromkeys(names)), _other_float(dtypes, arguments))


def _hlo_name(instruction: re.Match[str]) -> str:
    """Led by the op that it came from, since a composition can fuse into the same loop as the real op."""
    fused = instruction["opcode"] == "fusion"
    name = re.sub(r"(\.\d+|\.clone)+$", "", instruction["name"]) if fused else instruction["opcode"]
    origin = re.search(r'op_type="(\w+)"', instruction["rest"])
    return f"{origin[1]}/{name}" if origin else name


def _node_dtype(node: Any) -> str | None:
    return tf.as_dtype(node.attr["T"].type).name if "T" in node.attr and node.attr["T"].type else None


def _other_float(dtypes: set[str | None], arguments: Sequence[Any]) -> str | None:
    own = {argument.dtype.real_dtype.name for argument in arguments}
    return next((dtype for dtype in _HLO_FLOATS.values() if dtype in dtypes - own), None)
