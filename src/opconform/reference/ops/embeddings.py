"""Rows that stand for things: bags of them, and the distances between them."""

from __future__ import annotations

import math
from typing import Literal

import numpy as np

from opconform.dtypes import FLOATS, Array
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import Index, Value, left_open
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.primitives.branching import where
from opconform.reference.primitives.gathering import NOWHERE, rearranged, take
from opconform.reference.primitives.norms import p_norm
from opconform.reference.primitives.reducing import amax, total
from opconform.reference.primitives.shaping import reshape, squeezed

_WIDE = ("float32", "float64")


@op(FLOATS)
def embedding_bag(
    weight: Value,
    indices: Index,
    offsets: Index | None = None,
    scales: Value | None = None,
    *,
    mode: Literal["sum", "mean", "max"] = "sum",
    padding_index: int | None = None,
) -> Value:
    """For each bag of indices, the sum, mean or maximum of those rows of the matrix; zeros if it is empty.

    The bags are the rows of `indices` or, if that is a vector, its parts that start at `offsets`. In a sum, `scales`
    has a factor for each index. `padding_index` is left out of every bag. A maximum over a NaN is open.
    """
    if weight.ndim != 2 or indices.ndim != (2 if offsets is None else 1) or indices.dtype.kind not in "iu":
        raise InvalidInput("it needs a matrix, and a matrix of indices or a vector of them with offsets")
    if scales is not None and (mode != "sum" or scales.shape != indices.shape):
        raise InvalidInput("scales are for a sum, and have the shape of the indices")
    if ((indices < 0) | (indices >= weight.shape[0])).any() or not 0 <= (padding_index or 0) < max(weight.shape[0], 1):
        raise InvalidInput(f"an index is out of range for the size {weight.shape[0]}")
    members, width = _members(indices, offsets), weight.shape[1]
    require_room((*members.shape, width))
    rows = np.append(indices.astype(np.int64), NOWHERE)[members]
    absent = ((rows == NOWHERE) | (rows == padding_index))[..., None]
    terms, sizes = take(weight, np.where(absent, NOWHERE, rows[..., None] * width + np.arange(width))), (~absent).sum(1)
    if mode == "max" and absent.shape[1]:
        largest = amax(where(absent & (sizes > 0)[:, None], -math.inf, left_open(terms, np.isnan(terms.v))), 1)
        return squeezed(largest, 1)
    terms = terms if scales is None else terms * take(scales, np.where(absent, NOWHERE, members[..., None]))
    sums, counts = squeezed(total(terms, 1, repeats=True), 1), np.maximum(sizes, 1.0)
    # A kernel may round or invert the count first.
    return sums / Value(counts, counts * current().precision.unit) if mode == "mean" else sums


@op(_WIDE)
def cdist(x: Value, y: Value, *, p: float = 2.0) -> Value:
    """The p-norm of the difference of each row of x [..., m, n] and each of y [..., k, n]. The batches broadcast.

    p may be infinite, and then what a NaN does is open.
    """
    if min(x.ndim, y.ndim) < 2 or x.shape[-1] != y.shape[-1]:
        raise InvalidInput(f"the shapes {x.shape} and {y.shape} are not rows of one length")
    differences = reshape(x, (*x.shape[:-1], 1, x.shape[-1])) - reshape(y, (*y.shape[:-2], 1, *y.shape[-2:]))
    return squeezed(p_norm(differences, p, -1), -1)


@op(_WIDE)
def pdist(x: Value, *, p: float = 2.0) -> Value:
    """What lies above the diagonal of cdist(x, x) for a matrix x, row by row."""
    if x.ndim != 2:
        raise InvalidInput(f"the shape {x.shape} is not that of a matrix")
    require_room((x.shape[0], x.shape[0] // 2, max(x.shape[1], 1)))
    earlier, later = np.triu_indices(x.shape[0], 1)
    return squeezed(p_norm(rearranged(x, lambda at: at[earlier]) - rearranged(x, lambda at: at[later]), p, -1), -1)


def _members(indices: Array, offsets: Array | None) -> Array:
    """[bags, longest] of places among the indices, the shorter bags filled up with NOWHERE."""
    if offsets is None:
        return np.arange(indices.size).reshape(indices.shape)
    if offsets.ndim != 1 or offsets.dtype.kind not in "iu":
        raise InvalidInput("the offsets must be a vector of integers")
    sizes = np.diff(np.append(offsets.astype(np.int64), indices.size))
    if offsets[:1].tolist() != [0] or (sizes < 0).any():
        raise Undefined("not every kernel checks that the offsets ascend from 0")
    require_room((len(sizes), int(sizes.max())))
    steps = np.arange(sizes.max())
    return np.where(steps < sizes[:, None], offsets.astype(np.int64)[:, None] + steps, NOWHERE)
