"""Functions of two or three arguments that broadcast, element by element.

An integer result that does not fit its dtype may wrap or saturate.
"""

from __future__ import annotations

import math
from functools import partial

import numpy as np

from opconform.dtypes import BOOL, FLOATS, INEXACT, NUMBERS, REALS, SIGNED, float_format, integer_range
from opconform.reference.bounds.jumps import is_open, may_meet, may_trap, reach, straddles
from opconform.reference.bounds.setting import convention, current
from opconform.reference.bounds.value import (
    OPEN,
    Mask,
    Value,
    differentiated_as,
    left_open,
    operands,
    rounded,
    without_derivative,
)
from opconform.reference.op import InvalidInput, op
from opconform.reference.ops.reduction import max_, min_
from opconform.reference.primitives import dividing
from opconform.reference.primitives.branching import absolute, at_most, clamped, has_nan, where
from opconform.reference.primitives.elementary import log, power, softplus
from opconform.reference.primitives.exponentials import log_total
from opconform.reference.primitives.shaping import require_one_shape, squeezed, stacked

binary = partial(op, elementwise=True)


@binary(NUMBERS, ieee=True, correctly_rounded=True)
def add(x: Value, y: Value) -> Value:
    """x + y."""
    return x + y


@binary(NUMBERS, ieee=True, correctly_rounded=True)
def subtract(x: Value, y: Value) -> Value:
    """x - y."""
    return x - y


@binary(NUMBERS, ieee=True, correctly_rounded=True)
def multiply(x: Value, y: Value) -> Value:
    """x * y."""
    return x * y


@binary(INEXACT, ieee=True)
def divide(x: Value, y: Value) -> Value:
    """x / y."""
    return x / y


@binary(REALS, differentiable=False)
def floor_divide(x: Value, y: Value) -> Value:
    """x / y, rounded down. For integers, division by zero and the one quotient that overflows are open."""
    return dividing.whole_quotient(x, y, floor=True)


@binary(REALS, differentiable=False)
def trunc_divide(x: Value, y: Value) -> Value:
    """x / y, rounded towards zero. For integers, division by zero and the one quotient that overflows are open."""
    return dividing.whole_quotient(x, y, floor=False)


@binary(REALS)
def remainder(x: Value, y: Value) -> Value:
    """x - floor(x / y) * y without rounding on the way, as in Python: the result has the sign of y."""
    return dividing.remainder(x, y, floor=True)


@binary(REALS, ieee=True)
def fmod(x: Value, y: Value) -> Value:
    """x - trunc(x / y) * y without rounding on the way, as in C: the result has the sign of x."""
    return dividing.remainder(x, y, floor=False)


@binary(INEXACT + SIGNED, ieee=True)
def pow_(x: Value, y: Value) -> Value:
    """x to the power y. For integers, a negative y and a result that does not fit are open."""
    return power(x, y)


@pow_.on_integers
def _(x: Value, y: Value) -> Value:
    operands(x, y)
    low, high = integer_range(current().dtype)
    exponent = np.where(y.v > 64, 64 + y.v % 2, np.maximum(y.v, 0))  # enough to overflow, and of the same parity
    v = np.asarray(x.v**exponent, dtype=object)
    may_trap(np.asarray(y.v < 0, dtype=bool) | is_open(y))
    return left_open(Value(v), np.asarray((y.v < 0) | (v < low) | (v > high), dtype=bool))


@binary(REALS)
def maximum(x: Value, y: Value) -> Value:
    """The larger of x and y. Whether a NaN wins or is skipped is a convention."""
    return max_(stacked(x, y), axis=0)


@binary(REALS)
def minimum(x: Value, y: Value) -> Value:
    """The smaller of x and y. Whether a NaN wins or is skipped is a convention."""
    return min_(stacked(x, y), axis=0)


@binary(FLOATS, ieee=True)
def atan2(x: Value, y: Value) -> Value:
    """The angle whose tangent is x / y, in the quadrant of the point (y, x)."""
    operands(x, y)
    moved = x.e + y.e
    inherited = np.where(moved == 0, 0.0, moved / np.hypot(x.v, y.v))
    # The angle jumps across the negative axis, and at the origin.
    inherited = np.where(may_meet(x, Value(0.0)) & (y.v <= reach(y)), OPEN, inherited)
    inherited = np.where((x.v == 0) & straddles(y, np.abs(y.v)), OPEN, inherited)
    edges = (x, lambda g: g * y / (x * x + y * y)), (y, lambda g: -g * x / (x * x + y * y))
    return rounded(np.arctan2(x.v, y.v), inherited, 3, *edges)


