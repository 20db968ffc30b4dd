"""Choosing between values: kinks, where a derivative has two sides."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from opconform.dtypes import Array
from opconform.reference.bounds.jumps import is_open
from opconform.reference.bounds.setting import convention, current
from opconform.reference.bounds.value import OPEN, Edge, Operand, Value, differentiated_as, left_open, operands


@dataclass(frozen=True)
class Branch:
    taken: Array
    unknown: Array  # where the comparison was of something open


def above(x: Value, threshold: Operand, *, is_slope: bool = False) -> Branch:
    """x > threshold, for a function that is continuous there. NaN is not above anything.

    At the threshold, or within rounding of it, the definition is evaluated on both sides, and anything between the
    two is accepted. For a jump, whose side is part of the op's meaning, pass `where` a plain comparison instead.
    `is_slope` says that the op is itself a derivative, so that its value has two sides too.
    """
    setting = current()
    a, b = operands(x, threshold)
    taken, slack = np.asarray(a.v > b.v), setting.precision.safety * (a.e + b.e)
    unknown = ~np.isfinite(slack)
    if not a.is_exact:
        near = (np.abs(a.v - b.v) <= slack) & ~unknown & ((slack > 0) | (setting.order > 0) | is_slope)
        if setting.order == 2:  # there is no second derivative at a kink
            unknown = unknown | near
        elif near.any():
            setting.met_kink = True
            taken = np.where(near, setting.upper_side, taken)
    return Branch(taken, unknown)


def where(condition: Branch | Array, if_true: Operand, if_false: Operand) -> Value:
    """Keep the side that is not chosen finite: its derivative is multiplied by zero, not left out."""
    a, b = operands(if_true, if_false)
    taken = condition.taken if isinstance(condition, Branch) else condition
    operands(a, b, Value(taken))
    e = np.where(taken, a.e, b.e)
    if isinstance(condition, Branch):
        e = np.where(condition.unknown, OPEN, e)
    edges = (a, lambda g: where(_masking(condition, g), g, 0)), (b, lambda g: where(_masking(condition, g), 0, g))
    return Value(np.where(taken, a.v, b.v), e, *edges)


def _masking(condition: Branch | Array, g: Value) -> Branch | Array:
    """At a kink, autodiff may multiply by a mask, which does not stop a cotangent that is open."""
    return Branch(condition.taken, condition.unknown | is_open(g)) if isinstance(condition, Branch) else condition


def hidden_where(condition: Array, x: Value) -> Value:
    """-inf where the condition holds. As when a mask is added, that does not stop a cotangent that is open."""
    edge: Edge = (x, lambda g: left_open(where(condition, 0, g), ~np.isfinite(g.e)))
    return differentiated_as(where(condition, -np.inf, x), edge)


def at_least(x: Value, floor: Operand) -> Value:
    """max(x, floor); a NaN in x stays."""
    return where(above(-x, -floor), floor, x)


def at_most(x: Value, ceiling: Operand) -> Value:
    """min(x, ceiling); a NaN in x stays."""
    return where(above(x, ceiling), ceiling, x)


def clamped(x: Value, floor: Operand, ceiling: Operand | None = None) -> Value:
    """x, kept between two bounds. What becomes of a NaN is a convention, as it is in max and min."""
    if has_nan(x):
        fates = {"propagates": x, "becomes the lower bound": floor}
        fates |= {} if ceiling is None else {"becomes the upper bound": ceiling}
        x = where(np.isnan(x.v), fates[convention("NaN in a clamp", *fates)], x)
    return at_least(x, floor) if ceiling is None else at_most(at_least(x, floor), ceiling)


def absolute(x: Value) -> Value:
    """|x|, for a real x."""
    size = Value(abs(x.v), x.e, (x, lambda g: where(above(x, 0), g, -g)))
    return left_open(size, x.v == 0) if current().order == 2 else size


def has_nan(x: Value) -> bool:
    return not x.is_exact and bool(np.isnan(x.v).any())
