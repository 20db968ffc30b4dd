"""Linear algebra."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker import Binding, composed


def matmul(x: Any, y: Any) -> Any:
    """TensorFlow's takes no vectors, so they go in as a row or a column."""
    row, column = x.shape.rank == 1, y.shape.rank == 1
    product = tf.linalg.matmul(tf.expand_dims(x, 0) if row else x, tf.expand_dims(y, 1) if column else y)
    added = [-2] * row + [-1] * column
    return tf.squeeze(product, added) if added else product


def linear(x: Any, weight: Any, bias: Any = None) -> Any:
    """As a dense layer has it: a MatMul and a BiasAdd, which graph modes fuse."""
    product = tf.linalg.matmul(x[None] if x.shape.rank == 1 else x, weight, transpose_b=True)
    result = product if bias is None else tf.nn.bias_add(product, bias)
    return result[0] if x.shape.rank == 1 else result


def addmm(x: Any, y: Any, bias: Any, alpha: float, beta: float, transpose_x: bool, transpose_y: bool) -> Any:
    """As an importer of ONNX's Gemm has it."""
    product = tf.linalg.matmul(x, y, transpose_x, transpose_y)
    if product.dtype.is_integer:  # whose scales are whole, but must not be floats
        alpha, beta = int(alpha), int(beta)
    return (product if alpha == 1 else product * alpha) + (bias if beta == 1 else bias * beta)


def trace(x: Any, offset: int) -> Any:
    """Without a dtype, NumPy's form widens integers, and TensorFlow's other ops do not promote to follow it."""
    return tf.linalg.trace(x) if offset == 0 else tf.experimental.numpy.trace(x, offset, -2, -1, x.dtype)


def solve(x: Any, y: Any) -> Any:
    """TensorFlow's takes no vector, and does not broadcast."""
    if y.shape.rank == 1:
        return solve(x, y[:, None])[..., 0]
    if not x.shape[:-2].is_compatible_with(y.shape[:-2]):
        raise NotImplementedError("tf.linalg.solve does not broadcast batches")
    return tf.linalg.solve(x, y)


def triangular_solve(x: Any, y: Any, upper: bool, transpose: bool, unit_diagonal: bool) -> Any:
    if unit_diagonal:
        raise NotImplementedError("tf.linalg.triangular_solve always reads the diagonal")
    return tf.linalg.triangular_solve(x, y, lower=not upper, adjoint=transpose)


def cholesky(x: Any, upper: bool) -> Any:
    factor = tf.linalg.cholesky(x)
    return tf.linalg.adjoint(factor) if upper else factor


def svd(x: Any, full_matrices: bool, vectors: bool) -> Any:
    if not vectors:
        return tf.linalg.svd(x, compute_uv=False)
    s, u, v = tf.linalg.svd(x, full_matrices)
    return u, s, tf.linalg.adjoint(v)


def eigh(x: Any, vectors: bool) -> Any:
    """TensorFlow gives the eigenvalues in x's dtype, even a complex one."""
    if not vectors:
        return tf.math.real(tf.linalg.eigvalsh(x))
    w, v = tf.linalg.eigh(x)
    return tf.math.real(w), v


OPS: dict[str, Binding] = {
    "matmul": matmul,
    "linear": composed(linear),
    "addmm": composed(addmm),
    "einsum": lambda xs, equation: tf.einsum(equation, *xs),
    "outer": lambda x, y: tf.tensordot(x, y, 0),
    "trace": trace,
    "det": tf.linalg.det,
    "inv": tf.linalg.inv,
    "solve": solve,
    "triangular_solve": triangular_solve,
    "cholesky": cholesky,
    "qr": lambda x, mode: tuple(tf.linalg.qr(x, full_matrices=mode == "complete")),
    "svd": svd,
    "eigh": eigh,
}
