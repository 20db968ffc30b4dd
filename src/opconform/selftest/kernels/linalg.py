"""Kernels of linear algebra: the textbook algorithms, differentiated step by step."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

import numpy as np
from scipy import linalg

from opconform.dtypes import Array, component
from opconform.selftest.kernels import rows
from opconform.selftest.kernels.traced import Formula, Operand, joined, running_total, term, total, where

matmul = rows.KERNELS["matmul"]


def swapped(x: Operand) -> Operand:
    return x.transpose([*range(x.ndim - 2), x.ndim - 1, x.ndim - 2])


def adjoint(x: Operand) -> Operand:
    return swapped(x).conj()


def real(x: Operand) -> Operand:
    return x.astype(component(x.dtype))


def constant(like: Operand, array: Array) -> Operand:
    return like.derived(array.astype(like.array.dtype))


def identity(like: Operand) -> Operand:
    """With as many rows, for each of its matrices."""
    return constant(like, np.broadcast_to(np.eye(like.shape[-2]), (*like.shape[:-1], like.shape[-2])))


def diagonal(x: Operand, offset: int = 0) -> Operand:
    return x[(..., *np.nonzero(np.eye(x.shape[-2], x.shape[-1], offset)))]


def column_lengths(x: Operand) -> Operand:
    return np.sqrt(total(real(x.conj() * x), -2)).astype(x.dtype)


def matrices(x: Operand, *, square: bool = True) -> Operand:
    if x.ndim < 2 or (square and x.shape[-1] != x.shape[-2]):
        raise ValueError("no matrices, or not square ones")
    return x


def _linear(x: Operand, weight: Operand, bias: Operand = None) -> Operand:
    product = matmul(x, swapped(weight))
    return product if bias is None else product + bias


def _addmm(
    x: Operand, y: Operand, bias: Operand, alpha: float, beta: float, transpose_x: bool, transpose_y: bool
) -> Operand:
    return matmul(swapped(x) if transpose_x else x, swapped(y) if transpose_y else y) * alpha + bias * beta


def _addmm_onto_the_bias(
    x: Operand, y: Operand, bias: Operand, alpha: float, beta: float, transpose_x: bool, transpose_y: bool
) -> Operand:
    """As the reference BLAS has it."""
    left, right = swapped(x) if transpose_x else x, swapped(y) if transpose_y else y
    if left.shape[1] != right.shape[0]:
        raise ValueError("the inner sizes differ")
    terms = (left.accumulator() * alpha)[:, None] * swapped(right).accumulator()
    start = (bias.accumulator() * beta).broadcast_to(terms.shape[:2])
    return running_total(joined(start[..., None], terms))[..., -1].astype(x.dtype)


def _einsum(xs: Sequence[Operand], equation: str) -> Operand:
    """One loop nest over all the labels."""
    given, arrow, wanted = equation.partition("->")
    parts = given.split(",")
    counts = [x.ndim - len(part) + 3 if "..." in part else 0 for part, x in zip(parts, xs, strict=True)]
    digits = ["0123456789"[:count][::-1] for count in counts]
    parts = [part.replace("...", stand_ins) for part, stand_ins in zip(parts, digits, strict=True)]
    once = sorted(label for label in given if label.isalpha() and given.count(label) == 1)
    output = (wanted if arrow else "..." + "".join(once)).replace("...", max(digits, key=len))
    if not set(output) <= set("".join(parts)):
        raise ValueError("the output has a label of its own")
    labels = list(dict.fromkeys(output + "".join(parts)))

    def spread(part: str, x: Operand) -> Operand:
        shapes = [[-1 if other == label else 1 for other in labels] for label in part]
        return x[tuple(np.arange(size).reshape(shape) for size, shape in zip(x.shape, shapes, strict=True))]

    terms = reduce(term, [spread(part, x.accumulator()) for part, x in zip(parts, xs, strict=True)])
    return total(terms, range(len(output), len(labels))).reshape(terms.shape[: len(output)]).astype(xs[0].dtype)


def eliminated(x: Operand, *, pivoting: bool = True) -> tuple[Operand, Array]:
    """Gaussian elimination of a square matrix and the columns beside it; and the sign of the row exchanges."""
    size, signs = x.shape[-2], np.ones(x.shape[:-2])
    places = np.arange(size)
    for k in range(size):
        if pivoting:
            best = k + np.abs(x.array[..., k:, k]).argmax(-1, keepdims=True)
            order = np.where(places == k, best, np.where(places == best, k, places))
            x, signs = x[(*np.indices(order.shape)[:-1], order)], np.where(best[..., 0] == k, signs, -signs)
        row, pivot = x[..., k : k + 1, :], x[..., k : k + 1, k : k + 1]
        x = where(places[:, None] > k, x - x[..., k : k + 1] / where(pivot.array == 0, 1, pivot) * row, x)
    return x, signs


def substituted(x: Operand, y: Operand, *, upper: bool = True, unit_diagonal: bool = False) -> Operand:
    places = np.arange(x.shape[-1])[:, None]
    for k in range(x.shape[-1])[:: -1 if upper else 1]:
        row = y[..., k : k + 1, :] if unit_diagonal else y[..., k : k + 1, :] / x[..., k : k + 1, k : k + 1]
        pending = places < k if upper else places > k
        y = where(places == k, row, where(pending, y - where(pending, x[..., k : k + 1], 0) * row, y))
    return y


def _system(x: Operand, y: Operand) -> tuple[Operand, Operand]:
    if matrices(x).shape[-1] != y.shape[-2]:
        raise ValueError("the right-hand side does not fit")
    batch = np.broadcast_shapes(x.shape[:-2], y.shape[:-2])
    return x.broadcast_to((*batch, *x.shape[-2:])), y.broadcast_to((*batch, *y.shape[-2:]))


def solve(x: Operand, y: Operand, *, pivoting: bool = True) -> Operand:
    if y.ndim == 1:
        return solve(x, y[:, None], pivoting=pivoting)[..., 0]
    both, _ = eliminated(joined(*_system(x, y)), pivoting=pivoting)
    return substituted(both[..., : x.shape[-1]], both[..., x.shape[-1] :])


def inv(x: Operand, *, pivoting: bool = True) -> Operand:
    return solve(x, identity(matrices(x)), pivoting=pivoting)


def det(x: Operand, *, pivoting: bool = True, signed: bool = True) -> Operand:
    if x.varies and matrices(x).shape[-1] <= 4:
        return _by_minors(x)  # elimination has no derivative at a singular matrix
    upper, signs = eliminated(matrices(x), pivoting=pivoting)
    return reduce(np.multiply, [upper[..., k, k] for k in range(x.shape[-1])], constant(x, signs**signed))


def _by_minors(x: Operand) -> Operand:
    places = np.arange(x.shape[-1])
    terms = [x[..., 0, k] * _by_minors(x[..., 1:, places != k]) * (-1) ** k for k in range(len(places))]
    return reduce(np.add, terms) if terms else constant(x, np.ones(x.shape[:-2]))


def _triangular_solve(x: Operand, y: Operand, upper: bool, transpose: bool, unit_diagonal: bool) -> Operand:
    x, y = _system(x, y)
    return substituted(adjoint(x) if transpose else x, y, upper=upper != transpose, unit_diagonal=unit_diagonal)


def _hermitian(x: Operand) -> Operand:
    if not x.arithmetic.other_conventions:
        return (matrices(x) + adjoint(x)) * 0.5
    return where(np.tri(matrices(x).shape[-1], dtype=bool), x, adjoint(x))


def cholesky(x: Operand, upper: bool) -> Operand:
    x, places = _hermitian(x), np.arange(x.shape[-1])
    factor = constant(x, np.zeros(x.shape))
    for k in places:
        root = np.sqrt(real(x[..., k : k + 1, k : k + 1])).astype(x.dtype)
        column = where(places[:, None] > k, x[..., k : k + 1] / root, where(places[:, None] == k, root, 0))
        x, factor = x - column * adjoint(column), where(places == k, column, factor)
    return adjoint(factor) if upper else factor


def qr(x: Operand, mode: str, *, side: int = -1) -> tuple[Operand, Operand]:
    """By Householder's reflections. Each takes a column to the `side` of the axis where it is not, lest it cancel."""
    height, width = matrices(x, square=False).shape[-2:]
    both, places = joined(x, identity(x)), np.arange(height)[:, None]
    for k in range(min(height, width)):
        column, head = where(places >= k, both[..., k : k + 1], 0), both[..., k : k + 1, k : k + 1]
        empty = (column.array == 0).all(-2, keepdims=True)
        target = where(empty, 1, column_lengths(column)) * constant(x, np.where(head.array.real < 0, -side, side))
        v = where(places == k, 1, column / (head - target))
        both = both - where(empty, 0, (target - head) / target).conj() * v * matmul(adjoint(v), both)
    kept = height if mode == "complete" else min(height, width)
    return adjoint(both[..., :kept, width:]), where(~np.tri(kept, width, -1, dtype=bool), both[..., :kept, :width], 0)


