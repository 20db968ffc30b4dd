"""A tensor with some or all of its elements replaced."""

from __future__ import annotations

import torch

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "copy_from": lambda x, source: torch.ops.aten.copy(x, source),
    "fill": lambda x, value: torch.ops.aten.fill(x, value),
    "slice_scatter": lambda x, update, axis, start, stop, step: torch.slice_scatter(x, update, axis, start, stop, step),
    "select_scatter": lambda x, update, axis, index: torch.select_scatter(x, update, axis, index),
    "masked_scatter": lambda x, mask, source: torch.masked_scatter(x, mask, source),
}
