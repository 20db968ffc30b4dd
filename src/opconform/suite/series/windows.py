"""The series for any op with sliding windows, and what those of convolution and pooling share."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeVar

from opconform.dtypes import COMPLEX, FLOATS, HALVES
from opconform.reference.op import Op
from opconform.suite.series.series import FULL, Entry, series

AROUND_TILES = [15, 16, 17, 127, 128, 129]
_T = TypeVar("_T")


def rank_of(op: Op) -> int:
    """Its spatial axes, as in `conv2d`."""
    return int(op.name[-2])


def by_rank(op: Op, *choices: _T) -> _T:
    return choices[rank_of(op) - 1]


def line(op: Op, last: int | str, others: int = 1) -> tuple[int | str, ...]:
    """Spatial sizes that are all alike but for the last."""
    return (*[others] * (rank_of(op) - 1), last)


@series(lambda op: not op.elementwise)
def windows(op: Op) -> Iterator[Entry]:
    """For an op whose shapes are dear to compile: every float, hard values and layouts, all on the entry's shapes."""
    yield {"use": "ordinary", "dtypes": list(FLOATS)}
    yield {"use": ["small", "large", "nan"], "checks": "forward"}
    yield {"use": ["one-sign", "infinities", "extremes", "nan-windows"], "dtypes": "float32", "checks": "forward"}
    yield {"use": "ties", "checks": "grad"}
    yield {"use": ["layouts", "empty"], "checks": "forward"}
    yield {"use": "mixed-forms", "dtypes": [*HALVES, "float64"]}
    yield {"use": "ordinary", "dtypes": list(COMPLEX), "checks": "forward"}
    yield {"use": ["values", "layouts", "mixed-forms"], "name": "more", **FULL}