def _each(decompose: Formula, x: Array, **options: object) -> list[Array]:
    """SciPy keeps to the dtype, but takes one matrix. NumPy's function of the same name gives the empty results."""
    if x.size == 0:
        return list(getattr(np.linalg, decompose.__name__)(x, **options))

    def of_one(matrix: Array) -> list[Array]:
        if np.isfinite(matrix).all():
            return list(decompose(matrix, **options))
        return [part * np.nan for part in of_one(np.ones_like(matrix))]

    results = list(map(of_one, x.reshape(-1, *x.shape[-2:])))
    return [np.reshape(stack, (*x.shape[:-2], *stack[0].shape)) for stack in zip(*results, strict=True)]


def _refined(x: Operand, v: Operand) -> tuple[Operand, Operand]:
    """Two Newton steps from eigenvectors that are already right. They change little, but have the derivatives."""
    eye = np.eye(x.shape[-1], dtype=bool)
    for _ in range(2):
        gram, rotated = matmul(adjoint(v), v), matmul(adjoint(v), matmul(x, v))
        w, excess = (diagonal(rotated) / diagonal(gram))[..., None, :], identity(v) - gram
        v = v + matmul(v, where(eye, excess * 0.5, (rotated + w * excess) / where(eye, 1, w - swapped(w))))
    return w[..., 0, :], v


