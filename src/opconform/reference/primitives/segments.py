"""Combining the slices of a tensor that share an id. One whose id is NOWHERE is left out."""

from __future__ import annotations

import math

import numpy as np

from opconform.dtypes import Array
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.value import Value
from opconform.reference.primitives.branching import where
from opconform.reference.primitives.gathering import NOWHERE, rearranged
from opconform.reference.primitives.products import by_division, product
from opconform.reference.primitives.reducing import amax, skips_nan
from opconform.reference.primitives.shaping import squeezed


def sizes_of(ids: Array, count: int) -> Array:
    return np.bincount(ids[ids >= 0].astype(np.int64), minlength=count)


def largest_of(x: Value, ids: Array, count: int) -> Value:
    """With the conventions of max. That of an empty segment is no larger than any other."""
    table, absent = _table(x, ids, count)
    if skips_nan(table):
        missing = np.isnan(table.v)
        absent = absent | (missing & ~(missing | absent).all(1, keepdims=True))
    return squeezed(amax(where(absent, x.v.min(initial=0) if x.is_exact else -math.inf, table), 1), 1)


def product_of(x: Value, ids: Array, count: int, *, divides: bool = False) -> Value:
    """`divides`: its derivative does, as in `by_division`."""
    table, absent = _table(x, ids, count)
    factors = where(absent, 1, table)
    products = product(factors, 1)
    return squeezed(by_division(products, factors, lambda terms: terms) if divides else products, 1)


def _table(x: Value, ids: Array, count: int) -> tuple[Value, Array]:
    """A row for each segment with its slices in order, and where the rows have run out of them."""
    sizes = sizes_of(ids, count)
    require_room((count, sizes.max(initial=1), *x.shape[1:]))
    members = np.full((count, sizes.max(initial=1)), NOWHERE)
    members[np.arange(members.shape[1]) < sizes[:, None]] = np.argsort(ids, kind="stable")[np.count_nonzero(ids < 0) :]
    table = rearranged(x, lambda at: np.concatenate([at, np.full((1, *at.shape[1:]), NOWHERE)])[members])
    return table, (members == NOWHERE).reshape(*members.shape, *[1] * (x.ndim - 1))
