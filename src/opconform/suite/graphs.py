"""Make an op of a graph's text, for the inputs and attributes that a case has."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from opconform.errors import InputError
from opconform.reference.graphs.composite import Composite
from opconform.reference.op import Attribute, Input, Op, Role
from opconform.reference.random.laws import draws_numbers
from opconform.suite.graph_text import GraphText, parse_graph
from opconform.worker.graph import WHILE, Argument, Graph, Step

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
            _require_no_draws_beside_control_flow(parsed[key], source, ops)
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
        ops={step.op: ops[step.op] for step in graph.every_step() if not step.bodies},
        is_fused=is_fused,
        lines=source.lines,
    )


def _require_no_draws_beside_control_flow(graph: Graph, source: GraphText, ops: Mapping[str, Op]) -> None:
    """A draw is judged by returning it, which a body cannot do; and the reference must know the path beforehand."""
    for step in graph.every_step() if graph.has_control_flow else ():
        if not step.bodies and draws_numbers(ops[step.op], step.attrs):
            cause = f"{step.op} draws random numbers, which a graph with control flow cannot do"
            raise InputError(cause, source.locate(step.line), "give the values as an input")


def _roles(graph: Graph, ops: Mapping[str, Op]) -> dict[str, Role]:
    """An input that some step takes as an index, a mask or undifferentiated data is that to the graph too."""
    return {
        graph.params[ref].name: role
        for step in graph.every_step()
        for role, ref in _taken(step, ops)
        if isinstance(ref, int) and ref < len(graph.params) and role is not Role.VALUE
    }


def _taken(step: Step, ops: Mapping[str, Op]) -> list[tuple[Role, Argument]]:
    """The step's arguments, each with the role that it has there. A predicate counts as a mask."""
    if step.op == WHILE and step.bodies:
        [predicate], refs = step.bodies[0].outputs, list(step.refs())
        return [(Role.MASK, ref) for ref in refs[predicate : predicate + 1]]
    roles = [Role.MASK] if step.bodies else [declared.role for declared in ops[step.op].inputs]
    return list(zip(roles, step.args, strict=False))
