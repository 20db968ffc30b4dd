"""Activations that let x through above a threshold."""

from __future__ import annotations

from torch.nn import functional

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "thresholded_relu": lambda x, alpha: functional.threshold(x, alpha, 0.0),
}
