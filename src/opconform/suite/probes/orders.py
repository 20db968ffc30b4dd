"""Probes of values, for ops that sort or search."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from opconform.dtypes import REALS, Array, integer_range, is_exact
from opconform.suite import draws
from opconform.suite.check import Sample
from opconform.suite.probes.probe import probe
from opconform.suite.probes.scene import Scene

_NEIGHBOURS = 48  # on each side of zero; few enough for int8 and for bfloat16's significand


def _sorts(scene: Scene) -> bool:
    return scene.op.family == "sorting" and bool(scene.probed)


def _sample(scene: Scene, make: Callable[[str], Array]) -> Sample:
    """A sequence that is searched gets such values too, and half of those that are looked for are taken from it."""
    values = {name: make(name) for name in scene.probed}
    for name in [name for name in scene.names if scene.hint(name).holds == "sorted"]:
        sequence = np.sort(make(name), -1)
        for sought in scene.probed if sequence.size else ():
            hits, pick = draws.unit(scene.seed(sought, "hit"), (2, *scene.shape(sought)))
            at = (pick * sequence.shape[-1]).astype(np.intp)
            present = sequence[at] if sequence.ndim == 1 else np.take_along_axis(sequence, at, -1)
            values[sought] = np.where(hits < 0.5, present, values[sought])
        values[name] = sequence
    return scene.sample(values)


def _drawn_from(scene: Scene, choices: Sequence[Any] | Array, name: str) -> Array:
    picks = draws.unit(scene.seed(name, "pick"), scene.shape(name)) * len(choices)
    return np.asarray(np.array(choices, object if is_exact(scene.dtype) else None)[picks.astype(np.intp)])


def _anywhere(scene: Scene, name: str) -> Array:
    if is_exact(scene.dtype):
        return draws.integers(scene.seed(name), scene.shape(name), *integer_range(scene.dtype))
    return scene.signed_magnitudes(name, 2 - scene.top_exponent, scene.top_exponent - 1)


@probe(_sorts, REALS, order=0)
def keys(scene: Scene) -> Iterator[Sample]:
    """Values from the dtype's whole range; ones that differ in the last places; and its limits, each many times."""
    yield _sample(scene, partial(_anywhere, scene))
    steps = range(_NEIGHBOURS)
    close: list[float]
    if is_exact(scene.dtype):
        low, high = integer_range(scene.dtype)
        close = [number for step in steps for number in (low // 8 + step, high // 8 + step)]
        limits: list[float] = [low, low + 1, 0, 1, high // 2, high // 2 + 1, high - 1, high]
    else:
        close = [sign * (1 + 2 * step * scene.format.unit_roundoff) for step in steps for sign in (1, -1)]
        limits = [sign * size for size in (scene.format.smallest_normal, scene.format.largest) for sign in (1, -1)]
        limits += [-math.inf, 0.0, math.inf]
    for choices in (close, limits):
        yield _sample(scene, partial(_drawn_from, scene, choices))


@probe(_sorts, ("float32", "float64", "int32"), order=0)
def presorted(scene: Scene) -> Iterator[Sample]:
    """Rows that ascend, descend, rise and fall, are in order but for the last element, or are constant."""

    def arrange(rows: Array) -> None:
        up = np.arange(rows.shape[1])
        orders = [up, up[::-1], np.minimum(up, up[::-1]), np.roll(up, -1), np.roll(up[::-1], -1), 0 * up, up // 3]
        rows[:] = np.resize(orders, rows.shape) - rows.shape[1] // 2

    yield _sample(scene, partial(scene.by_rows, change=arrange))


@probe(_sorts, order=0)
def signed_zeros(scene: Scene) -> Iterator[Sample]:
    """-0 and +0 among a few other values."""
    yield scene.each(partial(_drawn_from, scene, [-1.0, *[-0.0, 0.0] * 8, 1.0]))


@probe(_sorts, order=0)
def many_nans(scene: Scene) -> Iterator[Sample]:
    """NaN in a tenth of all places, on which a sort that only compares loses the order of the others."""

    def scattered(name: str) -> Array:
        return np.where(draws.unit(scene.seed(name, "nan"), scene.shape(name)) < 0.1, math.nan, scene.ordinary(name))

    yield scene.each(scattered)
