"""Stacks of matrices: their parts, and the backward error that a stable algorithm may commit on them."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np

from opconform.dtypes import Array
from opconform.reference.bounds.refusals import InvalidInput
from opconform.reference.bounds.setting import by_grade, convention, current, may_refuse
from opconform.reference.bounds.value import OPEN, Value, differentiated_as
from opconform.reference.primitives.branching import where
from opconform.reference.primitives.gathering import rearranged
from opconform.reference.primitives.reducing import adjoint

MATRIX = (-2, -1)
_RELAXED_FACTOR = 8


def sizes_of(x: Value, *, square: bool = False) -> tuple[int, int]:
    if x.ndim < 2 or (square and x.shape[-1] != x.shape[-2]):
        raise InvalidInput(f"the shape {x.shape} is not that of {'square ' * square}matrices")
    return x.shape[-2], x.shape[-1]


def lower(x: Value, offset: int = 0) -> Value:
    return where(np.tri(x.shape[-2], x.shape[-1], offset, np.bool_), x, 0)


def lower_by_construction(x: Value) -> Value:
    """A factor that is exactly zero above the diagonal. A formula for its tangent need only cancel there."""

    def tangent(h: Value) -> Value:
        noise = np.where(
            np.tri(h.shape[-2], h.shape[-1], 0, np.bool_), h.e, h.e.max(MATRIX, keepdims=True, initial=0.0)
        )
        return Value(np.tril(h.v), noise, (h, lower))

    return differentiated_as(lower(x), (x, lambda g: differentiated_as(lower(g), (g, tangent))))


def on_diagonal(x: Value) -> Value:
    return where(np.eye(*x.shape[-2:], dtype=bool), x, 0)


def transposed(x: Value) -> Value:
    return rearranged(x, lambda at: at.swapaxes(-1, -2))


def as_row(x: Value) -> Value:
    return rearranged(x, lambda at: at[..., None, :])


def hermitian(x: Value) -> Value:
    """For an op that may read either triangle, or their mean. Whatever they differ by counts as an error."""

    def pullback(g: Value) -> Value:
        if current().forward_mode:  # a tangent is read as the matrix is
            return differentiated_as(g, (g, hermitian))
        mean = (g + adjoint(g)) * 0.5
        # All of these agree on every change that keeps the matrix Hermitian.
        rules = {"is Hermitian": mean, "goes to the lower triangle": lower(mean) + lower(mean, -1)}
        rules |= {"has an anti-Hermitian part": g} if g.is_complex else {}
        return rules[convention("gradient of a Hermitian matrix", *rules)]

    sizes_of(x, square=True)
    mirrored = adjoint(x).v
    half = np.where(x.v == mirrored, 0, mirrored / 2 - x.v / 2)
    return Value(x.v + half, x.e + np.where(np.isfinite(half), np.abs(half), 0.0), (x, pullback))


def nan_where_given(x: Value) -> Value:
    """For the sum of a matrix's results: NaN if the matrix has one, and otherwise open."""
    has_nan = np.isnan(x.v).any(MATRIX)
    return Value(np.where(has_nan, np.nan, 0.0), np.where(has_nan, 0.0, OPEN))


def lengths(v: Array, axis: int) -> Array:
    """Of the rows (-1) or the columns (-2), with that axis kept."""
    return np.asarray(np.hypot.reduce(np.abs(v), axis, keepdims=True, initial=0.0))


def elimination_roundings(size: int) -> float:
    return 1 + math.sqrt(size)


def reflection_roundings(x: Value) -> float:
    return 2 + 2 * elimination_roundings(max(sizes_of(x)))


def iteration_roundings(x: Value) -> float:
    """Rotations pile up with the size. And LAPACK's SVD stops at a tolerance of u**(-1/8) roundings."""
    return float(8 + max(sizes_of(x)) + current().precision.unit ** -0.125 / 4)


def relative_error(roundings: float) -> float:
    precision = current().precision
    # Blocked algorithms do most of their work in matrix products, so a declared arithmetic reaches them too.
    declared = sum(narrow.form.unit_roundoff for narrow in (precision.factors, precision.sums) if narrow)
    return by_grade(1, _RELAXED_FACTOR) * roundings * (precision.unit + declared)


@dataclass(frozen=True, eq=False)
class Disturbed:
    """A stable algorithm gives the exact answer for matrices that are within `error` of `v`, in the 2-norm."""

    v: Array  # the identity in place of a matrix that has no answer, so that LAPACK takes the stack
    singular_values: Array  # [..., 1, k], the largest first
    error: Array  # [..., 1, 1]; open for a matrix that has no answer

    @classmethod
    def of(cls, x: Value, roundings: float) -> Disturbed:
        precision = current().precision
        largest = np.abs(x.v).max(MATRIX, keepdims=True, initial=0.0)
        # As for any norm, squares that leave the dtype's range are an excuse.
        too_small = (largest > 0) & (largest * precision.unit < math.sqrt(precision.smallest_normal))
        too_large = ~(largest * max(x.shape[-2:]) < math.sqrt(precision.largest))
        unusable = too_small | too_large
        v = np.where(unusable, np.eye(x.shape[-2], x.shape[-1]), x.v)
        singular_values = np.linalg.svd(v, compute_uv=False)[..., None, :]
        norm = singular_values.max(-1, keepdims=True, initial=0.0)
        error = relative_error(roundings) * norm + lengths(lengths(x.e, -1), -2) + precision.underflow
        return cls(v, singular_values, error).without(unusable)

    def without(self, unusable: Array) -> Disturbed:
        if not unusable.any():
            return self
        may_refuse()
        v = np.where(unusable, np.eye(*self.v.shape[-2:]), self.v)
        return replace(self, v=v, error=np.where(unusable, OPEN, self.error))

    def unless_singular(self, spectrum: Array | None = None) -> Disturbed:
        """Leave open the matrices that rounding could make singular or, given their eigenvalues, indefinite."""
        smallest = (self.singular_values if spectrum is None else spectrum).min(-1, keepdims=True, initial=math.inf)
        return self.without(~(smallest > 2 * current().precision.safety * self.error))  # an open error can be NaN

    def reconstruction(self, x: Value) -> Value:
        """What the product of x's factors must come to. A NaN in x must show in it."""
        return Value(x.v, np.where(np.isnan(x.v), 0.0, self.error))

    def identity(self, size: int, error: Array | float) -> Value:
        eye = np.broadcast_to(np.eye(size, dtype=self.v.dtype), (*self.v.shape[:-2], size, size))
        return Value(eye, 0 * self.error + error)

    def zeros(self, count: int) -> Value:
        """`count` exact zeros for each matrix."""
        return Value(np.zeros((*self.v.shape[:-2], count)), 0 * self.error[..., 0])
