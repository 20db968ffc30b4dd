"""Activations that let x through above a threshold."""

from __future__ import annotations

from opconform.worker import Binding

from ..graph import node

OPS: dict[str, Binding] = {
    "thresholded_relu": lambda x, *, alpha: node("ThresholdedRelu", x, alpha=float(alpha)),
}
