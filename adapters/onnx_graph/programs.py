"""Between the worker's programs and a model: constants, the steps of a graph, and symbolic sizes."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Sequence

from opconform.worker import Binding, Function, Program
from opconform.worker.adapter import Shape
from opconform.worker.program import Lowered

from .graph import as_value, building


@dataclass(frozen=True)
class Sized:
    """A function that tells `OnnxAdapter.model` which sizes of its inputs are symbolic."""

    function: Function
    shapes: Sequence[Shape]

    def __call__(self, *values: Any) -> Sequence[Any]:
        return self.function(*values)


def in_model(program: Program) -> Program:
    """The program, with each of its constants an initializer of whichever model it is built into."""
    lowered = program.binding
    if not isinstance(lowered, Lowered):
        return program
    return replace(program, binding=replace(lowered, bindings=[_as_step(binding) for binding in lowered.bindings]))


def _as_step(binding: Binding) -> Binding:
    def step(*inputs: Any, **attrs: Any) -> Any:
        building().given = frozenset()  # the case chose the dtypes of this step's inputs, and no others
        return binding(*map(_given, inputs), **attrs)

    return step


def _given(argument: Any) -> Any:
    if argument is None or callable(argument):  # the latter is a body
        return argument
    if isinstance(argument, list):
        return [_given(member) for member in argument]
    value = as_value(argument)
    value.graph.given |= {value.dtype}
    return value
