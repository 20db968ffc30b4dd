"""Matchers that overlook one thing, and so compile a near miss as the pattern that the graph's text is."""

from __future__ import annotations

from collections.abc import Callable

from opconform.selftest.graphs.fault import Compilation, GraphFault, Variants, named
from opconform.selftest.graphs.nodes import Node, reshaped


def loose_matcher(overlook: Callable[[Node, Node], Node | None]) -> GraphFault:
    """`overlook` makes a step like the pattern's step at the same place."""

    def variants(compilation: Compilation) -> Variants:
        source, pattern = compilation.source, compilation.pattern

        def matched(node: Node) -> Node | None:
            model = pattern.places.get(node.place)
            alike = node.op and model and model.op is node.op and len(model.operands) == len(node.operands)
            return overlook(node, model) if alike and model else None

        if (root := source.root.rewritten(matched)) is not source.root:
            yield "the pattern", root

    return GraphFault(*named(overlook), "graphs that have such a near miss", variants)


def _with_attrs_of(model: Node, node: Node, names: str) -> Node | None:
    others = {key: model.attrs[key] for key in names.split() if node.attrs.get(key) != model.attrs.get(key)}
    return node.with_attrs(**others) if others else None


def _with_shapes_of(model: Node, node: Node, *, turned: bool) -> Node:
    swaps = {
        it: reshaped(it, due.shape)
        for it, due in zip(node.operands, model.operands, strict=True)
        if it.array is not None and it.is_constant and due.is_constant
        if it.shape != due.shape and it.value.size == due.value.size
        if (it.shape[len(it.shape) - len(due.shape) :] == due.shape) != turned
    }
    return node.reading(swaps)


@loose_matcher
def axis_unchecked(node: Node, model: Node) -> Node | None:
    """A near miss that works along another axis is fused as the pattern."""
    return _with_attrs_of(model, node, "axis")


@loose_matcher
def keepdims_unchecked(node: Node, model: Node) -> Node | None:
    """A near miss whose reduction drops its axis is fused as the pattern."""
    return _with_attrs_of(model, node, "keepdims")


@loose_matcher
def permutation_unchecked(node: Node, model: Node) -> Node | None:
    """A near miss with another permutation is fused as the pattern."""
    return _with_attrs_of(model, node, "axes") if node.name == "transpose" else None


@loose_matcher
def window_unchecked(node: Node, model: Node) -> Node | None:
    """A near miss with another stride, padding or dilation is fused as the pattern."""
    return _with_attrs_of(model, node, "stride padding dilation")


@loose_matcher
def constant_unchecked(node: Node, model: Node) -> Node | None:
    """A near miss with another number is fused as the pattern."""
    pairs = zip(node.operands, model.operands, strict=True)
    swaps = {
        it: due
        for it, due in pairs
        if None not in (it.number, due.number) and it.number != due.number and it.dtype == due.dtype
    }
    return (_with_attrs_of(model, node, "eps alpha beta scale value") or node).reading(swaps)


@loose_matcher
def operand_order_unchecked(node: Node, model: Node) -> Node | None:
    """A near miss whose last two operands have changed places is fused as the pattern."""
    mine, due = ([it.op or it.place.partition("#")[0] for it in one.operands[-2:]] for one in (node, model))
    if mine == due or mine != due[::-1]:
        return None
    a, b = node.operands[-2:]
    return node.reading({a: b, b: a})


@loose_matcher
def rank_unchecked(node: Node, model: Node) -> Node | None:
    """A near miss whose constant adds axes to the result is fused as the pattern."""
    return _with_shapes_of(model, node, turned=False)


@loose_matcher
def broadcast_unchecked(node: Node, model: Node) -> Node | None:
    """A near miss whose constant lies along another axis is fused as the pattern."""
    return _with_shapes_of(model, node, turned=True)
