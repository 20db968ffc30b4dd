"""A tensor with some or all of its elements replaced."""

from __future__ import annotations

from mindspore import ops

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "slice_scatter": lambda x, update, axis, start, stop, step: ops.slice_scatter(x, update, axis, start, stop, step),
    "select_scatter": lambda x, update, axis, index: ops.select_scatter(x, update, axis, index),
    "masked_scatter": lambda x, mask, source: ops.MaskedScatter()(x, mask, source),
}
