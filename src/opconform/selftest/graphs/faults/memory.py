"""Faults in planning memory, and in what is assumed of sizes and layouts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from opconform.dtypes import FLOATS
from opconform.selftest.graphs.fault import Compilation, at_each_place
from opconform.selftest.graphs.nodes import Node, made, reshaped
from opconform.selftest.kernels.traced import where


def _alike(one: Node, other: Node) -> bool:
    return (one.shape, one.dtype) == (other.shape, other.dtype)


@at_each_place
def shared_value_overwritten(node: Node, compilation: Compilation) -> Iterator[Node]:
    """An elementwise step writes over its operand, which a later step or the caller still reads."""
    for shared in dict.fromkeys(node.operands):
        readers = compilation.source.readers(shared)
        for earlier in readers[: readers.index(node)]:
            if earlier.op and earlier.op.elementwise and _alike(earlier, shared):
                yield node.reading({shared: earlier})
                break


@at_each_place
def update_reads_what_it_wrote(node: Node, _: Compilation) -> Iterator[Node]:
    """An update in place is made in two halves, and the second reads its source from what the first has written."""
    if node.in_place and (target := node.operands[0]) in (source := node.operands[1]).nodes:
        first = np.arange(node.value.size).reshape(node.shape) < node.value.size // 2
        half_done = made(lambda new, old: where(first, new, old), node, target)
        again = replace(node, args=(target, source.replacing(target, half_done)))
        yield made(lambda early, late: where(first, early, late), node, again)


@at_each_place
def update_reaches_another_name(node: Node, compilation: Compilation) -> Iterator[Node]:
    """What was taken from a tensor before its update is a view of it, or is computed late, and so sees the update."""
    for target in dict.fromkeys(node.operands) if node.op and not node.in_place else ():
        for update in compilation.source.readers(target):
            if update.in_place and update.operands[0] is target and node not in update.nodes:
                yield node.reading({target: update})


@at_each_place
def update_comes_late(node: Node, _: Compilation) -> Iterator[Node]:
    """A step or the caller reads a tensor as it was before an update."""
    return (node.reading({it: it.operands[0]}) for it in node.operands if it.in_place)


@at_each_place
def layout_ignored(node: Node, _: Compilation) -> Iterator[Node]:
    """A step reads an input that is not contiguous, or a view, in the order in which it lies in memory."""
    for operand in dict.fromkeys(node.operands):
        if operand.name == "transpose":
            yield node.reading({operand: reshaped(operand.operands[0], operand.shape)})
        elif operand.name == "slice" or (operand.array is not None and not operand.array.flags.c_contiguous):
            memory = operand.operands[0] if operand.operands else operand
            places = np.arange(memory.value.size).reshape(memory.shape)
            if operand.operands:
                start = operand.reading({memory: Node(array=places)}).value.ravel()[:1].sum()
                order = (start + np.arange(operand.value.size)) % max(places.size, 1)
            else:
                order = places.transpose(np.argsort(operand.value.strides, kind="stable")[::-1]).ravel()
            misread = made(lambda x, order=order: x.reshape([-1])[order], memory)
            yield node.reading({operand: reshaped(misread, operand.shape)})


def _at_first(node: Node, compilation: Compilation) -> Node | None:
    """The same node when the program was compiled, if its sizes or its operands' were others then."""
    first = compilation.first.places.get(node.place)
    if not (node.op and first and compilation.source.call.shapes):
        return None
    pairs = zip((node, *node.operands), (first, *first.operands), strict=True)
    return first if any(now.shape != then.shape for now, then in pairs) else None


@at_each_place
def loop_bound_frozen(node: Node, compilation: Compilation) -> Iterator[Node]:
    """A step's loop ends at the first value of a symbolic size, and leaves the rest of its result at zero."""
    if (first := _at_first(node, compilation)) and len(first.shape) == len(node.shape):
        reached = np.zeros(node.shape, bool)
        reached[tuple(map(slice, first.shape))] = True
        yield made(lambda x: where(reached, x, 0), node)


@at_each_place
def strides_frozen(node: Node, compilation: Compilation) -> Iterator[Node]:
    """A step finds the elements of an operand by the strides that it had at the first value of a symbolic size."""
    first = _at_first(node, compilation)
    for now, then in zip(node.operands, first.operands, strict=True) if first else ():
        if now.shape[1:] != then.shape[1:] and now.value.size:
            strides = np.cumprod((1, *then.shape[:0:-1]))[::-1]
            order = np.tensordot(strides, np.indices(now.shape), 1) % now.value.size
            yield node.reading({now: made(lambda x, order=order: x.reshape([-1])[order], now)})


@at_each_place
def count_frozen(node: Node, compilation: Compilation) -> Iterator[Node]:
    """A mean divides by the count that it had at the first value of a symbolic size."""
    if node.name == "mean" and node.dtype in FLOATS and (first := _at_first(node, compilation)):
        now, then = (it.operands[0].value.size // max(it.value.size, 1) for it in (node, first))
        yield made(lambda x: x * (now / max(then, 1)), node)
