"""Signs in where the wrong elements lie."""

from __future__ import annotations

import math

import numpy as np

from opconform.dtypes import Array
from opconform.results.signs import FITS, Sign
from opconform.verdict.signs.failure import Failure, Signs, weighed

_VECTORS = (8, 16)  # elements
_LEAST_BLOCK = 32
_UNLIKELY = 12.0  # bits, against wrong elements that fall anywhere


def read(failure: Failure) -> Signs:
    results = [it for _, it in failure.wrong]
    if not results or not all(it.bad.ndim for it in results):
        return
    in_rows = [(np.nonzero(it.bad)[-1], it.bad.shape[-1]) for it in results]
    flat = [(np.flatnonzero(it.bad), it.bad.size) for it in results]
    past, tail = [], []
    for found in (in_rows, flat):
        first = min(int(at.min()) for at, _ in found)
        block = 1 << first.bit_length() >> 1
        sharp = 8 * (first - block) <= block  # the failures begin where the block ends
        dense = any(8 * np.unique(at).size > size - block for at, size in found)
        odds = sum(at.size * math.log2(size / (size - block)) for at, size in found)
        past.append(weighed(block >= _LEAST_BLOCK, sharp and dense and odds >= _UNLIKELY, str(block)))
        for vector in _VECTORS:
            fits = all(at.min() >= size - size % vector for at, size in found)
            odds = sum(at.size * math.log2(size / (size % vector)) for at, size in found) if fits else 0
            tail.append(weighed(fits, odds >= _UNLIKELY and _spreads(found)))
    yield Sign.PAST_INDEX, _strongest(past)
    yield Sign.TAIL, _strongest(tail)
    columns = {int(column) for at, _ in in_rows for column in np.unique(at)}
    odds = sum(at.size * math.log2(size) for at, size in in_rows) - math.log2(in_rows[0][1])
    yield (
        Sign.ONE_INDEX,
        weighed(len(columns) == 1, odds >= _UNLIKELY and min(columns) >= _VECTORS[0], str(min(columns))),
    )


def _spreads(found: list[tuple[Array, int]]) -> bool:
    return any(at.min() < at.max() for at, _ in found)


def _strongest(details: list[str | None]) -> str | None:
    return max((it for it in details if it is not None), key=lambda it: it != FITS, default=None)
