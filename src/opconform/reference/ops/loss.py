"""Softmax and losses. `reduction` takes the mean or the sum of the losses, or leaves them as they are."""

from __future__ import annotations

import math
from typing import Literal, TypeAlias

import numpy as np

from opconform.dtypes import FLOATS
from opconform.reference.branching import above, absolute, where
from opconform.reference.elementary import log, softplus
from opconform.reference.exponentials import shifted_powers
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.ops.binary import xlogy
from opconform.reference.ops.normalization import l2_normalize
from opconform.reference.reducing import average, count, total
from opconform.reference.setting import may_refuse
from opconform.reference.shaping import broadcast, require_one_shape, reshape, squeezed
from opconform.reference.value import Index, Value

Reduction: TypeAlias = Literal["mean", "sum", "none"]


@op(FLOATS, limits=(0, 1))
def softmax(x: Value, *, axis: int = -1) -> Value:
    """exp(x), scaled so that it sums to 1 along one axis."""
    _, powers, summed = _shifted_powers(x, axis)
    return powers / summed


@op(FLOATS, limits=(-math.inf, 0))
def log_softmax(x: Value, *, axis: int = -1) -> Value:
    """The logarithm of softmax along one axis."""
    shifted, _, summed = _shifted_powers(x, axis)
    return shifted - log(summed)


@op(FLOATS)
def softmax_cross_entropy(logits: Value, labels: Value, *, reduction: Reduction = "mean") -> Value:
    """-sum(labels * log_softmax(logits)) for each row of two [N, C] tensors. The labels need not sum to 1."""
    if logits.ndim != 2 or logits.shape != labels.shape:
        raise InvalidInput(f"logits and labels must be matrices of one shape, not {logits.shape} and {labels.shape}")
    return _reduced(squeezed(-total(labels * log_softmax(logits), 1), 1), reduction)


@op(FLOATS)
def sparse_softmax_cross_entropy(logits: Value, labels: Index, *, reduction: Reduction = "mean") -> Value:
    """-log_softmax(logits) at each row's label, for [N, C] logits and N class indices."""
    return _reduced(-_at_labels(log_softmax(logits), labels), reduction)


@op(FLOATS)
def nll_loss(x: Value, labels: Index, *, ignore_index: int = -100, reduction: Reduction = "mean") -> Value:
    """-x at each row's label. A row labelled `ignore_index` gives 0, and does not count towards the mean."""
    counted = labels != ignore_index
    losses = where(counted, -_at_labels(x, np.where(counted, labels, 0)), 0)
    return _reduced(losses, "sum") / int(counted.sum()) if reduction == "mean" else _reduced(losses, reduction)


@op(FLOATS)
def binary_cross_entropy(x: Value, labels: Value, *, reduction: Reduction = "mean") -> Value:
    """-labels * log(x) - (1 - labels) * log(1 - x), for 0 < x < 1 and labels of its shape.

    A backend may refuse inputs outside [0, 1].
    """
    require_one_shape(x, labels)
    if not all(((it.v >= 0) & (it.v <= 1)).all() for it in (x, labels)):  # NaN is no probability either
        may_refuse()
    return _reduced(-(labels * log(x) + (1 - labels) * log(1 - x)), reduction)


@op(FLOATS)
def binary_cross_entropy_with_logits(logits: Value, labels: Value, *, reduction: Reduction = "mean") -> Value:
    """binary_cross_entropy of sigmoid(logits), without overflow on the way."""
    require_one_shape(logits, labels)
    return _reduced(softplus(logits) - logits * labels, reduction)


@binary_cross_entropy_with_logits.also
def _(logits: Value, labels: Value, *, reduction: Reduction) -> Value:  # more accurate for a label of 1
    return _reduced((1 - labels) * logits + softplus(-logits), reduction)


@op(FLOATS)
def mse_loss(x: Value, y: Value, *, reduction: Reduction = "mean") -> Value:
    """(x - y) squared. x and y broadcast, as in l1_loss and huber_loss."""
    difference = x - y
    return _reduced(difference * difference, reduction)


@op(FLOATS)
def l1_loss(x: Value, y: Value, *, reduction: Reduction = "mean") -> Value:
    """|x - y|."""
    return _reduced(absolute(x - y), reduction)


@op(FLOATS)
def huber_loss(x: Value, y: Value, *, delta: float = 1.0, reduction: Reduction = "mean") -> Value:
    """d*d/2 where d = |x - y| is at most delta, and delta * (d - delta/2) beyond."""
    difference = x - y
    far = above(absolute(difference), delta)
    near = where(far, 0, difference)
    return _reduced(where(far, delta * (absolute(difference) - 0.5 * delta), 0.5 * near * near), reduction)


@op(FLOATS)
def kl_div(x: Value, y: Value, *, reduction: Reduction = "mean") -> Value:
    """y * (log(y) - x), for log-probabilities x and probabilities y of one shape. The mean is over all elements."""
    require_one_shape(x, y)
    return _reduced(xlogy(y, y) - y * x, reduction)


@op(FLOATS)
def cosine_similarity(x: Value, y: Value, *, axis: int = -1, eps: float = 1e-8) -> Value:
    """The dot product along one axis, over the two lengths, each taken to be at least eps. x and y broadcast first."""
    x, y = broadcast(x, y)
    return squeezed(total(l2_normalize(x, axis=axis, eps=eps) * l2_normalize(y, axis=axis, eps=eps), axis), axis)


def _at_labels(x: Value, labels: Index) -> Value:
    if x.ndim != 2 or labels.shape != x.shape[:1] or ((labels < 0) | (labels >= x.shape[1])).any():
        raise InvalidInput(f"the labels must hold one class index for each row of the shape {x.shape}")
    chosen = np.arange(x.shape[1]) == labels[:, None]
    return Value(x.v[chosen], x.e[chosen], (x, lambda g: where(chosen, reshape(g, (len(labels), 1)), 0)))


def _shifted_powers(x: Value, axis: int) -> tuple[Value, Value, Value]:
    if count(x, axis) == 0:
        raise Undefined("softmax over no elements")
    return shifted_powers(x, axis)


def _reduced(losses: Value, reduction: Reduction) -> Value:
    if reduction == "none":
        return losses
    return squeezed((average if reduction == "mean" else total)(losses, None), None)
