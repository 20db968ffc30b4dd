"""Which C function runs each op. A shape or an axis that the interface cannot express is unsupported."""

from __future__ import annotations

import ctypes
import math
from typing import Any, Callable

import numpy as np

from opconform.worker import Binding

from .array import Array


def _require(condition: bool, limit: str) -> None:
    if not condition:
        raise NotImplementedError(f"the DLArray interface {limit}")


def _elementwise(kernel: str) -> Binding:
    def binding(x: Array, *others: Array) -> Array:
        _require(all(other.shape == x.shape for other in others), "does not broadcast")
        return x.launch(kernel, *(array.send() for array in (x, *others)), shape=x.shape)

    return binding


def _commutative(by_constant: str) -> Callable[[str], Binding]:
    """An op with a second kernel, for when one operand is a scalar."""

    def bind(kernel: str) -> Binding:
        def binding(x: Array, y: Array) -> Any:
            array, scalar = (x, y) if x.shape else (y, x)
            if array.shape and not scalar.shape and x.library.has(by_constant):
                return x.launch(by_constant, array.send(), ctypes.c_float(scalar.read()), shape=array.shape)
            return _elementwise(kernel)(x, y)

        return binding

    return bind


def _softmax(kernel: str) -> Binding:
    def binding(x: Array, *, axis: int) -> Array:
        _require(bool(x.shape) and axis in (-1, len(x.shape) - 1), "has softmax only along the last axis")
        rows = (math.prod(x.shape[:-1]), x.shape[-1])
        return x.launch(kernel, x.send(rows), shape=x.shape, sent_as=rows)

    return binding


def _cross_entropy(kernel: str) -> Binding:
    def mean(logits: Array, labels: Array) -> Array:
        return logits.launch(kernel, logits.send(), labels.send(), shape=())

    def binding(logits: Array, labels: Array, *, reduction: str) -> Array:
        _require(reduction != "sum", "has only the mean of the cross entropy")
        if reduction == "mean":
            return mean(logits, labels)
        # A row's loss is the mean of a batch of one. Most probes ask for rows, since a mean would hide a wrong one.
        _require(len(logits.shape) == 2 and logits.shape == labels.shape, "takes logits and labels as equal matrices")
        losses = [mean(*rows).read() for rows in zip(logits.rows(), labels.rows())]
        return Array(logits.library, logits.device, np.array(losses, np.float32))

    return binding


def _sum(kernel: str) -> Binding:
    def binding(x: Array, *, axis: int | tuple[int, ...] | None, keepdims: bool) -> Array:
        rank = len(x.shape)
        axes = tuple(range(rank)) if axis is None else axis if isinstance(axis, tuple) else (axis,)
        _require(rank > 1 and axes in ((0,), (-rank,)), "sums only over the first of two or more axes")
        return x.launch(kernel, x.send(), shape=(1,) * keepdims + x.shape[1:], sent_as=x.shape[1:])

    return binding


def _matmul(kernel: str) -> Binding:
    def operand(matrix: Array) -> tuple[Any, ctypes.c_bool]:
        return matrix.send(transposed=matrix.column_major), ctypes.c_bool(matrix.column_major)

    def binding(x: Array, y: Array) -> Array:
        _require(len(x.shape) == len(y.shape) == 2, "multiplies only matrices")
        return x.launch(kernel, *operand(x), *operand(y), shape=(x.shape[0], y.shape[1]))

    return binding


# For each op, its C function and what makes a binding of that.
KERNELS: dict[str, tuple[str, Callable[[str], Binding]]] = {
    "add": ("DLGpuMatrixElementwiseAdd", _commutative("DLGpuMatrixElementwiseAddByConst")),
    "matmul": ("DLGpuMatrixMultiply", _matmul),
    "multiply": ("DLGpuMatrixElementwiseMultiply", _commutative("DLGpuMatrixMultiplyByConst")),
    "relu": ("DLGpuRelu", _elementwise),
    "relu_grad": ("DLGpuReluGradient", _elementwise),
    "softmax": ("DLGpuSoftmax", _softmax),
    "softmax_cross_entropy": ("DLGpuSoftmaxCrossEntropy", _cross_entropy),
    "sum": ("DLGpuReduceSumAxisZero", _sum),
}
