"""The stretches of input on which a target fails."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from opconform.dtypes import Array
from opconform.verdict.evidence import number

_MOST = 4  # for each way of failing; the closest are joined


@dataclass(frozen=True)
class FailingRange:
    first: str
    last: str
    failing: int
    inputs: int  # that were tried in it
    gives: str  # `NaN` or `infinity`; empty for finite errors
    ulp: float
    bins: tuple[int, int]  # of the plot

    @property
    def span(self) -> str:
        return f"x = {self.first}" if self.first == self.last else f"{self.first} ≤ x ≤ {self.last}"


def failing_ranges(x: Array, got: Array, ulps: Array, failing: Array, bins: Array, dtype: str) -> list[FailingRange]:
    """`x` ascends. Errors near the allowance come and go, so failures in neighbouring bins are one range."""
    found = []
    for gives, chosen in (("NaN", np.isnan(got)), ("infinity", np.isinf(got)), ("", np.isfinite(got))):
        at = np.flatnonzero(failing & chosen)
        gaps = np.where(np.diff(at) > 1, np.diff(bins[at]), 0)
        cuts = sorted(cut + 1 for cut in np.argsort(-gaps, kind="stable")[: _MOST - 1] if gaps[cut] > 1)
        for part in np.split(at, cuts) if at.size else ():
            first, last = int(part[0]), int(part[-1])
            low, high = number(x[first], dtype), number(x[last], dtype)
            measures = len(part), last - first + 1, gives, float(ulps[part].max())
            found.append(FailingRange(low, high, *measures, (int(bins[first]), int(bins[last]))))
    return sorted(found, key=lambda it: it.bins)
