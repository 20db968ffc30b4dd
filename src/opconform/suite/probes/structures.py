"""Inputs whose elements are not independent: what the hint `holds` can ask for."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, TypeAlias

import numpy as np

from opconform.dtypes import Array
from opconform.suite import draws

Structure: TypeAlias = Literal["probabilities", "log-probabilities", "sorted"]


def _probabilities(seed: int, ordinary: Array) -> Array:
    # An even grid makes the sum exact, and so the same in any order.
    weights = np.rint(draws.log_spaced(seed, ordinary.shape, -6, 0) * 2.0**20)
    return np.asarray(weights / weights.sum(-1, keepdims=True))


def _log_probabilities(seed: int, ordinary: Array) -> Array:
    return np.asarray(np.rint(np.log(_probabilities(seed, ordinary)) * 2.0**24) / 2.0**24)


# Each takes a seed and ordinary values of the right shape.
STRUCTURES: dict[Structure, Callable[[int, Array], Array]] = {
    "probabilities": _probabilities,
    "log-probabilities": _log_probabilities,
    "sorted": lambda seed, ordinary: np.sort(ordinary, -1),
}
