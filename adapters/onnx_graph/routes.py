"""A program's route, from the nodes that its bindings make."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Collection, Sequence

from opconform.worker import Binding, Program

from .graph import Value, build_model, building
from .programs import in_model

_FITTING = ("Reshape", "Flatten", "Squeeze", "Unsqueeze", "Expand", "Cast", "CastLike", "Identity")
_MEASURING = ("Shape", "Size")


def most_nodes_in_a_step(program: Program, opset: int) -> int:
    """Of those that do its work. Raises what building the model would."""
    counts: list[int] = []

    def counted(binding: Binding) -> Binding:
        def step(*inputs: Any, **attrs: Any) -> Any:
            nodes = building().nodes
            start, results = len(nodes), binding(*inputs, **attrs)
            members = [it for given in inputs for it in (given if isinstance(given, list) else [given])]
            if not any(map(callable, inputs)):  # control flow is one node, and the steps of its bodies count apart
                counts.append(len(_working(nodes[start:], [it.name for it in members if isinstance(it, Value)])))
            return results

        return step

    lowered, call = program.lowered(), program.call
    watched = replace(lowered, bindings=[counted(it) for it in lowered.bindings])
    build_model(in_model(replace(program, binding=watched)).binding, call.tensors[: call.arity], opset)
    return max(counts, default=1)


def _working(nodes: Sequence[Any], inputs: Collection[str]) -> list[str]:
    """The ops of those that compute with what comes of the inputs' elements."""
    derived, ops = set(inputs), []
    for node in nodes:
        if node.op_type not in _MEASURING and not (inputs and derived.isdisjoint(node.input)):
            derived.update(node.output)
            ops.append(node.op_type)
    ops = [op for op in ops if op not in _FITTING]
    others = [op for op in ops if op != "Transpose"]
    changes_layout = others and ops[0] == ops[-1] == "Transpose"  # there and back
    return others if changes_layout else ops
