"""Activations. NumPy has none, so the founding ones are composed, in forms that do not overflow."""

from __future__ import annotations

from typing import Any

import numpy as np

from opconform.worker import Binding, composed

SELU_ALPHA = 1.6732632423543772
SELU_SCALE = 1.0507009873554805


def sigmoid(x: Any) -> Any:
    negative = x.real < 0
    small = np.exp(np.where(negative, x, -x))
    return np.where(negative, small, np.ones_like(x)) / (np.ones_like(x) + small)


def selu(x: Any) -> Any:
    constant = x.dtype.type
    return np.where(x > 0, constant(SELU_SCALE) * x, constant(SELU_SCALE * SELU_ALPHA) * np.expm1(x))


OPS: dict[str, Binding] = {
    "sigmoid": composed(sigmoid),
    "softplus": composed(lambda x: np.logaddexp(x, np.zeros_like(x))),
    "selu": composed(selu),
}
