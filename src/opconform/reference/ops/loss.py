"""Softmax and losses. `reduction` takes the mean or the sum of the losses, or leaves them as they are."""

from __future__ import annotations

import math
from typing import Literal, TypeAlias

import numpy as np

from opconform.dtypes import FLOATS
from opconform.reference.bounds.setting import may_refuse
from opconform.reference.bounds.value import Data, Index, Value
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.ops.binary import xlogy
from opconform.reference.ops.normalization import l2_normalize
from opconform.reference.primitives.branching import above, absolute, where
from opconform.reference.primitives.elementary import log, softplus
from opconform.reference.primitives.exponentials import shifted_powers
from opconform.reference.primitives.gathering import NOWHERE, take
from opconform.reference.primitives.reducing import average, count, total
from opconform.reference.primitives.shaping import (
    broadcast,
    normal_axis,
    require_one_shape,
    reshape,
    squeezed,
    transpose,
)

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
def softmax_cross_entropy(
    logits: Value,
    labels: Value,
    weight: Data | None = None,
    *,
    reduction: Reduction = "mean",
    class_axis: int | None = None,
) -> Value:
    """-sum(weight * labels * log_softmax(logits)) for each row of two [N, C] tensors. The labels need not sum to 1.

    `weight` and `class_axis` are as in nll_loss, but the mean is over the number of rows.
    """
    if logits.shape != labels.shape:
        raise InvalidInput(f"logits and labels must have one shape, not {logits.shape} and {labels.shape}")
    (rows, shape), (shares, _) = _as_rows(logits, class_axis), _as_rows(labels, class_axis)
    terms = shares * log_softmax(rows)
    return _reduced(reshape(-total(_weighted(terms, weight and _by_class(weight, rows)), 1), shape), reduction)


@op(FLOATS)
def sparse_softmax_cross_entropy(
    logits: Value,
    labels: Index,
    weight: Data | None = None,
    *,
    reduction: Reduction = "mean",
    ignore_index: int | None = None,
    class_axis: int | None = None,
) -> Value:
    """-log_softmax(logits) at each row's label, for [N, C] logits and N class indices. The rest is as in nll_loss."""
    rows, shape = _as_rows(logits, class_axis)
    if weight is None and ignore_index is None:
        return _reduced(-_at_labels(log_softmax(rows), labels, shape), reduction)
    return _surprise(log_softmax(rows), labels, shape, weight, ignore_index, reduction)


@op(FLOATS)
def nll_loss(
    x: Value,
    labels: Index,
    weight: Data | None = None,
    *,
    ignore_index: int = -100,
    reduction: Reduction = "mean",
    class_axis: int | None = None,
) -> Value:
    """-x at each row's label. A row labelled `ignore_index` gives 0, and does not count towards the mean.

    `weight` [C] scales each loss by its label's weight, and the mean is then over the sum of those weights. x is
    [N, C], unless `class_axis` names the axis of the classes: then it has any rank, and the labels its other axes.
    """
    rows, shape = _as_rows(x, class_axis)
    return _surprise(rows, labels, shape, weight, ignore_index, reduction)


@op(FLOATS)
def binary_cross_entropy(
    x: Value, labels: Value, weight: Data | None = None, *, reduction: Reduction = "mean"
) -> Value:
    """-labels * log(x) - (1 - labels) * log(1 - x), for 0 < x < 1 and labels of its shape.

    `weight` broadcasts to that shape and scales the losses; the mean is still over their number. A backend may refuse
    inputs outside [0, 1].
    """
    require_one_shape(x, labels)
    if not all(((it.v >= 0) & (it.v <= 1)).all() for it in (x, labels)):  # NaN is no probability either
        may_refuse()
    return _reduced(_weighted(-(labels * log(x) + (1 - labels) * log(1 - x)), weight), reduction)


@op(FLOATS)
def binary_cross_entropy_with_logits(
    logits: Value,
    labels: Value,
    weight: Data | None = None,
    pos_weight: Data | None = None,
    *,
    reduction: Reduction = "mean",
) -> Value:
    """binary_cross_entropy of sigmoid(logits), without overflow on the way. `pos_weight` scales its first term."""
    require_one_shape(logits, labels)
    if pos_weight is None:
        return _reduced(_weighted(softplus(logits) - logits * labels, weight), reduction)
    positive = _weighted(labels, pos_weight)
    losses = (positive + (1 - labels)) * softplus(logits) - logits * positive
    return _reduced(_weighted(losses, weight), reduction)


@binary_cross_entropy_with_logits.also  # more accurate for a label of 1
def _(
    logits: Value, labels: Value, weight: Data | None = None, pos_weight: Data | None = None, *, reduction: Reduction
) -> Value:
    tail = softplus(-logits) if pos_weight is None else (1 + (pos_weight - 1) * labels) * softplus(-logits)
    return _reduced(_weighted((1 - labels) * logits + tail, weight), reduction)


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


def _as_rows(x: Value, class_axis: int | None) -> tuple[Value, tuple[int, ...]]:
    """A matrix with a column for each class, and the shape that its rows stand in."""
    if class_axis is None and x.ndim != 2:
        raise InvalidInput(f"the shape {x.shape} is no matrix, so it needs a `class_axis`")
    axis = normal_axis(1 if class_axis is None else class_axis, x.ndim)
    moved = transpose(x, [*(at for at in range(x.ndim) if at != axis), axis])
    return reshape(moved, (math.prod(moved.shape[:-1]), x.shape[axis])), moved.shape[:-1]


def _at_labels(rows: Value, labels: Index, shape: tuple[int, ...]) -> Value:
    if labels.shape != shape or ((labels < 0) | (labels >= rows.shape[1])).any():
        raise InvalidInput(f"the labels must have the shape {shape}, and hold class indices below {rows.shape[1]}")
    chosen = np.arange(rows.shape[1]) == labels.reshape(-1, 1)
    picked = Value(rows.v[chosen], rows.e[chosen], (rows, lambda g: where(chosen, reshape(g, (labels.size, 1)), 0)))
    return reshape(picked, shape)


def _surprise(
    rows: Value, labels: Index, shape: tuple[int, ...], weight: Value | None, ignored: int | None, reduction: Reduction
) -> Value:
    counted = np.asarray(labels != ignored)
    classes = np.where(counted, labels, 0)
    losses = -_at_labels(rows, classes, shape)
    shares = weight and take(_by_class(weight, rows), np.where(counted, classes.astype(np.int64), NOWHERE))
    losses = where(counted, _weighted(losses, shares), 0)
    if reduction != "mean":
        return _reduced(losses, reduction)
    return _reduced(losses, "sum") / (int(counted.sum()) if shares is None else _reduced(shares, "sum"))


def _by_class(weight: Value, rows: Value) -> Value:
    if weight.shape != rows.shape[1:]:
        raise InvalidInput(f"the shape {weight.shape} is not one weight for each of {rows.shape[1]} classes")
    return weight


def _weighted(losses: Value, weight: Value | None) -> Value:
    if weight is None:
        return losses
    if (scaled := losses * weight).shape != losses.shape:
        raise InvalidInput(f"weights of the shape {weight.shape} do not broadcast to {losses.shape}")
    return scaled


def _shifted_powers(x: Value, axis: int) -> tuple[Value, Value, Value]:
    if count(x, axis) == 0:
        raise Undefined("softmax over no elements")
    return shifted_powers(x, axis)


def _reduced(losses: Value, reduction: Reduction) -> Value:
    if reduction == "none":
        return losses
    return squeezed((average if reduction == "mean" else total)(losses, None), None)
