"""Primitives that combine many elements. Each keeps the axes that it reduces, at size 1."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from opconform.dtypes import Array, float_format
from opconform.reference.bounds.jumps import is_open, reach, rivals, unless_near
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.narrowing import lost_in_factors, lost_in_sum, sums_exactly
from opconform.reference.bounds.refusals import InvalidInput, Undefined
from opconform.reference.bounds.setting import by_grade, convention, current
from opconform.reference.bounds.value import OPEN, Edge, Value, conjugate, magnitude, rounded
from opconform.reference.primitives.branching import Branch, has_nan, where
from opconform.reference.primitives.shaping import Axes, broadcast_to, flip, normal_axes, normal_axis, transpose

BLOCK = 4096  # the longest running sum that `conformant` provides for


def count(x: Value, axes: Axes) -> int:
    return math.prod(x.shape[axis] for axis in normal_axes(axes, x.ndim))


def total(x: Value, axes: Axes, *, repeats: bool = False) -> Value:
    """`repeats`: a term may come many times, and round the same way each time."""
    axes = normal_axes(axes, x.ndim)
    v, inherited = x.v.sum(axes, keepdims=True), x.e.sum(axes, keepdims=True)
    if x.is_exact:
        return Value(v, inherited)
    mass = magnitude(x.v).sum(axes, keepdims=True)
    exact = sums_exactly(mass, (x, axes))
    error = _accumulation(v, mass, count(x, axes), _varied(x, axes) & (not repeats), exact)
    return _summed(v, inherited + error, mass, exact, (x, lambda g: broadcast_to(g, x.shape)))


def average(x: Value, axes: Axes) -> Value:
    """A primitive, because the sum inside it stays in the accumulator: it does not overflow float16."""
    axes, terms = normal_axes(axes, x.ndim), count(x, axes)
    summed, mass = x.v.sum(axes, keepdims=True), magnitude(x.v).sum(axes, keepdims=True)
    exact = sums_exactly(mass, (x, axes)) & (terms.bit_count() == 1)
    if exact.any():  # a power of two rounds nothing, unless it takes a term below the normal numbers
        exact = exact & sums_exactly(mass / terms, (Value(x.v / terms, x.e), axes))
    error = x.e.sum(axes, keepdims=True) + _accumulation(summed, mass, terms, _varied(x, axes), exact)
    error = np.where(mass > current().precision.accumulator_largest, OPEN, error) / max(terms, 1)
    edge: Edge = (x, lambda g: broadcast_to(_shared(g, terms), x.shape))
    return rounded(summed / np.float64(terms), error, np.where(exact, 0, 2), edge)


def running_total(x: Value, axis: int) -> Value:
    axis = normal_axis(axis, x.ndim)
    v, inherited = np.cumsum(x.v, axis), np.cumsum(x.e, axis)
    if x.is_exact:
        return Value(v, inherited)
    mass = np.cumsum(magnitude(x.v), axis)
    terms = np.arange(1, x.shape[axis] + 1).reshape([-1] + [1] * (x.ndim - axis - 1))
    exact = sums_exactly(mass, (x, axis))
    error = _accumulation(v, mass, terms, _varied(x, (axis,)), exact, is_scan=True)
    return _summed(v, inherited + error, mass, exact, (x, lambda g: flip(running_total(flip(g, axis), axis), axis)))


def contract(a: Value, b: Value, *, rescaled: bool = False) -> Value:
    """The product of matrices, or of stacks of them. Products and sums alike run in the accumulator.

    `rescaled`: a kernel may move a scale into either factor, so a declared arithmetic cuts other numbers than these.
    """
    if a.shape[-1] != b.shape[-2]:
        raise InvalidInput(f"matrices of shapes {a.shape} and {b.shape} cannot be multiplied")
    try:
        require_room((*np.broadcast_shapes(a.shape[:-2], b.shape[:-2]), a.shape[-2], b.shape[-1]))
    except ValueError:
        raise InvalidInput(f"the batches of shapes {a.shape} and {b.shape} do not broadcast") from None
    if a.is_exact:
        return Value(_whole_product(a.v, b.v), a.e.sum(-1, keepdims=True) + b.e.sum(-2, keepdims=True))
    precision, terms = current().precision, a.shape[-1]
    size_a, size_b = magnitude(a.v), magnitude(b.v)
    # BLAS may skip zeros or pad with them, which is wrong beside NaN and infinity.
    plain = np.isfinite(a.v).all() and np.isfinite(b.v).all()
    v, mass = a.v @ b.v if plain else _term_by_term(a.v, b.v), size_a @ size_b
    exact = sums_exactly(mass, (a, -1), (b, -2)) & (not rescaled)
    error = _accumulation(v, mass, terms, _varied(a, (-1,)) | _varied(b, (-2,)), exact)
    error = error + lost_in_factors(a, b, rescaled=rescaled)
    error = error + (3 if a.is_complex else 1) * precision.accumulator_unit * mass + terms * precision.underflow
    if a.e.any() or b.e.any():
        widest = size_a + (reach(a) if current().is_step else a.e)
        multiply = np.matmul if plain and np.isfinite(widest).all() and np.isfinite(b.e).all() else _term_by_term
        error = error + multiply(widest, b.e) + multiply(a.e, size_b)
    if not plain and current().is_step:  # the sign of an infinite term may be in doubt
        signless_a, signless_b = (is_open(unless_near(it, 0)) for it in (a, b))
        error = np.where(signless_a @ np.isinf(b.v) | np.isinf(a.v) @ signless_b, OPEN, error)
    edges = (a, lambda g: contract(g, adjoint(b))), (b, lambda g: contract(adjoint(a), g))
    return _summed(v, error, mass, exact, *edges)


def _term_by_term(a: Array, b: Array) -> Array:
    return np.asarray(np.einsum("...ij,...jk->...ik", a, b))


def _whole_product(a: Array, b: Array) -> Array:
    """Of Python's integers, which take a hundred times as long as floats that hold every partial sum."""
    wide_a, wide_b = a.astype(np.float64), b.astype(np.float64)
    fits = a.dtype == object and (np.abs(wide_a) @ np.abs(wide_b)).max(initial=0) < 2**52
    return np.asarray((wide_a @ wide_b).astype(np.int64).astype(object) if fits else a @ b)


