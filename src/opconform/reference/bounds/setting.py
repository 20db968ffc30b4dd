"""What a definition is evaluated under: a precision, a choice of conventions, and a side of every kink."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np

from opconform.arithmetic import STANDARD, Arithmetic
from opconform.dtypes import HALVES, FloatFormat, component, float_format, is_exact
from opconform.reference.bounds.dithering import Dither

SAFETY = 4.0  # the one constant of the rule: allowance = ulp/2 + SAFETY * error bound
RELAXED_ROUNDINGS = 32  # fast approximations are accurate to about this many roundings of max(1, |result|)
ARBITRARY = "arbitrary: "  # begins the topic of a choice that a backend may make anew in every call
_PRODUCT_FORMATS = {
    "tf32": FloatFormat(11, (2 - 2.0**-10) * 2.0**127, 2.0**-126),
    "bfloat16x3": FloatFormat(16, float_format("bfloat16").largest, 2.0**-126),
}


@dataclass(frozen=True)
class Narrow:
    """A format that a declared arithmetic rounds or cuts numbers to."""

    form: FloatFormat
    flushes: bool
    is_split: bool = False  # into a high and a low bfloat16 number

    @property
    def step(self) -> float:
        """The relative error of cutting."""
        return 2 * self.form.unit_roundoff

    @property
    def underflow(self) -> float:
        return self.form.smallest_normal if self.flushes else self.form.smallest_subnormal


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
    # What a declared arithmetic adds; see `narrowing`:
    factors: Narrow | None = None
    sums: Narrow | None = None
    held_in: Narrow | None = None  # every tensor
    is_computed_narrower: bool = False

    @property
    def sum_unit(self) -> float:
        """The relative error of one addition in a running sum."""
        return self.sums.step / self.safety if self.sums else self.accumulator_unit

    @property
    def narrows_sums(self) -> bool:
        return bool(self.sums or self.held_in)

    @property
    def is_float16(self) -> bool:
        return self.largest < 1e5


@cache
def precision_of(dtype: str, *, strict: bool = False, arithmetic: Arithmetic = STANDARD) -> Precision:
    if arithmetic and not is_exact(dtype):
        return _declared(precision_of(dtype, strict=strict), component(dtype), arithmetic)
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


def _declared(usual: Precision, dtype: str, arithmetic: Arithmetic) -> Precision:
    """A declaration only ever allows more. What it says of the dtype that is computed in holds too."""
    computed = dict(arithmetic.compute).get(dtype, dtype)

    def narrow(name: str) -> Narrow:
        flushes = name != "float16" or name in arithmetic.flush
        return Narrow(_PRODUCT_FORMATS.get(name) or float_format(name), flushes, name == "bfloat16x3")

    def narrower(declared: Mapping[str, str], unit: float, largest: float) -> Narrow | None:
        name = declared.get(dtype) or declared.get(computed)
        found = narrow(name) if name else None
        return found if found and (found.form.unit_roundoff > unit or found.form.largest < largest / 2) else None

    own, precision = float_format(dtype), usual
    if computed != dtype or dtype in arithmetic.flush:
        held_in, other = narrow(computed), precision_of(computed) if computed != dtype else usual
        precision = replace(
            usual,
            unit=max(usual.unit, other.unit),
            accumulator_unit=other.accumulator_unit,
            underflow=max(usual.underflow, held_in.underflow, own.smallest_normal * (dtype in arithmetic.flush)),
            smallest_normal=max(usual.smallest_normal, other.smallest_normal),
            largest=min(usual.largest, other.largest),
            accumulator_largest=other.accumulator_largest,
            held_in=held_in,
            is_computed_narrower=computed != dtype,
        )
    return replace(
        precision,
        factors=narrower(dict(arithmetic.products), own.unit_roundoff, own.largest),
        sums=narrower(dict(arithmetic.accumulate), precision.accumulator_unit, precision.accumulator_largest),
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
    in_graph: bool = False  # `is_step` is also set for a lone op whose bounds are as wide as a step's
    arithmetic: Arithmetic = STANDARD  # as `precision` has it
    formula: int = 0  # which of its formulas each op follows
    dither: Dither | None = None  # in a dithered run, which follows `formula` alone
    applying: tuple[object, ...] = ()  # the ops whose definitions are running
    forward_mode: bool = False  # the first derivative is a JVP
    # What the evaluation ran into, and so which others are needed:
    asked: dict[str, tuple[str, ...]] = field(default_factory=dict)
    formulas: int = 1
    met_kink: bool = False
    depends_on_grade: bool = False
    refusable: bool = False

    def precision_in(self, dtype: str) -> Precision:
        return precision_of(dtype, strict=self.strict, arithmetic=self.arithmetic)

    def expect_wide_bounds(self) -> None:
        """From here on errors may be too large for a slope, or reach across a jump."""
        self.is_step = True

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
