"""Faults of the backward pass alone, under which every result is right."""

from __future__ import annotations

from collections.abc import Iterator

from opconform.dtypes import FLOATS
from opconform.selftest.graphs.fault import Compilation, in_the_backward_pass, with_value_of
from opconform.selftest.graphs.faults.fusion import (
    in_lower_precision,
    other_gelus,
    slightly_more,
    with_epsilon,
    without_activation,
)
from opconform.selftest.graphs.nodes import Node, made, reshaped


@in_the_backward_pass
def backward_scale_slightly_off(node: Node, _: Compilation) -> Iterator[Node]:
    """The gradient through a step is 0.1% too large."""
    if node.op and not node.op.copies and node.dtype in FLOATS:
        yield slightly_more(node)


@in_the_backward_pass
def backward_of_other_gelu(node: Node, _: Compilation) -> Iterator[Node]:
    """Gelu has the derivative of its other formula."""
    return other_gelus(node)


@in_the_backward_pass
def backward_without_epsilon(node: Node, _: Compilation) -> Iterator[Node]:
    """The backward kernel of a norm has no epsilon."""
    if node.attrs.get("eps"):
        yield from with_epsilon(node, 0.0)
    elif node.name in ("sqrt", "rsqrt"):
        [inner] = node.operands
        yield from (node.reading({inner: it}) for it in with_epsilon(inner, 0.0))


@in_the_backward_pass
def backward_without_activation(node: Node, _: Compilation) -> Iterator[Node]:
    """The gradient passes an activation as if it were not there."""
    return without_activation(node)


@in_the_backward_pass
def gradient_not_accumulated(node: Node, compilation: Compilation) -> Iterator[Node]:
    """A value that several steps read gets no gradient from one of them."""
    for shared in dict.fromkeys(node.operands):
        if not shared.is_constant and len(compilation.source.readers(shared)) > 1:
            yield node.reading({shared: made(lambda x: x.derived(x.array), shared)})


@in_the_backward_pass
def saved_value_overwritten(node: Node, _: Compilation) -> Iterator[Node]:
    """An elementwise step writes over the operand that its backward kernel reads."""
    x = node.operands[0]
    if node.op and node.op.elementwise and not x.is_constant and (x.shape, x.dtype) == (node.shape, node.dtype):
        yield node.reading({x: with_value_of(node, x)})


@in_the_backward_pass
def saved_value_in_lower_precision(node: Node, _: Compilation) -> Iterator[Node]:
    """What is saved for the backward pass is stored in a narrower dtype."""
    yield node.reading({it: in_lower_precision(it) for it in node.operands if it.dtype in FLOATS})


@in_the_backward_pass
def gradient_not_transposed(node: Node, _: Compilation) -> Iterator[Node]:
    """The gradient of a transpose is left in the order of its result."""
    if node.name == "transpose":
        yield reshaped(node.operands[0], node.shape)
