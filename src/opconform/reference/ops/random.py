"""Ops that draw random numbers. Every element, every call and every use in a graph draws anew."""

from __future__ import annotations

import math

import numpy as np

from opconform.dtypes import FLOATS, float_format
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.refusals import InvalidInput
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.value import Value
from opconform.reference.random.distributions import Bernoulli, Dropout, Multinomial, Normal, Permutation, Uniform
from opconform.reference.random.laws import Law, random_op


def _shape(sizes: tuple[int, ...]) -> tuple[int, ...]:
    if min(sizes, default=0) < 0:
        raise InvalidInput(f"a size cannot be negative, as {min(sizes)} is")
    require_room(sizes)
    return sizes


def _fits(*numbers: float) -> bool:
    return all(math.isfinite(it) and abs(it) <= float_format(current().dtype).largest for it in numbers)


@random_op(FLOATS)
def uniform(*, shape: tuple[int, ...], low: float = 0.0, high: float = 1.0, dtype: str = "float32") -> Law:
    """Uniform on [low, high). Rounding may reach `high`, except on [0, 1). `dtype` is the check's."""
    if not (low < high and _fits(low, high, high - low)):
        raise InvalidInput(f"low must be below high, and {dtype} must hold both and their difference")
    return Uniform(_shape(shape), low, high)


@random_op(FLOATS)
def uniform_like(x: Value, *, low: float = 0.0, high: float = 1.0) -> Law:
    """`uniform`, in the shape and dtype of x."""
    return uniform.law(shape=x.shape, low=low, high=high, dtype=current().dtype)


@random_op(FLOATS)
def normal(*, shape: tuple[int, ...], mean: float = 0.0, std: float = 1.0, dtype: str = "float32") -> Law:
    """Normal, with this mean and standard deviation. `dtype` is the check's."""
    if not (std > 0 and _fits(abs(mean) + 10 * std)):
        raise InvalidInput(f"std must be positive, and {dtype} must hold all within 10 deviations of the mean")
    return Normal(_shape(shape), mean, std)


@random_op(FLOATS)
def normal_like(x: Value, *, mean: float = 0.0, std: float = 1.0) -> Law:
    """`normal`, in the shape and dtype of x."""
    return normal.law(shape=x.shape, mean=mean, std=std, dtype=current().dtype)


@random_op(FLOATS)
def bernoulli(p: Value) -> Law:
    """1 with the chance p, and otherwise 0, in p's dtype."""
    if (~((p.v >= 0) & (p.v <= 1)) & (p.e == 0)).any():
        raise InvalidInput("a chance must lie in [0, 1]")
    return Bernoulli(p)


@random_op(FLOATS)
def multinomial(logits: Value, *, samples: int = 1) -> Law:
    """For each row of a matrix, so many classes, drawn with replacement and with the chances softmax(logits)."""
    if logits.ndim != 2 or not logits.shape[1] or samples < 1:
        raise InvalidInput("the logits must be a matrix with a column or more, and samples at least 1")
    if (~np.isfinite(logits.v.max(1)) & np.isfinite(logits.e).all(1)).any():
        raise InvalidInput("the largest logit of each row must be finite")
    require_room((logits.shape[0], samples))
    return Multinomial(logits, samples)


@random_op(("int32", "int64"))
def permutation(*, n: int, dtype: str = "int64") -> Law:
    """The numbers from 0 to n - 1, in any order with equal chance. `dtype` is the check's."""
    return Permutation(*_shape((n,)))


@random_op(FLOATS, differentiable=True, draws_if=lambda attrs: bool(attrs["training"] and attrs["p"]))
def dropout(x: Value, *, p: float = 0.5, training: bool = True, with_mask: bool = False) -> Law:
    """Each element becomes 0 with the chance p, and otherwise x / (1 - p). Without `training` all stay as they are.

    `with_mask` adds a boolean result, true for those that are kept. The gradient uses the forward pass's mask.
    """
    if not 0 <= p < 1:
        raise InvalidInput("p must lie in [0, 1)")
    return Dropout(x, p if training else 0.0, with_mask)
