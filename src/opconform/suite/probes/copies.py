"""Probes of values, for ops that only move elements."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from opconform.dtypes import ALL, COMPLEX, Array, integer_range, is_exact
from opconform.suite import draws
from opconform.suite.check import Sample
from opconform.suite.probes.probe import probe
from opconform.suite.probes.scene import Scene


def _copies(scene: Scene) -> bool:
    return scene.op.copies and bool(scene.probed)


@probe(_copies, ALL, order=0)
def every_bit(scene: Scene) -> Iterator[Sample]:
    """Random values over the dtype's whole range; then with NaN, infinities, both zeros and its limits among them."""
    yield scene.each(partial(_anywhere, scene))
    if scene.dtype not in COMPLEX:  # whose results are open where a part is not finite
        again = scene.again("special")
        yield again.each(lambda name: _scattered(again, name, _anywhere(again, name), _special(scene)))


@probe(_copies, order=0)
def subnormals(scene: Scene) -> Iterator[Sample]:
    """Subnormal numbers, which a copy must keep, although arithmetic may flush them."""
    lowest = _binade(scene.format.smallest_subnormal)
    yield scene.each(lambda name: scene.signed_magnitudes(name, lowest, _binade(scene.format.smallest_normal)))


def _binade(number: float) -> int:
    return math.frexp(number)[1] - 1


def _anywhere(scene: Scene, name: str) -> Array:
    if is_exact(scene.dtype):
        return draws.integers(scene.seed(name), scene.shape(name), *integer_range(scene.dtype))
    binades = _binade(scene.format.smallest_normal), _binade(scene.format.largest)
    real = scene.signed_magnitudes(name, *binades)
    return real + 1j * scene.again("imaginary").signed_magnitudes(name, *binades) if scene.dtype in COMPLEX else real


def _special(scene: Scene) -> list[float]:
    if is_exact(scene.dtype):
        low, high = integer_range(scene.dtype)
        return [low, high, 0, 1, max(low, -1)]
    largest = scene.format.largest
    return [math.nan, math.nan, math.inf, -math.inf, 0.0, -0.0, -0.0, largest, -largest]


def _scattered(scene: Scene, name: str, values: Array, special: Sequence[float]) -> Array:
    """In half of all places, so that every slice, edge and diagonal meets some."""
    picks = (draws.unit(scene.seed(name, "pick"), values.shape) * 2 * len(special)).astype(np.intp)
    return np.where(picks < len(special), np.array(special, values.dtype)[picks % len(special)], values)
