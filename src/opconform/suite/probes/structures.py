"""Inputs whose elements are not independent: what the hint `holds` can ask for.

Matrices are made by elementwise arithmetic alone. A matrix product or LAPACK would round differently on another CPU.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias, get_args

import numpy as np

from opconform.dtypes import Array
from opconform.reference.op import InvalidInput
from opconform.suite import draws

MatrixStructure: TypeAlias = Literal["well-conditioned", "hermitian", "positive-definite", "triangular"]
Structure: TypeAlias = Literal["probabilities", "log-probabilities", "sorted", MatrixStructure]
MATRIX_STRUCTURES: tuple[MatrixStructure, ...] = get_args(MatrixStructure)


def _probabilities(seed: int, ordinary: Array) -> Array:
    # An even grid makes the sum exact, and so the same in any order.
    weights = np.rint(draws.log_spaced(seed, ordinary.shape, -6, 0) * 2.0**20)
    return np.asarray(weights / weights.sum(-1, keepdims=True))


def _log_probabilities(seed: int, ordinary: Array) -> Array:
    return np.asarray(np.rint(np.log(_probabilities(seed, ordinary)) * 2.0**24) / 2.0**24)


def spectrum_shape(like: Array) -> draws.Shape:
    if like.ndim < 2:
        raise InvalidInput(f"a tensor of shape {like.shape} holds no matrices")
    return (*like.shape[:-2], min(like.shape[-2:]))


def spaced_spectrum(seed: int, like: Array) -> Array:
    """From 2 down to 1/2 and well apart, so that the vectors are well-conditioned too."""
    shape = spectrum_shape(like)
    return np.asarray(2 - 1.5 * (np.arange(shape[-1]) + draws.uniform(seed, shape, 0.3, 0.7)) / max(shape[-1], 1))


def graded_spectrum(seed: int, like: Array, bits: int) -> Array:
    """From about 2 down, for a condition number of about 2**bits."""
    shape = spectrum_shape(like)
    exponents = -bits * np.arange(shape[-1]) // max(shape[-1] - 1, 1)
    return np.asarray(np.ldexp(draws.uniform(seed, shape, 1.5, 2), exponents.astype(np.int32)))


def matrices(structure: MatrixStructure, seed: int, like: Array, spectrum: Array, turn: float = 1.0) -> Array:
    """With these singular values, and the shape and kind of `like`. A small `turn` leaves them nearly diagonal.

    A triangular one has them on its diagonal, and either of its triangles will do.
    """
    rows, columns = like.shape[-2:]
    if structure != "well-conditioned" and rows != columns:
        raise InvalidInput(f"a {structure} matrix cannot be {rows} by {columns}")
    if structure != "positive-definite":
        spectrum = spectrum * np.where((np.arange(spectrum.shape[-1]) + seed) % 3 == 0, -1, 1)
    diagonal = np.zeros_like(like)
    diagonal[..., range(min(rows, columns)), range(min(rows, columns))] = spectrum
    if structure == "triangular":
        outside = like * spectrum[..., None] * (turn / 8 / np.sqrt(max(rows, 1)))
        return np.where(np.eye(rows, dtype=bool), _with_phases(seed, diagonal), outside) + 0.0
    other_seed = draws.seed_from(seed, "right") if structure == "well-conditioned" else seed
    mixed = _adjoint(_rotated(other_seed, _adjoint(_rotated(seed, diagonal, turn)), turn))
    # Adding zero makes every zero positive: a complex product that is fused may give it another sign.
    return (mixed if structure == "well-conditioned" else (mixed + _adjoint(mixed)) * 0.5) + 0.0


def _adjoint(x: Array) -> Array:
    return x.conj().swapaxes(-1, -2)


def _cosines_and_sines(seed: int, shape: draws.Shape, turn: float) -> tuple[Array, Array]:
    """From the tangent of half the angle, which needs no trigonometry."""
    tangent = turn * draws.signs(draws.seed_from(seed, "sign"), shape) * draws.uniform(seed, shape, 0.2, 0.7)
    return (1 - tangent * tangent) / (1 + tangent * tangent), 2 * tangent / (1 + tangent * tangent)


def _with_phases(seed: int, x: Array) -> Array:
    if x.dtype.kind != "c":
        return x
    cosine, sine = _cosines_and_sines(draws.seed_from(seed, "phase"), (*x.shape[:-1], 1), 1)
    return np.asarray(x * cosine + x * 1j * sine)


def _rotated(seed: int, x: Array, turn: float) -> Array:
    """Times a dense unitary matrix on the left: rounds of plane rotations, each between random pairs of rows."""
    x, rows = x.copy(), x.shape[-2]
    for step in range(rows.bit_length() + 3):
        order = draws.unit(draws.seed_from(seed, step, "pairs"), (rows,)).argsort(kind="stable")
        first, second = order[: rows // 2], order[rows - rows // 2 :]
        cosine, sine = _cosines_and_sines(draws.seed_from(seed, step), (*x.shape[:-2], rows // 2, 1), turn)
        one, other = x[..., first, :], x[..., second, :]
        x[..., first, :], x[..., second, :] = one * cosine - other * sine, one * sine + other * cosine
        x = _with_phases(draws.seed_from(seed, step), x)
    return x


def _well_conditioned(structure: MatrixStructure, seed: int, ordinary: Array) -> Array:
    return matrices(structure, seed, ordinary, spaced_spectrum(seed, ordinary))


# Each takes a seed and ordinary values of the right shape.
STRUCTURES: dict[Structure, Callable[[int, Array], Array]] = {
    "probabilities": _probabilities,
    "log-probabilities": _log_probabilities,
    "sorted": lambda seed, ordinary: np.sort(ordinary, -1),
    **{structure: partial(_well_conditioned, structure) for structure in MATRIX_STRUCTURES},
}
