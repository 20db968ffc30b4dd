"""Backward kernels as ops of their own. `x` is the forward op's input, `y` its output, `dy` the cotangent."""

from __future__ import annotations

from opconform.dtypes import INEXACT
from opconform.reference.op import op
from opconform.reference.value import Value


@op(INEXACT, elementwise=True, broadcasts=False)
def sigmoid_grad(y: Value, dy: Value) -> Value:
    """dy * y * (1 - y). Nothing is conjugated."""
    return dy * y * (1 - y)
