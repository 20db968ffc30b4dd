"""Moving elements by index, and its adjoint. Any rearrangement of `places(x)` describes the same rearrangement of x."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

import numpy as np

from opconform.dtypes import Array
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.narrowing import lost_in_sum
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import OPEN, Value, magnitude, rounded

NOWHERE = -1  # as an index: `take` gives zero, and `scatter_total` drops the element


def places(shape: Sequence[int]) -> Array:
    """Each element's position in the flattened tensor."""
    require_room(shape)
    return np.arange(math.prod(shape)).reshape(shape)


def take(x: Value, index: Array) -> Value:
    """The elements at these positions of the flattened x, in the shape of `index`."""

    reaches_nowhere = np.min(index, initial=0) < 0

    def taken(array: Array) -> Array:
        flat = np.concatenate([array.ravel(), np.zeros(1, array.dtype)]) if reaches_nowhere else array.ravel()
        return np.asarray(flat[index], array.dtype)

    return Value(taken(x.v), taken(x.e), (x, lambda g: scatter_total(g, index, x.shape)))


def rearranged(x: Value, move: Callable[[Array], Array]) -> Value:
    """What a numpy function that only moves, repeats or drops elements makes of x."""
    return take(x, np.asarray(move(places(x.shape))))


def scatter_total(x: Value, index: Array, shape: Sequence[int]) -> Value:
    """Add each element into a tensor of zeros, at a position of its flattened form. A lone term is not rounded.

    Unlike `total`, the sum may run in the working dtype: an atomic add has nowhere else to keep it.
    """
    require_room(shape)
    targets, size = np.broadcast_to(index, x.shape).ravel(), math.prod(shape)

    def added(terms: Array) -> Array:
        sums = np.zeros(size + 1, terms.dtype)
        np.add.at(sums, targets, terms.ravel())
        return sums[:size].reshape(shape)

    if x.is_exact:
        return Value(added(x.v), added(x.e))
    edge = (x, lambda g: take(g, targets.reshape(x.shape)))
    v, inherited, terms = added(x.v), added(x.e), added(np.ones(x.shape))
    if terms.max(initial=0) <= 1:
        return Value(v, inherited, edge)
    precision, mass = current().precision, added(magnitude(x.v))
    partial_sums = mass * (terms - 1)
    if current().dither and current().shuffled:  # they wander, and their roundings partly cancel until they stall
        wandering = np.sqrt(terms * (added(magnitude(x.v) ** 2) + magnitude(v) ** 2) / 2)
        stalls = 4 * precision.unit * magnitude(v) * terms > mass
        partial_sums = np.where(stalls, partial_sums, np.fmin(partial_sums, wandering))
    error = inherited + precision.unit * partial_sums + lost_in_sum(v, mass, terms, np.asarray(False))
    summed = rounded(v, np.where(mass > precision.largest, OPEN, error), 0, may_overflow=True)
    return Value(np.where(terms > 1, summed.v, v), np.where(terms > 1, summed.e, inherited), edge)
