"""Softmax and losses."""

from __future__ import annotations

import math
from typing import Literal, TypeAlias

from opconform.dtypes import FLOATS
from opconform.reference.elementary import exp, log
from opconform.reference.op import InvalidInput, op
from opconform.reference.reducing import amax, average, count, total
from opconform.reference.shaping import squeezed
from opconform.reference.value import Value, detach

Reduction: TypeAlias = Literal["mean", "sum", "none"]


@op(FLOATS, limits=(0, 1))
def softmax(x: Value, *, axis: int = -1) -> Value:
    """exp(x), scaled so that it sums to 1 along one axis."""
    powers = exp(_shifted(x, axis))
    return powers / total(powers, axis)


@op(FLOATS, limits=(-math.inf, 0))
def log_softmax(x: Value, *, axis: int = -1) -> Value:
    """The logarithm of softmax along one axis."""
    shifted = _shifted(x, axis)
    return shifted - log(total(exp(shifted), axis))


@op(FLOATS)
def softmax_cross_entropy(logits: Value, labels: Value, *, reduction: Reduction = "mean") -> Value:
    """-sum(labels * log_softmax(logits)) for each row of two [N, C] tensors. The labels need not sum to 1."""
    if logits.ndim != 2 or logits.shape != labels.shape:
        raise InvalidInput(f"logits and labels must be matrices of one shape, not {logits.shape} and {labels.shape}")
    return _reduced(squeezed(-total(labels * log_softmax(logits), 1), 1), reduction)


def _shifted(x: Value, axis: int) -> Value:
    return x - amax(detach(x), axis) if count(x, axis) else x


def _reduced(losses: Value, reduction: Reduction) -> Value:
    if reduction == "none":
        return losses
    return squeezed((average if reduction == "mean" else total)(losses, None), None)
