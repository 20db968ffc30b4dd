"""Symbolic sizes, in the forms that frameworks take them."""

from __future__ import annotations

from typing import Any, Sequence

from opconform.worker import Shape


def unknown(shape: Shape) -> list[int | None]:
    """With None for each name."""
    return [None if isinstance(size, str) else size for size in shape]


def fixed(sizes: Any) -> list[int]:
    """For a function or an attribute that needs these sizes while it is compiled, when a symbolic one is None."""
    if None in list(sizes):
        raise NotImplementedError("the binding needs a size that is symbolic here")
    return list(sizes)


def named_axes(shapes: Sequence[Shape]) -> list[tuple[int, int]]:
    """The position of the tensor, and the axis, of each symbolic size."""
    return [(at, axis) for at, shape in enumerate(shapes) for axis, size in enumerate(shape) if isinstance(size, str)]
