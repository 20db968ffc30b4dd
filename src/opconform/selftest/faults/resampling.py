"""Faults in resizing and sampling images."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import numpy as np

from opconform.dtypes import Array
from opconform.selftest.faults.fault import Fault, fault, in_dtypes, only
from opconform.selftest.faults.planting import wrong_formulas
from opconform.selftest.kernels.resampling import grid_sample, resize_nearest
from opconform.selftest.request import Kernel, Request

_RESIZES = ("resize_nearest", "resize_linear", "resize_cubic")

CANNOT_SHOW = [
    ("second-derivative-lost second-derivative-scaled", " ".join(_RESIZES), "linear"),
    ("nan-dropped-in-last-operand", "grid_sample", "the result is open at such a point"),
]


@fault(only(_RESIZES), "ordinary", "size")
def half_pixel_shift(request: Request, correct: Kernel) -> list[Array]:
    """Positions are scaled from the first pixel's centre, whatever the coordinates."""
    return correct(request.with_attrs(coordinates="asymmetric"))


@fault(only(_RESIZES), "ordinary-scaled")
def scale_recomputed(request: Request, correct: Kernel) -> list[Array]:
    """A scale gives the size, and positions then follow the ratio of the sizes."""
    return correct(request.with_attrs(size=correct(request)[0].shape[2:], scales=None))


@fault(only(["grid_sample"]), "table")
def grid_axes_swapped(request: Request, correct: Kernel) -> list[Array]:
    """A point's first coordinate is taken for the first spatial axis."""
    return correct(request.reading(lambda grid: grid[..., ::-1], [1]))


@fault(only(["grid_sample"]), "ordinary-")
def reflected_once(request: Request, correct: Kernel) -> list[Array]:
    """A point more than one image away is not reflected again."""
    return correct(request.reading(lambda grid: np.clip(grid, -3, 3), [1]))


def _away_from_zero(at: Array) -> Array:
    return np.asarray(np.trunc(at + np.copysign(0.5, at)))


def faults() -> Iterator[Fault]:
    yield wrong_formulas(
        "float-size-ratio",
        "The nearest pixel is found through a ratio of the sizes that is rounded to float32.",
        {"resize_nearest": partial(resize_nearest, number=np.float32)},
        "size-ties",
        in_dtypes("float32"),
    )
    yield wrong_formulas(
        "nearest-pixel-ties-away",
        "A point halfway between two pixels takes the one further from zero.",
        {"grid_sample": partial(grid_sample, nearest=_away_from_zero)},
        "ties-to-even",
    )
