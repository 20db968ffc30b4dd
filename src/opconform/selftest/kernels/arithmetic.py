"""How a kernel rounds and adds up."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from opconform.dtypes import HALVES, Array, dtype_of, float_format, is_exact
from opconform.reference.primitives.reducing import BLOCK

_LANES = 16


def running(terms: Array) -> Array:
    """One term after another, along the last axis."""
    return np.cumsum(_padded(terms, max(terms.shape[-1], 1)), -1, terms.dtype)[..., -1]


def sequential(terms: Array) -> Array:
    """A running sum of each block, and one of the blocks."""
    if terms.shape[-1] <= BLOCK:
        return running(terms)
    blocks = -(-terms.shape[-1] // BLOCK)
    return running(running(_padded(terms, blocks * BLOCK).reshape(*terms.shape[:-1], blocks, BLOCK)))


def pairwise(terms: Array) -> Array:
    """Neighbours first, then their sums, and so on."""
    terms = _padded(terms, 1 << max(terms.shape[-1] - 1, 0).bit_length())
    while terms.shape[-1] > 1:
        terms = terms[..., ::2] + terms[..., 1::2]
    return terms[..., 0]


def blocked(terms: Array) -> Array:
    """A running sum in each lane of a vector, and then across the lanes."""
    steps = terms.shape[-1] // _LANES + 1
    vectors = _padded(terms, steps * _LANES).reshape(*terms.shape[:-1], steps, _LANES)
    return pairwise(sequential(vectors.swapaxes(-1, -2)))


def _padded(terms: Array, length: int) -> Array:
    return np.concatenate([terms, np.zeros((*terms.shape[:-1], length - terms.shape[-1]), terms.dtype)], -1)


@dataclass(frozen=True, eq=False)
class KernelArithmetic:
    add_up: Callable[[Array], Array] = sequential
    computes_in: Mapping[str, str] = field(default_factory=dict)  # by the dtype of the inputs, where it is another
    accumulates_in: Mapping[str, str] = field(default_factory=lambda: dict.fromkeys(HALVES, "float32"))
    flushes: bool = False
    other_conventions: bool = False  # the second choice, wherever the op leaves one
    library: Mapping[Any, Callable[..., Array]] = field(default_factory=dict)  # primitives that it replaces

    def stored(self, array: Array) -> Array:
        dtype = dtype_of(array)
        if not self.flushes or is_exact(dtype):
            return array
        return np.where(np.abs(array) < float_format(dtype).smallest_normal, array * array.dtype.type(0), array)


Arithmetic = KernelArithmetic  # its name in the first release
