"""The sampled rule: how an error passes from one step of a graph to the next.

A worst-case bound is wholly open after a few matrix products, since it takes every rounding to err the same way. So
each tensor also carries copies that are really moved by the bounds of the steps before it, and what a step inherits
is measured on those.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from opconform.arithmetic import STANDARD, Arithmetic
from opconform.dtypes import Array, float_format, is_exact, narrow, widen
from opconform.reference.bounds.setting import precision_of
from opconform.reference.bounds.value import OPEN, magnitude
from opconform.reference.evaluate import Bounded

_RANDOM = 8  # copies move with random signs. One more moves up everywhere, and the last away from zero
COPIES = _RANDOM + 2
_RMS_FACTOR = 2


@dataclass(frozen=True, eq=False)
class Sampled:
    bounded: Bounded
    shifts: Array | None = None  # of each copy from the value, along a new first axis; none if no copy moves
    masked: Array | None = None  # where a mask has put it so near the lowest number that it may be -inf

    @property
    def dtype(self) -> str:
        return self.bounded.dtype

    @property
    def value(self) -> Array:
        return self.bounded.value

    def copy(self, which: int | None) -> Bounded:
        """One of the copies, or with None the value itself, as if it were exact."""
        moved = self.value if which is None or self.shifts is None else self.value + self.shifts[which]
        return Bounded(self.dtype, np.asarray(moved), np.zeros(self.value.shape))

    def widened(self, more: Array, seed: int | None) -> Sampled:
        """With another error, which is independent of those that it has. Without a seed, no copy is kept."""
        if not more.any():
            return self
        bounded = Bounded(self.dtype, self.value, np.asarray(self.bounded.error + more))
        if is_exact(self.dtype) or seed is None:
            return Sampled(bounded)
        shifts = _directions(self.value, seed) * np.where(np.isfinite(more), more, 0.0)
        return Sampled(bounded, shifts if self.shifts is None else self.shifts + shifts)


def exact(array: Array, dtype: str) -> Sampled:
    return Sampled(Bounded(dtype, widen(array), np.zeros(array.shape)))


def sampled(
    worst: Bounded, own: Bounded, copies: Sequence[Bounded], seed: int | None, arithmetic: Arithmetic = STANDARD
) -> Sampled:
    """A step's result, from what it gives on inputs with their bounds, on exact inputs, and on each copy."""
    if is_exact(worst.dtype):
        return Sampled(worst)
    # Between the two sides of a kink lies all that the allowance must cover, with no factor on top.
    kink = 0.0 if worst.spread is None else worst.spread / precision_of(worst.dtype).safety
    bound = _stored(worst, worst.error, arithmetic) + kink
    if seed is None:
        return Sampled(Bounded(worst.dtype, worst.value, np.asarray(bound)))
    local = np.minimum(bound, np.fmin(bound, _stored(worst, own.error, arithmetic) + kink))
    shifts, inherited = None, bound
    if copies:
        shifts = np.stack([copy.value - own.value for copy in copies])
        shifts = np.where(np.isfinite(shifts), shifts, _directions(worst.value, seed + 1) * magnitude(bound))
        inherited = np.maximum(_RMS_FACTOR * _rms(np.abs(shifts[:_RANDOM])), np.abs(shifts[_RANDOM:]).max(0))
    moved = Sampled(Bounded(worst.dtype, worst.value, inherited), shifts).widened(np.asarray(local), seed)
    return Sampled(Bounded(worst.dtype, worst.value, np.asarray(np.minimum(bound, moved.bounded.error))), moved.shifts)


def _stored(result: Bounded, error: Array, arithmetic: Arithmetic) -> Array:
    """The bound of a result that may be rounded to its dtype, or kept wider. So past the dtype's range it is open."""
    value, held_in = result.value, precision_of(result.dtype, arithmetic=arithmetic).held_in
    forms = [float_format(result.dtype), *([held_in.form] if held_in else [])]
    rounds = (result.error > 0) | ((widen(narrow(value, result.dtype)) != value) & np.isfinite(value))
    for it in forms:
        error = np.maximum(error, np.where(rounds & np.isfinite(value), it.ulp(value) / 2, 0.0))
    overflows = magnitude(value) + precision_of(result.dtype).safety * np.where(rounds, error, 0.0) > min(
        it.largest for it in forms
    )
    return np.where(overflows, OPEN, error)


def _rms(sizes: Array) -> Array:
    """Along the first axis, without overflow or underflow in the squares."""
    return np.asarray(np.hypot.reduce(sizes, axis=0) / np.sqrt(len(sizes)))


def _directions(value: Array, seed: int) -> Array:
    draws = np.random.RandomState(seed).randint(0, 4, (_RANDOM, *value.shape))
    turns = np.array([1, -1, 1j, -1j] if value.dtype.kind == "c" else [1.0, -1.0, 1.0, -1.0])
    outwards = np.where(value.real < 0, -1.0, 1.0)
    return np.concatenate([turns[draws], np.ones((1, *value.shape)), outwards[None]])
