"""Audit the references of linear algebra against textbook algorithms, run in arbitrary precision."""

import itertools

import numpy as np
import pytest
from flint import acb

from opconform.reference.bounds.setting import Setting, precision_of
from opconform.reference.evaluate import evaluate
from opconform.reference.ops import linalg
from opconform.reference.primitives.shaping import concatenate, reshape
from opconform.suite import draws
from opconform.suite.probes.structures import STRUCTURES


def drawn(dtype, *shape, holds=None):
    x = draws.uniform(sum(shape), shape, -2, 2)
    x = x + 1j * draws.uniform(7, shape, -1, 1) if dtype == "complex128" else x
    return STRUCTURES[holds](3, x) if holds else x


def each(function):
    # Midpoints, because the radius of a ball grows in an iteration that converges.
    return lambda x: np.frompyfunc(lambda number: function(acb(number)).mid(), 1, 1)(x)


conj, root, real = each(acb.conjugate), each(acb.sqrt), each(lambda z: acb(z.real))


def adjoint(x):
    return conj(x).T


def determinant(x):
    if len(x) == 1:
        return x[0, 0]
    return sum((-1) ** j * x[0, j] * determinant(np.delete(x[1:], j, 1)) for j in range(len(x)))


def inverse(x):
    places = range(len(x))
    cofactors = [[(-1) ** (i + j) * determinant(np.delete(np.delete(x, i, 0), j, 1)) for i in places] for j in places]
    return np.array(cofactors) / determinant(x)


def cholesky(x):
    x, factor = (x + adjoint(x)) / 2, np.zeros(x.shape, object)
    for j in range(len(x)):
        factor[j:, j] = x[j:, j] / root(x[j, j])
        x = x - np.outer(factor[:, j], conj(factor[:, j]))
    return factor


def like(vectors, model):
    """With the signs of the model's columns."""
    return vectors * np.sign((vectors.astype(complex).conj() * model).sum(0).real).astype(int)


def gram_schmidt(x):
    q = np.zeros((len(x), 0), object)
    for column in x.T[: len(x)]:
        column = column - q @ (adjoint(q) @ column) if q.size else column
        q = np.column_stack([q, column / root(conj(column) @ column)])
    q = like(q, np.linalg.qr(x.astype(complex))[0])
    return q, np.triu(adjoint(q) @ x)


def eigenpairs(x):
    """Newton's iteration, which converges to the same pairs from any good start."""
    x = (x + adjoint(x)) / 2
    v = each(acb)(np.linalg.eigh(x.astype(complex))[1])
    for _ in range(4):
        rotated = inverse(v) @ x @ v
        w, step = np.diagonal(rotated), np.eye(len(x), dtype=object)
        for i, j in itertools.permutations(range(len(x)), 2):
            step[i, j] = rotated[i, j] / (w[j] - w[i])
        v = each(acb)(v @ step)
    return real(w), v / root((conj(v) * v).sum(0))


def eigh(x):
    w, v = eigenpairs(x)
    return w, like(v, np.linalg.eigh(x.astype(complex).real)[1])


def singular_values(x):
    return root(eigenpairs(adjoint(x) @ x)[0])[::-1]


def svd(x):
    rank = min(x.shape)
    w, v = eigenpairs(x.T @ x)
    s, v = root(w[::-1][:rank]), like(v[:, ::-1][:, :rank], np.linalg.svd(x.astype(complex).real, False)[2].T)
    return x @ v / s, s, v.T


