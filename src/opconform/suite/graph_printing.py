"""Print a graph as text that reads back as the same graph, a step on each line."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import Any

from opconform.suite import subscripts
from opconform.worker.graph import Graph, Ref, Step

_SIGNS = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "matmul": "@"}
_SIGNS |= {"equal": "==", "not_equal": "!=", "less": "<", "less_equal": "<=", "greater": ">", "greater_equal": ">="}


def print_graph(graph: Graph) -> str:
    return "".join(f"{line}\n" for line in _lines(graph))


def _lines(graph: Graph) -> Iterator[str]:
    names = [repr(param.number) if param.role == "number" else param.name for param in graph.params]
    unused = (f"t{number}" for number in itertools.count(1) if f"t{number}" not in names)
    last_use = {ref: position for position, step in enumerate(graph.steps) for ref in step.refs()}
    last_use |= dict.fromkeys(graph.outputs, len(graph.steps))
    for position, step in enumerate(graph.steps):
        is_last = position == len(graph.steps) - 1
        returned = tuple(range(len(names), len(names) + step.outputs))
        if is_last and not step.in_place and (not graph.outputs or graph.outputs == returned):
            yield f"return {_expression(graph, step, names, as_call=not graph.outputs or step.outputs > 1)}"
            return
        if not step.in_place:
            expression = _expression(graph, step, names)
            for _ in range(step.outputs):
                names.append(next(unused))
            yield f"{', '.join(names[-step.outputs :])} = {expression}"
            continue
        target, operand = step.refs()
        name, right = names[target], names[operand]
        is_kept_input = target < len(graph.params) and graph.params[target].role != "updated"
        if is_kept_input or last_use[target] > position:
            yield f"{(other := next(unused))} = {name}"
            name, names[target] = (other, name) if is_kept_input else (name, other)
        part = f"[{subscripts.spelt(dict(step.attrs))}] " if step.op == "update_slice" else f" {_SIGNS[step.op]}"
        yield f"{name}{part}= {right}"
        names.append(name)
    yield f"return {', '.join(names[ref] for ref in graph.returned())}"


def _expression(graph: Graph, step: Step, names: list[str], *, as_call: bool = False) -> str:
    operands = [
        "None" if it is None else it if isinstance(it, str) else f"[{', '.join(it)}]" for it in step.inputs(names)
    ]
    # An operator on numbers alone would be worked out as the text is read.
    if not (as_call or all(_is_number(graph, ref) for ref in step.refs())):
        if step.op in _SIGNS:
            return f" {_SIGNS[step.op]} ".join(operands)
        if step.op == "neg":
            return f"-{operands[0]}"
        if step.op == "slice" and (subscript := subscripts.spelt(dict(step.attrs))):
            return f"{operands[0]}[{subscript}]"
    return f"{step.op}({', '.join([*operands, *(f'{name}={_literal(step.attrs[name])}' for name in step.needed)])})"


def _is_number(graph: Graph, ref: Ref) -> bool:
    return ref < len(graph.params) and graph.params[ref].role == "number"


def _literal(value: Any) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_literal, value))}]"
    return f'"{value}"' if isinstance(value, str) and value.isidentifier() else repr(value)
