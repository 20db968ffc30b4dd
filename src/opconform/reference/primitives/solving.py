"""Primitives that eliminate: solves, inverses, determinants and Cholesky factors.

Each bound is what the algorithm's backward error can do to the result, so it grows with the condition number.
"""

from __future__ import annotations

import numpy as np

from opconform.dtypes import Array
from opconform.reference.bounds.refusals import InvalidInput
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import OPEN, Value, conjugate, left_open, magnitude, rounded
from opconform.reference.primitives.matrices import (
    MATRIX,
    Disturbed,
    elimination_roundings,
    iteration_roundings,
    lengths,
    lower,
    lower_by_construction,
    sizes_of,
)
from opconform.reference.primitives.reducing import adjoint, contract

_NEGLIGIBLE = 2.0**-30  # of its row: an element of an inverse that may be zero but for rounding


def invertible(a: Value) -> Disturbed:
    return Disturbed.of(a, elimination_roundings(sizes_of(a, square=True)[0])).unless_singular()


def solved(a: Value, b: Value) -> Value:
    """The x of `a @ x = b`. Batch axes broadcast."""
    system = invertible(a)
    if sizes_of(b)[0] != a.shape[-1]:
        raise InvalidInput(f"a right-hand side of shape {b.shape} does not fit matrices of shape {a.shape}")
    try:
        np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    except ValueError:
        raise InvalidInput(f"the batches of shapes {a.shape} and {b.shape} do not broadcast") from None
    finite, reach = np.isfinite(b.v), np.abs(np.linalg.inv(system.v))
    v = np.linalg.solve(system.v, np.where(finite, b.v, 0))
    e = lengths(reach, -1) * _residual(system, v) + np.einsum("...ij,...jk->...ik", reach, b.e)
    if not finite.all():  # a NaN must reach what depends on it, and may reach the rest of its column
        reached = (reach > _NEGLIGIBLE * lengths(reach, -1)) @ np.isnan(b.v)
        v, e = np.where(reached, np.nan, v), np.where(finite.all(-2, keepdims=True) | reached, e, OPEN)
    edges = (a, lambda g: -contract(solved(adjoint(a), g), adjoint(x))), (b, lambda g: solved(adjoint(a), g))
    x: Value = rounded(v, e, 1, *edges, may_overflow=True)
    return x


def reproduced(a: Value, b: Value) -> Value:
    """What `a @ solved(a, b)` must come to: b, however ill-conditioned a is."""
    x = solved(a, b)
    unknown = ~(np.isfinite(x.v) & np.isfinite(x.e)).all(-2, keepdims=True)
    return Value(np.broadcast_to(b.v, x.shape), np.where(unknown, OPEN, _residual(invertible(a), x.v) + b.e))


def _residual(system: Disturbed, x: Array) -> Array:
    """Of each column. An element of x may also be flushed to zero."""
    norm = system.singular_values.max(-1, keepdims=True, initial=0.0)
    return np.asarray(system.error * lengths(x, -2) + (1 + norm) * x.shape[-2] * current().precision.underflow)


def inverted(a: Value) -> Value:
    system = invertible(a)
    v = np.linalg.inv(system.v)
    e = lengths(v, -1) * system.error * lengths(v, -2)
    x = rounded(v, e, 1, (a, lambda g: -contract(contract(adjoint(x), g), adjoint(x))), may_overflow=True)
    return x


def determinant(a: Value) -> Value:
    """With the matrix's axes kept, at size 1. Its second derivative is open where the matrix is singular."""
    sizes_of(a, square=True)
    # The bound moves every singular value at once, so it grows with the size by itself.
    precision, system = current().precision, Disturbed.of(a, 2)
    logs = np.log(system.singular_values + system.error)
    v = np.asarray(np.linalg.det(system.v))[..., None, None]
    # NumPy and TensorFlow add up logarithms.
    e = _product_error(system.singular_values, system.error)
    e = e + 2 * precision.unit * magnitude(v) * np.abs(logs).sum(-1, keepdims=True)
    # In some order of the pivots a partial product overflows, or underflows before the large ones come.
    peak = np.exp(np.maximum(logs, 0).sum(-1, keepdims=True))
    e = np.where(peak > precision.largest / 16, OPEN, e + precision.underflow * peak)
    has_nan = np.isnan(a.v).any(MATRIX, keepdims=True)
    v, e = np.where(has_nan, np.nan, v), np.where(has_nan, 0.0, e)
    result = rounded(v, e, 1, (a, lambda g: g * _cofactors(a, result)))
    return result


def _cofactors(a: Value, det: Value) -> Value:
    """Their conjugates. Kernels take them from the inverse, or from an SVD, which a singular matrix has too."""
    by_inverse, matrix = conjugate(det) * adjoint(inverted(a)), Disturbed.of(a, iteration_roundings(a))
    u, s, vh = np.linalg.svd(matrix.v)
    others = np.where(np.eye(a.shape[-1], dtype=bool), 1, s[..., None]).prod(-2, keepdims=True)
    v = np.conj(np.linalg.det(u @ vh))[..., None, None] * (u * others) @ vh
    e = _product_error(matrix.singular_values[..., :-1], matrix.error) + 0 * det.e
    return rounded(v, np.maximum(e, np.nan_to_num(by_inverse.e)), 1, (by_inverse, lambda g: g))


def _product_error(factors: Array, error: Array) -> Array:
    """How much a product grows if each of its factors, none negative, grows by `error`."""
    share = -np.expm1(-np.log1p(error / factors).sum(-1, keepdims=True))
    return np.asarray(np.exp(np.log(factors + error).sum(-1, keepdims=True)) * share)


def definite(a: Value) -> Disturbed:
    system = Disturbed.of(a, 1 + elimination_roundings(a.shape[-1]))
    return system.unless_singular(np.linalg.eigvalsh(system.v)[..., None, :])


def cholesky_factor(a: Value) -> Value:
    """The lower one, of a Hermitian matrix."""
    system = definite(a)
    v = np.linalg.cholesky(system.v)
    inverse_norm = system.singular_values.min(-1, keepdims=True, initial=np.inf) ** -0.5
    e = lengths(v, -1) * inverse_norm * system.error * lengths(np.linalg.inv(v), -1).swapaxes(-1, -2)

    def pullback(g: Value) -> Value:
        middle = contract(adjoint(factor), g)
        middle = (lower(middle) + adjoint(lower(middle, -1))) * 0.5
        return adjoint(solved(adjoint(factor), adjoint(solved(adjoint(factor), middle))))

    factor = Value(v, np.tril(e), (a, pullback))
    return left_open(lower_by_construction(factor), np.isnan(system.error))
