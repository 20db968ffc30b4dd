"""Wrong Fourier transforms."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from opconform.dtypes import Array
from opconform.selftest.faults.fault import ROUNDED, Fault, fault, in_dtypes, only
from opconform.selftest.faults.planting import wrong_formulas
from opconform.selftest.kernels.fourier import KERNELS, FourierPlan, roots_of_unity
from opconform.selftest.request import Kernel, Request

CANNOT_SHOW = [
    ("second-derivative-lost second-derivative-scaled", " ".join(KERNELS), "linear"),
    ("nan-dropped nan-dropped-in-tail", "rfft", "a complex result with a NaN in it is open"),
    ("last-bits-lost", "rfft", "it spoils only real results"),
]


@fault(only(KERNELS), "ordinary")
def wrong_direction_normalised(request: Request, correct: Kernel) -> list[Array]:
    """`backward` and `forward` change places."""
    opposite = {"backward": "forward", "ortho": "ortho", "forward": "backward"}
    return correct(request.with_attrs(norm=opposite[request.call.attrs["norm"]]))


@fault(only(KERNELS), "ordinary-n")
def normalised_by_input_length(request: Request, correct: Kernel) -> list[Array]:
    """`ortho` divides by the root of the length before it was cut or padded."""
    attrs, [result] = request.call.attrs, correct(request)
    if attrs["norm"] != "ortho" or attrs["n"] is None:
        return [result]
    return [result * (attrs["n"] / request.arrays[0].shape[attrs["axis"]]) ** 0.5]


def _of_other_sign(powers: Array, order: int, dtype: np.dtype[np.generic]) -> Array:
    return roots_of_unity(powers, order, dtype).conj()


def _in_float32(powers: Array, order: int, dtype: np.dtype[np.generic]) -> Array:
    return roots_of_unity(powers, order, np.dtype(np.complex64)).astype(dtype)


def _of_unreduced_angles(powers: Array, order: int, dtype: np.dtype[np.generic]) -> Array:
    return np.asarray(np.exp((-2j * np.pi / order * powers).astype(dtype)))


def _by_recurrence(powers: Array, order: int, dtype: np.dtype[np.generic]) -> Array:
    steps = roots_of_unity(np.minimum(np.arange(order), 1), order, dtype)
    return np.asarray(np.cumprod(steps)[powers % order])


def faults() -> Iterator[Fault]:
    wide = in_dtypes("float64", "complex128")
    for name, doc, roots, scope in [
        ("wrong-exponent-sign", "The exponent has the other sign.", _of_other_sign, ROUNDED),
        ("float32-twiddles", "The twiddle factors are single precision.", _in_float32, wide),
        ("unreduced-chirp", "Bluestein's angles are rounded before they are reduced.", _of_unreduced_angles, ROUNDED),
        ("twiddles-by-recurrence", "Each twiddle factor is the last times the first.", _by_recurrence, ROUNDED),
    ]:
        yield wrong_formulas(name, doc, FourierPlan(roots).kernels(), "table ordinary-length", scope)
