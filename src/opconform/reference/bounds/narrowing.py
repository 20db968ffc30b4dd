"""What a declared arithmetic costs: factors, running sums and whole tensors in a format narrower than their dtype.

Hardware rounds or cuts, and cutting never loses less, so these are the bounds of cutting. No right kernel can exceed
them, so they are divided by the safety factor that the allowance multiplies them by. A number that the format holds
loses nothing, which keeps checks on small integers as sharp as ever.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from opconform.dtypes import Array, float_format
from opconform.reference.bounds.setting import Narrow, Precision, current
from opconform.reference.bounds.value import OPEN, Value, magnitude

_MARGIN = 1 + 2.0**-6  # so that a jump at the very end of a bound lies inside it
_TINIEST = float_format("float64").smallest_normal  # dividing a smaller bound would round it away
_HIGH_PART = Narrow(float_format("bfloat16"), flushes=True)


def held(v: Array, e: Array, precision: Precision) -> Array:
    """The bound of a tensor as the target holds it: in the dtype that it computes in, and perhaps flushed."""
    narrow = precision.held_in
    if narrow is None:
        return e
    cut = _cut(v, narrow) * (2 if v.dtype.kind == "c" else 1)  # functions are tried only along the axes from a point
    lost = np.maximum(_MARGIN * cut / precision.safety, np.minimum(cut, _TINIEST))
    beyond = precision.is_computed_narrower & (magnitude(v) + precision.safety * e > narrow.form.largest)
    return np.where(beyond & np.isfinite(e), OPEN, e + lost)


def lost_in_factors(a: Value, b: Value, *, rescaled: bool) -> Array | float:
    """Of a matrix product. `rescaled`: a kernel may multiply either factor by something first."""
    setting = current()
    narrow, safety = setting.precision.factors, setting.precision.safety
    if narrow is None:
        return 0.0
    setting.expect_wide_bounds()
    known = not rescaled and _are_known(a, b)

    def lost(x: Value, to: Narrow) -> Array:
        return _cut(x.v, to) if known else _most_cut(x, to)

    lost_a, lost_b = lost(a, narrow), lost(b, narrow)
    error = lost_a @ (magnitude(b.v) + lost_b) + magnitude(a.v) @ lost_b
    spoilt_a, spoilt_b = _overflows(a.v, narrow), _overflows(b.v, narrow)
    if narrow.is_split:  # the product of the low parts is left out, and the low part of an infinity is NaN
        error = error + lost(a, _HIGH_PART) @ lost(b, _HIGH_PART)
        spoilt_a, spoilt_b = spoilt_a | np.isinf(a.v), spoilt_b | np.isinf(b.v)
    unknown = spoilt_a.any(-1, keepdims=True) | spoilt_b.any(-2, keepdims=True)
    if np.isinf(a.v).any() or np.isinf(b.v).any():  # times a factor that has become zero
        unknown = unknown | np.isinf(a.v) @ (lost_b >= np.abs(b.v)) | (lost_a >= np.abs(a.v)) @ np.isinf(b.v)
    return np.where(unknown, OPEN, error / safety)


def lost_in_sum(v: Array, mass: Array, terms: Any, varied: Array) -> Array | float:
    """Each term is cut to the accumulator's format, and so is each partial sum."""
    setting = current()
    narrow = setting.precision.sums
    if narrow is None:
        return 0.0
    setting.expect_wide_bounds()
    partial_sums = np.maximum(terms - 1, 0) * (mass if v.dtype.kind == "c" else (mass + magnitude(v)) / 2)
    # Cutting errs towards zero, so on independent draws it still adds up along the running sum.
    wandering = 2 * np.sqrt(terms) * mass + terms * magnitude(v)
    error = narrow.step * (mass + np.where(varied, np.minimum(partial_sums, wandering), partial_sums))
    error = error + 2 * terms * narrow.underflow
    return np.where(mass + np.minimum(error, mass) > narrow.form.largest, OPEN, error / setting.precision.safety)


def sums_exactly(mass: Array, *factors: tuple[Value, Any]) -> Array:
    """Where every partial sum, in any order, is a number of each narrow format. A factor comes with its summed axes."""
    precision = current().precision
    narrows = [it for it in (precision.sums, precision.held_in) if it]
    if not narrows or not _are_known(*(x for x, _ in factors)):
        return np.asarray(False)
    grain, mass = np.asarray(1.0), mass * (2 if factors[0][0].is_complex else 1)  # parts may be added before a product
    for x, axes in factors:
        grain = grain * _lowest_bit(x.v).min(axes, keepdims=True, initial=np.inf)
    fits = [
        (mass <= np.minimum(grain * 2.0**it.form.precision, it.form.largest)) & (grain >= it.form.smallest_normal)
        for it in narrows
    ]
    return np.asarray(np.logical_and.reduce(fits))


def _are_known(*values: Value) -> bool:
    """Whether a kernel has these very numbers. In a graph, it may have folded another step into them."""
    setting = current()
    return not setting.in_graph and all((x.e <= setting.precision.underflow).all() for x in values)


def _cut(v: Array, narrow: Narrow) -> Array:
    if v.dtype.kind == "c":
        return np.asarray(np.hypot(_cut(v.real, narrow), _cut(v.imag, narrow)))
    size = magnitude(v)
    lost = np.fmod(size, narrow.form.ulp(size))
    if narrow.flushes:
        small = narrow.form.smallest_normal * (2.0**narrow.form.precision if narrow.is_split else 1)
        lost = np.where(size < small, np.minimum(size, lost + narrow.form.smallest_normal), lost)
    return np.asarray(lost)


def _most_cut(x: Value, narrow: Narrow) -> Array:
    """The most that cutting to the narrow format can take from x, when its exact bits are not known."""
    size = magnitude(x.v) + current().precision.safety * magnitude(x.e)
    return np.where(size > 0, narrow.step * size + 2 * narrow.underflow, 0.0)


def _overflows(v: Array, narrow: Narrow) -> Array:
    return np.asarray(magnitude(v) > narrow.form.largest)


def _lowest_bit(v: Array) -> Array:
    if v.dtype.kind == "c":
        return np.minimum(_lowest_bit(v.real), _lowest_bit(v.imag))
    fraction, exponent = np.frexp(magnitude(v))
    whole = np.ldexp(fraction, 53).astype(np.int64)
    return np.where(whole == 0, np.inf, np.ldexp((whole & -whole).astype(np.float64), exponent - 53))
