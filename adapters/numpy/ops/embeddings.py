"""Distances between rows, with SciPy."""

from __future__ import annotations

from importlib.util import find_spec
from typing import Any

from opconform.worker import Binding


def distances(name: str, p: float, *matrices: Any) -> Any:
    from scipy.spatial import distance

    if matrices[0].dtype != "float64" or any(it.ndim > 2 for it in matrices):
        raise NotImplementedError("scipy.spatial.distance computes in float64, and takes no batches")
    return getattr(distance, name)(*matrices, "minkowski", p=p)


OPS: dict[str, Binding] = {}

if find_spec("scipy"):
    OPS = {"cdist": lambda x, y, p: distances("cdist", p, x, y), "pdist": lambda x, p: distances("pdist", p, x)}
