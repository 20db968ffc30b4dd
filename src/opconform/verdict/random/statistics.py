"""Tests of draws against their law. Each bounds its own chance at any sample size; docs/random.md derives them."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy  # which imports its parts on first use

from opconform.dtypes import Array
from opconform.reference.random.laws import Draws

_RATE = 0.99e-9  # of false alarms in a check. The rest of 1e-9 is for a normal draw that leaves its range
_TAILS = 2.0 ** -np.arange(16, 5, -1)
_QUANTILES = np.concatenate([_TAILS, np.arange(1, 32) / 32, 1 - _TAILS[::-1]])
_HALF = len(_QUANTILES) // 2
_POINT = 2.0**-40  # the share that a draw from a continuous law stands for
# A score is +1 or -1 by the part of its distribution that a draw lies in. Each changes sign at these quantiles.
_SCORES = {"": (0.5,), " in their distance from the median": (0.25, 0.75)}


@dataclass(frozen=True, eq=False)
class Surprise:
    """The most surprising of a family of comparisons."""

    log_chance: float  # at most, that a right kernel gives any of them as surprising
    message: str
    is_slight: bool = False


class DrawSeries:
    """The draws of one step in several calls. Each array has a row for each call."""

    def __init__(self, calls: Sequence[Draws]) -> None:
        self.calls, self.shape = calls, calls[0].outcomes.shape
        self.slack = max(it.slack for it in calls) + _POINT
        self.known = self._stacked([it.known for it in calls]).astype(bool)
        self.outcomes = self._stacked([it.outcomes for it in calls])
        below, up_to = self._stacked([it.below for it in calls]), self._stacked([it.up_to for it in calls])
        self.below = np.where(self.known, below, 0.0)
        self.width = np.where(self.known, np.maximum(up_to - below, _POINT), 1.0)

    def _stacked(self, arrays: Sequence[Array | bool]) -> Array:
        return np.stack([np.broadcast_to(it, self.shape).ravel() for it in arrays])

    def under(self, quantile: float) -> Array:
        """How much of each draw's share lies under a quantile. Its mean is that quantile, within the slack."""
        return np.asarray(np.clip((quantile - self.below) / self.width, 0, 1) * self.known)

    @cached_property
    def scores(self) -> dict[str, tuple[Array, float]]:
        """In [-1, 1], each with a bound on its mean."""
        found = {}
        for name, edges in _SCORES.items():
            inside = self.under(edges[-1]) - sum(map(self.under, edges[:-1]))
            found[name] = self.known - 2 * inside, 2 * len(edges) * self.slack
        return found


def findings(steps: Mapping[str, DrawSeries]) -> Iterator[Surprise]:
    """One for each family. The steps are of one program and in its order, each under the words that name it."""
    pairs = [(f"{a} and {b}: ", steps[a], steps[b]) for a, b in itertools.combinations(steps, 2)]
    named = [(f"{name}: " if len(steps) > 1 else "", series) for name, series in steps.items()]
    # The plainest descriptions come first.
    for prefix, first, second in pairs:
        if first.shape == second.shape:
            yield _copies(first, second, slice(None), slice(None), f"{prefix}they drew the same")
    for prefix, series in named:
        yield _copies(series, series, slice(-1), slice(1, None), f"{prefix}a call drew the same as the one before")
        yield from _events(series, prefix)
        yield _distribution(series, prefix)
        yield _places(series, prefix)
        yield _correlation(series, series, prefix)
        if series.calls[0].is_continuous:
            yield _repeats(series, prefix)
    for prefix, first, second in pairs:
        yield _correlation(first, second, prefix)


def rejected(found: Sequence[Surprise], rate: float = _RATE) -> list[Surprise]:
    """Each family has an equal share of the rate."""
    return [it for it in found if it.log_chance <= math.log(rate / len(found))]


def _chernoff(share: Array | float, chance: Array | float, slack: Array | float, count: int) -> Array:
    """The logarithm of a bound on the chance that the mean of independent numbers in [0, 1] is so far off one way."""
    share = np.clip(share, 0, 1)
    nearest = np.clip(np.clip(share, np.subtract(chance, slack), np.add(chance, slack)), 0, 1)
    return np.asarray(
        -count * (scipy.special.rel_entr(share, nearest) + scipy.special.rel_entr(1 - share, 1 - nearest))
    )


def _azuma(sums: Array, terms: Array | int, drift: float) -> Array:
    """The same, for a sum of terms in [-1, 1] whose means, given the earlier ones, are within the drift."""
    return np.asarray(-(np.maximum(np.abs(sums) - drift * terms, 0) ** 2) / (2 * np.maximum(terms, 1)))


def _least(log_chances: Array) -> tuple[float, tuple[int, ...]]:
    """The bound for a family of comparisons that each look both ways, and the index of the one that gives it."""
    index = tuple(map(int, np.unravel_index(np.argmin(log_chances), log_chances.shape)))
    return float(log_chances[index]) + math.log(2 * log_chances.size), index


