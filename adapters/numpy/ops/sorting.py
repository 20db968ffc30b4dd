"""Sorting, selecting and searching."""

from __future__ import annotations

from typing import Any

import numpy as np

from opconform.worker import Binding


def unique(x: Any, counts: bool) -> Any:
    values, inverse, tally = np.unique(x, return_inverse=True, return_counts=True)
    return (values, inverse.reshape(x.shape), tally)[: 3 if counts else 2]  # the inverse is flat before NumPy 2


def searchsorted(sequence: Any, values: Any, side: Any) -> Any:
    if sequence.ndim > 1:
        raise NotImplementedError("numpy searches only one sequence at a time")
    return np.searchsorted(sequence, values, side)


OPS: dict[str, Binding] = {
    "sort": lambda x, axis: np.sort(x, axis),
    "argsort": lambda x, axis, stable: np.argsort(x, axis, kind="stable" if stable else None),
    "unique": unique,
    "searchsorted": searchsorted,
}
