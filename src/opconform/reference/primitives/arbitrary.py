"""Vectors that are right with either sign, or with any phase."""

from __future__ import annotations

import numpy as np

from opconform.dtypes import Array
from opconform.reference.bounds.setting import ARBITRARY, convention, current
from opconform.reference.bounds.value import OPEN, Value, left_open

_MOST_SIGNS = 4  # each doubles the number of right answers


def up_to_sign(x: Value, *, any_phase: bool = False) -> Value:
    """Matrices whose columns a backend may negate. Column k of every such result changes sign together.

    Their values are open, and identities must judge them. A derivative is right if it is so for some choice of signs.
    It is open where it depends on a phase, or on more signs than can be tried.
    """
    if current().order == 0:
        return left_open(x, np.asarray(True))

    def pullback(g: Value) -> Value:
        used = (g.v != 0).any(-2, keepdims=True)
        signs = np.zeros(used.shape)
        for column in () if any_phase else np.flatnonzero(used):
            signs.flat[column] = _sign(f"{ARBITRARY}the sign of vector {column}")
        return _signed(g, signs)

    return Value(x.v, x.e, (x, pullback))


def _sign(topic: str) -> float:
    """The sign that a backend may choose, 1 or -1; or 0, if too many signs are in play to try them all."""
    asked = [other for other in current().asked if other.startswith(ARBITRARY)]
    if topic not in asked and len(asked) >= _MOST_SIGNS:
        return 0.0
    return 1.0 if convention(topic, "+", "-") == "+" else -1.0


def _signed(g: Value, signs: Array) -> Value:
    unknown = (signs == 0) & (g.v != 0)
    return Value(g.v * signs, np.where(unknown, OPEN, g.e), (g, lambda h: _signed(h, signs)))
