"""The bias of an op that kernels run one sample at a time."""

from __future__ import annotations

import numpy as np

from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import Value, differentiated_as, magnitude, with_error
from opconform.reference.primitives.reducing import total
from opconform.reference.primitives.shaping import broadcast_to, per_channel


def sample_by_sample(bias: Value, like: Value) -> Value:
    """As `per_channel`. Each sample's share of its gradient may be stored in 16 bits before the shares are added."""
    shaped, precision = per_channel(bias, like), current().precision
    if not shaped.tracked or precision.unit <= precision.accumulator_unit or like.shape[0] < 2:
        return shaped
    spatial = tuple(range(2, like.ndim))

    def pullback(g: Value) -> Value:
        summed, shares = total(g, (0, *spatial)), magnitude(g.v.sum(spatial, keepdims=True))
        # Their roundings are independent, so the squares add.
        return with_error(summed, summed.e + precision.unit * np.linalg.norm(shares, axis=0, keepdims=True))

    return differentiated_as(broadcast_to(shaped, like.shape), (shaped, pullback))
