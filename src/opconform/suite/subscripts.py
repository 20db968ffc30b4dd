"""What `x[1:, ::2]` stands for in a graph, whatever the rank of x. Mistakes raise ValueError(cause, hint)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

FIRST, LAST = -(2**63), 2**63 - 1  # how exporters write an end that is left open


def read(entries: Sequence[Any]) -> list[tuple[str, dict[str, Any]]]:
    """The ops that give this part of a tensor, each with its attributes."""
    existing = [entry for entry in entries if entry is not None]
    steps = [("slice", _box(existing))]
    if dropped := tuple(axis for axis, entry in _by_axis(existing) if isinstance(entry, int)):
        steps.append(("squeeze", {"axis": dropped}))
    added = [axis for axis, entry in _by_axis([it for it in entries if not isinstance(it, int)]) if entry is None]
    steps += [("expand_dims", {"axis": axis}) for axis in sorted(added, key=lambda axis: (axis < 0, abs(axis)))]
    return steps[1:] if added and all(entry in (slice(None), ...) for entry in existing) else steps


def written(entries: Sequence[Any]) -> dict[str, Any]:
    """The attributes of `update_slice`."""
    rest = next((entries[at:] for at, entry in enumerate(entries) if not isinstance(entry, int)), ())
    if any(entry is None or isinstance(entry, int) for entry in rest):
        raise ValueError("in an update, a single index can only come before the slices", "write x[:, 2:3] for x[:, 2]")
    return _box(entries)


def spelt(attrs: dict[str, Any]) -> str | None:
    """The subscript that stands for these attributes of `slice`, if one does."""
    count = len(attrs["starts"])
    axes, steps = attrs["axes"] or range(count), attrs["steps"] or (1,) * count
    if not count or len(set(axes)) < count or max(map(abs, axes)) > 16:
        return None
    by_axis = {}
    for axis, start, stop, step in zip(axes, attrs["starts"], attrs["stops"], steps, strict=True):
        whole = (0, LAST) if step > 0 else (-1, FIRST)
        ends = ":".join("" if end == default else str(end) for end, default in zip((start, stop), whole, strict=True))
        by_axis[axis] = ends if step == 1 else f"{ends}:{step}"
    front = [by_axis.get(axis, ":") for axis in range(max(axes) + 1)]
    back = [by_axis.get(axis, ":") for axis in range(min(axes), 0)]
    return ", ".join(front + (["...", *back] if back else []))


def _by_axis(entries: Sequence[Any]) -> list[tuple[int, Any]]:
    if entries.count(...) > 1:
        raise ValueError("a subscript can have only one `...`")
    split = entries.index(...) if ... in entries else len(entries)
    return [(at if at < split else at - len(entries), entry) for at, entry in enumerate(entries) if at != split]


def _box(entries: Sequence[Any]) -> dict[str, Any]:
    cuts = [(axis, *_range(entry)) for axis, entry in _by_axis(entries) if entry != slice(None)]
    axes, starts, stops, steps = zip(*(cuts or [(0, 0, LAST, 1)]), strict=True)
    return {"starts": starts, "stops": stops, "steps": None if set(steps) == {1} else steps, "axes": axes}


def _range(entry: Any) -> tuple[int, int, int]:
    if type(entry) is int:
        return entry, LAST if entry == -1 else entry + 1, 1
    if not (
        isinstance(entry, slice) and all(it is None or type(it) is int for it in (entry.start, entry.stop, entry.step))
    ):
        raise ValueError(
            "a subscript holds whole numbers, slices of them, None and `...`", "index by a tensor with gather"
        )
    step = 1 if entry.step is None else entry.step
    start, stop = (0, LAST) if step > 0 else (-1, FIRST)
    return start if entry.start is None else entry.start, stop if entry.stop is None else entry.stop, step
