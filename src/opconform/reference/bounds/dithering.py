"""A dithered run: one in which every primitive really errs, by about its own bound and with a random sign.

A bound adds up the errors of all the steps. Such a run shows what is left of them when they are free to cancel.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from opconform.dtypes import Array, FloatFormat

_KEYS = 1 << 16  # as many as there are 16-bit numbers
_CENTRED = np.random.RandomState(0).random_sample(_KEYS) * 2 - 1
_MOVES = _CENTRED + np.copysign(0.5, _CENTRED)  # in bounds. Were they all of one size, two would often cancel exactly
_ODD = 0x9E3779B1  # its multiples lie far apart


@dataclass
class Dither:
    form: FloatFormat
    turn: int  # counts the primitives, from a start that tells runs apart

    def spent(self, v: Array, e: Array) -> tuple[Array, Array]:
        """v moved by e, and the bound that is left: none, unless it is open or has overflowed.

        Numbers that round to the same one move the same way, as their true roundings may. So the errors of equal
        terms do not cancel, and nor do those of small terms that a large one absorbs.
        """
        if v.dtype.kind != "f":
            return v, e
        self.turn += 1
        bits = np.asarray(np.abs(v) + self.form.smallest_normal, np.float64).view(np.int64)
        nearest = ((bits >> (52 - self.form.precision)) + 1) >> 1
        moves = _MOVES[(nearest * (2 * self.turn + 1) + self.turn * _ODD) & (_KEYS - 1)]
        known = np.isfinite(e)
        return np.asarray(v + np.where(known, moves * np.copysign(e, v), 0.0)), np.where(known, 0.0, e)
