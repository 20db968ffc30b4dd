"""Linear algebra."""

from __future__ import annotations

from typing import Any

import torch

from opconform.worker import Binding, composed


def addmm(x: Any, y: Any, bias: Any, alpha: float, beta: float, transpose_x: bool, transpose_y: bool) -> Any:
    return torch.addmm(bias, x.T if transpose_x else x, y.T if transpose_y else y, alpha=alpha, beta=beta)


def trace(x: Any, offset: int) -> Any:
    """`torch.trace` takes one matrix and no offset."""
    return torch.trace(x) if x.ndim <= 2 and offset == 0 else torch.diagonal(x, offset, -2, -1).sum(-1)


def solve(x: Any, y: Any) -> Any:
    """torch would read a matrix of the shape `x.shape[:-1]` as a batch of vectors."""
    return torch.linalg.solve(x, y[None] if y.ndim > 1 and y.shape == x.shape[:-1] else y)


def triangular_solve(x: Any, y: Any, upper: bool, transpose: bool, unit_diagonal: bool) -> Any:
    matrix = x.mH if transpose else x
    return torch.linalg.solve_triangular(matrix, y, upper=upper != transpose, unitriangular=unit_diagonal)


def svd(x: Any, full_matrices: bool, vectors: bool) -> Any:
    return tuple(torch.linalg.svd(x, full_matrices)) if vectors else torch.linalg.svdvals(x)


def grouped_matmul(x: Any, weight: Any, splits: Any) -> Any:
    return torch._grouped_mm(x, weight, torch.cat([splits, splits.new_full([1], x.shape[0])]).int())


OPS: dict[str, Binding] = {
    **({"grouped_matmul": composed(grouped_matmul)} if hasattr(torch, "_grouped_mm") else {}),
    "matmul": torch.matmul,
    "linear": torch.nn.functional.linear,
    "addmm": addmm,
    "einsum": lambda xs, equation: torch.einsum(equation, *xs),
    "outer": torch.outer,
    "trace": composed(trace),
    "det": torch.linalg.det,
    "inv": torch.linalg.inv,
    "solve": solve,
    "triangular_solve": triangular_solve,
    "cholesky": lambda x, upper: torch.linalg.cholesky(x, upper=upper),
    "qr": lambda x, mode: tuple(torch.linalg.qr(x, mode)),
    "svd": svd,
    "eigh": lambda x, vectors: tuple(torch.linalg.eigh(x)) if vectors else torch.linalg.eigvalsh(x),
}