def _percent(share: float) -> str:
    return f"{100 * share:.4g}%"


def _copies(first: DrawSeries, second: DrawSeries, earlier: slice, later: slice, message: str) -> Surprise:
    """The later draws equal the earlier with the chance that they had, which is known however small a call is."""
    known = first.known[earlier] & second.known[later]
    same = ((first.outcomes[earlier] == second.outcomes[later]) | ~known).all(1)
    by_call = same * np.sum(np.log(np.minimum(second.width[later] + 2 * second.slack, 1)), 1, where=known)
    # Any one call, or all of them together.
    return Surprise(_least(np.append(by_call, by_call.sum() * same.all()))[0], message)


def _events(series: DrawSeries, prefix: str) -> Iterator[Surprise]:
    for alike in zip(*(it.events for it in series.calls), strict=True):
        happened = np.concatenate([it.happened for it in alike])
        count = max(happened.size, 1)
        share = float(happened.sum()) / count
        chance = sum(float(np.broadcast_to(it.chance, it.happened.shape).sum()) for it in alike) / count
        log_chance, _ = _least(_chernoff(share, chance, series.slack, count).reshape(1))
        yield Surprise(log_chance, f"{prefix}{_percent(share)} {alike[0].words}, where {_percent(chance)} are due")


def _distribution(series: DrawSeries, prefix: str) -> Surprise:
    """The shares under each quantile, and those around the median, which show a wrong spread sooner."""
    count = max(int(series.known.sum()), 1)
    under = np.array([series.under(it).sum() for it in _QUANTILES]) / count
    shares, due = (np.concatenate([it, it[:_HALF:-1] - it[:_HALF]]) for it in (under, _QUANTILES))
    slacks = np.repeat([series.slack, 2 * series.slack], [len(under), _HALF])
    log_chance, (at,) = _least(_chernoff(shares, due, slacks, count))
    part = f"{'lowest' if at < len(under) else 'middle'} {_percent(due[at])}"
    return Surprise(log_chance, f"{prefix}{_percent(shares[at])} of the draws lie in the {part} of the distribution")


def _places(series: DrawSeries, prefix: str) -> Surprise:
    """Each element by itself, over the calls."""
    by_score = [_azuma(score.sum(0), series.known.sum(0), drift) for score, drift in series.scores.values()]
    log_chance, (_, place) = _least(np.stack(by_score))
    index = list(map(int, np.unravel_index(place, series.shape)))
    return Surprise(log_chance, f"{prefix}the element at {index} keeps to one part of the distribution in most calls")


def _correlation(first: DrawSeries, second: DrawSeries, prefix: str) -> Surprise:
    """Between draws at every distance, in elements and in calls."""
    (calls, n), m = first.known.shape, second.known.shape[1]
    size = scipy.fft.next_fast_len(2 * calls - 1), scipy.fft.next_fast_len(n + m - 1, real=True)
    later, further = np.arange(0 if first is second else 1 - calls, calls)[:, None], np.arange(1 - n, m)
    terms = (calls - abs(later)) * (np.minimum(n, m - further) - np.maximum(0, -further))
    terms = np.where((later == 0) & (further <= 0), 0, terms) if first is second else terms
    sums, log_chances = [], []
    for (one, _), (other, drift) in zip(first.scores.values(), second.scores.values(), strict=True):
        spectrum = scipy.fft.rfft2(one, size)
        product = spectrum.conj() * (spectrum if first is second else scipy.fft.rfft2(other, size))
        sums.append(scipy.fft.irfft2(product, size)[later, further] * (terms > 0))
        log_chances.append(_azuma(sums[-1], terms, drift))
    log_chance, (score, row, column) = _least(np.stack(log_chances))
    apart = {"call": abs(later[row, 0]), "element": abs(further[column])}
    distance = " and ".join(f"{count:,} {noun}{'s' * int(count > 1)}" for noun, count in apart.items() if count)
    strength = sums[score][row, column] / max(terms[row, column], 1)
    which = f"that are {distance} apart" if distance else "at the same place"
    return Surprise(log_chance, f"{prefix}draws {which} are correlated{list(_SCORES)[score]} ({strength:+.2f})")


def _repeats(series: DrawSeries, prefix: str) -> Surprise:
    """No value has a chance above twice the slack, so draw i repeats an earlier one with at most i times that."""
    count, distinct = series.outcomes.size, np.unique(series.outcomes).size
    most = float(np.minimum(np.arange(count) * 2 * series.slack, 1).mean())
    log_chance = float(_chernoff(1 - distinct / count, 0.0, most, count))
    message = f"{prefix}{count:,} draws have only {distinct:,} distinct values, too few for the dtype"
    return Surprise(log_chance, message, is_slight=True)
