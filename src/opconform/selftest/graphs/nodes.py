"""A graph as nodes that point at their operands, in which form it is easy to rewrite."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from graphlib import TopologicalSorter
from typing import Any

import numpy as np

from opconform.dtypes import Array, dtype_of, narrow
from opconform.reference.op import Op, catalogue
from opconform.selftest.graphs.steps import applied
from opconform.selftest.kernels.traced import Formula, Traced
from opconform.selftest.styles import PLAIN, Style


@dataclass(frozen=True, eq=False)
class Node:
    """One result of a step or, with no operands, a tensor that is given."""

    op: Op | None = None
    args: tuple[Node | tuple[Node, ...] | None, ...] = ()
    attrs: Mapping[str, Any] = field(default_factory=dict)
    result: int = 0
    in_place: bool = False
    kernel: Formula | None = None  # where it is no op, but something that a compiler made
    array: Array | None = None
    fed: int | None = None  # its position in the call
    number: float | None = None  # as written, before it was rounded
    place: str = ""  # a param's name, or such as `mean#2` for the second mean. What a rewrite adds has none

    @property
    def name(self) -> str:
        return self.op.name if self.op else ""

    @cached_property
    def operands(self) -> list[Node]:
        return [it for arg in self.args if arg for it in (arg if isinstance(arg, tuple) else (arg,))]

    @cached_property
    def is_constant(self) -> bool:
        return self.fed is None and all(it.is_constant for it in self.operands)

    @cached_property
    def value(self) -> Array:
        """By the plain kernels. It also says what the node's shape and dtype are."""
        if self.array is not None:
            return self.array
        with np.errstate(all="ignore"):
            return self.computed(lambda it: Traced(it.value, PLAIN.arithmetic), PLAIN).array

    @property
    def dtype(self) -> str:
        return dtype_of(self.value)

    @property
    def shape(self) -> tuple[int, ...]:
        return self.value.shape

    def computed(self, operand: Callable[[Node], Traced], style: Style) -> Traced:
        inputs = mapped(self.args, operand)
        if self.op:
            return applied(self.op, inputs, self.attrs, style)[self.result]
        assert self.kernel
        result: Traced = self.kernel(*inputs)
        return result

    def input(self, name: str) -> Node | None:
        """The operand that the op's definition names so."""
        named = zip(self.op.inputs if self.op else (), self.args, strict=False)
        return next((it for declared, it in named if declared.name == name and isinstance(it, Node)), None)

    def with_attrs(self, **attrs: Any) -> Node:
        return replace(self, attrs={**self.attrs, **attrs})

    def reading(self, swaps: Mapping[Node, Node]) -> Node:
        """With other operands in the place of these."""
        if all(swaps.get(it, it) is it for it in self.operands):
            return self
        return replace(self, args=mapped(self.args, lambda it: swaps.get(it, it)))

    @cached_property
    def nodes(self) -> list[Node]:
        """Itself and all that it depends on, each after its operands."""
        operands: dict[Node, list[Node]] = {}
        pending = [self]
        while pending:
            if (node := pending.pop()) not in operands:
                operands[node] = node.operands
                pending += node.operands
        return list(TopologicalSorter(operands).static_order())

    def rewritten(self, rule: Callable[[Node], Node | None]) -> Node:
        """The rule sees each node once, after its operands have been rewritten."""
        done: dict[Node, Node] = {}
        for node in self.nodes:
            current = node.reading(done)
            done[node] = rule(current) or current
        return done[self]

    def replacing(self, old: Node, new: Node) -> Node:
        return self.rewritten(lambda it: new if it is old else None)


def step(name: str, *args: Node | None, **attrs: Any) -> Node:
    op = catalogue()[name]
    return Node(op, args, op.with_defaults(attrs))


def made(kernel: Formula, *args: Node) -> Node:
    return Node(args=args, kernel=kernel)


def number(value: float, like: Node) -> Node:
    return Node(array=narrow(value, like.dtype), number=value)


def reshaped(node: Node, shape: Sequence[int]) -> Node:
    return made(lambda x: x.reshape(shape), node)


def mapped(args: Sequence[Node | tuple[Node, ...] | None], change: Callable[[Node], Any]) -> tuple[Any, ...]:
    return tuple(tuple(map(change, arg)) if isinstance(arg, tuple) else arg and change(arg) for arg in args)
