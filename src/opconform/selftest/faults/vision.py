"""Faults in warping, in the heads of detectors, and in the rarer kinds of pooling."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import numpy as np

from opconform.dtypes import Array
from opconform.selftest.faults.fault import Fault, fault, only
from opconform.selftest.faults.planting import wrong_formulas
from opconform.selftest.kernels import vision
from opconform.selftest.request import Kernel, Request

CANNOT_SHOW = [
    ("second-derivative-lost second-derivative-scaled", "affine_grid roi_align max_unpool global_max_pool", "linear"),
    ("stale-vector-tail block-boundary one-element-misread", "affine_grid", "its rows have at most 4 elements"),
    ("nan-dropped nan-dropped-in-tail nan-spreads", "non_max_suppression", "the result is open"),
    ("nan-dropped nan-dropped-in-tail", "roi_pool", "such a bin is open"),
    ("nan-dropped-in-last-operand", "roi_align roi_pool non_max_suppression", "the result is open"),
]


@fault(only(["roi_align", "roi_pool"]))
def first_image_for_all(request: Request, correct: Kernel) -> list[Array]:
    """Every box is read from the first image."""
    return correct(request.reading(np.zeros_like, [2]))


@fault(only(["roi_align", "roi_pool"]))
def box_axes_swapped(request: Request, correct: Kernel) -> list[Array]:
    """A box is taken for (top, left, bottom, right)."""
    return correct(request.reading(lambda boxes: boxes[:, [0, -3, -4, -1, -2][-boxes.shape[1] :]], [1]))


@fault(only(["affine_grid"]))
def translation_lost(request: Request, correct: Kernel) -> list[Array]:
    """The last column of the matrix is left out."""
    return correct(request.reading(lambda theta: theta * (np.arange(theta.shape[2]) < theta.shape[1])))


@fault(only(["max_unpool"]))
def indices_of_the_first_plane(request: Request, correct: Kernel) -> list[Array]:
    """Every channel is written at the first one's indices."""
    return correct(request.reading(lambda at: np.broadcast_to(at[:, :1], at.shape), [1]))


def faults() -> Iterator[Fault]:
    for name, doc, op, change in (
        ("offsets-swapped", "An offset's first number is taken for the move along W.", "deform_conv2d", {"down": 1}),
        ("no-margin", "The zeros begin right beyond the centres of the edge pixels.", "roi_align", {"margin": 0}),
        ("box-end-left-out", "A box ends before its last row and column.", "roi_pool", {"last": 0}),
        (
            "dropped-at-the-threshold",
            "An overlap that equals the threshold drops a box.",
            "non_max_suppression",
            {"drops": np.greater_equal},
        ),
        (
            "lost-boxes-drop",
            "A box that was dropped still drops others.",
            "non_max_suppression",
            {"lost_ones_drop": True},
        ),
    ):
        yield wrong_formulas(name, doc, {op: partial(vision.KERNELS[op], **change)})
    yield wrong_formulas(
        "signs-kept-in-powers",
        "The norm sums x ** p, which differs from |x| ** p for an odd p.",
        {op: partial(vision.KERNELS[op], magnitude=lambda x: x) for op in ("lp_pool", "global_lp_pool")},
    )
