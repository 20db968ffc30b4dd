"""Turn a binding into a flat function of tensors: the op itself, or a derivative made from the adapter's own."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Callable, Mapping, Sequence

from opconform.worker.binding import Binding
from opconform.worker.derivatives import Level
from opconform.worker.graph import Graph, Ref, Step, interpret
from opconform.worker.messages import Call

Function = Callable[..., Sequence[Any]]
Vjp = Callable[[Function, Sequence[Any], Sequence[Any]], Sequence[Any]]


@dataclass(frozen=True, eq=False)
class Lowered:
    """A graph as an ordinary binding, which takes the fed params by position."""

    graph: Graph  # each step has the attributes that its binding accepts
    bindings: Sequence[Binding]  # for each of `Graph.every_step`
    known: Mapping[Ref, Any]  # the other params: Python numbers, and what `Adapter.to_constant` gave

    def __call__(self, *fed: Any) -> tuple[Any, ...]:
        given = list(fed)
        values = [self.known[ref] if ref in self.known else given.pop(0) for ref in range(len(self.graph.params))]
        return interpret(self.graph, values, self._apply)

    def _apply(self, position: int, step: Step, inputs: list[Any]) -> tuple[Any, ...]:
        results = as_tuple(self.bindings[position](*inputs, **step.attrs))
        all_returned = not self.graph.outputs and step is self.graph.steps[-1]
        if len(results) != step.outputs and not all_returned:
            raise ValueError(f"the binding of {step.op} gave {len(results)} results, where {step.outputs} are due")
        return results


@dataclass(frozen=True, eq=False)
class Program:
    """A binding, the keywords that it accepts, and a call that shows the form of all the calls that it serves."""

    binding: Binding
    attrs: Mapping[str, Any]
    call: Call

    def lowered(self) -> Lowered:
        """Its steps, be they one or many."""
        if isinstance(self.binding, Lowered):
            return self.binding
        graph = self.call.as_graph()
        return Lowered(replace(graph, steps=(replace(graph.steps[0], attrs=self.attrs),)), (self.binding,), {})

    def function(self, vjp: Vjp, jvp: Vjp | None = None) -> Function:
        """Takes the call's tensors by position and returns a tuple."""
        differentiate = jvp if self.call.forward_mode else vjp
        if differentiate is None:
            raise TypeError("an adapter that announces jvp must call program.function(self.vjp, self.jvp)")
        function = _forward(self.binding, Step(self.call.op, self.call.arguments, dict(self.attrs)))
        for level in self.call.levels():
            function = _derivative(differentiate, function, level)
        return function


def side_by_side(functions: Sequence[Function], arities: Sequence[int]) -> Function:
    """One function that hands each of these its share of the arguments, and joins their results."""
    shares = [(function, sum(arities[:at]), sum(arities[: at + 1])) for at, function in enumerate(functions)]

    def together(*tensors: Any) -> tuple[Any, ...]:
        results: list[Any] = []
        for function, start, stop in shares:
            results.extend(function(*tensors[start:stop]))
        return tuple(results)

    return together


def _forward(binding: Binding, step: Step) -> Function:
    def forward(*tensors: Any) -> tuple[Any, ...]:
        return as_tuple(binding(*step.inputs(tensors), **step.attrs))

    return forward


def _derivative(differentiate: Vjp, function: Function, level: Level) -> Function:
    def derivative(*tensors: Any) -> tuple[Any, ...]:
        # Not a closure: the tracer of torch 2.5 mixes up the cells of nested ones that have the same names.
        varied = partial(_varied, function, level, tensors)
        return tuple(differentiate(varied, [tensors[position] for position in level.wrt], tensors[level.arity :]))

    return derivative


def _varied(function: Function, level: Level, tensors: Sequence[Any], *primals: Any) -> tuple[Any, ...]:
    inputs = list(tensors[: level.arity])
    for position, primal in zip(level.wrt, primals):
        inputs[position] = primal
    outputs = function(*inputs)
    return tuple([outputs[position] for position in level.of])


def as_tuple(result: Any) -> tuple[Any, ...]:
    return tuple(result) if isinstance(result, (tuple, list)) else (result,)
