"""Choosing between values: kinks, where a derivative has two sides."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from opconform.dtypes import Array
from opconform.reference.setting import current
from opconform.reference.value import OPEN, Operand, Value, operands


@dataclass(frozen=True)
class Branch:
    taken: Array
    unknown: Array  # where the comparison was of something open


def above(x: Value, threshold: Operand) -> Branch:
    """x > threshold, for a function that is continuous there. NaN is not above anything.

    At the threshold, or within rounding of it, the definition is evaluated on both sides, and anything between the
    two is accepted. For a jump, whose side is part of the op's meaning, pass `where` a plain comparison instead.
    """
    setting = current()
    a, b = operands(x, threshold)
    taken, slack = np.asarray(a.v > b.v), setting.precision.safety * (a.e + b.e)
    unknown = ~np.isfinite(slack)
    if not a.is_exact:
        near = (np.abs(a.v - b.v) <= slack) & ~unknown & ((slack > 0) | (setting.order > 0))
        if near.any():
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
    edges = (a, lambda g: where(condition, g, 0)), (b, lambda g: where(condition, 0, g))
    return Value(np.where(taken, a.v, b.v), e, *edges)


def at_least(x: Value, floor: Operand) -> Value:
    """max(x, floor); a NaN in x stays."""
    return where(above(-x, -floor), floor, x)


def at_most(x: Value, ceiling: Operand) -> Value:
    """min(x, ceiling); a NaN in x stays."""
    return where(above(x, ceiling), ceiling, x)


def has_nan(x: Value) -> bool:
    return not x.is_exact and bool(np.isnan(x.v).any())
