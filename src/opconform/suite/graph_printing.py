"""Print a graph as text that reads back as the same graph, a step on each line."""

from __future__ import annotations

import itertools
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from opconform.suite import subscripts
from opconform.worker.graph import COND, WHILE, Graph, Step

_SIGNS = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "matmul": "@"}
_SIGNS |= {"equal": "==", "not_equal": "!=", "less": "<", "less_equal": "<=", "greater": ">", "greater_equal": ">="}


def print_graph(graph: Graph) -> str:
    return "".join(f"{line}\n" for line in _lines(graph))


def _lines(graph: Graph) -> Iterator[str]:
    names = [repr(param.number) if param.role == "number" else param.name for param in graph.params]
    unused = (f"t{number}" for number in itertools.count(1) if f"t{number}" not in names)
    printer = _Printer(unused, {name for name, it in zip(names, graph.params, strict=True) if it.role == "number"})
    last_use = {ref: position for position, step in enumerate(graph.steps) for ref in step.refs()}
    last_use |= dict.fromkeys(graph.outputs, len(graph.steps))
    for position, step in enumerate(graph.steps):
        is_last = position == len(graph.steps) - 1
        returned = tuple(range(len(names), len(names) + step.outputs))
        if is_last and not (step.in_place or step.bodies) and (not graph.outputs or graph.outputs == returned):
            yield f"return {printer.expression(step, names, as_call=not graph.outputs or step.outputs > 1)}"
            return
        if not step.in_place:
            yield from printer.statement(step, names)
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


@dataclass(frozen=True)
class _Printer:
    unused: Iterator[str]
    numbers: Collection[str]

    def statement(self, step: Step, names: list[str]) -> Iterator[str]:
        """It adds the names of the step's results to those of the values before it."""
        results = [next(self.unused) for _ in range(step.outputs)]
        if not step.bodies:
            yield f"{', '.join(results)} = {self.expression(step, names)}"
        else:
            form = self._if if step.op == COND else self._while if step.op == WHILE else self._for
            yield from form(step, results, *step.inputs(names))
        names.extend(results)

    def expression(self, step: Step, names: list[str], *, as_call: bool = False) -> str:
        operands = [
            "None" if it is None else it if isinstance(it, str) else f"[{', '.join(it)}]" for it in step.inputs(names)
        ]
        # An operator on numbers alone would be worked out as the text is read.
        if not (as_call or all(names[ref] in self.numbers for ref in step.refs())):
            if step.op in _SIGNS:
                return f" {_SIGNS[step.op]} ".join(operands)
            if step.op == "neg":
                return f"-{operands[0]}"
            if step.op == "slice" and (subscript := subscripts.spelt(dict(step.attrs))):
                return f"{operands[0]}[{subscript}]"
        keywords = [f"{name}={_literal(step.attrs[name])}" for name in step.needed]
        return f"{step.op}({', '.join([*operands, *keywords])})"

    def _if(self, step: Step, results: list[str], predicate: Any, captured: Any) -> Iterator[str]:
        for head, branch in zip((f"if {predicate}:", "else:"), step.bodies, strict=True):
            yield head
            yield from self._body(branch, captured, results)

    def _while(self, step: Step, results: list[str], carried: Any, captured: Any) -> Iterator[str]:
        (test, body), names = step.bodies, [*results, *captured]
        for inner in test.steps:  # it was one expression, so each result is read once
            names.append(self.expression(inner, names, as_call=inner is not test.steps[-1]))
        yield _assignment(results, carried)
        yield f"while {names[test.outputs[0]]}:"
        yield from self._body(body, [*results, *captured], results)

    def _for(self, step: Step, results: list[str], carried: Any, scanned: Any, captured: Any) -> Iterator[str]:
        kept, lists, reverse = results[: len(carried)], results[len(carried) :], step.attrs["reverse"]
        rows, sources = [next(self.unused) for _ in scanned], [f"reversed({it})" if reverse else it for it in scanned]
        if kept:
            yield _assignment(kept, carried)
        yield from (f"{name} = []" for name in lists)
        yield f"for {', '.join(rows)} in " + (f"zip({', '.join(sources)}):" if sources[1:] else f"{sources[0]}:")
        additions = [f"{name}.insert(0, " if reverse else f"{name}.append(" for name in lists]
        yield from self._body(step.bodies[0], [*kept, *rows, *captured], kept, additions)
        yield from (f"{name} = stack({name})" for name in lists)

    def _body(self, body: Graph, params: list[str], targets: list[str], additions: Sequence[str] = ()) -> list[str]:
        names = list(params)
        lines = [line for step in body.steps for line in self.statement(step, names)]
        outputs = [names[ref] for ref in body.outputs]
        lines += [f"{call}{row})" for call, row in zip(additions, outputs[len(targets) :], strict=True)]
        lines += [_assignment(targets, outputs[: len(targets)])] if targets else []
        return [f"    {line}" for line in lines]


def _assignment(targets: Sequence[str], values: Sequence[str]) -> str:
    return f"{', '.join(targets)} = {', '.join(values)}"


def _literal(value: Any) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_literal, value))}]"
    return f'"{value}"' if isinstance(value, str) and value.isidentifier() else repr(value)
