"""Activations that let x through above a threshold."""

from __future__ import annotations

from mindspore import ops

from opconform.worker import Binding

OPS: dict[str, Binding] = {"thresholded_relu": lambda x, alpha: ops.threshold(x, float(alpha), 0.0)}
