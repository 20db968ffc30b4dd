"""Bindings that are plain Python subscripts, and so the same in every framework that has those."""

from __future__ import annotations

from typing import Any, Sequence


def subscript(x: Any, starts: Sequence[int], stops: Sequence[int], steps: Any, axes: Any) -> tuple[slice, ...]:
    rank = len(x.shape)
    index = [slice(None)] * rank
    for axis, start, stop, step in zip(axes or range(rank), starts, stops, steps or [1] * rank):
        index[axis] = slice(start, stop, step)
    return tuple(index)


def sliced(x: Any, starts: Sequence[int], stops: Sequence[int], steps: Any, axes: Any) -> Any:
    return x[subscript(x, starts, stops, steps, axes)]


def by_axis(given: Any, axes: Sequence[int] | None, others: Sequence[Any]) -> list[Any]:
    """One value for every axis: those given for `axes`, by default the first ones, and elsewhere `others`."""
    values = list(others)
    for at in range(len(given) if axes is None else len(axes)):
        values[at if axes is None else axes[at]] = given[at]
    return values
