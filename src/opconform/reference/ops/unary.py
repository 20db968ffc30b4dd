"""Functions of one argument, element by element."""

from __future__ import annotations

from opconform.dtypes import INEXACT
from opconform.reference import elementary
from opconform.reference.op import op
from opconform.reference.value import Value


@op(INEXACT, elementwise=True, ieee=True, limits=(0, float("inf")))
def exp(x: Value) -> Value:
    """e to the power x."""
    return elementary.exp(x)


@op(INEXACT, elementwise=True, ieee=True, limits=(-1, float("inf")))
def expm1(x: Value) -> Value:
    """exp(x) - 1, accurate near 0."""
    return elementary.expm1(x)


@op(INEXACT, elementwise=True, ieee=True)
def log1p(x: Value) -> Value:
    """log(1 + x), accurate near 0."""
    return elementary.log1p(x)


@op(INEXACT, elementwise=True, ieee=True, limits=(-1, 1))
def tanh(x: Value) -> Value:
    """The hyperbolic tangent."""
    return elementary.tanh(x)


tanh.also(elementary.tanh_with_exponential_slope)
