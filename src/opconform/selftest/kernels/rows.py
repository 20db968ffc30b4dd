"""Kernels of the ops that combine the elements of a row."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

import numpy as np

from opconform.dtypes import is_exact
from opconform.selftest.kernels.elementwise import below_zero, xlogy
from opconform.selftest.kernels.library import above, log1p, rsqrt, sigmoid, softplus
from opconform.selftest.kernels.traced import (
    Formula,
    Operand,
    as_rows,
    axes_of,
    joined,
    running_total,
    term,
    total,
    where,
)

Axes: TypeAlias = int | Sequence[int] | None


def count(x: Operand, axis: Axes) -> int:
    return math.prod(x.shape[at] for at in axes_of(x, axis))


def average(x: Operand, axis: Axes, correction: int = 0) -> Operand:
    return (total(x.accumulator(), axis) / max(count(x, axis) - correction, 0)).astype(x.dtype)


def peak(x: Operand, axis: Axes) -> Operand:
    """The largest element, as a constant to autodiff."""
    return x.derived(as_rows(x.array, axis).max(-1, initial=-math.inf))


def reduction(function: Formula) -> Formula:
    """From a function that leaves the reduced axes at size 1."""

    def kernel(x: Operand, axis: Axes, keepdims: bool, **attrs: int) -> Operand:
        dropped = () if keepdims else axes_of(x, axis)
        result = function(x, axis, **attrs)
        return result.reshape([size for at, size in enumerate(result.shape) if at not in dropped])

    return kernel


def along(x: Operand, axis: int, function: Formula) -> Operand:
    """Apply a function of the last axis to another."""
    order = list(range(x.ndim))
    order[axis], order[-1] = order[-1], order[axis]
    return function(x.transpose(order)).transpose(order)


def reduced(losses: Operand, reduction: str) -> Operand:
    return losses if reduction == "none" else (average if reduction == "mean" else total)(losses, None).reshape(())


def two_pass(x: Operand, axis: Axes) -> tuple[Operand, Operand]:
    """The deviations from the mean, and the biased variance."""
    centred = x - average(x, axis)
    return centred, average(centred * centred, axis)


def variance_kernels(moments: Formula, inverse_root: Formula = lambda v, eps: rsqrt(v + eps)) -> dict[str, Formula]:
    """Every op that takes a variance, given the means to take one."""

    def variance(x: Operand, axis: Axes, correction: int) -> Operand:
        terms = count(x, axis)
        return moments(x, axis)[1] * (terms / (terms - correction) if terms > correction else math.nan)

    def standardized(x: Operand, axis: Axes, eps: float) -> Operand:
        centred, spread = moments(x, axis)
        return centred * inverse_root(spread, eps)

    def layer_norm(x: Operand, weight: Operand = None, bias: Operand = None, *, axis: int, eps: float) -> Operand:
        y = standardized(x, range(x.ndim)[axes_of(x, axis)[0] :], eps)
        y = y if weight is None else y * weight
        return y if bias is None else y + bias

    def group_norm(x: Operand, weight: Operand, bias: Operand, groups: int, eps: float) -> Operand:
        grouped = x.reshape((x.shape[0], groups, math.prod(x.shape[1:]) // groups))
        return _affine(standardized(grouped, 2, eps).reshape(x.shape), weight, bias)

    return {
        "var": reduction(variance),
        "std": reduction(lambda x, axis, correction: np.sqrt(variance(x, axis, correction))),
        "layer_norm": layer_norm,
        "group_norm": group_norm,
        "instance_norm": lambda x, w, b, eps: _affine(standardized(x, range(2, x.ndim), eps), w, b),
        "batch_norm_training": lambda x, w, b, eps: _affine(standardized(x, (0, *range(2, x.ndim)), eps), w, b),
    }


def shifted_by_peak(x: Operand, axis: Axes) -> tuple[Operand, Operand]:
    """A shift, and the sum of exp(x - shift)."""
    shift = peak(x, axis)
    shift = where(np.isinf(shift), 0, shift)
    return shift, total(np.exp(x - shift), axis)


def softmax_kernels(normaliser: Formula, divide: Formula = np.divide) -> dict[str, Formula]:
    """Every op that sums exponentials, given the means to sum them."""

    def softmax(x: Operand, axis: int) -> Operand:
        shift, mass = normaliser(x, axis)
        return divide(np.exp(x - shift), mass)

    def log_softmax(x: Operand, axis: int) -> Operand:
        shift, mass = normaliser(x, axis)
        return x - shift - np.log(mass)

    def logsumexp(x: Operand, axis: Axes) -> Operand:
        shift, mass = normaliser(x, axis)
        return shift + np.log(mass)

    return {
        "softmax": softmax,
        "log_softmax": log_softmax,
        "logsumexp": reduction(logsumexp),
        "softmax_cross_entropy": lambda x, p, weight=None, *, reduction, class_axis=None: reduced(
            -total(_weighed(_classes_last(p, class_axis) * log_softmax(_classes_last(x, class_axis), -1), weight), -1)[
                ..., 0
            ],
            reduction,
        ),
        "sparse_softmax_cross_entropy": lambda x, *inputs, class_axis=None, **attrs: nll_loss(
            log_softmax(_classes_last(x, class_axis), -1), *inputs, class_axis=-1, **attrs
        ),
    }


def _extreme_index(x: Operand, axis: Axes, largest: bool) -> Operand:
    rows = as_rows(x.array if is_exact(x.dtype) else x.array.astype(np.float64), axis)
    search = np.argmax if largest else np.argmin
    if not x.arithmetic.other_conventions:
        return np.asarray(search(rows, -1), np.int64)
    best = (np.fmax if largest else np.fmin).reduce(rows, -1, keepdims=True)
    return np.asarray(rows.shape[-1] - 1 - np.argmax(rows[..., ::-1] == best, -1), np.int64)


def _extreme(x: Operand, axis: Axes, largest: bool) -> Operand:
    index = _extreme_index(x, axis, largest)
    return as_rows(x, axis)[(*np.indices(index.shape), index)]


def _perhaps_widened(x: Operand) -> Operand:
    return x.astype("int64") if is_exact(x.dtype) and x.dtype != "uint64" and x.arithmetic.other_conventions else x


def _scan(rows: Operand, combine: Formula) -> Operand:
    """By doubling strides, as on a GPU, and in the accumulator."""
    wide, stride = rows.accumulator(), 1
    while stride < rows.shape[-1]:
        wide = joined(wide[..., :stride], combine(wide[..., stride:], wide[..., :-stride]))
        stride *= 2
    return wide.astype(rows.dtype)


def _product(x: Operand, axis: Axes) -> Operand:
    rows = as_rows(_perhaps_widened(x), axis)
    return _scan(rows, np.multiply)[..., -1] if rows.shape[-1] else np.ones(rows.shape[:-1], rows.array.dtype)


def _cumsum(x: Operand, axis: int, exclusive: bool, reverse: bool) -> Operand:
    def sums(rows: Operand) -> Operand:
        terms = rows[..., ::-1] if reverse else rows
        if exclusive:
            terms = joined(x.derived(np.zeros_like(terms.array[..., :1])), terms[..., :-1])
        return running_total(terms)[..., :: -1 if reverse else 1]

    return along(_perhaps_widened(x), axis, sums)


def _matmul(x: Operand, y: Operand) -> Operand:
    left, right = x[None] if x.ndim == 1 else x, y[:, None] if y.ndim == 1 else y
    if left.shape[-1] != right.shape[-2]:
        raise ValueError("the inner sizes differ")
    product = total(term(left.accumulator()[..., None], right.accumulator()[..., None, :, :]), -2).astype(x.dtype)
    return product[..., 0 if x.ndim == 1 else slice(None), 0, 0 if y.ndim == 1 else slice(None)]


def _per_channel(vector: Operand, x: Operand) -> Operand:
    return vector.reshape((x.shape[1], *[1] * (x.ndim - 2)))


def _affine(x: Operand, weight: Operand, bias: Operand) -> Operand:
    return x * _per_channel(weight, x) + _per_channel(bias, x)


def _rms_norm(x: Operand, weight: Operand = None, *, axis: int, eps: float) -> Operand:
    y = x * rsqrt(average(x * x, range(x.ndim)[axes_of(x, axis)[0] :]) + eps)
    return y if weight is None else y * weight


def _l2_normalize(x: Operand, axis: int, eps: float) -> Operand:
    length = np.sqrt(total(x * x, axis))
    return x / where(length < eps, eps, length)


def _stretched(x: Operand, other: Operand) -> Operand:
    return x.broadcast_to(np.broadcast_shapes(x.shape, other.shape))


def _cosine_similarity(x: Operand, y: Operand, axis: int, eps: float) -> Operand:
    directions = _l2_normalize(_stretched(x, y), axis, eps) * _l2_normalize(_stretched(y, x), axis, eps)
    return reduction(total)(directions, axis, False)


def _local_response_norm(x: Operand, size: int, alpha: float, beta: float, bias: float) -> Operand:
    def windows(squares: Operand) -> Operand:
        margin = squares.derived(np.zeros((*squares.shape[:-1], size // 2), squares.array.dtype))
        padded = joined(joined(margin, squares), margin)
        return sum(padded[..., start : start + squares.shape[-1]] for start in range(size))

    return x * np.power(along((x * x).accumulator(), 1, windows).astype(x.dtype) * (alpha / size) + bias, -beta)


def _glu(rows: Operand) -> Operand:
    half, odd = divmod(rows.shape[-1], 2)
    if odd:
        raise ValueError("an odd length cannot be halved")
    return rows[..., :half] * sigmoid(rows[..., half:])


def _classes_last(x: Operand, class_axis: int | None) -> Operand:
    if class_axis is None and x.ndim != 2:
        raise ValueError("no matrix")
    [axis] = axes_of(x, 1 if class_axis is None else class_axis)
    return x.transpose([*range(axis), *range(axis + 1, x.ndim), axis])


def nll_loss(
    x: Operand,
    labels: Operand,
    weight: Operand = None,
    *,
    reduction: str,
    ignore_index: int | None = None,
    class_axis: int | None = None,
) -> Operand:
    counted = np.asarray(labels.array != ignore_index)
    if (labels.array[counted] < 0).any():
        raise IndexError("a label is negative")
    classes, rows = labels.array * counted, _classes_last(x, class_axis)
    if rows.shape[:-1] != labels.shape:
        raise ValueError("the shapes differ")
    losses = -rows[(*np.indices(labels.shape), classes)]
    losses = where(counted, losses if weight is None else losses * weight[classes], 0)
    if reduction != "mean":
        return reduced(losses, reduction)
    whole = counted.sum() if weight is None else reduced(where(counted, weight[classes], 0).accumulator(), "sum")
    return (reduced(losses.accumulator(), "sum") / whole).astype(x.dtype)


def _weighed(losses: Operand, weight: Operand) -> Operand:
    return losses if weight is None else losses * weight


def _with_logits(
    x: Operand, p: Operand, weight: Operand = None, pos_weight: Operand = None, *, reduction: str
) -> Operand:
    tail = _weighed(softplus(-x), None if pos_weight is None else (pos_weight - 1) * p + 1)
    return reduced(_weighed((1 - p) * x + tail, weight), reduction)


def _huber(difference: Operand, delta: float) -> Operand:
    far = above(abs(difference), delta)
    near = where(far, 0, difference)
    return where(far, (abs(difference) - delta / 2) * delta, near * 0.5 * near)


KERNELS: dict[str, Formula] = {
    **variance_kernels(two_pass),
    **softmax_kernels(shifted_by_peak),
    "sum": reduction(lambda x, axis: total(_perhaps_widened(x), axis)),
    "mean": reduction(average),
    "max": reduction(partial(_extreme, largest=True)),
    "min": reduction(partial(_extreme, largest=False)),
    "argmax": reduction(partial(_extreme_index, largest=True)),
    "argmin": reduction(partial(_extreme_index, largest=False)),
    "prod": reduction(_product),
    "l1_norm": reduction(lambda x, axis: total(abs(x), axis)),
    "l2_norm": reduction(lambda x, axis: np.sqrt(total(x * x, axis))),
    "all": reduction(lambda x, axis: as_rows(x.array, axis).all(-1)),
    "any": reduction(lambda x, axis: as_rows(x.array, axis).any(-1)),
    "cumsum": _cumsum,
    "cumprod": lambda x, axis: along(_perhaps_widened(x), axis, partial(_scan, combine=np.multiply)),
    "logcumsumexp": lambda x, axis: along(x, axis, partial(_scan, combine=np.logaddexp)),
    "matmul": _matmul,
    "prelu": lambda x, slope, broadcast=False: below_zero(
        x, lambda z: z * (slope if broadcast else _per_channel(slope, x))
    ),
    "glu": lambda x, axis: along(x, axis, _glu),
    "rms_norm": _rms_norm,
    "batch_norm": lambda x, mean, variance, weight, bias, eps: _affine(
        (x - _per_channel(mean, x)) / _per_channel(np.sqrt(variance + eps), x), weight, bias
    ),
    "l2_normalize": _l2_normalize,
    "local_response_norm": _local_response_norm,
    "softmax_grad": lambda y, dy, axis: (dy - total(dy * y, axis)) * y,
    "log_softmax_grad": lambda y, dy, axis: dy - np.exp(y) * total(dy, axis),
    "nll_loss": nll_loss,
    "binary_cross_entropy": lambda x, p, weight=None, *, reduction: reduced(
        _weighed((p - 1) * log1p(-x) - p * np.log(x), weight), reduction
    ),
    "binary_cross_entropy_with_logits": _with_logits,
    "mse_loss": lambda x, y, reduction: reduced((x - y) * (x - y), reduction),
    "l1_loss": lambda x, y, reduction: reduced(abs(x - y), reduction),
    "huber_loss": lambda x, y, delta, reduction: reduced(_huber(x - y, delta), reduction),
    "kl_div": lambda x, y, reduction: reduced(xlogy(y, y) - y * x, reduction),
    "cosine_similarity": _cosine_similarity,
}
