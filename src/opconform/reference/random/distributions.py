"""The laws of the random ops. docs/random.md has what each allows for rounding."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
import scipy  # which imports `special` on first use

from opconform.dtypes import Array
from opconform.reference.bounds.setting import SAFETY, current, precision_of
from opconform.reference.bounds.value import OPEN, Value, constant, left_open, rounded, typed
from opconform.reference.random.laws import Draws, Event, refuse_where

_FARTHEST = 10  # deviations. A normal draw is beyond them with a chance of 2e-23


def _step() -> float:
    """How finely a kernel must resolve a chance, or a value of size 1."""
    return SAFETY * current().precision.unit


def _largest(slacks: Array, known: Array) -> float:
    return float(np.max(slacks, initial=0.0, where=known))


@dataclass(frozen=True)
class Uniform:
    shape: tuple[int, ...]
    low: float
    high: float

    def unseen(self) -> Value:
        return Value(np.full(self.shape, self.low / 2 + self.high / 2), OPEN)

    def read(self, seen: Array) -> Draws:
        low, high = self.low, self.high
        is_unit = (low, high) == (0, 1)  # so no arithmetic follows the draw
        moved = 0.0 if is_unit else _step() * max(abs(low), abs(high), high - low) + current().precision.underflow
        refuse_where(~((seen >= low - moved) & (seen <= high + moved)), seen, f"outside [{low:g}, {high:g})")
        share = np.clip((seen - low) / (high - low), 0, 1)
        blemish = "it gave 1, which [0, 1) leaves out" if is_unit and (seen == 1).any() else ""
        return Draws(seen, share, share, _step() + moved / (high - low), blemish=blemish, is_continuous=True)

    def given(self, seen: Array) -> Value:
        return rounded(seen, 0.0, 1)  # later steps may take it unrounded


@dataclass(frozen=True)
class Normal:
    shape: tuple[int, ...]
    mean: float
    std: float

    def unseen(self) -> Value:
        return Value(np.full(self.shape, float(self.mean)), OPEN)

    def read(self, seen: Array) -> Draws:
        z = (seen - self.mean) / self.std
        moved = (_step() * abs(self.mean) + current().precision.underflow) / self.std
        refuse_where(~(np.abs(z) <= _FARTHEST + moved), seen, f"not within {_FARTHEST} deviations of the mean")
        # A draw may move by `moved` + 2 |z| steps. The density is at most 0.4, and times |z| at most 0.25.
        share = scipy.special.ndtr(z)
        return Draws(seen, share, share, 1.5 * _step() + 0.4 * moved, is_continuous=True)

    def given(self, seen: Array) -> Value:
        return rounded(seen, 0.0, 1)


def _coins(ones: Array, chance: Array, slack: float, known: Array, words: str) -> Draws:
    event = Event(f"of the elements are {words}", ones[known], chance[known])
    return Draws(ones, np.where(ones, 1 - chance, 0.0), np.where(ones, 1.0, 1 - chance), slack, known, [event])


@dataclass(frozen=True)
class Bernoulli:
    p: Value

    def unseen(self) -> Value:
        return Value(np.ones(self.p.shape), OPEN)

    def read(self, seen: Array) -> Draws:
        p, known = self.p, np.isfinite(self.p.e)
        refuse_where((seen != 0) & (seen != 1), seen, "which is neither 0 nor 1")
        refuse_where((p.e == 0) & (p.v == 1 - seen), seen, "whose chance is 0")
        return _coins(seen == 1, np.clip(p.v, 0, 1), _step() + SAFETY * _largest(p.e, known), known, "1")

    def given(self, seen: Array) -> Value:
        return Value(seen)


@dataclass(frozen=True)
class Multinomial:
    logits: Value
    samples: int

    def unseen(self) -> Value:
        return typed(Value(np.zeros((self.logits.shape[0], self.samples), object), OPEN), "int64")

    def read(self, seen: Array) -> Draws:
        logits, classes = self.logits, self.logits.shape[1]
        refuse_where(~np.isin(seen, np.arange(classes)), seen, f"which is none of the {classes} classes")
        drawn = seen.astype(np.int64)
        hidden = (logits.v == -np.inf) & np.isfinite(logits.e)
        refuse_where(np.take_along_axis(hidden, drawn, 1), seen, "whose logit is -inf")
        chances = scipy.special.softmax(logits.v, 1)
        up_to = np.cumsum(chances, 1)
        # If each weight is off by a factor, no sum of chances moves by more than the mean excess of those factors.
        errors = np.where(hidden, 0.0, SAFETY * logits.e + current().precision.unit * np.abs(logits.v))
        excess = np.sum(np.where(chances > 0, chances * np.expm1(errors), 0 * errors), 1)
        known = np.isfinite(excess)
        slack = _step() + _largest(excess, known) + classes * current().precision.accumulator_unit
        ends = (np.take_along_axis(it, drawn, 1) for it in (up_to - chances, up_to))
        return Draws(drawn, next(ends), next(ends), slack, known[:, None])

    def given(self, seen: Array) -> Value:
        return typed(Value(seen.astype(np.int64).astype(object)), "int64")


@dataclass(frozen=True)
class Permutation:
    n: int

    def unseen(self) -> Value:
        return Value(np.arange(self.n).astype(object), OPEN)

    def read(self, seen: Array) -> Draws:
        """Every order is as likely as any other just if the ranks are independent, and each uniform."""
        places = np.arange(self.n)
        refuse_where(~np.isin(seen, places), seen, f"outside [0, {self.n})")
        order = seen.astype(np.int64)
        refuse_where(np.bincount(order)[order] > 1, seen, "and elsewhere too")
        ranks = _smaller_before(order)
        deranged = sum((-1) ** k / math.factorial(k) for k in range(min(self.n, 20) + 1))
        stays = Event("of the calls leave an element in its place", np.array([(order == places).any()]), 1 - deranged)
        slack = SAFETY * precision_of("float32").unit  # a kernel may sort float32 keys, of which some tie
        return Draws(ranks, ranks / (places + 1), (ranks + 1) / (places + 1), slack, events=[stays])

    def given(self, seen: Array) -> Value:
        return Value(seen.astype(np.int64).astype(object))


def _smaller_before(order: Array) -> Array:
    """For each element of a permutation, how many earlier ones are smaller: counted by the first bit that differs."""
    counts = np.zeros(order.size, np.int64)
    for bit in range(order.size.bit_length()):
        prefixes = order >> (bit + 1)
        grouped = np.argsort(prefixes, kind="stable")
        ones = (order[grouped] >> bit) & 1
        counts[grouped] += ones * (np.cumsum(1 - ones) - (prefixes[grouped] << bit))
    return counts


@dataclass(frozen=True)
class Dropout:
    x: Value
    p: float
    with_mask: bool

    def unseen(self) -> Value | tuple[Value, ...]:
        return self._results(Value(np.ones(self.x.shape), OPEN if self.p else 0.0))

    def read(self, seen: Array) -> Draws:
        return _coins(seen != 0, np.full(seen.shape, 1 - self.p), _step(), self._shows(), "kept")

    def given(self, seen: Array) -> Value | tuple[Value, ...]:
        in_doubt = (seen == 0) & ~self._shows()
        return self._results(Value(np.where(in_doubt, 0.5, seen != 0), np.where(in_doubt, 0.5 / SAFETY, 0.0)))

    def _shows(self) -> Array:
        """Where the mask can be read from the result: x is clearly not zero, or the mask itself is returned."""
        size, precision = np.abs(self.x.v), current().precision
        is_clear = (size - precision.safety * self.x.e >= precision.smallest_normal) & ~self._may_give_nan()
        return np.asarray(is_clear | self.with_mask)

    def _may_give_nan(self) -> Array:
        """A kernel may multiply by the mask, before it scales or after."""
        return np.asarray(~(np.abs(self.x.v) <= current().precision.largest / 2 * (1 - self.p)))

    def _results(self, kept: Value) -> Value | tuple[Value, ...]:
        y = left_open(self.x * kept / (1 - constant(self.p)), self._may_give_nan()) if self.p else self.x
        return (y, Value(kept.v > 0, kept.e)) if self.with_mask else y
