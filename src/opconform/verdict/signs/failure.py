"""A failed check, taken apart for the readers of signs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np

from opconform.dtypes import Array, dtype_of, widen
from opconform.results.records import Grade
from opconform.results.signs import FITS, Sign
from opconform.suite.check import Check
from opconform.verdict.compare import Comparison
from opconform.verdict.question import Question

Signs: TypeAlias = Iterator[tuple[Sign, str | None]]  # each with a detail, `FITS`, or none where it is ruled out


def weighed(fits: object, shows: object = True, detail: str = "") -> str | None:
    return (detail if shows else FITS) if fits else None


@dataclass(frozen=True, eq=False)
class Miss:
    """A call that went wrong."""

    question: Question
    outputs: Sequence[Array] | None  # none if it raised or crashed
    comparisons: Sequence[Comparison]  # none if the outputs have the wrong form

    @cached_property
    def operands(self) -> list[Array]:
        """Its inputs, but for indices and masks."""
        given = list(self.question.sample.flat_inputs().values())
        return [widen(it) for it in [it for it in given if dtype_of(it) not in ("int64", "bool")] or given]

    def beside(self, comparison: Comparison) -> list[Array]:
        """The operands that line up with a result, at its failing elements."""
        shape, op = comparison.got.shape, self.question.op
        spread = op is not None and op.elementwise and self.question.order == 0
        lined_up = [it for it in self.operands if it.shape == shape or (spread and _broadcasts(it, shape))]
        return [np.broadcast_to(it, shape)[comparison.bad] for it in lined_up]


@dataclass(frozen=True, eq=False)
class Failure:
    check: Check
    profile: Grade
    misses: Sequence[Miss]
    passed: Sequence[Question]
    as_a_whole: bool = False  # its errors are too many, although no element fails

    @cached_property
    def wrong(self) -> list[tuple[Miss, Comparison]]:
        """The results that have failing elements. Empty unless every call that went wrong has some."""
        whole = all(miss.comparisons for miss in self.misses)
        return [(miss, it) for miss in self.misses for it in miss.comparisons if whole and (it.kind or self.as_a_whole)]

    @property
    def elementwise(self) -> bool:
        return self.check.definition is not None and self.check.definition.elementwise


def _broadcasts(array: Array, shape: tuple[int, ...]) -> bool:
    pairs = zip(reversed(array.shape), reversed(shape), strict=False)
    return array.ndim <= len(shape) and all(size in (1, wanted) for size, wanted in pairs)