def _perhaps_negated(vectors: Operand) -> Operand:
    return where((np.arange(vectors.shape[-1]) == 1) & vectors.arithmetic.other_conventions, -vectors, vectors)


def eigh(x: Operand, vectors: bool) -> Operand:
    x = _hermitian(x)
    w, v = map(x.derived, _each(linalg.eigh, x.array))
    w, v = _refined(x, v) if x.varies else (w, v)
    return (real(w), _perhaps_negated(v)) if vectors else real(w)


def svd(x: Operand, full_matrices: bool, vectors: bool) -> Operand:
    if matrices(x, square=False).shape[-2] < x.shape[-1]:
        results = svd(adjoint(x), full_matrices, vectors)
        return (adjoint(results[2]), results[1], adjoint(results[0])) if vectors else results
    u, s, vh = map(x.derived, _each(linalg.svd, x.array, full_matrices=full_matrices))
    if x.varies:
        squares, v = _refined(matmul(adjoint(x), x), adjoint(vh))
        u, s, vh = matmul(x, v) / np.sqrt(squares)[..., None, :], real(np.sqrt(squares)), adjoint(v)
    return (u, s, vh) if vectors else s


KERNELS: dict[str, Formula] = {
    "linear": _linear,
    "addmm": _addmm,
    "einsum": _einsum,
    "outer": lambda x, y: term(x[:, None], y),
    "trace": lambda x, offset: rows.KERNELS["sum"](diagonal(matrices(x, square=False), offset), -1, False),
    "det": det,
    "inv": inv,
    "solve": solve,
    "triangular_solve": _triangular_solve,
    "cholesky": cholesky,
    "qr": qr,
    "svd": svd,
    "eigh": eigh,
}
REARRANGED: dict[str, Formula] = {
    "addmm": _addmm_onto_the_bias,
    "inv": lambda x: swapped(inv(swapped(matrices(x)))),
    "qr": lambda x, mode: tuple(-factor for factor in qr(x, mode)),
}