SQUARE, HERMITIAN = ((3, 3), "well-conditioned"), ((3, 3), "hermitian")
TALL, WIDE = ((3, 2), "well-conditioned"), ((2, 3), "well-conditioned")
# Each row has the op, a formula, the shape and structure of each input, and the attributes.
CASES = [
    ("linear", lambda x, w, b: x @ w.T + b, [((2, 1, 3), None), ((2, 3), None), ((2,), None)], {}),
    (
        "addmm",
        lambda x, y, b: x.T @ y * 0.75 - b * 1.5,
        [((3, 2), None), ((3, 2), None), ((2,), None)],
        {"alpha": 0.75, "beta": -1.5, "transpose_x": True},
    ),
    ("outer", lambda x, y: x[:, None] * y, [((2,), None), ((3,), None)], {}),
    ("trace", lambda x: x[:, 0, 1] + x[:, 1, 2], [((2, 2, 3), None)], {"offset": 1}),
    ("det", determinant, [SQUARE], {}),
    ("inv", inverse, [((2, 2), "well-conditioned")], {}),
    ("solve", lambda x, y: inverse(x) @ y, [((2, 2), "well-conditioned"), ((2,), None)], {}),
    ("triangular_solve", lambda x, y: inverse(np.tril(x)) @ y, [((2, 2), "triangular"), ((2, 2), None)], {}),
    (
        "triangular_solve",
        lambda x, y: inverse(adjoint(np.triu(x, 1) + np.eye(2, dtype=int))) @ y,
        [((2, 2), "triangular"), ((2, 1), None)],
        {"upper": True, "transpose": True, "unit_diagonal": True},
    ),
    ("cholesky", cholesky, [((2, 2), "positive-definite")], {}),
    ("cholesky", lambda x: adjoint(cholesky(x)), [((2, 2), "positive-definite")], {"upper": True}),
    ("svd", singular_values, [((2, 2), "well-conditioned")], {"vectors": False}),
    ("eigh", lambda x: eigenpairs(x)[0], [((2, 2), "hermitian")], {"vectors": False}),
]
UP_TO_SIGN = [
    ("qr", "float64", gram_schmidt, TALL),
    ("qr", "complex128", gram_schmidt, TALL),
    ("qr", "float64", gram_schmidt, WIDE),
    ("svd", "float64", svd, TALL),
    ("svd", "float64", svd, WIDE),
    ("eigh", "float64", eigh, HERMITIAN),
]
OPS = {row[0] for row in CASES + UP_TO_SIGN} | {"einsum"}


@pytest.mark.parametrize("dtype", ["float64", "complex128"])
@pytest.mark.parametrize(("op", "formula", "forms", "attrs"), CASES, ids=[row[0] for row in CASES])
def test_values_and_derivatives(audit, dtype, op, formula, forms, attrs):
    audit(op, dtype, formula, [drawn(dtype, *shape, holds=holds) for shape, holds in forms], attrs)


@pytest.mark.parametrize(("op", "dtype", "formula", "form"), UP_TO_SIGN)
def test_vectors_once_their_signs_are_fixed(audit, monkeypatch, op, dtype, formula, form):
    monkeypatch.setattr(linalg, "up_to_sign", lambda x, any_phase=False: x)
    entry = getattr(linalg, op)
    definition = entry.definition

    def in_one_result(x, **attrs):
        return concatenate([reshape(result, [-1]) for result in definition(x, **attrs)], 0)

    monkeypatch.setattr(entry, "definition", in_one_result)
    audit(op, dtype, lambda x: np.concatenate(formula(x), None), [drawn(dtype, *form[0], holds=form[1])])


@pytest.mark.parametrize(
    ("equation", "shapes"),
    [
        ("bqhd,bkhd->bhqk", [(2, 3, 2, 4), (2, 5, 2, 4)]),
        ("kj,ji", [(2, 3), (3, 4)]),
        ("...ij,...jk", [(2, 1, 3, 2), (4, 2, 5)]),
        ("i...j,j->...i", [(3, 2, 4, 5), (5,)]),
        ("iij,jk->k", [(3, 3, 2), (2, 4)]),
        ("ab,cb,ca,->", [(2, 3), (4, 3), (4, 2), ()]),
        ("aB", [(2, 3)]),
        ("ij,jk->ik", [(2, 0), (0, 3)]),
    ],
)
def test_einsum_reads_equations_as_numpy_does(equation, shapes):
    operands = tuple(draws.integers(at, shape, -9, 9).astype("int64") for at, shape in enumerate(shapes))
    setting = Setting("int64", precision_of("int64"))
    [result] = evaluate(linalg.einsum, {"xs": operands}, {"equation": equation}, (), setting)
    np.testing.assert_array_equal(result.value, np.einsum(equation, *operands), strict=True)


@pytest.mark.parametrize("op", ["qr", "svd", "eigh", "det", "inv", "cholesky"])
@pytest.mark.parametrize("kind", ["forward", "grad", "gradgrad"])
@pytest.mark.parametrize("dtype", ["float32", "complex128"])
@pytest.mark.parametrize("x", [[[0, 0], [0, 0]], [[1, 0], [0, 0]], [[0, 0], [0, 1]], [[1, 1], [1, 1]]])
def test_a_singular_matrix_has_an_expectation_of_every_order(bench, op, kind, dtype, x):
    assert bench(op, dtype, kind, x=x).trial.candidates
