"""Few combinations that still hold every pair of values."""

from __future__ import annotations

import itertools
from collections.abc import Sequence


def pairwise(counts: Sequence[int]) -> list[tuple[int, ...]]:
    """Rows of indices, one index for each factor. Greedy, and the same every time: case names come from it."""
    if len(counts) < 3:
        return list(itertools.product(*map(range, counts)))
    factors = range(len(counts))
    missing = {
        ((a, i), (b, j))
        for a, b in itertools.combinations(factors, 2)
        for i in range(counts[a])
        for j in range(counts[b])
    }
    rows = []
    while missing:
        row = dict(min(missing))
        for factor in factors:
            if factor not in row:
                gains = [
                    sum(tuple(sorted([(factor, index), chosen])) in missing for chosen in row.items())
                    for index in range(counts[factor])
                ]
                row[factor] = gains.index(max(gains))
        missing -= set(itertools.combinations(sorted(row.items()), 2))
        rows.append(tuple(row[factor] for factor in factors))
    return rows
