"""Probes of values, for ops that work element by element."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from opconform.dtypes import COMPLEX, FLOATS, HALVES, KNOWN, Array, narrow, numpy_dtype, widen
from opconform.suite import draws
from opconform.suite.check import Sample, Tier
from opconform.suite.probes.misplacement import position_sensitive
from opconform.suite.probes.probe import always, elementwise, probe, several_operands
from opconform.suite.probes.scene import Scene

_TAIL = 7  # elements that are left to the scalar loop at any vector width from 8 up
_MOST_TURNS = 4
_PLAIN = (0.0, 1.0, -1.0, 0.375, -2.5, 3.0)
# With one cotangent for all, elements that have the same inputs must get the same derivative, which is checked.
_UNIFORM_COTANGENT = (np.asarray(-1.25),)


def crossed(scene: Scene, values: Callable[[str], Sequence[Any]], **options: Any) -> Iterator[Sample]:
    """Every combination of the inputs' values, repeated through the vector body and turned so as to visit the tail."""
    combinations = list(itertools.product(*map(values, scene.probed)))
    length = max(math.prod(scene.shape(name)) for name in scene.probed)
    turns = max(min(-(-len(combinations) // _TAIL), _MOST_TURNS), -(-len(combinations) // length))
    for turn in range(turns):
        start = turn * len(combinations) // turns
        columns = zip(*combinations[start:], *combinations[:start], strict=True)
        filled = {name: scene.filled(name, column) for name, column in zip(scene.probed, columns, strict=True)}
        yield scene.sample(filled, cotangents=_UNIFORM_COTANGENT, **options)


def _lone(scene: Scene, value: float) -> Iterator[Sample]:
    """For each operand, ordinary values with this one among them just once. The other results must be unharmed."""
    for name in scene.probed:
        values = np.array(scene.ordinary(name))
        values.flat[values.size // 3] = value
        yield scene.sample({name: values})


def _both_signs(*values: float) -> list[float]:
    return [signed for value in values for signed in (value, -value)]


def _reach(scene: Scene) -> int:
    """The binades on either side of 1 that are probed. A derivative multiplies several powers of the input."""
    return (scene.top_exponent - 2) // (1, 3, 5)[scene.order]


@probe(always, KNOWN)
def ordinary(scene: Scene) -> Iterator[Sample]:
    """Random values in each input's usual range, in every dtype."""
    yield from position_sensitive(scene)


@probe(elementwise)
def dense(scene: Scene) -> Iterator[Sample]:
    """A fine sweep over the usual range and three times as far, for the seams of piecewise approximations."""
    name = scene.probed[0]
    low, high = scene.hint(name).range or (-4, 4)
    turns = 8 if scene.order == 0 and len(scene.probed) == 1 else 2
    for turn in range(turns):
        current, shape = scene.again(turn), scene.shape(name)
        steps = np.arange(math.prod(shape)).reshape(shape) + draws.unit(current.seed("jitter"), shape)
        width = (high - low) * (3 if turn else 1)
        yield current.sample({name: (low + high) / 2 + width * (steps / steps.size - 0.5)})


@probe(lambda scene: elementwise(scene) and len(scene.names) == 1, HALVES, order=1, tier=Tier.FULL)
def exhaustive(scene: Scene) -> Iterator[Sample]:
    """Every value of a 16-bit dtype."""
    values = widen(np.arange(1 << 16, dtype=np.uint16).view(numpy_dtype(scene.dtype)))
    yield scene.shaped(values.shape).each(lambda name: np.where(np.isnan(values), np.nan, values))


@probe(elementwise, FLOATS + COMPLEX)
def small(scene: Scene) -> Iterator[Sample]:
    """Log-spaced values of both signs below 1, where formulas such as exp(x) - 1 cancel."""
    for lowest in (max(-_reach(scene), -scene.format.precision - 8), -_reach(scene)):
        current = scene.again(lowest)
        values = {name: current.signed_magnitudes(name, lowest, 0) for name in scene.probed}
        if scene.dtype in COMPLEX:
            values = {name: x + 1j * x * current.signed_magnitudes(name, -3, 1) for name, x in values.items()}
        yield current.sample(values)


@probe(elementwise)
def large(scene: Scene) -> Iterator[Sample]:
    """Log-spaced values of both signs above 1, where x*x overflows and argument reduction fails."""
    for highest in (min(_reach(scene), scene.format.precision + 8), _reach(scene)):
        current = scene.again(highest)
        yield current.sample({name: current.signed_magnitudes(name, 0, highest) for name in scene.probed})


@probe(several_operands, order=1)
def lopsided(scene: Scene) -> Iterator[Sample]:
    """Operands whose magnitudes are unrelated, from tiny to huge."""
    reach = _reach(scene) // (1 + scene.order)
    for binades in (min(reach, scene.format.precision), reach):
        current = scene.again(binades)
        yield current.sample({name: current.signed_magnitudes(name, -binades, binades) for name in scene.probed})


@probe(elementwise)
def tails(scene: Scene) -> Iterator[Sample]:
    """Out to where exp(x) and exp(2x) overflow and underflow, and beyond; other operands ordinary, or zero."""
    beyond = 1.5 * scene.top_exponent * 0.6931
    for name in scene.probed:
        shape = scene.shape(name)
        spread = draws.uniform(scene.seed(name, "tail"), shape, -1, 1)
        values = {other: scene.ordinary(other) * scene.filled(other, [1, 1, 0]) for other in scene.probed}
        yield scene.sample(values | {name: beyond * spread * np.abs(spread)})
    if len(scene.probed) > 1:
        yield scene.each(lambda name: draws.uniform(scene.seed(name, "both"), scene.shape(name), -beyond, beyond))
    elif scene.order == 0:
        # cosh(x) still fits for a short way after exp(x) has overflowed.
        edges = np.array(_both_signs(0.6931, 0.6931 / 2, 1)) * scene.top_exponent
        yield scene.each(lambda x: scene.filled(x, edges) + draws.uniform(scene.seed("edge"), scene.shape(x), -2, 2))


@probe(elementwise)
def special_points(scene: Scene) -> Iterator[Sample]:
    """Exact zeros, ones, small whole numbers, equal operands, and the op's own kinks and poles."""
    common = [0.0, *_both_signs(0.5, 1, 2, 4), 3.0]
    yield from crossed(scene, lambda name: list(dict.fromkeys([*common, *scene.hint(name).points])))


@probe(lambda scene: elementwise(scene) and any(hint.points for hint in scene.hints.values()), order=1)
def near_points(scene: Scene) -> Iterator[Sample]:
    """Closing in on each of the op's kinks and poles from both sides, down to the last place."""
    for name in scene.probed:
        if points := scene.hint(name).points:
            offsets = scene.signed_magnitudes(name, -scene.format.precision - 1, -1)
            yield scene.sample({name: scene.filled(name, points) + offsets})


@probe(lambda scene: elementwise(scene) and scene.op.ieee, order=0)
def signed_zeros(scene: Scene) -> Iterator[Sample]:
    """-0 and +0, where IEEE 754 fixes the sign of the result."""
    yield from crossed(scene, lambda name: _both_signs(0.0, 0.25, 1.0))


@probe(elementwise, order=1)
def nan(scene: Scene) -> Iterator[Sample]:
    """NaN in each operand: among other values, by itself, and just once."""
    yield from crossed(scene, lambda name: [math.nan, *_PLAIN])
    if scene.order == 0:
        yield scene.each(lambda name: scene.filled(name, [math.nan]))
        yield from _lone(scene, math.nan)


@probe(elementwise, order=1)
def infinities(scene: Scene) -> Iterator[Sample]:
    """Each infinity in each operand."""
    yield from crossed(scene, lambda name: [math.inf, -math.inf, *_PLAIN])


@probe(elementwise, order=0)
def subnormals(scene: Scene) -> Iterator[Sample]:
    """Subnormal inputs, which may be kept or flushed, but not mangled."""
    smallest, normal = scene.format.smallest_subnormal, scene.format.smallest_normal
    others = [1.0, -0.75 / normal] if len(scene.probed) > 1 else [1.0, -0.5]
    yield from crossed(scene, lambda name: [*_both_signs(smallest, 0.625 * normal), *others])


@probe(elementwise, order=0)
def extremes(scene: Scene) -> Iterator[Sample]:
    """The largest and the smallest normal numbers, and those whose double or square just overflows."""
    largest, root = scene.format.largest, 2.0 ** (scene.top_exponent // 2)
    values = [*_both_signs(largest, 0.625 * largest, 1.25 * root, scene.format.smallest_normal), 1.0, -0.5]
    yield from crossed(scene, lambda name: values)


@probe(elementwise, order=0)
def positions(scene: Scene) -> Iterator[Sample]:
    """One hard value at a time in every position, as vector code may choose its path by all its lanes at once."""
    huge = 0.7 * 2.0 ** (scene.top_exponent - 4)
    hard = [
        1e-8 if scene.dtype != "float16" else 1e-4,
        -0.003,
        4.9944,
        -17.5,
        7.0,
        -120.0,
        2.0**scene.format.precision * 0.7,
        huge,
    ]
    for turn in range(len(hard)):
        yield scene.sample({name: scene.filled(name, [hard[turn - 3 * at]]) for at, name in enumerate(scene.probed)})


@probe(elementwise, order=0)
def rounding_ties(scene: Scene) -> Iterator[Sample]:
    """Halves and their neighbours, whole numbers at the end of the significand, and sums that fall halfway."""
    unit = scene.format.unit_roundoff
    values = _both_signs(
        0.5, 1.5, 2.5, 0.5 - unit / 2, 0.5 + unit, 1 + 2 * unit, unit, 0.5 / unit - 0.5, 0.5 / unit + 1
    )
    yield from crossed(scene, lambda name: values if len(scene.probed) < 3 else values[::3])


@probe(several_operands, order=1)
def near_equal(scene: Scene) -> Iterator[Sample]:
    """Operands that are equal or opposite to within a few last places, or a few more."""
    first = widen(narrow(scene.ordinary(scene.probed[0]), scene.dtype))

    def beside_first(name: str) -> Array:
        nudge = scene.signed_magnitudes(name, -scene.format.precision, -scene.format.precision // 3)
        return np.asarray(scene.filled(name, first) * (1 + nudge) * scene.filled(name, [1, 1, -1]))

    yield scene.sample({scene.probed[0]: first} | {name: beside_first(name) for name in scene.probed[1:]})


@probe(lambda scene: bool(scene.probed), ("float64",), order=1)
def beyond_float32(scene: Scene) -> Iterator[Sample]:
    """float64 values that differ only in digits that float32 lacks."""

    def crowded(name: str) -> Array:
        return np.asarray(
            np.rint(scene.ordinary(name)) + draws.uniform(scene.seed(name, 1), scene.shape(name), -1, 1) * 2.0**-27
        )

    yield scene.each(crowded)
