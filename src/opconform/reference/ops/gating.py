"""Activations that let x through above a threshold."""

from __future__ import annotations

import numpy as np

from opconform.dtypes import FLOATS
from opconform.reference.bounds.jumps import straddles
from opconform.reference.bounds.setting import convention, current
from opconform.reference.bounds.value import Value, left_open, without_derivative
from opconform.reference.op import op
from opconform.reference.primitives.branching import has_nan, where
from opconform.reference.primitives.converting import literal


@op(FLOATS, elementwise=True)
def thresholded_relu(x: Value, *, alpha: float = 1.0) -> Value:
    """x if x > alpha else 0. Whether NaN stays or becomes 0 is a convention."""
    keeps_nan = has_nan(x) and convention("NaN in a shrink", "propagates", "becomes 0") == "propagates"
    kept = where((x.v > alpha) | (np.isnan(x.v) & keeps_nan), x, 0)
    # Frameworks may or may not round alpha to the dtype before they compare.
    rounded_alpha = literal(alpha, current().dtype).v
    in_doubt = straddles(x, np.abs(x.v - alpha)) | ((x.v > alpha) != (x.v > rounded_alpha))
    return left_open(without_derivative(kept, x.v == alpha), in_doubt)
