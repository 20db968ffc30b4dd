"""Probes of values, for ops that combine the elements of a row: reductions, scans, softmax, norms, products."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from opconform.dtypes import BOOL, FLOATS, HALVES, REALS, Array, is_exact
from opconform.suite import draws
from opconform.suite.check import Sample
from opconform.suite.probes.misplacement import background_and_outliers, position_sensitive
from opconform.suite.probes.probe import BY_NAME, along_rows, has_length, probe
from opconform.suite.probes.scene import ROW_SIZES, Scene

_WIDE = ("float32", "float64")
_MOST_TURNS = 16


def _in_each_operand(scene: Scene, change: Callable[[Array], object]) -> Iterator[Sample]:
    for name in scene.probed:
        yield scene.sample({name: scene.by_rows(name, change)})


def _scaled(scene: Scene, lowest: int, highest: int) -> Sample:
    """Each row at a scale of its own, from 2**lowest to 2**highest."""

    def scale(rows: Array) -> None:
        rows *= np.ldexp(1.0, np.rint(np.linspace(lowest, highest, len(rows))).astype(np.int32))[:, None]

    return scene.each(lambda name: scene.by_rows(name, scale))


def _spans_rows(scene: Scene) -> bool:
    """Whether one statistic may take in several rows, which must then all be hard in the same way."""
    return len(scene.shape(scene.probed[0])) > 2


def _moved_along(value: float, rows: Array) -> None:
    """One in each row but the last two: first, second, inside the vector body, in the tail, last."""
    length = rows.shape[1]
    for row, position in zip(rows[: max(len(rows) - 2, 1)], (0, 1, length // 2, length - 3, -1), strict=False):
        row[position % length] = value


def _on_a_diagonal(usual: int, rare: int, first: int, rows: Array) -> None:
    rows[:] = usual
    rows[np.arange(len(rows)), (first + np.arange(len(rows))) % rows.shape[1]] = rare


def _raise_the_end(rows: Array) -> None:
    rows[::2, -2 % rows.shape[1]] = 2 * rows[::2].max(initial=0)
    rows[1::2, -1] = 2 * rows[1::2].min(initial=0)


def _fill_rows(value: float, step: int, rows: Array) -> None:
    rows[1 % len(rows) :: step] = value


@probe(along_rows)
def small(scene: Scene) -> Iterator[Sample]:
    """Rows scaled down, some until their variance is far below any epsilon."""
    yield _scaled(scene, -min(scene.format.precision, scene.top_exponent // 2), -1)
    if scene.order == 0:
        yield _scaled(scene, -scene.top_exponent * 3 // 4, -4)
    if _spans_rows(scene):
        yield _scaled(scene, -10, -10)


@probe(along_rows)
def large(scene: Scene) -> Iterator[Sample]:
    """Rows scaled up, past where exp(x) overflows, and then past where x*x does."""
    yield _scaled(scene, 1, scene.top_exponent.bit_length() - (3 if scene.order else 1))
    if scene.order == 0:
        yield _scaled(scene, 2, scene.top_exponent * 3 // 4)


@probe(along_rows, order=1)
def one_sign(scene: Scene) -> Iterator[Sample]:
    """All positive, then all negative: nothing cancels, and a search that starts from zero goes wrong."""
    for sign in (1, -1):
        yield scene.sample({name: sign * np.abs(scene.ordinary(name)) for name in scene.probed}, shuffled=True)


@probe(along_rows, order=1)
def large_mean(scene: Scene) -> Iterator[Sample]:
    """A small spread far from zero, where a one-pass variance cancels and an unshifted exponential overflows."""
    offsets = [8.0, -16.0] if scene.dtype in HALVES else [2.0**8, -1.25 * 2.0 ** (scene.format.precision // 2 + 1)]

    def shift(rows: Array) -> None:
        rows += np.resize(offsets, len(rows))[:, None]

    yield scene.each(lambda name: scene.by_rows(name, shift))
    if _spans_rows(scene):
        yield scene.sample({name: scene.ordinary(name) + offsets[1] for name in scene.probed})


@probe(along_rows, order=0)
def mixed_magnitudes(scene: Scene) -> Iterator[Sample]:
    """Log-spaced values of both signs within each row."""
    yield scene.each(lambda name: scene.signed_magnitudes(name, -scene.format.precision // 2 - 4, 6))


@probe(along_rows, REALS)
def ties(scene: Scene) -> Iterator[Sample]:
    """A few whole numbers, zero among them, each many times in a row."""
    yield scene.each(
        lambda name: scene.ordinary(name) // 2 if is_exact(scene.dtype) else np.trunc(scene.ordinary(name)) + 0.0
    )


@probe(along_rows, order=1)
def spikes(scene: Scene) -> Iterator[Sample]:
    """One element that dominates its row, moved from the first position to the last."""
    for value in (24.0, -24.0):
        yield from _in_each_operand(scene, partial(_moved_along, value))


@probe(along_rows, order=1)
def degenerate_rows(scene: Scene) -> Iterator[Sample]:
    """A row of zeros, then a constant one, among ordinary rows that must not notice."""
    for value in (0.0, 0.7):
        yield from _in_each_operand(scene, partial(_fill_rows, value, 3))


@probe(along_rows, order=1)
def masked(scene: Scene) -> Iterator[Sample]:
    """-inf in part of a row, as an attention mask leaves it, and in the whole of another."""

    def mask(rows: Array) -> None:
        rows[0, 1::2] = -math.inf
        rows[2 % len(rows), : rows.shape[1] * 7 // 8] = -math.inf

    name = scene.probed[0]
    yield scene.sample({name: scene.by_rows(name, mask)})
    yield scene.sample({name: scene.by_rows(name, partial(_fill_rows, -math.inf, 99))})


@probe(along_rows, order=0)
def nan(scene: Scene) -> Iterator[Sample]:
    """A NaN moved along the rows of each operand, also where it would stand out if taken for 0; and a row of them."""

    def among_one_sign(rows: Array) -> None:
        rows[:] = (np.abs(rows) + 1) * np.resize([-1, 1], len(rows))[:, None]
        _moved_along(math.nan, rows)

    yield from _in_each_operand(scene, partial(_moved_along, math.nan))
    yield scene.sample({scene.probed[0]: scene.by_rows(scene.probed[0], among_one_sign)})
    yield from _in_each_operand(scene, partial(_fill_rows, math.nan, 99))


@probe(along_rows, order=0)
def infinities(scene: Scene) -> Iterator[Sample]:
    """Each infinity moved along the rows of each operand, and a row of nothing else."""
    for value in (math.inf, -math.inf):
        yield from _in_each_operand(scene, partial(_moved_along, value))
    yield from _in_each_operand(scene, partial(_fill_rows, math.inf, 99))


@probe(along_rows, order=0)
def extremes(scene: Scene) -> Iterator[Sample]:
    """One element near the largest number, of either sign; a tiny one; and a subnormal one."""
    huge, tiny = 0.75 * scene.format.largest, 1.25 * 2.0 ** -(scene.top_exponent // 2)
    for value in (huge, -huge, tiny, 0.5 * scene.format.smallest_normal):
        yield scene.sample({scene.probed[0]: scene.by_rows(scene.probed[0], partial(_moved_along, value))})


@probe(along_rows, BOOL, order=0)
def lone_value(scene: Scene) -> Iterator[Sample]:
    """Rows that are all true or all false but for one element, moved from the first position to the last."""

    def lone(value: bool, rows: Array) -> None:
        rows[:] = not value
        _moved_along(value, rows)

    for value in (True, False):
        yield from _in_each_operand(scene, partial(lone, value))


@probe(lambda scene: along_rows(scene) and any(map(is_exact, scene.op.dtypes)), REALS + BOOL, order=0)
def every_position(scene: Scene) -> Iterator[Sample]:
    """One outlier in each position in turn. A search or a product that skips a lane is right for most random rows."""
    name = scene.probed[0]
    for usual, rare in background_and_outliers(scene):
        for first in range(0, min(scene.size("n"), ROW_SIZES["n"]), scene.size("rows")):
            yield scene.sample({name: scene.by_rows(name, partial(_on_a_diagonal, usual, rare, first))})


def _long_rows(scene: Scene) -> bool:
    return along_rows(scene) and has_length(scene)


@probe(_long_rows, _WIDE, order=0, first=1, group="shapes")
def nan_at_lengths(scene: Scene) -> Iterator[Sample]:
    """A NaN moved along rows of three elements, and of lengths on both sides of 4,096."""
    for length in (3, 4095, 4096, 4099):
        current = scene.sized(n=length)
        yield current.sample({scene.probed[0]: current.by_rows(scene.probed[0], partial(_moved_along, math.nan))})


@probe(_long_rows, FLOATS, order=0, group="shapes")
def long_constant(scene: Scene) -> Iterator[Sample]:
    """Nearly constant rows that are longer than 256, 2,048 and 65,504, on which a narrow accumulator stalls."""
    for length in (4099, 66001) if scene.dtype in HALVES else (4099,):
        current = scene.sized(n=length, rows=2 if length > 4099 else scene.size("rows"))
        yield current.each(partial(_nearly_constant, current))


@probe(_long_rows, FLOATS, order=1, group="shapes")
def long(scene: Scene) -> Iterator[Sample]:
    """Random rows of 4,099 and of 66,001 elements, whose last few stand out, so that a lost block shows."""
    sizes = [{"n": 4099}] if scene.order else [{"n": 4099}, {"n": 66001, "rows": 2}]
    for current in (scene.sized(**size) for size in sizes):
        yield current.each(partial(current.by_rows, change=_raise_the_end), shuffled=True)


@probe(lambda scene: _long_rows(scene) and scene.order == 1, ("float16",), order=1, group="shapes", like="long")
def long_backward(scene: Scene) -> Iterator[Sample]:
    """The gradient for a row of 66,001 elements, which is more than float16 can count."""
    current = scene.sized(n=66001, rows=1)
    yield current.each(partial(current.by_rows, change=_raise_the_end), shuffled=True)


def _has_short_rows(scene: Scene) -> bool:
    return _long_rows(scene) and scene.op.differentiable and "rows" in scene.pattern(scene.probed[0])


@probe(_has_short_rows, HALVES, order=1, group="shapes", like="lengths")
def short_rows(scene: Scene) -> Iterator[Sample]:
    """2,053 rows of five. A count that is off by one shows, roundings average out, and sums across rows are long."""
    yield scene.sized(rows=2053, n=5).sample()


@probe(_long_rows, ("float32",), order=1, group="shapes", like="lengths one-element large")
def lone_large(scene: Scene) -> Iterator[Sample]:
    """Rows of one large element, for which a kernel's shortcut may leave out a shift or a scaling."""
    yield _scaled(scene.sized(n=1), 0, 16 if scene.order else 40)


@probe(_long_rows, HALVES, order=0)
def impulses(scene: Scene) -> Iterator[Sample]:
    """Zeros but for one element of each row, in each position in turn, so that every term has a result to itself."""
    for name in scene.probed:
        length = scene.size("n")
        starts = range(0, length, max(math.prod(scene.shape(name)) // max(length, 1), 1))
        for first in starts[:_MOST_TURNS]:
            yield scene.sample({name: scene.by_rows(name, partial(_on_a_diagonal, 0, 3, first))})


@probe(_long_rows, ("int32", "bool"), order=0, group="shapes")
def long_exact(scene: Scene) -> Iterator[Sample]:
    """Rows of 4,099 integers or booleans."""
    yield from position_sensitive(scene.sized(n=4099))


def _nearly_constant(scene: Scene, name: str) -> Array:
    return np.where(draws.unit(scene.seed(name, "few"), scene.shape(name)) < 0.05, 0.35, 0.1)


@probe(along_rows, order=1, group=BY_NAME)
def hard_values(scene: Scene) -> Iterator[Sample]:
    """`small`, `large` and `nan` in one check, and `ties` for the gradient: a short measure for a rare op."""
    for part in (ties,) if scene.order else (small, large, nan):
        yield from part(scene)
