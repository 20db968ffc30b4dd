"""Faults in windows, in transforms of pairs of reals, and in mel filters."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import numpy as np

from opconform.dtypes import Array
from opconform.selftest.faults.fault import Fault, fault, only
from opconform.selftest.faults.planting import wrong_formulas
from opconform.selftest.kernels.spectral import mel_weight_matrix, stft
from opconform.selftest.request import Kernel, Request

_MADE = "hann_window hamming_window blackman_window mel_weight_matrix"

CANNOT_SHOW = [
    ("large-inputs-clamped small-inputs-zeroed nan-dropped nan-dropped-in-tail rows-leak", _MADE, "no operand"),
    ("dtype-ignored", _MADE, "the default is one of the dtypes"),
    ("nan-dropped nan-dropped-in-tail nan-dropped-in-last-operand", "dft stft", "a row with a NaN is open"),
    ("stale-vector-tail block-boundary one-element-misread", "dft", "its last axis has at most 2 elements"),
]


@fault(only(["hann_window", "hamming_window", "blackman_window"]), "odd")
def odd_window_symmetric(request: Request, correct: Kernel) -> list[Array]:
    """A window is periodic only if its size is even."""
    return correct(request.with_attrs(periodic=False) if request.call.attrs["size"] % 2 else request)


@fault(only(["dft"]), "table")
def turned_the_other_way(request: Request, correct: Kernel) -> list[Array]:
    """The exponent has the wrong sign."""

    def conjugated(pairs: Array) -> Array:
        return np.asarray(pairs * [1, -1][: pairs.shape[-1]], pairs.dtype)

    return list(map(conjugated, correct(request.reading(conjugated))))


@fault(only(["stft"]), "table")
def window_reversed(request: Request, correct: Kernel) -> list[Array]:
    """The window is applied from its end, as in a convolution."""
    return correct(request.reading(np.flip, request.operands[1:]))


def faults() -> Iterator[Fault]:
    yield wrong_formulas("frames-late", "Every frame starts one sample late.", {"stft": partial(stft, first=1)})
    yield wrong_formulas(
        "last-edge-at-the-top",
        "The last filter ends at the highest frequency, as in other libraries.",
        {"mel_weight_matrix": partial(mel_weight_matrix, spare_steps=1)},
        "table",
    )
