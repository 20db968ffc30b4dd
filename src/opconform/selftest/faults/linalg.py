"""Wrong matrix products, and solves and factorisations by algorithms that are wrong or unstable."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from opconform.dtypes import COMPLEX, Array, widen
from opconform.selftest.faults.fault import ROUNDED, Fault, FaultScope, in_dtypes, only
from opconform.selftest.faults.planting import BACKWARD, FORWARD, wrong_formulas
from opconform.selftest.kernels import linalg
from opconform.selftest.kernels.linalg import adjoint, column_lengths, identity, matmul, matrices
from opconform.selftest.kernels.traced import Formula, Operand, joined, where
from opconform.selftest.request import Kernel, Request

_PRODUCTS = only(["matmul", "linear", "addmm", "einsum"])
_TILE = 16

CANNOT_SHOW = [
    ("block-boundary", "det inv cholesky eigh trace", "a square matrix so wide is over the limit for a tensor"),
    ("rows-leak strides-ignored", "outer", "its operands are vectors"),
    ("conjugate-missing", "trace", "real slopes"),
    ("second-derivative-lost second-derivative-scaled", "trace", "linear"),
]


def _to_bits(bits: int, x: Array) -> Array:
    significand, exponent = np.frexp(widen(x))
    return np.asarray(np.ldexp(np.rint(significand * 2.0**bits), exponent - bits))


def _without_last_tile(x: Array) -> Array:
    if x.ndim == 0:
        return x
    return np.where(np.arange(x.shape[-1]) < max(x.shape[-1] // _TILE, 1) * _TILE, x, 0).astype(x.dtype)


def _column_major(x: Array) -> Array:
    return x.swapaxes(-1, -2).reshape(x.shape) if x.ndim > 1 else x


def _misreading(change: Callable[[Array], Array], operands: slice, request: Request, correct: Kernel) -> list[Array]:
    return correct(request.reading(change, request.operands[operands]))


def _miswriting(change: Callable[[Array], Array], request: Request, correct: Kernel) -> list[Array]:
    *others, last = correct(request)
    return [*others, change(last) if last.ndim else last]


def _in_data() -> Iterator[Fault]:
    def reading(change: Callable[[Array], Array], start: int, stop: int) -> Formula:
        return partial(_misreading, change, slice(start, stop))

    def planted(name: str, doc: str, plant: Formula, scope: FaultScope, orders: tuple[int, ...] = FORWARD) -> Fault:
        return Fault(name, doc, plant, scope, orders, ("ordinary",), generic=False)

    single = _PRODUCTS & in_dtypes("float32")
    tf32, bfloat16, split = (reading(partial(_to_bits, bits), 0, 2) for bits in (11, 8, 16))
    yield planted("tf32-products", "The factors are rounded to TF32's 11 bits.", tf32, single)
    yield planted("tf32-backward-products", "Only the backward products use TF32.", tf32, single, BACKWARD)
    yield planted("bfloat16-products", "The factors are rounded to bfloat16.", bfloat16, single)
    yield planted("split-bfloat16-products", "Each factor is the sum of two bfloat16 numbers.", split, single)
    doc = "The terms after the last whole tile of 16 are left out."
    yield planted("last-inner-tile-dropped", doc, reading(_without_last_tile, 0, 1), _PRODUCTS)
    tiled = only(
        [
            "matmul",
            "linear",
            "addmm",
            "einsum",
            "outer",
            "inv",
            "solve",
            "triangular_solve",
            "cholesky",
            "qr",
            "svd",
            "eigh",
        ]
    )
    doc = "The columns after the last whole tile of 16 are left at zero."
    yield planted("last-output-tile-dropped", doc, partial(_miswriting, _without_last_tile), tiled)
    doc = "The second operand is read as if it were stored column by column."
    scope = only(["matmul", "linear", "addmm", "einsum", "solve", "triangular_solve"])
    yield planted("second-operand-transposed", doc, reading(_column_major, 1, 2), scope)
    doc = "The matrix is handed to a column-major library as it is."
    scope = only(["inv", "solve", "triangular_solve", "qr", "svd"])
    yield planted("matrix-transposed", doc, reading(_column_major, 0, 1), scope)
    doc = "The last result is left in column-major order."
    scope = only(["outer", "inv", "cholesky", "qr", "svd", "eigh"])
    yield planted("result-transposed", doc, partial(_miswriting, _column_major), scope)
    doc = "The last result is conjugated, as when a transpose stands for the conjugate transpose."
    yield planted("result-conjugated", doc, partial(_miswriting, np.conj), tiled & in_dtypes(*COMPLEX))


def _gram_schmidt(x: Operand, mode: str) -> tuple[Operand, Operand]:
    """Where it can give the shapes that are asked for."""
    if mode == "complete" or matrices(x, square=False).shape[-2] < x.shape[-1] or not np.all(x.array):
        return linalg.qr(x, mode)
    q = x[..., :0]
    for k in range(x.shape[-1]):
        column = x[..., k : k + 1] - matmul(q, matmul(adjoint(q), x[..., k : k + 1]))
        q = joined(q, column / column_lengths(column))
    return q, where(~np.tri(x.shape[-1], k=-1, dtype=bool), matmul(adjoint(q), x), 0)


def _svd_by_squaring(x: Operand, full_matrices: bool, vectors: bool) -> Operand:
    if vectors or matrices(x, square=False).shape[-2] < x.shape[-1]:
        return linalg.svd(x, full_matrices, vectors)
    return np.sqrt(abs(linalg.svd(matmul(adjoint(x), x), False, False)))


def _eigh_by_size(x: Operand, vectors: bool) -> Operand:
    w, v = linalg.eigh(x, True)
    order = np.abs(w.array).argsort(-1)
    w, v = (x.derived(np.take_along_axis(it.array, at, -1)) for it, at in ((w, order), (v, order[..., None, :])))
    return (w, v) if vectors else w


def _jittered(x: Operand) -> Operand:
    return x + identity(matrices(x)) * 1e-10


def _algorithms() -> Iterator[Fault]:
    def wrong(name: str, doc: str, likely: str, **kernels: Formula) -> Fault:
        return wrong_formulas(name, doc, kernels, likely, ROUNDED)

    eliminating = {name: partial(getattr(linalg, name), pivoting=False) for name in ("solve", "inv", "det")}
    yield wrong("no-pivoting", "Elimination exchanges no rows.", "small-pivots", **eliminating)
    yield wrong(
        "exchanges-not-counted", "Row exchanges keep the sign.", "ordinary", det=partial(linalg.det, signed=False)
    )
    yield wrong(
        "solve-by-inverse",
        "The right-hand side is multiplied by the inverse.",
        "ill-conditioned",
        solve=lambda x, y: matmul(linalg.inv(x), y),
    )
    yield wrong(
        "jitter",
        "1e-10 is added to the diagonal.",
        "rescaled",
        inv=lambda x: linalg.inv(_jittered(x)),
        solve=lambda x, y: linalg.solve(_jittered(x), y),
        cholesky=lambda x, upper: linalg.cholesky(_jittered(x), upper),
    )
    yield wrong(
        "other-triangle-kept",
        "The input stays in the triangle that should be zero.",
        "ordinary",
        cholesky=lambda x, upper: where((factor := linalg.cholesky(x, upper)).array == 0, x, factor),
    )
    yield wrong("gram-schmidt", "Q comes from classical Gram-Schmidt.", "ill-conditioned", qr=_gram_schmidt)
    yield wrong(
        "cancelling-reflection",
        "Householder's reflection takes the side that cancels.",
        "nearly-diagonal",
        qr=partial(linalg.qr, side=1),
    )
    yield wrong("svd-by-squaring", "Singular values come from x.H @ x.", "ill-conditioned", svd=_svd_by_squaring)
    yield wrong("sorted-by-size", "Eigenvalues are in the order of their magnitudes.", "ordinary", eigh=_eigh_by_size)


def faults() -> Iterator[Fault]:
    yield from _in_data()
    yield from _algorithms()
