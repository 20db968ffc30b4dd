"""A graph: ops in combination. A single op is the graph of one step."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Callable, Iterator, Mapping, Sequence, Tuple, TypeVar, Union

Ref = int  # counts the params, and then the results of each step in turn
Argument = Union[Ref, Tuple[Ref, ...], None]  # a list input has several, and an optional one may have none
T = TypeVar("T")

ROLES = ("fed", "updated", "constant", "number")
COND, WHILE, SCAN = "cond", "while_loop", "scan"  # the steps that have bodies
MAX_TRIPS = 1000  # of all the loops of a graph together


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
    """An op or, if it has bodies, control flow. Then its last argument lists the values that its bodies capture.

    `COND` takes a predicate first, and has two branches. `WHILE` takes a list of carried values, and has a test and a
    body. `SCAN` takes such a list and one of tensors whose rows it reads, and its body gives rows too, which it stacks.
    """

    op: str
    args: tuple[Argument, ...]
    attrs: Mapping[str, Any] = field(default_factory=dict)  # defaults filled in
    needed: tuple[str, ...] = ()  # the attributes that are not at their default
    outputs: int = 1
    in_place: bool = False  # its result takes the place of its first input
    line: int = 0  # of the graph's text, from 0
    bodies: tuple[Graph, ...] = ()  # the params of each are the carried values, the rows, and the captured values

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

    def own_params(self) -> int:
        """How many params of each body are not captured."""
        return sum(len(at) for at in self.args[:-1] if isinstance(at, tuple))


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

    @property
    def has_control_flow(self) -> bool:
        return any(step.bodies for step in self.steps)

    def every_step(self) -> tuple[Step, ...]:
        """Its steps, each followed by those of its bodies. These read the graph's own refs here: a carried value has
        that of its start, a row that of its tensor, and what a body computes the ref past the last.
        """
        if not self.has_control_flow:
            return self.steps
        count = self.first_result(len(self.steps))
        return tuple(_flattened(self, range(count), count))

    def with_each_step(self, change: Callable[[Step], Step]) -> Graph:
        """Those of the bodies too."""
        steps = map(change, self.steps)
        return replace(self, steps=tuple(_with_bodies_changed(it, change) if it.bodies else it for it in steps))


def _flattened(graph: Graph, refs: Sequence[Ref], local: Ref) -> Iterator[Step]:
    known = [*refs, *[local] * graph.first_result(len(graph.steps))]
    for step in graph.steps:
        yield (outer := step.on(step.inputs(known)))
        for body in step.bodies:
            yield from _flattened(body, list(outer.refs())[step.op == COND :], local)


def _with_bodies_changed(step: Step, change: Callable[[Step], Step]) -> Step:
    return replace(step, bodies=tuple(body.with_each_step(change) for body in step.bodies))


def interpret(
    graph: Graph, values: Sequence[T], apply: Callable[[int, Step, list[Any]], Sequence[T]], position: int = 0
) -> tuple[T, ...]:
    """The graph's outputs, given a value for each param.

    `apply` takes a step's position in `every_step`, the step and its inputs. In place of the values that its bodies
    capture, a step gets a function for each body, which takes the other params and gives a tuple.
    """
    known = list(values)
    results: Sequence[T] = ()
    for step in graph.steps:
        inputs: list[Any] = step.inputs(known)
        captured, following = inputs.pop() if step.bodies else [], position + 1
        for body in step.bodies:
            inputs.append(partial(_enter, body, captured, apply, following))
            following += _step_count(body)
        results = apply(position, step, inputs)
        known.extend(results)
        position = following
    return tuple([known[ref] for ref in graph.outputs] if graph.outputs else results)


def _enter(body: Graph, captured: list[T], apply: Callable[..., Sequence[T]], position: int, *own: T) -> tuple[T, ...]:
    return interpret(body, [*own, *captured], apply, position)


def _step_count(graph: Graph) -> int:
    return len(graph.steps) + sum([_step_count(body) for step in graph.steps for body in step.bodies])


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
