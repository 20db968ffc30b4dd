"""Symbolic sizes, in the forms that frameworks take them."""

from __future__ import annotations

from typing import Any, Sequence

from opconform.worker import Function, Recompiled, Shape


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


def compiled_by_xla(function: Function, shapes: Sequence[Shape]) -> Function:
    """XLA compiles for each size. It may do so once for each way in which the named sizes are 0, 1 or larger."""
    named = named_axes(shapes)
    compiled: dict[tuple[int, ...], list[int]] = {}

    def run(*arguments: Any) -> Sequence[Any]:
        results = function(*arguments)
        sizes = [arguments[at].shape[axis] for at, axis in named]
        if compiled.setdefault(tuple(min(size, 2) for size in sizes), sizes) != sizes:
            raise Recompiled("XLA has no symbolic sizes: it compiles anew for each", results)
        return results

    return run
