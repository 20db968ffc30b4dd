"""An op's value and first two derivatives, to more digits than float64 holds."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from flint import arb, arb_series, ctx

from opconform.accuracy.formulas import FORMULAS, Formula
from opconform.dtypes import Array

_PRECISIONS = (128, 400, 1300, 2600, 5200)  # bits; the second derivative of sinc at 1e-308 cancels 3,000 of them
_ACCURATE_BITS = 70
_TERMS = 4  # one more than the result has, since digamma differentiates and sinc divides by t
_NEGLIGIBLE, _OVERFLOWING = arb(2) ** -1100, arb(2) ** 1024

Pair = tuple[float, float]
_UNDEFINED: Pair = (math.nan, 0.0)


@dataclass(frozen=True, eq=False)
class Exact:
    """The true value is `high + low`; a zero has no sign.

    `high` is NaN outside the op's domain and on its edge, and for a derivative at a kink.
    """

    high: Array
    low: Array


def exact(op: str, x: Array, **attrs: Any) -> tuple[Exact, Exact, Exact]:
    """By order of derivative, each of the shape of `x`."""
    precision = ctx.prec
    try:
        pairs = [_at(FORMULAS[op], point, attrs) for point in x.astype(np.float64).ravel().tolist()]
    finally:
        ctx.prec = precision
    table = np.array(pairs, np.float64).reshape((*x.shape, 3, 2))
    value, first, second = (Exact(table[..., order, 0], table[..., order, 1]) for order in range(3))
    return value, first, second


def _at(formula: Formula, x: float, attrs: dict[str, Any]) -> list[Pair]:
    if not (math.isfinite(x) and formula.domain(x, **attrs)):
        return [_UNDEFINED] * 3
    orders = 1 if formula.kink(x, **attrs) else 3
    for ctx.prec in _PRECISIONS:
        series = formula.series(arb_series([x, 1], prec=_TERMS), **attrs)
        pairs = [_pair(series[order] * math.factorial(order)) for order in range(orders)]
        if all(pairs):
            return [*filter(None, pairs), *[_UNDEFINED] * (3 - orders)]
    raise ArithmeticError(f"{ctx.prec} bits do not settle the value at {x!r}")


def _pair(ball: Any) -> Pair | None:
    """None if the ball is too wide to tell."""
    if ball.abs_upper() < _NEGLIGIBLE:
        return 0.0, 0.0
    if ball.abs_lower() >= _OVERFLOWING:
        return math.inf if ball > 0 else -math.inf, 0.0
    if not ball.is_finite() or ball.rel_accuracy_bits() < _ACCURATE_BITS:
        return None
    high = float(ball)
    return high, float(ball - high) if math.isfinite(high) else 0.0
