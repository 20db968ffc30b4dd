"""Casts by example, bit patterns and packed codes."""

from __future__ import annotations

from typing import Any

import numpy as np

from opconform.worker import Binding

from .quantization import own_dtype


def unpack_codes(x: Any, count: int, axis: int) -> Any:
    if x.dtype != np.uint8:
        raise NotImplementedError("numpy.unpackbits takes only uint8")
    return np.unpackbits(x, axis, count, bitorder="little")


OPS: dict[str, Binding] = {
    "cast_like": lambda x, like: x.astype(like.dtype),
    "bitcast": lambda x, to: x.view(own_dtype(to)),
    "pack_codes": lambda x, axis: np.packbits(x, axis, bitorder="little"),
    "unpack_codes": unpack_codes,
}
