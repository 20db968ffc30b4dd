"""The measured side of each op's identities: terms that are computed from its inputs and a backend's results.

Repro scripts hold copies of these functions, so they use nothing but numpy and each other.
"""

from __future__ import annotations

import numpy as np

from opconform.dtypes import Array


def adjoint(x: Array) -> Array:
    return x.conj().swapaxes(-1, -2)


def of_solve(x: Array, y: Array, out: Array) -> dict[str, Array]:
    return {"x @ out": (x @ out[..., None])[..., 0] if y.ndim == 1 else x @ out}


def of_triangular_solve(
    x: Array, y: Array, out: Array, *, upper: bool, transpose: bool, unit_diagonal: bool
) -> dict[str, Array]:
    triangle = np.triu(x) if upper else np.tril(x)
    triangle = np.where(np.eye(x.shape[-1], dtype=bool) & unit_diagonal, 1, triangle)
    return {"triangle @ out": (adjoint(triangle) if transpose else triangle) @ out}


def of_inv(x: Array, out: Array) -> dict[str, Array]:
    # A stable algorithm leaves a small residual on one side, but not on both.
    sides = x @ out, out @ x
    right, left = (abs(side - np.eye(x.shape[-1])).max((-2, -1), keepdims=True, initial=0) for side in sides)
    total = out.sum((-2, -1))  # only a NaN in it matters, so its parts are added up too
    return {"x @ out or out @ x": np.where(right <= left, *sides), "sum(out)": total.real + total.imag}


def of_cholesky(x: Array, out: Array, *, upper: bool) -> dict[str, Array]:
    return {"out.H @ out": adjoint(out) @ out} if upper else {"out @ out.H": out @ adjoint(out)}


def of_qr(x: Array, q: Array, r: Array, *, mode: str) -> dict[str, Array]:
    return {"q @ r": q @ r, "q.H @ q": adjoint(q) @ q, "imag(diagonal(r))": r.diagonal(0, -2, -1).imag}


def of_svd(x: Array, *results: Array, full_matrices: bool, vectors: bool) -> dict[str, Array]:
    s = results[1 if vectors else 0]
    terms = {"disorder of s": np.maximum(np.diff(s, append=0), 0), "sum(s)": s.sum(-1)}
    if vectors:
        u, vh, rank = results[0], results[2], s.shape[-1]
        terms["u @ diag(s) @ vh"] = (u[..., :rank] * s[..., None, :]) @ vh[..., :rank, :]
        terms["u.H @ u"], terms["vh @ vh.H"] = adjoint(u) @ u, vh @ adjoint(vh)
    return terms


def of_eigh(x: Array, w: Array, *results: Array, vectors: bool) -> dict[str, Array]:
    terms = {"disorder of w": np.maximum(-np.diff(w), 0), "sum(w)": w.sum(-1)}
    for v in results:
        terms["x @ v - v @ diag(w)"] = x @ v - v * w[..., None, :]
        terms["v @ diag(w) @ v.H"], terms["v.H @ v"] = (v * w[..., None, :]) @ adjoint(v), adjoint(v) @ v
    return terms
