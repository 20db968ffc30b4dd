"""Probes of values, for ops that solve with a matrix or factor it."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from opconform.dtypes import COMPLEX, Array
from opconform.suite.check import Sample
from opconform.suite.probes.probe import probe
from opconform.suite.probes.scene import Scene
from opconform.suite.probes.structures import (
    MATRIX_STRUCTURES,
    MatrixStructure,
    graded_spectrum,
    matrices,
    spaced_spectrum,
)

_DTYPES = ("float32", "float64", "complex64")
_Spectrum = Callable[[int, Array], Array]


def _structured(scene: Scene) -> dict[str, MatrixStructure]:
    return {name: kind for name in scene.names for kind in MATRIX_STRUCTURES if scene.hint(name).holds == kind}


def _has_matrices(scene: Scene) -> bool:
    return bool(_structured(scene))


def _changed(scene: Scene, change: Callable[[Array], Array]) -> Sample:
    return scene.sample({name: change(scene.ordinary(name)) for name in _structured(scene)})


def _with_spectrum(scene: Scene, spectrum: _Spectrum, turn: float = 1.0) -> dict[str, Array]:
    made = {}
    for name, structure in _structured(scene).items():
        seed, like = scene.seed(name), scene.signed_magnitudes(name, 0, 2)
        like = like + 1j * like[..., ::-1] if scene.dtype in COMPLEX else like
        made[name] = matrices(structure, seed, like, spectrum(seed, like), turn)
    return made


@probe(_has_matrices, _DTYPES, order=0)
def ill_conditioned(scene: Scene) -> Iterator[Sample]:
    """Condition numbers that cost a quarter and a half of the digits. A stable algorithm still has a small residual."""

    def graded(bits: int) -> dict[str, Array]:
        return _with_spectrum(scene.again(bits), lambda seed, like: graded_spectrum(seed, like, bits))

    for bits in (scene.format.precision // 4, scene.format.precision // 2):
        values = graded(bits)
        yield scene.sample(values)
    # A random right-hand side has a huge solution, beside which any residual is small. A column of the matrix has not.
    matrix = next(iter(values.values()))
    for name in scene.probed:
        if scene.shape(name)[:-1] == matrix.shape[:-1]:
            yield scene.sample(values | {name: matrix[..., np.arange(scene.shape(name)[-1]) % matrix.shape[-1]]})


@probe(_has_matrices, _DTYPES, order=0)
def repeated_spectrum(scene: Scene) -> Iterator[Sample]:
    """Singular values that are all equal, and then in two clusters: the vectors are not unique, but stay orthogonal."""
    yield scene.sample(_with_spectrum(scene, lambda seed, like: np.ones_like(spaced_spectrum(seed, like))))
    yield scene.sample(_with_spectrum(scene, lambda seed, like: np.ceil(spaced_spectrum(seed, like))))


@probe(_has_matrices, _DTYPES, order=1)
def nearly_diagonal(scene: Scene) -> Iterator[Sample]:
    """Diagonal matrices, and ones so close that a reflection of the wrong sign cancels or an iteration stops early."""
    for turn in (0.0, 2.0 ** -(scene.format.precision // 2)):
        yield scene.sample(_with_spectrum(scene, spaced_spectrum, turn))


@probe(lambda scene: "well-conditioned" in _structured(scene).values(), _DTYPES, order=0)
def small_pivots(scene: Scene) -> Iterator[Sample]:
    """Well-conditioned matrices whose diagonal is zero or tiny, so that elimination must exchange rows."""
    for turn in (0.0, 2.0 ** -(scene.format.precision // 2)):
        nearly = _with_spectrum(scene, spaced_spectrum, turn)
        yield scene.sample({name: np.roll(matrix, 1, -2) for name, matrix in nearly.items()})


@probe(_has_matrices, _DTYPES, order=0)
def rescaled(scene: Scene) -> Iterator[Sample]:
    """Each matrix at a scale of its own, tiny or huge, which an absolute threshold or an added epsilon gets wrong."""

    def scaled(matrix: Array, reach: int) -> Array:
        exponents = np.resize([-reach, reach, -reach // 2, reach // 2], (*matrix.shape[:-2], 1, 1))
        return np.asarray(matrix * np.ldexp(1.0, exponents.astype(np.int32)))

    yield _changed(scene, lambda matrix: scaled(matrix, 8))
    yield _changed(scene, lambda matrix: scaled(matrix, scene.top_exponent // 4))


@probe(_has_matrices, _DTYPES, order=0)
def singular(scene: Scene) -> Iterator[Sample]:
    """A matrix of zeros, one of half the rank and one with a row and a column of zeros, among others."""

    def halved(seed: int, like: Array) -> Array:
        spectrum = spaced_spectrum(seed, like)
        spectrum.reshape(-1, spectrum.shape[-1])[0, spectrum.shape[-1] // 2 :] = 0
        return spectrum

    def emptied(matrix: Array) -> Array:
        stack = matrix.reshape(-1, *matrix.shape[-2:]).copy()
        stack[0], stack[1:2, :1], stack[1:2, :, :1] = 0, 0, 0
        return stack.reshape(matrix.shape)

    yield scene.sample(_with_spectrum(scene, halved))
    yield _changed(scene, emptied)


def _spoiled(value: float, at: int, matrix: Array) -> Array:
    matrix, place = matrix.copy(), at % min(matrix.shape[-2:])
    matrix[(*[0] * (matrix.ndim - 2), place, place)] = value
    return matrix


@probe(_has_matrices, _DTYPES[:2], order=0)
def nan_matrix(scene: Scene) -> Iterator[Sample]:
    """A NaN at either end of the first matrix's diagonal. It may be refused, but must not vanish or spoil others."""
    for at in (0, -1):
        yield _changed(scene, partial(_spoiled, math.nan, at))


# One dtype, because each hang costs a time-out.
@probe(_has_matrices, _DTYPES[:1], order=0)
def infinite_matrix(scene: Scene) -> Iterator[Sample]:
    """An infinity in the first matrix, on which an iteration may never converge."""
    yield _changed(scene, partial(_spoiled, math.inf, 0))
