"""Arrays that round after every step, in their own dtype, and remember enough to be differentiated."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeAlias

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from opconform.dtypes import HALVES, Array, component, dtype_of, is_exact, numpy_dtype
from opconform.selftest.kernels.arithmetic import KernelArithmetic

Operand: TypeAlias = Any  # a Traced or a plain number; numpy's stubs do not know that its ufuncs take the first
Formula: TypeAlias = Callable[..., Any]

# For each primitive, a rule for each argument: (cotangent, result, *arguments) -> gradient.
DERIVATIVES: dict[Any, tuple[Formula, ...]] = {}
_serials = itertools.count()


class Traced(NDArrayOperatorsMixin):
    def __init__(self, array: Any, arithmetic: KernelArithmetic, *edges: tuple[Operand, Formula]) -> None:
        self.array: Array = np.asarray(array)
        self.arithmetic = arithmetic
        self.edges: list[tuple[Traced, Formula]] = [
            edge for edge in edges if isinstance(edge[0], Traced) and edge[0].varies
        ]
        self.varies: bool = bool(self.edges)
        self.serial = next(_serials)
        self.shape, self.ndim, self.dtype = self.array.shape, self.array.ndim, dtype_of(self.array)

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Operand:
        return apply(ufunc, *inputs)

    def __getitem__(self, index: Any) -> Traced:
        return self.derived(self.array[index], lambda g: _scattered(g, index, self.shape))

    def derived(self, array: Any, pullback: Formula | None = None) -> Traced:
        return Traced(array, self.arithmetic, *([(self, pullback)] if pullback else []))

    def reshape(self, shape: Sequence[int]) -> Traced:
        return self.derived(self.array.reshape(shape), lambda g: g.reshape(self.shape))

    def transpose(self, order: Sequence[int]) -> Traced:
        return self.derived(self.array.transpose(order), lambda g: g.transpose(np.argsort(order).tolist()))

    def broadcast_to(self, shape: Sequence[int]) -> Traced:
        return self.derived(np.broadcast_to(self.array, shape), lambda g: g)

    def astype(self, dtype: str) -> Traced:
        if dtype == self.dtype:
            return self
        array = self.array if dtype != component(dtype) else self.array.real
        cast = array.astype(numpy_dtype(dtype))
        return self.derived(cast) if is_exact(dtype) else self.derived(cast, lambda g: g)

    def accumulator(self) -> Traced:
        return self.astype(self.arithmetic.accumulates_in.get(self.dtype, self.dtype))

    def conj(self) -> Traced:
        return self.derived(self.array.conj(), Traced.conj) if self.array.dtype.kind == "c" else self


def apply(function: Formula, *operands: Operand) -> Operand:
    """One primitive and one rounding. As in hardware without 16-bit units, half precision passes through float32."""
    first = next(operand for operand in operands if isinstance(operand, Traced))
    arithmetic, half = first.arithmetic, first.dtype in HALVES
    given = [_like(first, operand) for operand in operands]
    arrays = [operand.array.astype(np.float32) if half else operand.array for operand in given]
    array = np.asarray(arithmetic.library.get(function, function)(*arrays))
    if array.dtype == bool:
        return array

    def pullback(rule: Formula, g: Traced) -> Operand:
        return rule(g.conj(), result, *given).conj()

    rules = zip(given, DERIVATIVES.get(function, ()), strict=False)
    array = arithmetic.stored(array.astype(first.array.dtype) if half else array)
    result = Traced(array, arithmetic, *((x, partial(pullback, rule)) for x, rule in rules if x.varies))
    return result


def factors_multiplied(a: Array, b: Array) -> Array:
    return np.asarray(a * b)


def term(a: Operand, b: Operand) -> Operand:
    """A product within a matrix product or a convolution, whose factors a declared arithmetic may narrow."""
    return apply(factors_multiplied, a, b)


DERIVATIVES[factors_multiplied] = (lambda g, y, a, b: term(g, b), lambda g, y, a, b: term(g, a))


def where(condition: Array, a: Operand, b: Operand) -> Operand:
    like = a if isinstance(a, Traced) else b
    edges = (a, lambda g: where(condition, g, 0)), (b, lambda g: where(condition, 0, g))
    return Traced(np.where(condition, _like(like, a).array, _like(like, b).array), like.arithmetic, *edges)


def axes_of(x: Operand, axis: int | Sequence[int] | None) -> tuple[int, ...]:
    """Raises IndexError for an axis that is out of range."""
    named = range(x.ndim) if axis is None else [axis] if isinstance(axis, int) else axis
    return tuple(sorted(range(x.ndim)[one] for one in named))


def as_rows(x: Operand, axis: int | Sequence[int] | None) -> Operand:
    """With the reduced axes at size 1, and their elements along a new last axis."""
    axes = axes_of(x, axis)
    kept = [1 if at in axes else size for at, size in enumerate(x.shape)]
    moved = x.transpose([*(at for at in range(x.ndim) if at not in axes), *axes])
    return moved.reshape((*kept, math.prod(x.shape[at] for at in axes)))


def total(x: Traced, axis: int | Sequence[int] | None) -> Operand:
    wide = x.accumulator()
    summed = x.arithmetic.stored(np.asarray(x.arithmetic.add_up(as_rows(wide.array, axis))))
    return wide.derived(summed, lambda g: g.broadcast_to(x.shape)).astype(x.dtype)


def running_total(x: Traced) -> Operand:
    """Along the last axis."""
    wide = x.accumulator()
    sums = x.arithmetic.stored(np.cumsum(wide.array, -1, wide.array.dtype))
    return wide.derived(sums, lambda g: running_total(g[..., ::-1])[..., ::-1]).astype(x.dtype)


def joined(a: Traced, b: Traced) -> Operand:
    """Along the last axis."""
    edges = (a, lambda g: g[..., : a.shape[-1]]), (b, lambda g: g[..., a.shape[-1] :])
    return Traced(np.concatenate([a.array, b.array], -1), a.arithmetic, *edges)


def vjp(function: Formula, primals: Sequence[Traced], cotangents: Sequence[Traced]) -> list[Traced]:
    """Gradients are traced too, so this nests."""
    leaves = [primal.derived(primal.array, lambda g: g) for primal in primals]
    for leaf in leaves:
        leaf.varies = True
    pending: dict[int, tuple[Traced, Operand]] = {}

    def add(value: Traced, gradient: Traced) -> None:
        gradient = _unbroadcast(gradient, value.shape).astype(value.dtype)
        pending[value.serial] = value, pending[value.serial][1] + gradient if value.serial in pending else gradient

    for output, cotangent in zip(function(*leaves), cotangents, strict=True):
        add(output, cotangent)
    while pending and (latest := max(pending)) > leaves[-1].serial:
        value, gradient = pending.pop(latest)
        for source, pullback in value.edges:
            if source.serial >= leaves[0].serial:
                add(source, pullback(gradient))
    return [pending[x.serial][1] if x.serial in pending else x.derived(np.zeros_like(x.array)) for x in leaves]


def jvp(function: Formula, primals: Sequence[Traced], tangents: Sequence[Traced]) -> list[Traced]:
    """As TensorFlow has it: the VJP is linear in its cotangents, so its own VJP for those is the JVP."""
    ones = [output.derived(np.ones_like(output.array)) for output in function(*primals)]
    return vjp(lambda *cotangents: vjp(function, primals, cotangents), ones, tangents)


def _unbroadcast(gradient: Traced, shape: tuple[int, ...]) -> Operand:
    if gradient.shape == shape:
        return gradient
    padded = (1,) * (gradient.ndim - len(shape)) + shape
    return total(gradient, [at for at, size in enumerate(padded) if size != gradient.shape[at]]).reshape(shape)


def _scattered(g: Traced, index: Any, shape: tuple[int, ...]) -> Traced:
    array = np.zeros(shape, g.array.dtype)
    array[index] = g.array
    return g.derived(array, lambda h: h[index])


def _like(model: Traced, operand: Operand) -> Traced:
    if isinstance(operand, Traced):
        return operand
    dtype = model.dtype if is_exact(model.dtype) else component(model.dtype)
    return model.derived(np.asarray(operand).astype(numpy_dtype(dtype)))