def amax(x: Value, axes: Axes) -> Value:
    """The largest element, or NaN if there is one. Who gets the gradient at a tie is a convention."""
    axes = normal_axes(axes, x.ndim)
    if count(x, axes) == 0:
        raise Undefined("the maximum of no elements")
    v = x.v.max(axes, keepdims=True)
    if x.is_exact:
        return Value(v, x.e.max(axes, keepdims=True))
    # A smaller element matters only as far as its error reaches past the largest.
    gap = np.where(np.isfinite(v), v - x.v, np.inf) / current().precision.safety
    e = np.where(np.isfinite(x.e), np.fmax(x.e - gap, 0.0), OPEN).max(axes, keepdims=True)
    return Value(v, e, (x, lambda g: _to_the_largest(g, Branch(x.v == v, np.isnan(e) | rivals(x, axes)), axes)))


def skips_nan(x: Value) -> bool:
    """Whether x holds a NaN that a maximum passes over."""
    return has_nan(x) and convention("NaN in max", "propagates", "is skipped") == "is skipped"


def _to_the_largest(g: Value, largest: Branch, axes: tuple[int, ...]) -> Value:
    ties = largest.taken.sum(axes, keepdims=True)
    largest = Branch(largest.taken, largest.unknown | is_open(g))  # autodiff may multiply by a mask
    in_doubt = largest.unknown & current().is_step
    if not ((ties > 1) & largest.taken & ~in_doubt).any():
        return where(largest, g, 0)
    rule = convention("gradient at a tie", "is shared", "goes to the first", "goes to the last")
    if rule == "is shared":
        return where(largest, _shared(g, np.maximum(ties, 1)), 0)
    places = np.arange(largest.taken.size).reshape(largest.taken.shape)
    rank = np.where(largest.taken, places if rule == "goes to the last" else -places, -np.inf)
    return where(Branch(rank == rank.max(axes, keepdims=True), largest.unknown), g, 0)


def _shared(g: Value, among: Any) -> Value:
    """Divide by a count, which a kernel may round or invert first."""
    return rounded(g.v / np.maximum(among, 1), g.e / np.maximum(among, 1), 2, (g, lambda h: _shared(h, among)))


def adjoint(x: Value) -> Value:
    """The conjugate transpose of each matrix."""
    return conjugate(transpose(x, [*range(x.ndim - 2), x.ndim - 1, x.ndim - 2]))


def _varied(x: Value, axes: tuple[int, ...]) -> Array:
    """Where the terms are independent draws. Even from shuffled inputs, autodiff can make them all equal."""
    if not current().shuffled or x.v.size == 0:
        return np.asarray(False)
    size = np.abs(x.v)
    return np.asarray(size.max(axes, keepdims=True) > size.min(axes, keepdims=True))


def _accumulation(v: Array, mass: Array, terms: Any, varied: Array, exact: Array, *, is_scan: bool = False) -> Array:
    """The error of adding terms. The worst case is reached by constant or sorted data; on independent draws
    the roundings partly cancel, and only the drift of the running sum grows with the length.
    """
    unit = current().precision.accumulator_unit
    worst = unit * mass * (np.maximum(terms - 1, 0) if is_scan else _additions(terms))
    drift = 2 * unit * mass + unit * np.sqrt(terms) * magnitude(v)
    declared = np.where(exact, 0.0, lost_in_sum(v, mass, terms, varied))
    return np.asarray(np.where(varied, np.minimum(worst, drift), worst) + declared)


def _additions(terms: int) -> float:
    """How many a term passes through, in a sum by blocks. The `relaxed` grade admits one running sum of any length."""
    precision, running = current().precision, max(terms - 1, 0)
    if precision.accumulator_unit < float_format("float32").unit_roundoff:  # the reference's own may be a running sum
        return running
    blocked, never_exceeded = min(running, BLOCK + terms // BLOCK), running / precision.safety
    return by_grade(blocked, never_exceeded) if never_exceeded > blocked else blocked


def _summed(v: Array, error: Array, mass: Array, exact: Array, *edges: Edge) -> Value:
    # In some order of the terms a partial sum overflows, even if the whole does not.
    overflows = mass > current().precision.accumulator_largest
    return rounded(v, np.where(overflows, OPEN, error), np.where(exact, 0, 1), *edges, may_overflow=True)
