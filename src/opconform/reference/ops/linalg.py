"""Linear algebra. Matrices are the last two axes, and any axes before them are a batch."""

from __future__ import annotations

import math
from typing import Literal

import numpy as np

from opconform.dtypes import COMPLEX, FLOATS, INEXACT
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import Index, Value, left_open, magnitude, with_error
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.ops.reduction import sum_
from opconform.reference.primitives import identities
from opconform.reference.primitives.arbitrary import up_to_sign
from opconform.reference.primitives.branching import where
from opconform.reference.primitives.factoring import completed, eigenpairs, qr_factors, singular_triples
from opconform.reference.primitives.gathering import rearranged
from opconform.reference.primitives.matrices import (
    Disturbed,
    hermitian,
    iteration_roundings,
    lower,
    lower_by_construction,
    nan_where_given,
    reflection_roundings,
    relative_error,
    sizes_of,
    transposed,
)
from opconform.reference.primitives.reducing import adjoint, contract
from opconform.reference.primitives.shaping import broadcast_to, concatenate, padded, reshape, section, squeezed
from opconform.reference.primitives.solving import (
    cholesky_factor,
    definite,
    determinant,
    inverted,
    invertible,
    reproduced,
    solved,
)
from opconform.reference.primitives.subscripts import summed, sums_within_an_operand

_MULTIPLIED = (*INEXACT, "int32", "int64")
_FACTORED = ("float32", "float64", *COMPLEX)


@op(_MULTIPLIED)
def matmul(x: Value, y: Value) -> Value:
    """The matrix product, by NumPy's rules: batch axes broadcast, and a vector counts as a row or a column."""
    if x.ndim == 0 or y.ndim == 0:
        raise InvalidInput("a scalar is not a matrix")
    left = reshape(x, (1, *x.shape)) if x.ndim == 1 else x
    right = reshape(y, (*y.shape, 1)) if y.ndim == 1 else y
    return squeezed(contract(left, right), (-2,) * (x.ndim == 1) + (-1,) * (y.ndim == 1))


@op(FLOATS)
def grouped_matmul(x: Value, weight: Value, splits: Index) -> Value:
    """Consecutive groups of the rows of x [M, K], each times its own matrix of weight [G, K, N], as in a mixture of
    experts. `splits` [G - 1] has the first row of each later group, in ascending order. A group may be empty.
    """
    if x.ndim != 2 or weight.ndim != 3 or splits.shape != (weight.shape[0] - 1,):
        raise InvalidInput("the shapes are not [M, K], [G, K, N] and [G - 1]")
    bounds = [0, *splits.tolist(), x.shape[0]]
    if bounds != sorted(bounds):
        raise Undefined("kernels do not check the splits, which lie on their device")
    matrices = (reshape(section(weight, 0, at, at + 1), weight.shape[1:]) for at in range(weight.shape[0]))
    return concatenate([contract(section(x, 0, *bounds[at : at + 2]), it) for at, it in enumerate(matrices)], 0)


@op(_MULTIPLIED)
def linear(x: Value, weight: Value, bias: Value | None = None) -> Value:
    """A dense layer, `x @ weight.T + bias`: x is [..., in], weight [out, in] and bias [out]."""
    if x.ndim == 0 or weight.ndim != 2 or (bias is not None and bias.shape != weight.shape[:1]):
        raise InvalidInput("the shapes are not [..., in], [out, in] and [out]")
    product = contract(reshape(x, (math.prod(x.shape[:-1]), x.shape[-1])), transposed(weight))
    result = product if bias is None else _added_onto(bias, product, x.shape[-1])
    return reshape(result, (*x.shape[:-1], weight.shape[0]))


@op(_MULTIPLIED)
def addmm(
    x: Value,
    y: Value,
    bias: Value,
    *,
    alpha: float = 1.0,
    beta: float = 1.0,
    transpose_x: bool = False,
    transpose_y: bool = False,
) -> Value:
    """GEMM: `alpha * (x @ y) + beta * bias`, of two matrices, either perhaps transposed.

    The bias is broadcast to the product. If beta is 0, a NaN or an infinity in it may be ignored.
    """
    if x.ndim != 2 or y.ndim != 2:
        raise InvalidInput("x and y must be matrices")
    if x.is_exact and (alpha % 1 or beta % 1):
        raise InvalidInput("integers cannot be scaled by a fraction")
    left, right = transposed(x) if transpose_x else x, transposed(y) if transpose_y else y
    product = contract(left, right)
    if beta == 0 and not x.is_exact:
        bias = left_open(bias, ~np.isfinite(bias.v))
    result = _added_onto(_scaled(bias, beta), _scaled(product, alpha), left.shape[-1])
    if result.shape != product.shape:
        raise InvalidInput(f"a bias of shape {bias.shape} does not broadcast to {product.shape}")
    return result


@addmm.also
def _scaling_an_operand(x: Value, y: Value, bias: Value, *, alpha: float, beta: float, **transposes: bool) -> Value:
    """BLAS kernels apply alpha as they pack a panel."""
    return addmm(_scaled(x, alpha), y, bias, alpha=1, beta=beta, **transposes)


