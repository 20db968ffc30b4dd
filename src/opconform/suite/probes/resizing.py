"""Probes of the sizes that an image is resized from and to. Each sample tries one pair on either axis."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from opconform.dtypes import Array
from opconform.reference.primitives.sampling import Resizing
from opconform.suite.check import Sample, Tier
from opconform.suite.probes.scene import Scene
from opconform.suite.probes.shapes import shape_probe

Pair = tuple[int, int]  # the old size and the new

_USUAL = (
    *((1, 5), (7, 1), (4, 8), (16, 4), (6, 6), (5, 7), (7, 5), (2, 3)),
    *((3, 16), (17, 3), (15, 17), (17, 16), (5, 9), (9, 5), (129, 32), (31, 128)),
)
_EVERY_UP_TO, _SEARCHED_UP_TO, _EACH_WAY = 16, 64, 4
# How kernels scale a position, given it and the two lengths in float32.
_SCALINGS: tuple[Callable[[Array, Array, Array], Array], ...] = (
    lambda at, old, new: at * (old / new),
    lambda at, old, new: at / (new / old),
)


def _resizes(scene: Scene) -> bool:
    return {"size", "coordinates"} <= scene.op.attrs.keys()


def _picks_pixels(scene: Scene) -> bool:
    return _resizes(scene) and "rounding" in scene.op.attrs


def _two_at_a_time(scene: Scene, pairs: Sequence[Pair]) -> Iterator[Sample]:
    for height, width in zip(pairs[::2], [*pairs[1::2], pairs[0]], strict=False):
        yield scene.shaped((1, 2, height[0], width[0]), size=(height[1], width[1])).sample()


def _has_inexact_tie(scene: Scene, old: int, new: int) -> bool:
    """Whether a pixel lies just where the choice changes, while binary floats cannot hold the ratio of the sizes."""
    if not _picks_pixels(scene):
        return False
    attrs = scene.op.with_defaults(scene.attrs)
    numerators, denominator = Resizing(old, new, attrs["coordinates"]).positions
    tie = denominator if attrs["rounding"].startswith("half") else 0
    ends = attrs["coordinates"] == "align_corners"
    exact = math.frexp(max(old - ends, 1))[0] == math.frexp(max(new - ends, 1))[0]
    return not exact and bool(((2 * numerators % (2 * denominator) == tie) & (numerators > 0)).any())


def _misleads(scaling: Callable[[Array, Array, Array], Array], scene: Scene, old: int, new: int) -> bool:
    attrs = scene.op.with_defaults(scene.attrs)
    coordinates, rounding = attrs["coordinates"], attrs["rounding"]
    half, lengths = np.float32(0.5 * (coordinates == "half_pixel")), np.array([old, new], np.float32)
    lengths -= coordinates == "align_corners"
    position = (scaling(np.arange(new, dtype=np.float32) + half, *lengths) - half).astype(np.float64)
    down, shift = rounding in ("floor", "half_up"), 0.5 * rounding.startswith("half")
    picked = np.clip(np.floor(position + shift) if down else np.ceil(position - shift), 0, old - 1)
    return bool((picked != Resizing(old, new, coordinates).nearest_pixels(rounding)).any())


@shape_probe(_resizes, order=0)
def size_pairs(scene: Scene) -> Iterator[Sample]:
    """Growing and shrinking, by whole and by odd ratios, from one pixel and to one, and across tile boundaries."""
    yield from _two_at_a_time(scene, [pair for pair in _USUAL if not _has_inexact_tie(scene, *pair)])


@shape_probe(_picks_pixels, order=0)
def size_ties(scene: Scene) -> Iterator[Sample]:
    """The smallest pairs of sizes for which a float32 ratio, as a factor or as a divisor, picks another pixel."""
    sizes = range(2, _SEARCHED_UP_TO + 1)
    pairs = sorted(itertools.product(sizes, sizes), key=sum)
    chosen: list[Pair] = []
    for scaling in _SCALINGS:
        chosen += itertools.islice((pair for pair in pairs if _misleads(scaling, scene, *pair)), _EACH_WAY)
    yield from _two_at_a_time(scene, list(dict.fromkeys(chosen)))


@shape_probe(_resizes, order=0, tier=Tier.FULL)
def every_size_pair(scene: Scene) -> Iterator[Sample]:
    """From every size up to 16 to every such size."""
    sizes = range(1, _EVERY_UP_TO + 1)
    yield from _two_at_a_time(scene, list(itertools.product(sizes, sizes)))
