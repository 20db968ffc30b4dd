"""Wrong algorithms for the ops that combine several tensors, further reductions, and thresholded_relu."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce

import numpy as np

from opconform.selftest.faults.fault import Fault
from opconform.selftest.faults.planting import wrong_formulas
from opconform.selftest.kernels.aggregation import KERNELS, lp_norm, standardizing
from opconform.selftest.kernels.library import rsqrt
from opconform.selftest.kernels.rows import Axes, average, reduction, two_pass
from opconform.selftest.kernels.traced import Operand, total, where

CANNOT_SHOW = [
    (
        "second-derivative-lost second-derivative-scaled",
        "add_n mean_n max_with_index min_with_index thresholded_relu",
        "piecewise linear",
    ),
    ("last-bits-lost", "hardmax", "the result is 0 or 1"),
    ("nan-dropped nan-dropped-in-tail", "hardmax", "a row with a NaN is open"),
]


def _one_pass(x: Operand, axis: Axes) -> tuple[Operand, Operand]:
    mean = average(x, axis)
    return x - mean, average(x * x, axis) - mean * mean


def _eps_under_the_root(x: Operand, axis: Axes, eps: float) -> Operand:
    centred, variance = two_pass(x, axis)
    return centred * rsqrt(variance + eps)


def faults() -> Iterator[Fault]:
    yield wrong_formulas(
        "ninth-member-lost",
        "Only the first eight tensors of a list are added.",
        {"add_n": lambda xs: reduce(np.add, xs[:8]), "mean_n": lambda xs: reduce(np.add, xs[:8]) / len(xs)},
        "eleven",
    )
    yield wrong_formulas(
        "means-of-pairs",
        "A mean of several is taken two at a time.",
        {"mean_n": lambda xs: reduce(lambda x, y: (x + y) / 2, xs)},
    )
    yield wrong_formulas(
        "squared-after-summing",
        "The sum is squared, not its terms.",
        {"sum_of_squares": reduction(lambda x, axis: total(x, axis) * total(x, axis))},
    )
    yield wrong_formulas(
        "log-of-sizes",
        "The terms lose their signs.",
        {"log_sum": lambda x, **attrs: KERNELS["log_sum"](np.abs(x), **attrs)},
        "table",
    )
    yield wrong_formulas(
        "every-tie-hot",
        "Each of the largest elements gets a 1.",
        {"hardmax": lambda x, axis: (x.array == x.array.max(axis, keepdims=True)).astype(x.array.dtype)},
        "ties",
    )
    yield wrong_formulas(
        "zero-norm-divides",
        "A row of zeros becomes NaN.",
        {"lp_normalize": lambda x, axis, p: x / lp_norm(x, axis, p)},
        "table degenerate",
    )
    yield wrong_formulas(
        "standardized-in-one-pass",
        "The variance is mean(x*x) - mean(x)**2, which cancels.",
        {"standardize": standardizing(_one_pass)},
        "large-mean",
    )
    yield wrong_formulas(
        "eps-under-the-root", "eps is added to the variance.", {"standardize": _eps_under_the_root}, "table small"
    )
    yield wrong_formulas(
        "threshold-passes",
        "An element that equals the threshold is kept.",
        {"thresholded_relu": lambda x, alpha: where(x >= alpha, x, 0)},
        "table near-points",
    )
