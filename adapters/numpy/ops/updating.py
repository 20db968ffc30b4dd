"""A tensor with some or all of its elements replaced."""

from __future__ import annotations

from typing import Any

import numpy as np

from opconform.worker import Binding


def copy_from(x: Any, source: Any) -> Any:
    result = np.array(x)
    np.copyto(result, source)
    return result


def fill(x: Any, value: Any) -> Any:
    result = np.array(x)
    result.fill(value)
    return result


def masked_scatter(x: Any, mask: Any, source: Any) -> Any:
    """numpy repeats a source that is too short."""
    result, chosen = np.array(x), np.broadcast_to(mask, x.shape)
    if np.count_nonzero(chosen) > source.size:
        raise NotImplementedError("numpy.place takes a source of any length")
    np.place(result, chosen, source)
    return result


OPS: dict[str, Binding] = {"copy_from": copy_from, "fill": fill, "masked_scatter": masked_scatter}
