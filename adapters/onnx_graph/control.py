"""Control flow as If, Loop and Scan. A subgraph reads what it captures by name, the model's initializers too."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Sequence

from onnx import helper

from opconform.worker import Binding, Function

from . import schemas
from .graph import Value, as_value, building, declare, node

_Form = Any  # a dtype and a shape


def cond(predicate: Value, then: Function, otherwise: Function) -> list[Value]:
    (first, results), (second, others) = _subgraph(then, []), _subgraph(otherwise, [])
    forms = [
        (one.dtype, one.known_shape if one.known_shape == other.known_shape else _rank(one))
        for one, other in zip(results, others)
    ]
    return _add("If", [predicate], forms, then_branch=first, else_branch=second)


def while_loop(carried: Sequence[Value], test: Function, body: Function) -> list[Value]:
    """Loop takes the first predicate as an input, and each later one from its body."""

    def trip(count: Value, holds: Value, *values: Value) -> list[Any]:
        results = body(*values)
        return [*test(*results), *results]

    first = as_value(*test(*carried))
    graph, _ = _subgraph(trip, [("int64", ()), ("bool", ()), *_forms(carried)])
    return _add("Loop", [None, first, *carried], _forms(carried), body=graph)


def scan(carried: Sequence[Value], scanned: Sequence[Value], body: Function, reverse: bool) -> list[Value]:
    shapes = [it.known_shape for it in scanned]
    rows = [(it.dtype, shape and shape[1:]) for it, shape in zip(scanned, shapes)]
    graph, results = _subgraph(body, [*_forms(carried), *rows])
    length = (shapes[0] or (None,))[0]
    stacked = [(dtype, None if shape is None else (length, *shape)) for dtype, shape in _forms(results[len(carried) :])]
    attributes = {"body": graph, "num_scan_inputs": len(scanned)}
    if reverse:
        attributes["scan_input_directions"] = [1] * len(scanned)
        attributes["scan_output_directions"] = [1] * len(stacked) or None
    return _add("Scan", [*carried, *scanned], [*_forms(carried), *stacked], **attributes)


def _subgraph(function: Function, forms: Sequence[_Form]) -> tuple[Any, list[Value]]:
    graph = building()
    graph.subgraphs += 1
    name, start = f"body_{graph.subgraphs}", len(graph.nodes)
    inputs = [Value(graph, f"{name}_{at}", *form) for at, form in enumerate(forms)]
    outputs: list[Value] = []
    for value in map(as_value, function(*inputs)):
        # Each output needs a node of its own in the subgraph.
        made = {it for own in graph.own_nodes(start) for it in own.output} - {it.name for it in outputs}
        graph.given |= {value.dtype}
        outputs.append(value if value.name in made else replace(node("Identity", value), known_shape=value.known_shape))
    nodes = graph.own_nodes(start)
    graph.enclosed.update(range(start, len(graph.nodes)))
    return helper.make_graph(nodes, name, declare(inputs), declare(outputs)), outputs


def _add(op_type: str, inputs: Sequence[Value | None], forms: Sequence[_Form], **attributes: Any) -> list[Value]:
    """The forms are stated, since ONNX infers no shape for what a loop carries."""
    graph = building()
    for dtype in [*(it.dtype for it in inputs if it is not None), *(dtype for dtype, _ in forms)]:
        # If takes only its predicate, and may give what Loop may carry.
        if not schemas.takes("Scan" if op_type == "Scan" else "Loop", graph.opset, 2, dtype):
            raise NotImplementedError(f"{op_type} takes no {dtype} in ONNX opset {graph.opset}")
    name = f"{op_type}_{len(graph.nodes)}"
    outputs = [Value(graph, f"{name}_{at}", *form) for at, form in enumerate(forms)]
    names = ["" if it is None else it.name for it in inputs]
    graph.nodes.append(helper.make_node(op_type, names, [it.name for it in outputs], name, **attributes))
    graph.varies |= any(None in (shape or ()) for _, shape in forms)
    return outputs


def _forms(values: Sequence[Value]) -> list[_Form]:
    return [(it.dtype, it.known_shape) for it in values]


def _rank(value: Value) -> schemas.Shape:
    return None if value.known_shape is None else (None,) * len(value.known_shape)


CONTROL_FLOW: dict[str, Binding] = {"cond": cond, "while_loop": while_loop, "scan": scan}
