"""Copies in another arrangement."""

from __future__ import annotations

from mindspore import ops

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "identity": lambda x: ops.Identity()(x),
    "reverse_sequence": lambda x, lengths, batch_axis, time_axis: ops.reverse_sequence(
        x, lengths, time_axis % x.ndim, batch_axis % x.ndim
    ),
}
