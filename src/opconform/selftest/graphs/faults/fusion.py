"""Faults in fusing steps and in folding constants."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from opconform.dtypes import FLOATS, widen
from opconform.reference.graphs.rewriting import ADDITIONS, is_sum
from opconform.reference.op import catalogue
from opconform.selftest.faults.values import lowered
from opconform.selftest.graphs.fault import Compilation, at_each_place
from opconform.selftest.graphs.nodes import Node, made, number, reshaped, step
from opconform.selftest.kernels.traced import Operand

_LARGEST_EPSILON = 0.01
_CLAMPS = ("clip", "maximum", "minimum", "tanh")
_OPPOSITES = {"less": "greater_equal", "greater": "less_equal", "less_equal": "greater", "greater_equal": "less"}


def other_gelus(node: Node) -> Iterator[Node]:
    if other := {"gelu": "gelu_tanh", "gelu_tanh": "gelu"}.get(node.name):
        yield replace(node, op=catalogue()[other])
    if node.name == "erf":
        yield made(lambda z: np.tanh(2 / math.sqrt(math.pi) * (z + 2 * 0.044715 * (z * z * z))), *node.operands)


def slightly_more(node: Node) -> Node:
    return made(lambda x: (x.astype("float64") * 1.001).astype(x.dtype), node)


def in_lower_precision(node: Node) -> Node:
    """Whatever the working precision, it passes through the dtype below the node's own."""

    def kernel(x: Operand) -> Operand:
        return x.derived(lowered(x.array.astype(node.value.dtype)).astype(x.array.dtype), lambda g: g)

    return node if node.dtype == "bfloat16" else made(kernel, node)  # no dtype has fewer digits


def with_epsilon(node: Node, value: float) -> Iterator[Node]:
    """As an attribute, or as a small number that is added or is a floor."""
    if node.attrs.get("eps"):
        yield node.with_attrs(eps=value)
    for epsilon in _epsilons(node):
        yield node.reading({epsilon: number(value, epsilon)})


def without_activation(node: Node) -> Iterator[Node]:
    if node.op and (node.name in _CLAMPS or (node.op.family.startswith("activation") and "softmax" not in node.name)):
        yield from _varying(node)[:1]


def _epsilons(node: Node) -> list[Node]:
    constants = [it for it in node.operands if it.is_constant and it.value.size == 1 and it.dtype in FLOATS]
    return [it for it in constants if node.name in ("add", "maximum") and 0 < widen(it.value) <= _LARGEST_EPSILON]


def _varying(node: Node) -> list[Node]:
    return [it for it in node.operands if not it.is_constant]


def _float_constants(node: Node) -> list[Node]:
    """Where they meet something that is fed, and so are folded no further."""
    return [it for it in node.operands if it.is_constant and it.dtype in FLOATS and node.op and not node.is_constant]


def _biases(node: Node) -> list[Node]:
    if bias := node.input("bias"):
        return [bias]
    return [it for it in _float_constants(node) if node.name in ADDITIONS and it not in _epsilons(node)]


@at_each_place
def other_gelu(node: Node, _: Compilation) -> Iterator[Node]:
    """Gelu, or the erf in it, is computed by the formula with tanh, or the other way round."""
    return other_gelus(node)


@at_each_place
def scale_slightly_off(node: Node, _: Compilation) -> Iterator[Node]:
    """A constant factor, or the scale of a softmax, is 0.1% too large."""
    if node.name in ("multiply", "divide", "dequantize"):
        yield from (node.reading({it: slightly_more(it)}) for it in _float_constants(node))
    if node.name in ("softmax", "log_softmax", "scaled_dot_product_attention", "addmm") and node.dtype in FLOATS:
        yield node.reading({node.operands[0]: slightly_more(node.operands[0])})


@at_each_place
def epsilon_dropped(node: Node, _: Compilation) -> Iterator[Node]:
    """A fused norm has no epsilon."""
    return with_epsilon(node, 0.0)


@at_each_place
def epsilon_of_the_kernel(node: Node, _: Compilation) -> Iterator[Node]:
    """A fused norm keeps its kernel's own epsilon, 1e-5 or 1e-6."""
    yield from with_epsilon(node, 1e-5)
    yield from with_epsilon(node, 1e-6)


@at_each_place
def epsilon_outside_the_root(node: Node, _: Compilation) -> Iterator[Node]:
    """sqrt(v + eps) is taken for sqrt(v) + eps."""
    for epsilon in _epsilons(inner := node.operands[0]) if node.name in ("sqrt", "rsqrt") else ():
        root = inner.reading({it: step("sqrt", it) for it in inner.operands if it is not epsilon})
        yield root if node.name == "sqrt" else step("reciprocal", root)


