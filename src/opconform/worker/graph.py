"""A graph: ops in combination. A single op is the graph of one step."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, Callable, Iterator, Mapping, Sequence, Tuple, TypeVar, Union

Ref = int  # counts the params, and then the results of each step in turn
Argument = Union[Ref, Tuple[Ref, ...], None]  # a list input has several, and an optional one may have none
T = TypeVar("T")

ROLES = ("fed", "updated", "constant", "number")


@dataclass(frozen=True)
class Param:
    """`updated` is fed, and the graph may change it. A `number` is a constant that may as well be fed."""

    name: str
    role: str = "fed"
    number: bool | int | float | None = None  # as written, where a Python number may stand for the tensor

    @property
    def is_fed(self) -> bool:
        return self.role in ("fed", "updated")


@dataclass(frozen=True)
class Step:
    op: str
    args: tuple[Argument, ...]
    attrs: Mapping[str, Any] = field(default_factory=dict)  # defaults filled in
    needed: tuple[str, ...] = ()  # the attributes that are not at their default
    outputs: int = 1
    in_place: bool = False  # its result takes the place of its first input
    line: int = 0  # of the graph's text, from 0

    def refs(self) -> Iterator[Ref]:
        for argument in self.args:
            yield from () if argument is None else (argument,) if isinstance(argument, int) else argument

    def inputs(self, values: Sequence[T] | Mapping[Ref, T]) -> list[T | list[T] | None]:
        return [
            None if at is None else values[at] if isinstance(at, int) else [values[member] for member in at]
            for at in self.args
        ]

    def on(self, inputs: Sequence[Ref | Sequence[Ref] | None]) -> Step:
        """The same step, on other values."""
        return replace(self, args=tuple(at if at is None or isinstance(at, int) else tuple(at) for at in inputs))


@dataclass(frozen=True)
class Graph:
    params: tuple[Param, ...]
    steps: tuple[Step, ...]
    outputs: tuple[Ref, ...] = ()  # with none, all that the last step gives

    def first_result(self, position: int) -> Ref:
        """Of the step at this position."""
        return len(self.params) + sum(step.outputs for step in self.steps[:position])

    def returned(self) -> tuple[Ref, ...]:
        """`outputs`, or else the results that the last step is known to have."""
        count = len(self.steps)
        return self.outputs or tuple(range(self.first_result(count - 1), self.first_result(count)))


def interpret(graph: Graph, values: Sequence[T], apply: Callable[[int, Step, list[Any]], Sequence[T]]) -> tuple[T, ...]:
    """The graph's outputs, given a value for each param. `apply` takes a step's position, the step and its inputs."""
    known = list(values)
    results: Sequence[T] = ()
    for position, step in enumerate(graph.steps):
        results = apply(position, step, step.inputs(known))
        known.extend(results)
    return tuple([known[ref] for ref in graph.outputs] if graph.outputs else results)


class Builder:
    """Takes params and steps in any order. Its refs are its own, until `finish` numbers them as a graph does."""

    def __init__(self) -> None:
        self.params: dict[Ref, Param] = {}
        self.steps: list[tuple[Step, range]] = []
        self._count = 0

    def param(self, param: Param) -> Ref:
        [ref] = self._fresh(1)
        self.params[ref] = param
        return ref

    def step(self, step: Step) -> range:
        self.steps.append((step, self._fresh(step.outputs)))
        return self.steps[-1][1]

    def finish(self, outputs: Sequence[Ref]) -> Graph:
        order = [*self.params, *(ref for _, results in self.steps for ref in results)]
        final = {ref: position for position, ref in enumerate(order)}
        steps = tuple(step.on(step.inputs(final)) for step, _ in self.steps)
        return Graph(tuple(self.params.values()), steps, tuple(final[ref] for ref in outputs))

    def _fresh(self, count: int) -> range:
        self._count += count
        return range(self._count - count, self._count)
