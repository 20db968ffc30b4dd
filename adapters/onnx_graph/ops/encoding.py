"""Casts by example, bit patterns and packed codes."""

from __future__ import annotations

from opconform.worker import Binding

from ..graph import Value, node
from ..schemas import ELEMENT_TYPES


def _codes(radix: int, group: int) -> dict[str, int]:
    """Whole bits have a spelling of their own, which is the one that models use."""
    is_bits = group == 1 and radix & (radix - 1) == 0
    return {"bits": radix.bit_length() - 1} if is_bits else {"radix": radix, "group_size": group}


def _unpack_codes(x: Value, *, count: int, radix: int, group: int, axis: int) -> Value:
    return node("Unpack", x, x.constant(count, "int64"), axis=axis, **_codes(radix, group))


OPS: dict[str, Binding] = {
    "cast_like": lambda x, like: node("CastLike", x, like),
    "bitcast": lambda x, *, to: node("BitCast", x, to=ELEMENT_TYPES[to]),
    "pack_codes": lambda x, *, radix, group, axis, to: node(
        "Pack", x, axis=axis, output_type=ELEMENT_TYPES[to], **_codes(radix, group)
    ),
    "unpack_codes": _unpack_codes,
    "dequantize_packed": lambda x, *, format, shape, to: node(
        "DequantizePacked", x, format=f"gguf:{format}", shape=shape, output_dtype=ELEMENT_TYPES[to]
    ),
}
