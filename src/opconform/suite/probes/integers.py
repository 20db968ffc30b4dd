"""Probes of integer values."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from opconform.dtypes import INTEGERS, Array, integer_range
from opconform.suite import draws
from opconform.suite.check import Sample
from opconform.suite.probes.elements import crossed
from opconform.suite.probes.probe import elementwise, probe
from opconform.suite.probes.scene import Scene

_WIDE_INTEGERS = ("int32", "int64", "uint32", "uint64")


def _fitting(scene: Scene, values: list[int]) -> list[int]:
    low, high = integer_range(scene.dtype)
    return [value for value in dict.fromkeys(values) if low <= value <= high]


@probe(lambda scene: bool(scene.probed), _WIDE_INTEGERS)
def large_integers(scene: Scene) -> Iterator[Sample]:
    """Odd values past 2**24, 2**31 and 2**53, which a detour through a float or a narrower integer changes."""
    odd = _fitting(scene, [2**24 + 1, 123456789, 2**31 + 3, 2**40 + 1, 2**53 + 1, 2**60 + 5])
    if scene.op.elementwise:
        yield from crossed(
            scene, lambda name: _fitting(scene, [*odd, *(-v for v in odd), *(v - 1 for v in odd), 1, 7, -3])
        )
        return

    def plant(rows: Array) -> None:
        # Neighbours that a float cannot tell apart, in an order that neither rule for ties gets right.
        for row, value in zip(rows, odd * len(rows), strict=False):
            row[[0, len(row) // 2, -1]] = [value - 1, value, value - 1]

    def plant_lowest(rows: Array) -> None:
        for row, value in zip(rows, odd * len(rows), strict=False):
            row[:], row[len(row) // 2] = value + 1, value

    def plant_among_ones(rows: Array) -> None:
        rows[:] = 1
        rows[:, -1] = (odd * len(rows))[: len(rows)]

    for change in (plant, plant_lowest, plant_among_ones):
        yield scene.sample({scene.probed[0]: scene.by_rows(scene.probed[0], change)})


@probe(elementwise, INTEGERS)
def full_range(scene: Scene) -> Iterator[Sample]:
    """Random integers of every size that the dtype holds, but for the lowest."""
    low, high = integer_range(scene.dtype)

    def drawn(name: str) -> Array:
        shifts = draws.integers(scene.seed(name, "shift"), scene.shape(name), 0, high.bit_length() - 1)
        values = draws.integers(scene.seed(name), scene.shape(name), min(low + 1, 0), high)
        return np.asarray(values >> shifts * scene.filled(name, [1, 1, 0]), dtype=object)

    yield scene.each(drawn)


@probe(lambda scene: bool(scene.probed), INTEGERS)
def integer_limits(scene: Scene) -> Iterator[Sample]:
    """The lowest and the highest value, against each other and against 1 and -1."""
    low, high = integer_range(scene.dtype)
    if scene.op.elementwise:
        yield from crossed(scene, lambda name: _fitting(scene, [low, low + 1, high, high - 1, 1, -1, 2]))
        if low < 0 and len(scene.probed) == 2:
            # The one quotient that overflows may trap only in the last few elements, so it goes everywhere.
            yield scene.each(lambda name: scene.filled(name, [low if name == scene.probed[0] else -1]))
        return

    def plant(rows: Array) -> None:
        rows[:2] = 0
        rows[0, -1], rows[1 % len(rows), 0] = high, low
        rows[2:3], rows[3:4] = low, high

    yield scene.sample({scene.probed[0]: scene.by_rows(scene.probed[0], plant)})


@probe(elementwise, INTEGERS)
def zeros(scene: Scene) -> Iterator[Sample]:
    """Zero in each operand. An integer division by it may give anything, or raise, but must not crash."""
    yield from crossed(scene, lambda name: _fitting(scene, [0, 1, -1, 7, -7]), zeros=True)
