"""Linear algebra."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp
from jax import lax
from jax.scipy import linalg

from opconform.worker import Binding, composed


def linear(x: Any, weight: Any, bias: Any = None) -> Any:
    """As Flax's and Equinox's dense layers have it."""
    return x @ weight.T if bias is None else x @ weight.T + bias


def triangular_solve(x: Any, y: Any, upper: bool, transpose: bool, unit_diagonal: bool) -> Any:
    return linalg.solve_triangular(x, y, "C" if transpose else "N", not upper, unit_diagonal)


def grouped_matmul(x: Any, weight: Any, splits: Any) -> Any:
    return lax.ragged_dot(x, weight, jnp.diff(splits, prepend=0, append=x.shape[0]).astype(jnp.int32))


OPS: dict[str, Binding] = {
    "grouped_matmul": composed(grouped_matmul),
    "matmul": jnp.matmul,
    "linear": composed(linear),
    "einsum": lambda xs, equation: jnp.einsum(equation, *xs),
    "outer": jnp.outer,
    "trace": lambda x, offset: jnp.trace(x, offset, -2, -1),
    "det": jnp.linalg.det,
    "inv": jnp.linalg.inv,
    "solve": jnp.linalg.solve,
    "triangular_solve": triangular_solve,
    "cholesky": lambda x, upper: jnp.linalg.cholesky(x, upper=upper),
    "qr": lambda x, mode: jnp.linalg.qr(x, mode),
    "svd": lambda x, full_matrices, vectors: jnp.linalg.svd(x, full_matrices, vectors),
    "eigh": lambda x, vectors: jnp.linalg.eigh(x) if vectors else jnp.linalg.eigvalsh(x),
}
