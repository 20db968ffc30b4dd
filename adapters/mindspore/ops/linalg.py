"""Linear algebra."""

from __future__ import annotations

from typing import Any

from mindspore import numpy as mnp
from mindspore import ops
from mindspore.scipy import linalg

from opconform.worker import Binding


def _addmm(x: Any, y: Any, bias: Any, alpha: float, beta: float, transpose_x: bool, transpose_y: bool) -> Any:
    # A float would promote integers.
    alpha, beta = (int(scale) if scale == int(scale) else scale for scale in (alpha, beta))
    return ops.addmm(bias, x.T if transpose_x else x, y.T if transpose_y else y, beta=beta, alpha=alpha)


def _trace(x: Any, offset: int) -> Any:
    """`ops.trace` takes one matrix and no offset."""
    return ops.trace(x) if x.ndim <= 2 and offset == 0 else mnp.trace(x, offset, -2, -1)


def _solve(x: Any, y: Any) -> Any:
    """MindSpore's takes no vector, and does not broadcast."""
    if y.ndim == 1:
        return _solve(x, y.expand_dims(1)).squeeze(-1)
    if x.shape[:-2] != y.shape[:-2]:
        raise NotImplementedError("ops.matrix_solve does not broadcast batches")
    return ops.matrix_solve(x, y)


def _triangular_solve(x: Any, y: Any, upper: bool, transpose: bool, unit_diagonal: bool) -> Any:
    if x.shape[:-2] != y.shape[:-2]:
        raise NotImplementedError("solve_triangular does not broadcast batches")
    return linalg.solve_triangular(x, y, "C" if transpose else "N", not upper, unit_diagonal)


def _svd(x: Any, full_matrices: bool, vectors: bool) -> Any:
    """MindSpore gives the singular values in x's dtype, even a complex one."""
    if not vectors:
        return _real(ops.svd(x, compute_uv=False))
    s, u, v = ops.svd(x, full_matrices)
    return u, _real(s), v.mH


def _real(x: Any) -> Any:
    return ops.real(x) if x.is_complex() else x


def _eigh(x: Any, vectors: bool) -> Any:
    if x.ndim > 2:
        raise NotImplementedError("scipy.linalg.eigh takes no batch")
    if not vectors:
        return _real(linalg.eigh(x, eigvals_only=True))
    w, v = linalg.eigh(x)
    return _real(w), v


OPS: dict[str, Binding] = {
    "matmul": ops.matmul,
    "linear": ops.dense,
    "addmm": _addmm,
    "einsum": lambda xs, equation: ops.einsum(equation, *xs),
    "outer": ops.outer,
    "trace": _trace,
    "det": ops.det,
    "inv": ops.inverse,
    "solve": _solve,
    "triangular_solve": _triangular_solve,
    "cholesky": lambda x, upper: ops.cholesky(x, upper),
    "qr": lambda x, mode: ops.qr(x, mode),
    "svd": _svd,
    "eigh": _eigh,
}