@addmm.also_backward
def _scaling_each_copy(x: Value, y: Value, bias: Value, *, alpha: float, beta: float, **transposes: bool) -> Value:
    """Where the bias is broadcast first, each term of its gradient is rounded."""
    shape = addmm(x, y, bias, alpha=alpha, beta=beta, **transposes).shape
    return addmm(x, y, bias if beta == 1 else broadcast_to(bias, shape), alpha=alpha, beta=beta, **transposes)


def _scaled(x: Value, factor: float) -> Value:
    """A rounding in 8 bits hides a fault of 1%, so a declared arithmetic is granted none that cannot happen."""
    return x if factor == 1 and current().precision.narrows_sums else x * factor


def _added_onto(start: Value, product: Value, terms: int) -> Value:
    """A GEMM's accumulator may start from the bias, which then takes part in the rounding of every term."""
    if start.is_exact:
        return product + start
    precision = current().precision
    roundings = math.sqrt(terms) if current().shuffled and not precision.sums else terms
    drift = roundings * precision.sum_unit * magnitude(start.v)
    result = product + with_error(start, start.e + drift)
    adds_nothing = precision.narrows_sums & (start.v == 0) & (start.e <= precision.underflow)
    return with_error(result, np.where(adds_nothing, product.e + start.e, result.e)) if adds_nothing.any() else result


@op(_MULTIPLIED)
def einsum(xs: list[Value], *, equation: str) -> Value:
    """Einstein summation in NumPy's notation, with `...` for axes that broadcast. Nothing is conjugated.

    Without `->`, the output has the ellipsis and then the labels that occur once, in alphabetical order. Integers
    that are summed within one operand may widen, as in sum.
    """
    if not xs:
        raise InvalidInput("there is no operand")
    result = summed(equation, xs)
    return sum_(result, axis=()) if result.is_exact and sums_within_an_operand(equation, xs) else result


@einsum.also
def _from_the_right(xs: list[Value], *, equation: str) -> Value:
    """Frameworks choose the order of the products by their cost."""
    return summed(equation, xs, from_the_right=len(xs) > 2)


@op(_MULTIPLIED)
def outer(x: Value, y: Value) -> Value:
    """The outer product of two vectors. Neither is conjugated."""
    if x.ndim != 1 or y.ndim != 1:
        raise InvalidInput("x and y must be vectors")
    column = reshape(x, (*x.shape, 1))
    if current().precision.factors:  # it may be taken as a matrix product
        return contract(column, reshape(y, (1, *y.shape)))
    return column * y


@op(_MULTIPLIED, ieee=True)
def trace(x: Value, *, offset: int = 0) -> Value:
    """The sum of a diagonal, which lies above the main one if `offset` is positive. Integers may widen, as in sum."""
    sizes_of(x)
    return sum_(rearranged(x, lambda at: at.diagonal(offset, -2, -1)), axis=-1)


@op(_FACTORED)
def det(x: Value) -> Value:
    """The determinant. Its second derivative is open for a singular matrix."""
    return squeezed(determinant(x), (-2, -1))


@op(_FACTORED)
def inv(x: Value) -> Value:
    """The inverse. It is open for a matrix that is singular within rounding."""
    return inverted(x)


@inv.satisfies(identities.of_inv)
def _inverse_residual(x: Value) -> dict[str, Value]:
    system = invertible(x)
    smallest = system.singular_values.min(-1, keepdims=True, initial=math.inf)
    return {"x @ out or out @ x": system.identity(x.shape[-1], system.error / smallest), "sum(out)": nan_where_given(x)}


@op(_FACTORED)
def solve(x: Value, y: Value) -> Value:
    """The solution of `x @ out = y`. y is a vector if its rank is 1, and otherwise matrices; batches broadcast.

    It is open for a matrix that is singular within rounding.
    """
    return squeezed(solved(x, reshape(y, (*y.shape, 1))), -1) if y.ndim == 1 else solved(x, y)


@solve.satisfies(identities.of_solve)
def _solve_residual(x: Value, y: Value) -> dict[str, Value]:
    return {"x @ out": squeezed(reproduced(x, reshape(y, (*y.shape, 1))), -1) if y.ndim == 1 else reproduced(x, y)}


@op(_FACTORED)
def triangular_solve(
    x: Value, y: Value, *, upper: bool = False, transpose: bool = False, unit_diagonal: bool = False
) -> Value:
    """The solution of `triangle @ out = y`, for matrices y. Only the lower triangle of x is read, or the upper.

    `transpose` puts the triangle's conjugate transpose in its place. `unit_diagonal` takes its diagonal for ones.
    """
    return solved(_triangle(x, upper=upper, transpose=transpose, unit_diagonal=unit_diagonal), y)


