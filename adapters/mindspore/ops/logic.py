"""Comparisons, and logical and bitwise ops."""

from __future__ import annotations

from mindspore import ops

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "equal": ops.equal,
    "not_equal": ops.not_equal,
    "less": ops.less,
    "less_equal": ops.less_equal,
    "greater": ops.greater,
    "greater_equal": ops.greater_equal,
    "logical_and": ops.logical_and,
    "logical_or": ops.logical_or,
    "logical_xor": ops.logical_xor,
    "logical_not": ops.logical_not,
    "bitwise_and": ops.bitwise_and,
    "bitwise_or": ops.bitwise_or,
    "bitwise_xor": ops.bitwise_xor,
    "bitwise_not": ops.invert,
    "left_shift": ops.bitwise_left_shift,
    "right_shift": ops.bitwise_right_shift,
}
