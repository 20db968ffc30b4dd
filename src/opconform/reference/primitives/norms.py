"""The p-norm, for pooling and for distances."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from opconform.reference.bounds.refusals import InvalidInput, Undefined
from opconform.reference.bounds.value import Value, left_open
from opconform.reference.primitives.branching import absolute
from opconform.reference.primitives.elementary import power, sqrt
from opconform.reference.primitives.reducing import amax, total
from opconform.reference.primitives.shaping import Axes


def p_norm(x: Value, p: float, axes: Axes, gathered: Callable[[Value], Value] = lambda terms: terms) -> Value:
    """The p-norm over `axes`, which stay at size 1. For an infinite p, what a NaN does is open.

    `gathered` rearranges the elements' powers first, as into pooling windows; `axes` are those of its result.
    """
    if not p >= 0:
        raise InvalidInput(f"there is no norm for p = {p}")
    if p == 0:
        raise Undefined("some frameworks count the elements that are not zero, and others refuse")
    if p == math.inf:
        return amax(gathered(left_open(absolute(x), np.isnan(x.v))), axes)
    if p == 2:
        return sqrt(total(gathered(x * x), axes))
    return total(gathered(absolute(x)), axes) if p == 1 else power(total(gathered(power(absolute(x), p)), axes), 1 / p)
