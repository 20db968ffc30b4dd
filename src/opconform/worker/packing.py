"""Elements of 2 or 4 bits. A `Tensor` gives each a byte; files and runtimes put several in one, the first lowest."""

from __future__ import annotations

from typing import Any

import numpy as np


def packed(elements: Any, bits: int) -> Any:
    """The bytes for these elements, in row-major order."""
    each = np.unpackbits(elements.reshape(-1, 1), axis=1, count=bits, bitorder="little")
    return np.packbits(each, bitorder="little")


def unpacked(raw: Any, bits: int, shape: Any) -> Any:
    count = int(np.prod(shape))
    each = np.unpackbits(raw, count=count * bits, bitorder="little").reshape(count, bits)
    return np.packbits(each, axis=1, bitorder="little").reshape(shape)
