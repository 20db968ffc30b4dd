"""Linear algebra."""

from __future__ import annotations

from opconform.dtypes import INEXACT
from opconform.reference.op import InvalidInput, op
from opconform.reference.reducing import contract
from opconform.reference.shaping import reshape, squeezed
from opconform.reference.value import Value


@op((*INEXACT, "int32", "int64"))
def matmul(x: Value, y: Value) -> Value:
    """The matrix product, by NumPy's rules: batch axes broadcast, and a vector counts as a row or a column."""
    if x.ndim == 0 or y.ndim == 0:
        raise InvalidInput("a scalar is not a matrix")
    left = reshape(x, (1, *x.shape)) if x.ndim == 1 else x
    right = reshape(y, (*y.shape, 1)) if y.ndim == 1 else y
    return squeezed(contract(left, right), (-2,) * (x.ndim == 1) + (-1,) * (y.ndim == 1))
