"""The series for pooling. That of two axes is the most used, and has the most in the standard tier."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from opconform.dtypes import FLOATS, HALVES
from opconform.reference.op import Op
from opconform.suite.series.series import BACKWARD, BOTH, FORWARD, FULL, WIDE, Entry, series, shaped
from opconform.suite.series.windows import AROUND_TILES, by_rank, line, rank_of, windows

_EITHER = [False, True]


@series(lambda op: bool(re.fullmatch(r"(max|avg)_pool[123]d", op.name)))
def pooling(op: Op) -> Iterator[Entry]:
    """`windows`; then attributes in pairs and all at once, windows at the edges, and channels around a tile."""
    yield from windows(op)
    if not _averages(op):
        yield {"use": "nan-windows", "checks": "forward", "dtypes": [*HALVES, "float64"]}
        yield {"use": "lowest-windows", "dtypes": [*FLOATS, "int8"]}
        yield {"use": "ordinary", "dtypes": ["int8", "uint8", "int32"]}
        yield {"use": "integer-limits", "dtypes": ["uint8", "int32"]}
        yield {"use": "large-integers"}
    long = _pool((1, 1, *line(op, "n")), by_rank(op, 2, (1, 2), (1, 1, 2)), stride=1)
    yield {**FORWARD, **long, "name": "long", "dtypes": list(FLOATS) if _averages(op) else WIDE, "sizes": {"n": 66001}}
    yield {"use": "long", **FULL, **long}
    yield from _attributes(op)
    yield from _sizes(op)


def _averages(op: Op) -> bool:
    return "count_include_pad" in op.attrs


def _pool(shape: tuple[int | str, ...], kernel_size: Any, **attrs: Any) -> Entry:
    return {"attrs": {"kernel_size": kernel_size, **attrs}, "inputs": shaped(x=shape)}


def _attributes(op: Op) -> Iterator[Entry]:
    is_planar, shape = rank_of(op) == 2, (2, 3, *by_rank(op, (14,), (8, 11), (6, 7, 11)))
    plain = _pool(shape, by_rank(op, 3, (3, 4), (2, 3, 4)))
    padding, stride, dilation = by_rank(op, (1, 3, 2), ((1, 2), (3, 2), (2, 3)), ((0, 1, 2), (1, 3, 2), (2, 1, 3)))
    uneven = by_rank(op, ((0, 2),), ((0, 2), (1, 0)), ((0, 1), (2, 0), (1, 2)))
    paddings = [0, padding, uneven, "same"]
    edges = {"ceil_mode": _EITHER} | ({"count_include_pad": _EITHER} if _averages(op) else {"dilation": [1, dilation]})

    pairs = {"padding": paddings if is_planar else [padding, "same"], "stride": [2, stride], **edges}
    yield {**FORWARD, **plain, "vary": pairs}
    yield {**BOTH, **FULL, **plain, "name": "tiled"}
    more = {"padding": paddings, "stride": [1, 2, stride], **edges}
    yield {"use": "ordinary", **FULL, **plain, "name": "more", "dtypes": ["float16", "float32"], "vary": more}

    # Every attribute at once, with more than a tile of channels and of columns
    attrs = {"stride": by_rank(op, 2, stride, stride), "padding": 1, "ceil_mode": True}
    attrs |= {"count_include_pad": True} if _averages(op) else {"dilation": by_rank(op, 3, (2, 3), (1, 2, 3))}
    combined = _pool((2, 17, *by_rank(op, (68,), (5, 68), (3, 5, 68))), 3, **attrs)
    yield {**FORWARD, **combined, "name": "combined", "dtypes": list(FLOATS)}
    yield {**BOTH, **FULL, **combined, "name": "more-combined", "dtypes": None}
    yield {**BACKWARD, **_pool(shape, 3, **attrs), "name": "overhanging"}

    dtypes = "float64" if is_planar else WIDE  # there `pairs` has it in float32
    yield {**FORWARD, **_pool(shape, 4, stride=1, padding=uneven), "name": "uneven", "dtypes": dtypes}
    yield {**FORWARD, **_pool(shape, 4, stride=1, padding="same"), "name": "same", "dtypes": "float64"}
    # Rounding up would start a last window in the padding, so there is none.
    yield {**FORWARD, **_pool((1, 2, *line(op, 5, 4)), 2, padding=1, ceil_mode=True), "name": "last-window-dropped"}
    tiny = (2, 3, *by_rank(op, (3,), (1, 3), (2, 1, 3)))
    yield {**FORWARD, **_pool(tiny, 5, stride=1, padding=2), "name": "wider-than-input"}
    overhanging = _pool((2, 3, *line(op, 2, 3)), 3, stride=2, ceil_mode=True)
    yield {**FORWARD, **overhanging, **({} if is_planar else FULL), "name": "wider-than-padded-input"}


def _sizes(op: Op) -> Iterator[Entry]:
    is_planar, halves = rank_of(op) == 2, {"dtypes": list(HALVES)}
    if is_planar:
        yield {**FORWARD, **_pool((1, "channels", 4, 17), 2), "name": "tiles", "vary": {"channels": [16, 129]}}
    tiles = _pool((1, "channels", *line(op, "n", 3)), 3, stride=2, padding=1)
    yield {**BOTH, **FULL, **tiles, "name": "more-tiles", "vary": {"channels": AROUND_TILES, "n": [31, 32, 33]}}
    yield {**BOTH, **halves, **_pool(by_rank(op, (2, 259, 6), (1, 259, 4, 6), (1, 259, 2, 4, 4)), 2), "name": "wide"}
    if not _averages(op):
        return

    def one_window(channels: int, kernel: Any, low: float, high: float) -> Entry:
        image = kernel if isinstance(kernel, tuple) else line(op, kernel, kernel)
        hint = {"shape": (1, channels, *image), "range": (low, high)}
        return {**halves, "attrs": {"kernel_size": kernel}, "inputs": {"x": hint}}

    # More elements than a narrow accumulator can add up, and then more than float16 can count
    stalling = one_window(2, by_rank(op, 4099, (65, 67), (15, 17, 19)), 15, 17)
    yield {**FORWARD, **stalling, **({} if is_planar else FULL), "name": "global"}
    yield {**BOTH, **one_window(1, by_rank(op, 66001, (257, 259), 41), 0.25, 1.25), "name": "vast"}
