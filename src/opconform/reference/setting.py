"""What a definition is evaluated under: a precision, a choice of conventions, and a side of every kink."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from opconform.dtypes import HALVES, component, float_format, is_exact

SAFETY = 4.0  # the one constant of the rule: allowance = ulp/2 + SAFETY * error bound
RELAXED_ROUNDINGS = 32  # fast approximations are accurate to about this many roundings of max(1, |result|)
ARBITRARY = "arbitrary: "  # begins the topic of a choice that a backend may make anew in every call


@dataclass(frozen=True)
class Precision:
    """How the arithmetic that we hold a kernel to may round."""

    unit: float  # relative error of one rounding
    accumulator_unit: float  # sums run in at least float32
    underflow: float  # absolute error of one rounding; the smallest normal number permits flushing to zero
    smallest_normal: float
    largest: float
    accumulator_largest: float
    safety: float

    @property
    def is_float16(self) -> bool:
        return self.largest < 1e5


@cache
def precision_of(dtype: str, *, strict: bool = False) -> Precision:
    name = "float64" if is_exact(dtype) else component(dtype)
    if strict and name in HALVES:
        name = "float32"
    working, accumulator = float_format(name), float_format("float64" if name == "float64" else "float32")
    return Precision(
        unit=working.unit_roundoff,
        accumulator_unit=accumulator.unit_roundoff,
        underflow=working.smallest_subnormal if name == "float16" else working.smallest_normal,
        smallest_normal=working.smallest_normal,
        largest=working.largest,
        accumulator_largest=accumulator.largest,
        # The reference runs in float64, so there its own error, which obeys the same bound, comes on top.
        safety=SAFETY + 1 if name == "float64" else SAFETY,
    )


@dataclass
class Setting:
    dtype: str
    precision: Precision
    order: int = 0
    shuffled: bool = False
    choices: Mapping[str, str] = field(default_factory=dict)
    upper_side: bool = False
    relaxed: bool = False  # the op's `also_relaxed` formulas count too
    strict: bool = False  # as `precision` is
    is_step: bool = False  # of a graph, where a result may be kept in a wider dtype
    formula: int = 0  # which of its formulas each op follows
    applying: tuple[object, ...] = ()  # the ops whose definitions are running
    # What the evaluation ran into, and so which others are needed:
    asked: dict[str, tuple[str, ...]] = field(default_factory=dict)
    formulas: int = 1
    met_kink: bool = False
    depends_on_grade: bool = False
    refusable: bool = False

    def precision_in(self, dtype: str) -> Precision:
        return precision_of(dtype, strict=self.strict)

    @contextmanager
    def within(self, op: object, dtype: str, precision: Precision) -> Iterator[None]:
        before = self.applying, self.dtype, self.precision
        self.applying, self.dtype, self.precision = (*self.applying, op), dtype, precision
        try:
            yield
        finally:
            self.applying, self.dtype, self.precision = before


_current: ContextVar[Setting] = ContextVar("setting")
current = _current.get


@contextmanager
def under(setting: Setting) -> Iterator[None]:
    token = _current.set(setting)
    try:
        with np.errstate(all="ignore"):
            yield
    finally:
        _current.reset(token)


def convention(topic: str, *options: str) -> str:
    """One of several behaviours that are all acceptable. A backend must follow one of them throughout a check.

    The definition is evaluated again for each option, so ask only when the inputs make them differ.
    """
    setting = current()
    setting.asked[topic] = options
    return setting.choices.get(topic, options[0])


def by_grade(conformant: float, relaxed: float) -> float:
    """A constant of a bound that the `relaxed` grade widens."""
    setting = current()
    setting.depends_on_grade = True
    return relaxed if setting.relaxed else conformant


def may_refuse() -> None:
    """Part of the inputs has no answer, so a clean error will do. A result must be right in its other parts."""
    current().refusable = True
