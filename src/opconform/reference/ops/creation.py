"""Tensors that are made from attributes, or from another tensor's shape alone."""

from __future__ import annotations

import math

import numpy as np

from opconform.dtypes import USUAL
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import Data, Index, Value
from opconform.reference.op import InvalidInput, op
from opconform.reference.ops.quantization import DType
from opconform.reference.ops.shape import Sizes, broadcast_to, reshape
from opconform.reference.primitives.converting import literal


@op(USUAL, differentiable=False, copies=True)
def constant(*, values: tuple[int | float, ...], shape: Sizes = (-1,), dtype: str = "float32") -> Value:
    """These numbers in row-major order, each rounded to the dtype. `dtype` is the check's."""
    return reshape(literal(values, dtype), shape=shape)


@op(USUAL, differentiable=False, copies=True)
def full(*, shape: Sizes, value: int | float = 0, dtype: str = "float32") -> Value:
    """`value` in every element, rounded to the dtype. `dtype` is the check's."""
    return broadcast_to(literal(value, dtype), shape=shape)


@op(USUAL, differentiable=False, copies=True)
def full_like(x: Data, *, value: int | float = 0) -> Value:
    """full, in the shape and the dtype of x."""
    return full(shape=x.shape, value=value, dtype=current().dtype)


@op(USUAL, differentiable=False)
def eye_like(x: Data, *, k: int = 0, to: DType | None = None) -> Value:
    """A matrix of the shape of x, with ones where column - row = k. It has the dtype `to`, by default that of x."""
    if x.ndim != 2:
        raise InvalidInput(f"the shape {x.shape} is not that of a matrix")
    rows, columns = np.indices(x.shape, sparse=True)
    return literal((columns - rows == k).astype(int), to or current().dtype)


@op(USUAL, differentiable=False)
def shape_of(x: Data, *, start: int = 0, stop: int | None = None) -> Index:
    """The sizes of the axes `start:stop`, as an int64 vector. As in Python, bounds beyond either end are clamped."""
    return np.array(x.shape[start:stop], np.int64)


@op(USUAL, differentiable=False)
def size_of(x: Data) -> Index:
    """The number of elements, as an int64 of rank 0."""
    return np.array(math.prod(x.shape), np.int64)
