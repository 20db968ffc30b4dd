"""Other sound formulas for the same ops."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np
from scipy import special

from opconform.selftest.kernels.elementwise import SELU_ALPHA, SELU_SCALE, below_zero, sharpened
from opconform.selftest.kernels.library import expm1, log1p
from opconform.selftest.kernels.rows import Axes, count, peak, reduction, softmax_kernels, two_pass, variance_kernels
from opconform.selftest.kernels.traced import Formula, Operand, as_rows, total, where

_BLOCKS = 6


def _blocks(x: Operand, axis: Axes) -> Iterator[Operand]:
    rows = as_rows(x.accumulator(), axis)
    width = max(-(-rows.shape[-1] // _BLOCKS), 1)
    return (rows[..., start : start + width] for start in range(0, max(rows.shape[-1], 1), width))


def _welford(x: Operand, axis: Axes) -> tuple[Operand, Operand]:
    """One pass that updates the mean and the variance block by block, with Chan's rule for merging."""
    seen = 0
    mean: Operand = 0
    variance: Operand = 0
    for block in _blocks(x, axis):
        size = block.shape[-1]
        its_mean, its_variance = total(block, -1) / size, two_pass(block, -1)[1]
        if seen:
            step, share = its_mean - mean, size / (seen + size)
            its_mean = mean + step * share
            its_variance = variance * (1 - share) + its_variance * share + step * share * (step * (1 - share))
        seen, mean, variance = seen + size, its_mean, its_variance
    return (x.accumulator() - mean[..., 0]).astype(x.dtype), variance[..., 0].astype(x.dtype)


def _online(x: Operand, axis: Axes) -> tuple[Operand, Operand]:
    """One pass that rescales the sum whenever the maximum grows."""
    highest: Operand = -math.inf
    mass: Operand = 0
    for block in _blocks(x, axis):
        higher = np.maximum(peak(block, -1), highest)
        shift = where(np.isinf(higher), 0, higher)
        mass = mass * np.exp(highest - shift) + total(np.exp(block - shift), -1)
        highest = higher
    return shift[..., 0].astype(x.dtype), mass[..., 0].astype(x.dtype)


def _times_reciprocal(x: Operand, divisor: Operand) -> Operand:
    return (x.accumulator() * (1 / divisor.accumulator())).astype(x.dtype)


def _mean(x: Operand, axis: Axes) -> Operand:
    return (total(x.accumulator(), axis) * (1 / np.float64(count(x, axis)))).astype(x.dtype)


def _by_sign(x: Operand, if_positive: Formula, if_negative: Formula) -> Operand:
    """Each formula is given -|x|."""
    positive = x > 0
    falling = where(positive, -x, x)
    return where(positive, if_positive(falling), if_negative(falling))


def _falling_tanh(z: Operand) -> Operand:
    t = expm1(z + z)
    return t / (t + 2)


REARRANGED: dict[str, Formula] = {
    **variance_kernels(_welford, lambda variance, eps: 1 / np.sqrt(variance + eps)),
    **softmax_kernels(_online, _times_reciprocal),
    "mean": reduction(_mean),
    "sigmoid": lambda x: _by_sign(x, lambda z: 1 / (1 + np.exp(z)), lambda z: np.exp(z) / (1 + np.exp(z))),
    "softplus": sharpened(lambda x: np.logaddexp(x, 0)),
    "tanh": lambda x: where(x == 0, x, _by_sign(x, lambda z: -_falling_tanh(z), _falling_tanh)),
    "gelu": lambda x: x * (0.5 * special.erfc(x * -math.sqrt(0.5))),
    "elu": lambda x, alpha: below_zero(x, lambda z: (np.exp(z) - 1) * alpha),
    "selu": lambda x: below_zero(x, lambda z: (np.exp(z) - 1) * SELU_ALPHA) * SELU_SCALE,
    "log_sigmoid": lambda x: where(x > 0, 0, x) - log1p(np.exp(where(x > 0, -x, x))),
    "sigmoid_grad": lambda y, dy: (1 - y) * y * dy,
    "lerp": lambda x, y, weight: where(weight < 0.5, x + weight * (y - x), y - (y - x) * (1 - weight)),
    "log2": lambda x: np.log(x) * (1 / math.log(2)),
    "log10": lambda x: np.log(x) / math.log(10),
    "rsqrt": lambda x: 1 / np.sqrt(x),
}
