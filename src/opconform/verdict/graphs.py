"""The graph that a backend is to run for a sample, and the sizes in it that are symbolic."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from opconform.dtypes import Array, widen
from opconform.reference.graphs.composite import is_graph
from opconform.reference.op import InvalidInput, Op, Role
from opconform.suite.check import Sample
from opconform.worker.graph import Argument, Graph, Param, Step
from opconform.worker.messages import Shape


def graph_to_run(name: str, op: Op | None, sample: Sample) -> Graph:
    """A param for each input, and then one for each number. Any op but a `graph:` is one step."""
    if is_graph(op):
        graph = _with_lone_numbers_as_tensors(op.graph(sample.attrs), op.ops)
    else:
        graph = Graph(tuple(map(Param, sample.flat_inputs())), (_one_step(name, op, sample),))
    if not sample.constants:
        return graph
    inputs = sample.flat_inputs()
    params = [
        Param(param.name, "constant", _number(inputs[param.name]) if role == "scalar" else None)
        if (role := sample.constants.get(param.name)) and param.role != "number"
        else param
        for param in graph.params
    ]
    return replace(graph, params=tuple(params))


def _number(scalar: Array) -> Any:
    """The protocol has no complex numbers, so such a scalar stays a constant tensor."""
    return None if scalar.dtype.kind == "c" else widen(scalar).item()


def symbolic_shapes(samples: Sequence[Sample], by_sample: Iterable[Mapping[str, Array]]) -> tuple[Shape, ...]:
    """Of the tensors that are fed for each sample. A cotangent's size has the name of the size that it follows."""
    if not any(sample.shapes for sample in samples):
        return ()
    declared, fed = samples[0].shapes, list(by_sample)
    names: dict[tuple[int, ...], str] = {}  # by their values in turn
    shapes: list[Shape] = []
    if any(tensors.keys() != fed[0].keys() for tensors in fed):
        raise InvalidInput("the inputs are invalid at some of the sizes only")
    for tensor in fed[0]:
        if len({tensors[tensor].ndim for tensors in fed}) > 1:
            raise InvalidInput("the rank of a result depends on a symbolic size")
        by_axis = list(zip(*(tensors[tensor].shape for tensors in fed), strict=True))
        if tensor in declared:
            names |= {values: it for values, it in zip(by_axis, declared[tensor], strict=True) if isinstance(it, str)}
            shapes.append(declared[tensor])
        else:
            shapes.append(
                tuple(it[0] if len(set(it)) == 1 else names.setdefault(it, f"_{len(names)}") for it in by_axis)
            )
    return tuple(shapes)


def _one_step(name: str, op: Op | None, sample: Sample) -> Step:
    names = list(sample.flat_inputs())
    arguments: list[Argument] = []
    for key in [declared.name for declared in op.inputs] if op else sample.inputs:
        given = sample.inputs.get(key)
        if isinstance(given, tuple):
            arguments.append(tuple(names.index(f"{key}[{member}]") for member in range(len(given))))
        else:
            arguments.append(None if given is None else names.index(key))
    while arguments and arguments[-1] is None:
        arguments.pop()
    attrs = op.with_defaults(sample.attrs) if op else dict(sample.attrs)
    return Step(name, tuple(arguments), attrs, op.needed(attrs) if op else tuple(attrs))


def _with_lone_numbers_as_tensors(graph: Graph, ops: Mapping[str, Op]) -> Graph:
    """A framework gives a Python number the dtype of a tensor beside it, and without one its own default."""
    params = list(graph.params)
    for step in (it for it in graph.every_step() if not it.bodies):
        numbers = [ref for ref in step.refs() if ref < len(params) and params[ref].role == "number"]
        pairs = zip(ops[step.op].inputs, step.args, strict=False)
        if all(at is None or at in numbers or declared.role in (Role.INDEX, Role.MASK) for declared, at in pairs):
            for ref in numbers:
                params[ref] = replace(params[ref], number=None)
    return replace(graph, params=tuple(params))
