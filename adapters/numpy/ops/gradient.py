"""Gradient kernels."""

from __future__ import annotations

import numpy as np

from opconform.worker import Binding, composed

OPS: dict[str, Binding] = {
    "sigmoid_grad": composed(lambda y, dy: dy * y * (np.ones_like(y) - y)),
}