@at_each_place
def bias_dropped(node: Node, _: Compilation) -> Iterator[Node]:
    """A bias or a constant term is lost."""
    return (node.reading({it: Node(array=np.zeros_like(it.value))}) for it in _biases(node))


@at_each_place
def bias_added_twice(node: Node, _: Compilation) -> Iterator[Node]:
    """A bias goes into the fused kernel, and stays in the graph as well."""
    return (node.reading({it: step("add", it, it)}) for it in _biases(node))


@at_each_place
def residual_dropped(node: Node, _: Compilation) -> Iterator[Node]:
    """Of a sum of two branches, one is lost."""
    if node.name == "add" and len(_varying(node)) == 2:
        yield from node.operands


@at_each_place
def activation_dropped(node: Node, _: Compilation) -> Iterator[Node]:
    """An activation or a clamp leaves the graph, and the fused kernel does not apply it."""
    return without_activation(node)


@at_each_place
def steps_swapped(node: Node, _: Compilation) -> Iterator[Node]:
    """A step is moved above the one before it, as an activation above a bias."""
    for before in _varying(node)[:1] if node.op else ():
        for x in _varying(before)[:1]:
            if x.dtype == before.dtype == node.dtype:
                yield before.reading({x: node.reading({before: x})})


@at_each_place
def pair_cancelled(node: Node, _: Compilation) -> Iterator[Node]:
    """Two steps are removed as inverses, which they are only for some values or attributes."""
    before = node.operands[0] if node.op and node.operands else node
    pairs = "cast:cast quantize:dequantize dequantize:quantize transpose:transpose pow:pow multiply:sqrt neg:abs"
    if f"{before.name}:{node.name}" in pairs.split():
        yield before.operands[0]


@at_each_place
def unlike_steps_merged(node: Node, compilation: Compilation) -> Iterator[Node]:
    """A step is taken for an earlier one on the same operands, whatever their order and the attributes."""
    for earlier in compilation.source.places.values() if node.op else ():
        if earlier is node:
            break
        if earlier.op is node.op and set(earlier.operands) == set(node.operands):
            yield earlier


@at_each_place
def condition_misfolded(node: Node, _: Compilation) -> Iterator[Node]:
    """A choice's branches change places, or `not x < y` becomes `x >= y`, which is wrong for NaN."""
    if node.name == "where":
        yield step("where", node.operands[0], *node.operands[:0:-1])
    if node.name == "logical_not" and (opposite := _OPPOSITES.get(node.operands[0].name)):
        yield step(opposite, *node.operands[0].operands)


@at_each_place
def padding_merged(node: Node, _: Compilation) -> Iterator[Node]:
    """A pad goes into the next step's padding, where its two sides change places or a pool ignores it."""
    if node.name == "pad":
        yield node.with_attrs(widths=tuple(pair[::-1] for pair in node.attrs["widths"]))
    if node.name.startswith("max_pool") and (pad := node.operands[0]).name == "pad" and node.dtype in FLOATS:
        yield node.reading({pad: pad.with_attrs(value=-math.inf)})


@at_each_place
def constant_in_lower_precision(node: Node, _: Compilation) -> Iterator[Node]:
    """A constant is folded or stored in a narrower dtype."""
    return (node.reading({it: in_lower_precision(it)}) for it in _float_constants(node))


@at_each_place
def intermediate_in_lower_precision(node: Node, _: Compilation) -> Iterator[Node]:
    """A fused kernel holds the result of a sum, a product of matrices or a convolution in a narrower dtype."""
    if node.op and is_sum(node.op) and node.name not in ADDITIONS and node.dtype in FLOATS:
        yield in_lower_precision(node)


@at_each_place
def constant_along_another_axis(node: Node, _: Compilation) -> Iterator[Node]:
    """A constant vector is folded along another axis of the result, or a matrix of weights is packed transposed."""
    for constant in _float_constants(node):
        shape, size = constant.shape, constant.value.size
        if node.op and node.op.broadcasts and size > 1 and size in shape:
            rank, own = len(node.shape), shape.index(size) - len(shape)
            for axis in [at for at in range(-rank, 0) if at != own and node.shape[at] > 1][-1:]:
                turned = np.resize(constant.value, (node.shape[axis], *[1] * (-1 - axis)))
                yield node.reading({constant: Node(array=turned)})
        elif len(shape) > 1:
            order = (1, 0, *range(2, len(shape)))
            yield node.reading({constant: reshaped(step("transpose", constant, axes=order), shape)})


@at_each_place
def vector_taken_for_a_number(node: Node, _: Compilation) -> Iterator[Node]:
    """Of a constant for each channel, only the first is folded."""
    for constant in _float_constants(node):
        if constant.value.size > 1 and constant.value.size in constant.shape:
            yield node.reading({constant: Node(array=np.resize(constant.value.flat[0], constant.shape))})