@atan2.also_backward
def _(x: Value, y: Value) -> Value:  # PyTorch and TensorFlow invert first, which overflows float16 sooner
    inverse = 1 / (x * x + y * y)
    return differentiated_as(atan2(x, y), (x, lambda g: g * inverse * y), (y, lambda g: -g * inverse * x))


@binary(FLOATS, ieee=True)
def hypot(x: Value, y: Value) -> Value:
    """sqrt(x*x + y*y), without overflow or underflow on the way."""
    operands(x, y)
    length = rounded(np.hypot(x.v, y.v), x.e + y.e, 2, (x, lambda g: g * (x / length)), (y, lambda g: g * (y / length)))
    return length


@hypot.also_backward
def _(x: Value, y: Value) -> Value:  # dividing first, as differentiating the square root does
    length = differentiated_as(hypot(x, y), (x, lambda g: g / length * x), (y, lambda g: g / length * y))
    return length


@binary(FLOATS, ieee=True)
def copysign(x: Value, y: Value) -> Value:
    """|x| with the sign bit of y."""
    signed = without_derivative(where(np.signbit(y.v), -absolute(x), absolute(x)), y.v == 0)
    return left_open(signed, straddles(y, np.abs(y.v)))


@binary(FLOATS)
def logaddexp(x: Value, y: Value) -> Value:
    """log(exp(x) + exp(y)), without overflow on the way."""
    operands(x, y)
    first = x.v > y.v
    larger, smaller = where(first, x, y), where(first, y, x)
    return where(np.isinf(x.v) & (x.v == y.v), x, larger + softplus(smaller - larger))


@logaddexp.also_backward
def _(x: Value, y: Value) -> Value:  # exp(x - result), as in JAX and in every logsumexp
    return squeezed(log_total(stacked(x, y), 0), 0)


@binary(FLOATS)
def xlogy(x: Value, y: Value) -> Value:
    """x * log(y), but 0 where x is 0, unless y is NaN."""
    operands(x, y)
    defined_away = (x.v == 0) & ((y.v <= 0) | (y.v == math.inf))
    product = without_derivative(x * log(where(defined_away, 1, y)), defined_away)
    return left_open(product, straddles(x, np.abs(x.v)) & ((y.v <= reach(y)) | (y.v == math.inf)))


@binary((*FLOATS, "int32", "int64"))
def squared_difference(x: Value, y: Value) -> Value:
    """(x - y) squared."""
    difference = x - y
    return difference * difference


@binary(REALS, broadcasts=False)
def clip(x: Value, min: Value | None = None, max: Value | None = None) -> Value:
    """x, kept between two bounds that broadcast to its shape. What becomes of a NaN in each is a convention.

    Where the bounds cross, the result is `max`. Either may be left out, but not both.
    """
    if min is not None:
        y = clamped(x, min, max)
    elif max is not None:
        kept = not has_nan(x) or convention("NaN in a clamp", "propagates", "becomes the upper bound") == "propagates"
        y = at_most(x if kept else where(np.isnan(x.v), max, x), max)
    else:
        raise InvalidInput("it needs min, max or both")
    require_one_shape(x, y)
    for topic, bound, other in (("NaN as the min of clip", min, max), ("NaN as the max of clip", max, min)):
        if bound is not None and has_nan(bound):
            fates = {"propagates": bound, "is ignored": y} | ({} if other is None else {"gives the other bound": other})
            y = where(np.isnan(bound.v), fates[convention(topic, *fates)], y)
    return y


clip.required_at_first("min", "max")


@clip.later_form
def one_sided(x: object, min: object, max: object) -> bool:
    return min is None or max is None


@binary(FLOATS)
def lerp(x: Value, y: Value, weight: Value) -> Value:
    """x + weight * (y - x); open where that difference overflows."""
    difference = y - x
    return left_open(x + weight * difference, np.isfinite(difference.v) & (np.abs(difference.v) > _largest()))


@lerp.also
def _(x: Value, y: Value, weight: Value) -> Value:  # exact at a weight of 1
    return y - (1 - weight) * (y - x)


@binary(NUMBERS + BOOL, selects=True)
def where_(condition: Mask, x: Value, y: Value) -> Value:
    """x where the condition holds, and y elsewhere."""
    return where(condition, x, y)


@binary(FLOATS)
def nan_to_num(x: Value, *, nan: float = 0.0, posinf: float | None = None, neginf: float | None = None) -> Value:
    """x with NaN and the infinities replaced; by default with 0 and the dtype's largest numbers."""
    largest = _largest()
    finite = where(x.v == -math.inf, Value(-largest) if neginf is None else neginf, x)
    finite = where(x.v == math.inf, Value(largest) if posinf is None else posinf, finite)
    return where(np.isnan(x.v), nan, finite)


def _largest() -> float:
    return float_format(current().dtype).largest
