"""What a fault of a compiler is, and the ways to make one of a rule."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from opconform.dtypes import INEXACT
from opconform.modules import modules_of
from opconform.selftest.graphs.nodes import Node, made
from opconform.selftest.graphs.source import SourceGraph
from opconform.selftest.request import REFUSALS


@dataclass(frozen=True)
class Compilation:
    source: SourceGraph
    first: SourceGraph  # the same program at its first sizes
    pattern: SourceGraph  # the graph as written, of which the source may be a near miss


Variants: TypeAlias = Iterable[tuple[str, Node]]  # a place, and the whole graph with the fault there
Rule: TypeAlias = Callable[[Node, Compilation], Iterable[Node]]  # what may wrongly take a node's place


@dataclass(frozen=True, eq=False)
class GraphFault:
    name: str
    doc: str
    where: str
    variants: Callable[[Compilation], Variants]
    backward: bool = False  # it spoils derivatives, or else results


def named(function: Callable[..., object]) -> tuple[str, str]:
    return function.__name__.replace("_", "-"), inspect.getdoc(function) or ""


def at_each_place(rule: Rule) -> GraphFault:
    """Planted at one place at a time. A wrong shape or dtype would be too easy, so such a variant is left out."""
    return GraphFault(*named(rule), "graphs, at each place in turn", lambda it: _variants(rule, it))


def in_the_backward_pass(rule: Rule) -> GraphFault:
    """The node keeps its value, and has the derivative of what the rule gives."""

    def only_backward(node: Node, compilation: Compilation) -> Iterator[Node]:
        for wrong in rule(node, compilation) if node.op and node.dtype in INEXACT and not node.is_constant else ():
            if _fits(wrong, node):
                yield with_value_of(node, wrong)

    where = "graphs that have a check of derivatives, at each place in turn"
    return GraphFault(*named(rule), where, lambda it: _variants(only_backward, it), backward=True)


def with_value_of(node: Node, differentiated: Node) -> Node:
    return made(lambda value, other: other.derived(value.array, lambda g: g), node, differentiated)


@cache
def graph_faults() -> tuple[GraphFault, ...]:
    modules = modules_of("opconform.selftest.graphs.faults")
    return tuple(dict.fromkeys(it for module in modules for it in vars(module).values() if isinstance(it, GraphFault)))


def _variants(rule: Rule, compilation: Compilation) -> Variants:
    root = compilation.source.root
    for place, node in compilation.source.places.items():
        for count, wrong in enumerate(rule(node, compilation)):
            if node is root or _fits(wrong, node):
                yield place + "'" * count, root.replacing(node, wrong)


def _fits(wrong: Node, node: Node) -> bool:
    with suppress(*REFUSALS):
        return (wrong.shape, wrong.dtype) == (node.shape, node.dtype)
    return False
