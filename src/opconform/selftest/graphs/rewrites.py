"""Rewrites that optimisers make, and that change a result only by rounding. Each gives None where it does not apply."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from opconform.dtypes import FLOATS, narrow, widen
from opconform.selftest.graphs.nodes import Node, made, number, reshaped, step
from opconform.selftest.kernels.traced import Operand

_SIGNS = {"add": 1, "subtract": -1}
_CONVOLUTIONS = ("conv1d", "conv2d", "conv3d")


def contracted(node: Node) -> Node | None:
    """A product and a sum are rounded once."""
    if node.name not in _SIGNS or node.dtype not in FLOATS:
        return None
    signs = (1, _SIGNS[node.name])
    for at, product in enumerate(node.operands):
        if product.name == "multiply":

            def fma(a: Operand, b: Operand, c: Operand, at: int = at) -> Operand:
                exact = a.astype("float64") * b.astype("float64") * signs[at] + c.astype("float64") * signs[1 - at]
                return exact.astype(c.dtype)

            return made(fma, *product.operands, node.operands[1 - at])
    return None


def reassociated(node: Node) -> Node | None:
    """(a + b) + c is a + (b + c), and so for differences and products."""
    if node.name not in (*_SIGNS, "multiply") or node.dtype not in FLOATS:
        return None
    left, c = node.operands
    if left.name == node.name == "multiply":
        return step("multiply", left.operands[0], step("multiply", left.operands[1], c))
    if left.name in _SIGNS and node.name in _SIGNS:
        a, b = left.operands
        return step(left.name, a, step("add" if left.name == node.name else "subtract", b, c))
    return None


def reciprocals(node: Node) -> Node | None:
    """A division by a constant is a product with its reciprocal."""
    if node.name != "divide" or node.dtype not in FLOATS or not node.operands[1].is_constant:
        return None
    x, divisor = node.operands
    return step("multiply", x, step("divide", number(1, divisor), divisor))


def distributed(node: Node) -> Node | None:
    """(x + b) * s is x * s + b * s, for constants b and s."""
    for total, scale in _scalings(node):
        if total.name in _SIGNS and any(it.is_constant for it in total.operands):
            return step(total.name, *(step("multiply", it, scale) for it in total.operands))
    return None


def scales_moved(node: Node) -> Node | None:
    """A scale after a matrix product or a convolution goes into its weights, and a number before one comes after."""
    for heavy, scale in _scalings(node):
        if heavy.shape == node.shape and (scaled := _with_weights_scaled(heavy, scale)):
            return scaled
    if node.name == "matmul" or (node.name in _CONVOLUTIONS and not node.input("bias")):
        for x, scale in _scalings(node.operands[0]):
            if not scale.shape:
                return step("multiply", node.reading({node.operands[0]: x}), scale)
    return None


def batch_norm_folded(node: Node) -> Node | None:
    """It becomes a scale and a shift, and the scale goes into the weights before it."""
    if node.name != "batch_norm":
        return None
    x, mean, variance, weight, bias = node.operands
    scale = step("divide", weight, step("sqrt", step("add", variance, number(node.attrs["eps"], x))))
    shift = step("subtract", bias, step("multiply", mean, scale))
    scale, shift = (reshaped(it, (-1, *[1] * (len(x.shape) - 2))) for it in (scale, shift))
    return step("add", _with_weights_scaled(x, scale) or step("multiply", x, scale), shift)


def constants_folded(node: Node) -> Node | None:
    """A step on constants is computed in float64, and rounded once."""
    if not (node.op and node.is_constant and all(it.dtype in FLOATS for it in (node, *node.operands))):
        return None
    wide = node.reading({it: Node(array=np.asarray(widen(it.value))) for it in node.operands})
    return Node(array=narrow(widen(wide.value), node.dtype))


def _scalings(node: Node) -> Iterator[tuple[Node, Node]]:
    """The node as something times a constant."""
    if node.name == "multiply" and node.dtype in FLOATS:
        yield from ((x, scale) for x, scale in (node.operands, node.operands[::-1]) if scale.is_constant)


def _with_weights_scaled(heavy: Node, scale: Node) -> Node | None:
    if heavy.name != "matmul" and heavy.name not in _CONVOLUTIONS:
        return None
    x, weight, *bias = heavy.operands
    channels = -1 if heavy.name == "matmul" else 1 - len(heavy.shape)
    per_channel = len(scale.shape) >= -channels and scale.shape[channels] == scale.value.size
    if x is weight or len(weight.shape) < 2 or not (per_channel or scale.value.size == 1):
        return None
    along = (-1,) if heavy.name == "matmul" else (-1, *[1] * (len(weight.shape) - 1))
    swaps = {it: step("multiply", it, reshaped(scale, (-1,))) for it in bias}
    return heavy.reading({weight: step("multiply", weight, reshaped(scale, along)), **swaps})
