"""The ways in which a graph is run correctly. None of them may raise an alarm."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from opconform.dtypes import COMPLEX, FLOATS, INEXACT, Array, narrow
from opconform.reference.op import Op
from opconform.selftest.graphs import rewrites
from opconform.selftest.graphs.nodes import Node
from opconform.selftest.kernels.arithmetic import KernelArithmetic, blocked
from opconform.selftest.kernels.traced import Traced, jvp, vjp
from opconform.selftest.styles import PLAIN, STYLES, WIDENED, Style
from opconform.worker.messages import Call
from opconform.worker.program import Program

_NOT_IN_FLOAT64 = ("quantize", "dequantize")


@dataclass(frozen=True, eq=False)
class GraphStyle:
    name: str
    style: Style = PLAIN
    passes: Sequence[Callable[[Node], Node | None]] = ()
    stays_wide: bool = False  # between steps too, so that it skips narrowing casts
    reads_numbers: bool = False  # as they are written, and not rounded to the dtype
    holds: Callable[[Array], Array] | None = None  # what a declared arithmetic makes of each tensor and gradient

    def run(self, root: Node, call: Call) -> list[Array]:
        """The graph's outputs, or the derivatives that the call asks for."""
        for rule in self.passes:
            root = root.rewritten(rule)
        if self.style is PLAIN and not call.order:
            values = {node: node.value for node in root.nodes[:-1]}  # only what a rewrite changed is computed
            return [values[node] for node in root.operands]
        tensors = [Traced(tensor.numpy(), self.style.arithmetic) for tensor in call.tensors]
        program = Program(lambda *fed: self._outputs(root, fed), {}, call)
        return [result.array for result in program.function(vjp, jvp)(*tensors)]

    def _outputs(self, root: Node, fed: Sequence[Traced]) -> list[Traced]:
        arithmetic = self.style.arithmetic
        values: dict[Node, Traced] = {}

        def working(dtype: str) -> str:
            return arithmetic.computes_in.get(dtype, dtype)

        def operand(node: Node) -> Traced:
            return values[node].astype(working(node.dtype))

        def held(x: Traced) -> Traced:
            return x.derived(self.holds(x.array), held) if self.holds else x

        def stored(node: Node) -> Traced:
            return values[node].astype(node.dtype) if node.dtype in INEXACT else values[node]

        for node in root.nodes[:-1]:
            if node.array is None:
                step = node.with_attrs(to=working(node.dtype)) if self.stays_wide and node.name == "cast" else node
                value = step.computed(stored if node.name in _NOT_IN_FLOAT64 else operand, self.style)
                value = value.astype(node.dtype) if node.dtype in INEXACT and not self.stays_wide else value
            elif self.reads_numbers and node.number is not None and node.dtype in FLOATS:
                value = Traced(narrow(node.number, working(node.dtype)), arithmetic)
            else:
                value = Traced(node.array, arithmetic) if node.fed is None else fed[node.fed]
            values[node] = held(value.astype(working(node.dtype)) if self.stays_wide else value)
        return list(map(stored, root.operands))


STEPWISE = GraphStyle(PLAIN.name)
_WIDEST = dict.fromkeys(FLOATS, "float64") | dict.fromkeys(COMPLEX, "complex128")
EXACT = GraphStyle("exact", Style("exact", KernelArithmetic(computes_in=_WIDEST)), stays_wide=True)
PASSES = (
    rewrites.batch_norm_folded,
    rewrites.reciprocals,
    rewrites.distributed,
    rewrites.scales_moved,
    rewrites.reassociated,
    rewrites.constants_folded,
    rewrites.contracted,
)
_REWRITING = (
    *(GraphStyle(rule.__name__.replace("_", "-"), passes=(rule,)) for rule in PASSES),
    GraphStyle("fully-rewritten", Style("blocked", KernelArithmetic(add_up=blocked)), PASSES),
)
_WIDE = (
    GraphStyle("wide", WIDENED, stays_wide=True, reads_numbers=True),
    GraphStyle("wide-and-rewritten", WIDENED, PASSES, stays_wide=True),
)


def backends_for(ops: Collection[Op], dtype: str) -> list[GraphStyle]:
    may_widen = all(WIDENED.differs(op, dtype) for op in ops)
    styles = [it for it in STYLES[1:] if (may_widen if it is WIDENED else any(it.differs(op, dtype) for op in ops))]
    return [STEPWISE, *(GraphStyle(it.name, it) for it in styles), *_REWRITING, *(_WIDE if may_widen else ())]
