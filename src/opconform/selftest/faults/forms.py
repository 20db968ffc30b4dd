"""Generic faults that depend on the form of a call: lengths, shapes, layouts, arguments and attributes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from opconform.dtypes import Array
from opconform.reference.op import Op, catalogue
from opconform.selftest.faults.fault import (
    BROADCASTING,
    ELEMENTWISE,
    EVERYWHERE,
    SEVERAL_OPERANDS,
    Fault,
    fault,
    ops_that,
)
from opconform.selftest.faults.values import ROUNDS, in_lower_precision
from opconform.selftest.request import Kernel, Request

_VECTOR = 8
_HAS_AXIS = ops_that("ops with an axis", lambda op: "axis" in op.attrs)


@fault(EVERYWHERE, "ordinary")
def stale_vector_tail(request: Request, correct: Kernel) -> list[Array]:
    """The elements of a row that are left over after vectors of 8 are read from the vector before."""

    def change(x: Array) -> Array:
        if x.ndim == 0 or x.shape[-1] < _VECTOR:
            return x
        index = np.arange(x.shape[-1])
        return x[..., np.where(index >= x.shape[-1] // _VECTOR * _VECTOR, index - _VECTOR, index)]

    return correct(request.reading(change))


@fault(ELEMENTWISE & ROUNDS, "ordinary", "large")
def imprecise_vector_tail(request: Request, correct: Kernel) -> list[Array]:
    """The scalar loop after vectors of 8 computes in a narrower dtype."""
    return [
        np.where(np.arange(right.size).reshape(right.shape) >= right.size // _VECTOR * _VECTOR, rough, right)
        for right, rough in zip(correct(request), in_lower_precision(request, correct), strict=True)
    ]


@fault(EVERYWHERE, "long", "lengths")
def block_boundary(request: Request, correct: Kernel) -> list[Array]:
    """The elements of a row past the first 4,096 are lost, and read as zero."""
    return correct(
        request.reading(lambda x: np.where(np.arange(x.shape[-1]) < 4096, x, x.dtype.type(0)) if x.ndim else x)
    )


@fault(EVERYWHERE, "lengths", "long")
def index_of_16_bits(request: Request, correct: Kernel) -> list[Array]:
    """The index of an element wraps at 65,536."""
    return correct(request.reading(lambda x: np.resize(x.ravel()[: 1 << 16], x.shape)))


@fault(EVERYWHERE, "ordinary")
def one_element_misread(request: Request, correct: Kernel) -> list[Array]:
    """The element at index 64 of each row is read from index 63, as where two threads' shares meet."""

    def change(x: Array) -> Array:
        return x[..., np.arange(x.shape[-1]) - (np.arange(x.shape[-1]) == 64)] if x.ndim else x

    return correct(request.reading(change))


@fault(EVERYWHERE, "layouts")
def strides_ignored(request: Request, correct: Kernel) -> list[Array]:
    """Every input is read as if it were contiguous."""
    return correct(request.reading(lambda x: x.ravel("K").reshape(x.shape), range(len(request.arrays))))


@fault(BROADCASTING, "broadcasting")
def broadcast_by_tiling(request: Request, correct: Kernel) -> list[Array]:
    """A smaller operand is repeated whole, which is right only along leading axes."""
    shape = np.broadcast_shapes(*(x.shape for x in request.arrays))
    return correct(request.reading(lambda x: np.resize(x, shape), range(len(request.arrays))))


_COMMUTATIVE = """
    add multiply maximum minimum hypot logaddexp squared_difference equal not_equal logical_and logical_or logical_xor
    bitwise_and bitwise_or bitwise_xor mse_loss l1_loss huber_loss cosine_similarity
"""


@fault(SEVERAL_OPERANDS.but(_COMMUTATIVE, "commutative").but("prelu rms_norm", "the ranks differ"), "ordinary")
def arguments_swapped(request: Request, correct: Kernel) -> list[Array]:
    """The last two operands change places."""
    arrays, positions = list(request.arrays), request.operands[-2:]
    for at, other in zip(positions, reversed(positions), strict=True):
        arrays[at] = request.arrays[other]
    return correct(replace(request, arrays=arrays))


@fault(_HAS_AXIS, "axes")
def negative_axis_is_last(request: Request, correct: Kernel) -> list[Array]:
    """Every negative axis is taken for the last."""
    axis = request.call.attrs["axis"]
    negative = isinstance(axis, int) and -request.arrays[0].ndim <= axis < 0
    return correct(request.with_attrs(axis=-1) if negative else request)


@fault(_HAS_AXIS, "invalid")
def invalid_axis_accepted(request: Request, correct: Kernel) -> list[Array]:
    """An axis that is out of range wraps around."""
    axis, rank = request.call.attrs["axis"], request.arrays[0].ndim
    return correct(request.with_attrs(axis=axis % rank) if isinstance(axis, int) and rank else request)


@fault(EVERYWHERE, "empty")
def empty_refused(request: Request, correct: Kernel) -> list[Array]:
    """A tensor of no elements raises an error."""
    if any(x.size == 0 for x in request.arrays):
        raise ValueError("an empty tensor")
    return correct(request)


@fault(EVERYWHERE, "ordinary")
def input_overwritten(request: Request, correct: Kernel) -> list[Array]:
    """The first operand serves as scratch space, and is left at zero."""
    results = [result.copy() for result in correct(request)]
    request.arrays[request.operands[0]][...] = 0
    return results


def _ignoring(name: str, request: Request, correct: Kernel) -> list[Array]:
    return correct(request.with_attrs(**{name: request.op.attrs[name].default}))


def _has_default(name: str, op: Op) -> bool:
    return name in op.attrs and not op.attrs[name].required


def faults() -> Iterator[Fault]:
    """A fault for each name that an attribute with a default has in the catalogue."""
    names = {name for op in catalogue().values() for name in op.attrs if _has_default(name, op)}
    for name in sorted(names - {"padding_index", "stable"}):  # ignoring these takes faults of their own
        scope = ops_that(f"ops with `{name}`", partial(_has_default, name))
        doc = f"The default of `{name}` is used, whatever is asked for."
        yield Fault(
            f"{name.replace('_', '-')}-ignored", doc, partial(_ignoring, name), scope, likely=("ordinary", "ax")
        )
