"""The series for ops that read or write by index."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from opconform.dtypes import FLOATS, HALVES
from opconform.reference.op import Op, Role
from opconform.suite.series.series import BOTH, FORWARD, FULL, WIDE, Entry, series

_USUAL = [*FLOATS, "complex64", "int8", "int32", "int64", "uint8", "bool"]
_RARE = ["complex128", "int16", "uint16", "uint32", "uint64"]


def _has_indices(op: Op) -> bool:
    return any(declared.role is Role.INDEX for declared in op.inputs)


@series(_has_indices)
def indexed_copies(op: Op) -> Iterator[Entry]:
    """For an op that copies by index: every bit in each dtype, derivatives, patterns of indices and layouts."""
    yield {"use": "every-bit", "dtypes": _USUAL}
    yield {"use": "every-bit", "dtypes": _RARE, **FULL}
    yield from _derivatives(["forward"])
    yield {"use": "subnormals"}
    yield from _patterns_and_layouts()


@series(_has_indices)
def indexed_sums(op: Op) -> Iterator[Entry]:
    """For an op that combines by index: each dtype, derivatives, hard values, patterns of indices and layouts."""
    yield {**FORWARD, "dtypes": _USUAL}
    yield {**FORWARD, "dtypes": _RARE, **FULL}
    yield from _derivatives([])
    yield {"use": ["small", "large", "nan", "infinities"], "dtypes": WIDE, "checks": "forward"}
    yield {"use": ["nan", "large"], "name": "half", "dtypes": list(HALVES), "checks": "forward"}
    yield {"use": "large-integers", "dtypes": ["int32", "int64"]}
    yield {"use": "large-integers", "dtypes": ["uint32", "uint64"], **FULL}
    yield from _patterns_and_layouts()


@series(lambda op: "num_segments" in op.attrs)
def segments(op: Op) -> Iterator[Entry]:
    """`indexed-sums`; then segments that are empty, dropped, far apart, long, and as many as a graph network has."""
    yield from indexed_sums(op)
    yield {"use": "nan", "name": "across", "dtypes": WIDE, **_segmented((79, 67), 19)}
    dtypes = ["float32", "int32" if "int32" in op.dtypes else "float64"]
    sparse = _segmented(("n", "rows"), 29, below=23) | {"sizes": {"n": 17, "rows": 3}}
    yield {**BOTH, **sparse, "name": "empty-segments", "dtypes": dtypes}
    dropping = _segmented(("n", 2, 3), 4, negative=True) | {"attrs": {"num_segments": 4, "drop_negative": True}}
    yield {**FORWARD, **dropping, "name": "dropping", "dtypes": WIDE}
    yield {**FORWARD, **_segmented(("n",), 4, dtype="int32"), "name": "vector"}
    far = _segmented(("n",), 66001) | {"sizes": {"n": 10}}
    yield {**FORWARD, **far, "use": "index-patterns", "name": "far", "dtypes": WIDE}
    yield {**FORWARD, **_segmented(("n",), 300), "name": "long", "dtypes": WIDE, "sizes": {"n": 70001}}
    yield {**FORWARD, **_segmented(("n", "rows"), 19), "name": "no-slices", "sizes": {"n": 0}}
    graph = _segmented(("n", "rows"), 2708) | {"sizes": {"n": 10556, "rows": 64}}
    yield {**BOTH, **FULL, **graph, "name": "citation-graph"}


def _derivatives(first: list[str]) -> Iterator[Entry]:
    yield {"use": "ordinary", "dtypes": WIDE, "checks": [*first, "grad", "gradgrad"]}
    yield {"use": "ordinary", "dtypes": ["float16", "complex64"], "checks": [*first, "grad"]}
    yield {"use": "ordinary", "dtypes": ["bfloat16", "complex128"], "checks": [*first, "grad", "gradgrad"], **FULL}
    yield {"use": "ordinary", "dtypes": ["float16", "complex64"], "checks": "gradgrad", **FULL}


def _patterns_and_layouts() -> Iterator[Entry]:
    yield {"use": ["index-patterns", "ties"], "dtypes": WIDE, "checks": ["forward", "grad"]}
    yield {"use": ["empty", "layouts"], "checks": "forward"}
    yield {"use": "mixed-forms", "dtypes": "float64"}
    yield {"use": "mixed-forms", "name": "others", **FULL}


def _segmented(shape: tuple[int | str, ...], count: int, **ids: Any) -> Entry:
    hints = {"x": {"shape": shape}, "segment_ids": {"shape": shape[:1], "below": count, **ids}}
    return {"attrs": {"num_segments": count}, "inputs": hints}
