"""The limit on what the reference computes. Those on a case's inputs do not bound a product or a padding."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable

from opconform.errors import InputError

MOST_ELEMENTS = 1 << 26
_VARIABLE = "OPCONFORM_MAX_ELEMENTS"


class TooLarge(MemoryError):
    """Raised before the memory is asked for, which a large machine would hand out for minutes."""


def most_elements() -> int:
    if (stated := os.environ.get(_VARIABLE)) is None:
        return MOST_ELEMENTS
    if not (stated.isdecimal() and len(stated) < 19):
        raise InputError(f"{_VARIABLE} must be a whole number, not {stated!r:.50}")
    return int(stated)


def beyond_limit() -> str:
    return f"beyond the limit of {most_elements():,} elements, which {_VARIABLE} raises"


def require_room(sizes: Iterable[int]) -> None:
    if math.prod(max(int(size), 1) for size in sizes) > most_elements():
        raise TooLarge
