"""Sums of exponentials, as in softmax. Adding one number to a whole row changes no element's share of the sum."""

from __future__ import annotations

import numpy as np

from opconform.dtypes import Array
from opconform.reference.bounds.jumps import reach
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import Value, detach, differentiated_as, with_error
from opconform.reference.primitives.branching import hidden_where, where
from opconform.reference.primitives.elementary import exp, log
from opconform.reference.primitives.reducing import amax, total
from opconform.reference.primitives.shaping import Axes, normal_axes

_VANISHES = -800  # its exponential is 0 in every dtype


def shifted_powers(x: Value, axes: Axes) -> tuple[Value, Value, Value]:
    """x less its maximum, the exponentials of that, and their sum."""
    if not reach(x).any():
        shifted = x - amax(detach(x), axes)
        powers = exp(shifted)
        return shifted, powers, total(powers, axes)
    # A shift that follows the moved row keeps the sum as it is, so only the shares inherit an error.
    exact = with_error(x, 0 * x.e)
    peak = amax(detach(exact), axes)
    own, vanishes = exact - peak, x.v + reach(x) - _floor(x, axes) < _VANISHES
    shifted = with_error(own, own.e + _drifts(x, own.v, axes)[0])
    powers = exp(hidden_where(vanishes, shifted))
    summed = total(powers, axes)
    return shifted, powers, with_error(summed, total(exp(hidden_where(vanishes, detach(own))), axes).e)


def log_total(x: Value, axes: Axes) -> Value:
    """log(sum(exp(x))). Its derivative is exp(x - result), as kernels that save only the result have it."""
    moves = reach(x).any()
    if moves:
        x = hidden_where(x.v + reach(x) - _floor(x, axes) < _VANISHES, x)
    given = Value(x.v, 0 * x.e) if moves else detach(x)
    peak = amax(given, axes)
    infinite = np.isinf(peak.v)
    shift = where(infinite, 0, peak)
    value = where(infinite, peak, shift + log(total(exp(given - shift), axes)))
    if moves:
        value = Value(value.v, value.e + _drifts(x, x.v - peak.v, axes)[1])
    result = differentiated_as(value, (x, lambda g: g * exp(x - result)))
    return result


def _floor(x: Value, axes: Axes) -> Array:
    """The least that a row's maximum can be."""
    return np.asarray((x.v - reach(x)).max(normal_axes(axes, x.ndim), keepdims=True))


def _drifts(x: Value, shifted: Array, axes: Axes) -> tuple[Array, Array]:
    """What the logarithms of each share, and of the sum, inherit from x."""
    axes, moved = normal_axes(axes, x.ndim), reach(x)
    log_shares = shifted - np.log(np.exp(shifted).sum(axes, keepdims=True))
    grown = np.exp(log_shares + moved)
    whole = grown.sum(axes, keepdims=True)
    of_shares = np.logaddexp(log_shares, np.log(np.maximum(whole - grown, 0)) + moved)
    of_sum = np.minimum(np.log(whole), moved.max(axes, keepdims=True))
    undefined, safety = np.isnan(log_shares).any(axes, keepdims=True), current().precision.safety
    return np.where(undefined, 0.0, np.abs(of_shares)) / safety, np.where(undefined, 0.0, np.abs(of_sum)) / safety
