"""A call's graph as nodes, each with the name of its place."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from opconform.reference.op import Op
from opconform.selftest.graphs.nodes import Node, mapped
from opconform.selftest.graphs.steps import applied
from opconform.selftest.graphs.unrolling import Unroller
from opconform.selftest.kernels.traced import Traced
from opconform.selftest.request import param_tensors
from opconform.selftest.styles import PLAIN
from opconform.worker.graph import Step, interpret
from opconform.worker.messages import Call


@dataclass(frozen=True, eq=False)
class SourceGraph:
    """What a call gives a compiler."""

    call: Call
    root: Node  # its operands are the graph's outputs
    places: Mapping[str, Node]  # in the order of the text
    ops: Mapping[str, Op]
    path: Sequence[bool]  # what each predicate came to

    @classmethod
    def of(cls, call: Call, ops: Mapping[str, Op], faulty: Unroller | None = None) -> SourceGraph:
        unroller = faulty or Unroller()
        graph, counts, positions = call.as_graph(), Counter[str](), iter(range(call.arity))
        places: dict[str, Node] = {}

        def placed(name: str, node: Node) -> Node:
            counts[name] += 1
            place = name if counts[name] == 1 else f"{name}#{counts[name]}"
            places[place] = replace(node, place=place)
            return places[place]

        def results(position: int, step: Step, inputs: list[Any]) -> Iterable[Node]:
            if step.bodies:
                return unroller.unrolled(step, inputs)
            args = tuple(tuple(it) if isinstance(it, list) else it for it in inputs)
            node, count = Node(ops[step.op], args, step.attrs, in_place=step.in_place), step.outputs
            if not graph.outputs and step is graph.steps[-1]:
                plain = mapped(args, lambda it: Traced(it.value, PLAIN.arithmetic))
                count = len(applied(ops[step.op], plain, step.attrs, PLAIN))
            return (placed(step.op, replace(node, result=at)) for at in range(count))

        given = [
            placed(
                "number" if param.role == "number" else param.name,
                Node(array=tensor.numpy(), fed=next(positions) if param.is_fed else None, number=param.number),
            )
            for param, tensor in zip(graph.params, param_tensors(call), strict=True)
        ]
        with np.errstate(all="ignore"):
            outputs = interpret(graph, given, lambda *step: list(results(*step)))
        root = Node(args=outputs, place="return")
        for node in root.nodes[:-1]:  # in order, so that nothing recurses through a long graph
            _ = node.value, node.is_constant
        return cls(call, root, {**places, "return": root}, ops, unroller.path)

    def readers(self, node: Node) -> list[Node]:
        return [it for it in self.places.values() if node in it.operands]
