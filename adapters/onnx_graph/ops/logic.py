"""Comparisons, and operations on truth values and bits."""

from __future__ import annotations

from opconform.worker import Binding, composed

from ..formulas import equal
from ..graph import node

OPS: dict[str, Binding] = {
    "equal": equal,
    "not_equal": composed(lambda x, y: ~equal(x, y)),
    "less": lambda x, y: x < y,
    "less_equal": lambda x, y: x <= y,
    "greater": lambda x, y: x > y,
    "greater_equal": lambda x, y: x >= y,
    "logical_and": lambda x, y: x & y,
    "logical_or": lambda x, y: x | y,
    "logical_xor": lambda x, y: x ^ y,
    "logical_not": lambda x: ~x,
    "bitwise_and": lambda x, y: node("BitwiseAnd", x, y),
    "bitwise_or": lambda x, y: node("BitwiseOr", x, y),
    "bitwise_xor": lambda x, y: node("BitwiseXor", x, y),
    "bitwise_not": lambda x: node("BitwiseNot", x),
    "left_shift": lambda x, y: node("BitShift", x, y, direction="LEFT"),
    "right_shift": lambda x, y: node("BitShift", x, y, direction="RIGHT"),
}