@triangular_solve.satisfies(identities.of_triangular_solve)
def _triangular_residual(x: Value, y: Value, **attrs: bool) -> dict[str, Value]:
    return {"triangle @ out": reproduced(_triangle(x, **attrs), y)}


def _triangle(x: Value, *, upper: bool, transpose: bool, unit_diagonal: bool) -> Value:
    size, _ = sizes_of(x, square=True)
    triangle = transposed(lower(transposed(x))) if upper else lower(x)
    triangle = where(np.eye(size, dtype=bool) & unit_diagonal, 1, triangle)
    return adjoint(triangle) if transpose else triangle


@op(_FACTORED)
def cholesky(x: Value, *, upper: bool = False) -> Value:
    """The lower triangular factor of `x = out @ out.H`, or its conjugate transpose. The other triangle is zero.

    x is Hermitian. The result is open unless it is positive definite.
    """
    factor = cholesky_factor(hermitian(x))
    return adjoint(factor) if upper else factor


@cholesky.satisfies(identities.of_cholesky)
def _cholesky_residual(x: Value, *, upper: bool) -> dict[str, Value]:
    return {"out.H @ out" if upper else "out @ out.H": definite(hermitian(x)).reconstruction(x)}


@op(_FACTORED)
def qr(x: Value, *, mode: Literal["reduced", "complete"] = "reduced") -> tuple[Value, Value]:
    """`x = q @ r`, where q has orthonormal columns, and r is upper triangular with a real diagonal of any signs.

    For x of [m, n], q is [m, min(m, n)], or [m, m] if the mode is complete.
    """
    q, r = qr_factors(x)
    # Rows of r change sign with the columns of q.
    q, r = up_to_sign(q), adjoint(lower_by_construction(up_to_sign(adjoint(r))))
    q, r = (completed(q), padded(r, -2, 0, x.shape[-2] - r.shape[-2])) if mode == "complete" else (q, r)
    return q, left_open(r, np.isnan(Disturbed.of(x, 0).error))


@qr.satisfies(identities.of_qr)
def _qr_residuals(x: Value, *, mode: str) -> dict[str, Value]:
    matrix, rank = Disturbed.of(x, roundings := reflection_roundings(x)), min(x.shape[-2:])
    return {
        "q @ r": matrix.reconstruction(x),
        "q.H @ q": matrix.identity(x.shape[-2] if mode == "complete" else rank, relative_error(roundings)),
        "imag(diagonal(r))": Value(matrix.zeros(rank).v, matrix.error[..., 0]),
    }


@op(_FACTORED)
def svd(x: Value, *, full_matrices: bool = False, vectors: bool = True) -> Value | tuple[Value, Value, Value]:
    """(u, s, vh) of `x = u @ diag(s) @ vh`, or only s without `vectors`. s is real and descends, to no less than 0.

    For x of [m, n] and k = min(m, n), u is [m, k] and vh [k, n]; with `full_matrices` both are square.
    """
    u, s, v = singular_triples(x)
    u, v = (up_to_sign(side, any_phase=x.is_complex) for side in (u, v))
    u, v = (completed(u), completed(v)) if full_matrices else (u, v)
    return (u, s, adjoint(v)) if vectors else s


@svd.satisfies(identities.of_svd)
def _svd_residuals(x: Value, *, full_matrices: bool, vectors: bool) -> dict[str, Value]:
    matrix, rank = Disturbed.of(x, roundings := iteration_roundings(x)), min(x.shape[-2:])
    due = {"disorder of s": matrix.zeros(rank), "sum(s)": nan_where_given(x)}
    if vectors:
        due["u @ diag(s) @ vh"] = matrix.reconstruction(x)
        for name, size in zip(("u.H @ u", "vh @ vh.H"), x.shape[-2:], strict=True):
            due[name] = matrix.identity(size if full_matrices else rank, relative_error(roundings))
    return due


@op(_FACTORED)
def eigh(x: Value, *, vectors: bool = True) -> Value | tuple[Value, Value]:
    """(w, v) of `x = v @ diag(w) @ v.H` for a Hermitian x, or only w without `vectors`. w is real and ascends."""
    w, v = eigenpairs(hermitian(x))
    return (w, up_to_sign(v, any_phase=x.is_complex)) if vectors else w


@eigh.satisfies(identities.of_eigh)
def _eigh_residuals(x: Value, *, vectors: bool) -> dict[str, Value]:
    matrix, size = Disturbed.of(hermitian(x), iteration_roundings(x)), x.shape[-1]
    due = {"disorder of w": matrix.zeros(max(size - 1, 0)), "sum(w)": nan_where_given(x)}
    if vectors:
        due["x @ v - v @ diag(w)"] = Value(np.zeros_like(x.v), matrix.error)
        # LAPACK's MRRR never orthogonalises its vectors. This is what LAPACK's own tests allow it: 50 n ULP.
        roundings = 25 * size
        due["v @ diag(w) @ v.H"] = Disturbed.of(hermitian(x), roundings).reconstruction(x)
        due["v.H @ v"] = matrix.identity(size, relative_error(roundings))
    return due
