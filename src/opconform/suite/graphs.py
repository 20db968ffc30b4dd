"""Make an op of a graph's text, for the inputs and attributes that a case has."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from opconform.reference.composite import Composite
from opconform.reference.op import Attribute, Input, Op, Role
from opconform.suite.graph_text import GraphText, parse_graph
from opconform.worker.graph import Graph

FAMILY = "graphs"


def composite_op(
    name: str,
    source: GraphText,
    inputs: Mapping[str, int | None],
    attrs: Mapping[str, Any],
    ops: Mapping[str, Op],
    *,
    is_fused: bool = False,
) -> Composite:
    """`inputs` gives the length of each that is a list. `is_fused`: the text is the meaning of a vendor's own op."""
    parsed: dict[str, Graph] = {}

    def graph_for(chosen: Mapping[str, Any]) -> Graph:
        if (key := repr(sorted(chosen.items()))) not in parsed:
            parsed[key] = parse_graph(source, inputs, chosen, ops)
        return parsed[key]

    graph = graph_for(attrs)
    roles = _roles(graph, ops)
    return Composite(
        name,
        "custom" if is_fused else FAMILY,
        graph_for,
        tuple(
            Input(it, roles.get(it, Role.VALUE) if length is None else Role.VALUES, False)
            for it, length in inputs.items()
        ),
        {key: Attribute(key, "Any", required=True, default=value) for key, value in attrs.items()},
        text=source.text,
        ops={step.op: ops[step.op] for step in graph.steps},
        is_fused=is_fused,
        lines=source.lines,
    )


def _roles(graph: Graph, ops: Mapping[str, Op]) -> dict[str, Role]:
    """An input that some step takes as an index, a mask or undifferentiated data is that to the graph too."""
    return {
        graph.params[ref].name: declared.role
        for step in graph.steps
        for declared, ref in zip(ops[step.op].inputs, step.args, strict=False)
        if isinstance(ref, int) and ref < len(graph.params) and declared.role is not Role.VALUE
    }
