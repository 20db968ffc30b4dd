"""Primitives that factor a matrix by unitary transformations: QR, and the singular value and eigenvalue problems.

The vectors have the signs that LAPACK gives them, and their bounds hold for a backend's once its signs are the same.
"""

from __future__ import annotations

import numpy as np

from opconform.dtypes import Array
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import OPEN, Value, real_part
from opconform.reference.primitives.branching import where
from opconform.reference.primitives.matrices import (
    Disturbed,
    as_row,
    iteration_roundings,
    lower,
    on_diagonal,
    reflection_roundings,
    sizes_of,
    transposed,
)
from opconform.reference.primitives.reducing import adjoint, contract
from opconform.reference.primitives.shaping import concatenate, section
from opconform.reference.primitives.solving import solved


def qr_factors(a: Value) -> tuple[Value, Value]:
    """The reduced ones. The diagonal of r is real."""
    rows, columns = sizes_of(a)
    if rows < columns:
        q, square = qr_factors(section(a, -1, 0, rows))
        return q, concatenate([square, contract(adjoint(q), section(a, -1, rows, columns))], -1)
    matrix = Disturbed.of(a, reflection_roundings(a))
    q_values, r_values = np.linalg.qr(matrix.v)
    drift = _turned(matrix.error, matrix.singular_values[..., -1:])

    def pullback(outside: Value | float, middle: Value) -> Value:
        mirrored = lower(middle, -1) + adjoint(lower(middle, -1)) + real_part(on_diagonal(middle))
        return adjoint(solved(r, adjoint(contract(q, mirrored) + outside)))

    q = Value(q_values, drift, (a, lambda g: pullback(g, -contract(adjoint(g), q))))
    r_error = np.triu(np.broadcast_to(drift * matrix.singular_values[..., :1], r_values.shape))
    r = Value(r_values, r_error, (a, lambda g: pullback(0, contract(r, adjoint(g)))))
    return q, r


def eigenpairs(a: Value) -> tuple[Value, Value]:
    """Of a Hermitian matrix: the eigenvalues in ascending order, and the eigenvectors as columns."""
    matrix = Disturbed.of(a, iteration_roundings(a))
    values, vectors = np.linalg.eigh(matrix.v)

    def through_vectors(g: Value) -> Value:
        return contract(contract(v, _over_differences(contract(adjoint(v), g), as_row(w))), adjoint(v))

    w = Value(values, matrix.error[..., 0], (a, lambda g: contract(v * as_row(g), adjoint(v))))
    v = Value(vectors, _turned(matrix.error, _gaps(values, matrix)), (a, through_vectors))
    return w, v


def singular_triples(a: Value) -> tuple[Value, Value, Value]:
    """The reduced u, s and v of `u @ diag(s) @ adjoint(v)`, the largest singular value first."""
    matrix = Disturbed.of(a, iteration_roundings(a))
    left, values, right = np.linalg.svd(matrix.v, full_matrices=False)
    # At zero a singular value has a kink, and its vectors may change sign apart.
    drift = _turned(matrix.error, np.minimum(_gaps(values, matrix), values[..., None, :]))

    def through_vectors(g: Value, own: Value, other: Value, *, with_phase: bool) -> Value:
        sizes, inner = as_row(s), contract(adjoint(own), g)
        skew = inner - adjoint(inner)
        middle = _over_differences(skew, sizes * sizes) * sizes
        if with_phase:  # u and v share a phase, so only one of them accounts for it
            middle = middle + on_diagonal(skew) * 0.5 / sizes
        across = contract(own, middle)
        if own.shape[-2] > own.shape[-1]:
            across = across + (g - contract(own, inner)) / sizes
        return contract(across, adjoint(other))

    def through_right(g: Value) -> Value:
        return adjoint(through_vectors(g, v, u, with_phase=False))

    u = Value(left, drift, (a, lambda g: through_vectors(g, u, v, with_phase=a.is_complex)))
    s = Value(values, matrix.error[..., 0], (a, lambda g: contract(u * as_row(g), adjoint(v))))
    v = Value(right.conj().swapaxes(-1, -2), drift, (a, through_right))
    return u, s, v


def completed(vectors: Value) -> Value:
    """With as many more orthonormal columns as make it square. Nothing is known of those, nor of their derivatives."""
    rows, columns = vectors.shape[-2:]
    if rows == columns:
        return vectors
    require_room((*vectors.shape[:-1], rows))
    others = np.linalg.qr(vectors.v, mode="complete")[0][..., columns:]
    unknown = Value(others, OPEN, (vectors, lambda g: Value(np.zeros_like(vectors.v), OPEN)))
    return concatenate([vectors, unknown], -1)


def _gaps(values: Array, matrix: Disturbed) -> Array:
    """From each value to the nearest other, as a row; at most the matrix's norm."""
    distances = np.abs(values[..., None] - values[..., None, :])
    others = np.where(np.eye(values.shape[-1], dtype=bool), np.inf, distances)
    return np.asarray(np.minimum(others.min(-2, keepdims=True, initial=np.inf), matrix.singular_values[..., :1]))


def _turned(error: Array, gaps: Array) -> Array:
    """How far an error in the matrix can turn a unit vector. Where it can close the gap, the vector is any."""
    return np.where(2 * current().precision.safety * error < gaps, error / gaps, OPEN)


def _over_differences(x: Value, row: Value) -> Value:
    """x[i, j] / (row[j] - row[i]), and zero on the diagonal."""
    apart = ~np.eye(x.shape[-1], dtype=bool)
    return where(apart, x, 0) / where(apart, row - transposed(row), 1)
