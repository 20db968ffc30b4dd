"""What a result must be: its value, and how far from that each grade lets it lie."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from opconform.arithmetic import STANDARD, Arithmetic
from opconform.dtypes import Array, float_format, held_as, is_exact, narrow, widen
from opconform.reference.bounds.setting import RELAXED_ROUNDINGS, precision_of
from opconform.reference.bounds.value import magnitude
from opconform.reference.evaluate import Bounded
from opconform.reference.op import InvalidInput
from opconform.results.records import Grade
from opconform.suite.check import Tolerance

Figures = tuple[float, float]  # of a whole result: its RMS error, and by how much it is too large; see `overall`


@dataclass(frozen=True, eq=False)
class Expected:
    """One result of one call. Every array has the result's shape."""

    name: str
    dtype: str
    value: Array  # float64 or complex128; integers and booleans in their own dtype
    open: Array  # where any answer is acceptable
    allowances: Mapping[Grade, Array] = field(default_factory=dict)  # none for exact dtypes, or without a reference
    stated: Array | None = None  # the case's own tolerance, which decides under every profile
    limits: tuple[float, float] | None = None
    signed_zeros: Array | None = None  # where a zero must have the right sign
    loose: Array | None = None  # where there is a choice, but equal inputs must get equal answers
    spread: Array | float = 0.0  # at a kink, from the value to either side; in every allowance
    identities: tuple[Expected, ...] = ()  # on a call's last result: terms that are computed from all of them
    refusable: bool = False  # a clean error will do in its place
    explained: Callable[[], Figures] | None = None  # by rounding. It takes dithered runs, which are seldom needed

    def allowance(self, profile: Grade) -> Array:
        if self.stated is not None:
            return self.stated
        return self.allowances[profile] if profile in self.allowances else np.zeros(self.value.shape)


@dataclass(frozen=True, eq=False)
class Candidate:
    """The answers to all the calls of a check, under one choice of conventions."""

    conventions: dict[str, str]
    outputs: list[tuple[Expected, ...] | None]  # none where the call is invalid, or its whole result open


def derived(
    name: str,
    conformant: Bounded,
    strict: Bounded,
    fast: Bounded,
    *,
    correctly_rounded: bool = False,
    order: int = 0,
    arithmetic: Arithmetic = STANDARD,
) -> Expected:
    """Turn error bounds into the ladder of allowances. `fast` counts the op's `also_relaxed` formulas too."""
    dtype, value, unknown = conformant.dtype, conformant.value, np.isnan(conformant.error)
    if is_exact(dtype):
        return Expected(name, dtype, value, unknown, loose=unknown)
    precision, ulp = precision_of(dtype, arithmetic=arithmetic), float_format(dtype).ulp(value)
    spread = 0.0 if conformant.spread is None else conformant.spread
    # A result that involves no rounding must be met exactly.
    rounds = (conformant.error > 0) | (widen(narrow(value, dtype)) != value)
    last_rounding = np.where(rounds, ulp * (0.75 if value.dtype.kind == "c" else 0.5), 0.0) + spread
    with np.errstate(all="ignore"):
        allowance = np.where(unknown, 0.0, last_rounding + precision.safety * conformant.error)
        tightest = np.fmin(allowance, last_rounding + precision.safety * strict.error)
        approximate = RELAXED_ROUNDINGS * precision.accumulator_unit * np.maximum(1, magnitude(value))
        relaxed = allowance + np.where(rounds | (order > 0), approximate + (ulp if correctly_rounded else 0.0), 0.0)
        if fast is not conformant:
            extra = np.where(np.isnan(fast.error), np.inf, fast.error - conformant.error)
            relaxed = relaxed + np.where(unknown | np.isnan(value), 0.0, precision.safety * extra)
    allowances = {Grade.STRICT: tightest, Grade.CONFORMANT: allowance, Grade.RELAXED: relaxed}
    return Expected(name, dtype, value, unknown, allowances, loose=unknown | (spread > 0), spread=spread)


def with_literal(expected: Expected, literal: Array) -> Expected:
    """What a case states wins: nothing is open any more, and the derived allowance lies around the stated value."""
    dtype, nowhere = expected.dtype, np.zeros(literal.shape, bool)
    if is_exact(dtype):
        if not (widen(narrow(literal, dtype)) == literal).all():
            raise InvalidInput(f"{expected.name} is {dtype}, which cannot hold the expected values")
        return Expected(expected.name, dtype, literal.astype(held_as(dtype)), nowhere)
    value = literal.astype(np.result_type(literal.dtype, expected.value.dtype))
    # The table's decimals may be no number of the dtype.
    rounding = magnitude(widen(narrow(value, dtype)) - np.where(np.isfinite(value), value, 0))
    fits = literal.shape == expected.value.shape
    allowances = {grade: np.maximum(allowed, rounding) for grade, allowed in expected.allowances.items() if fits}
    return Expected(expected.name, dtype, value, nowhere, allowances or dict.fromkeys(Grade, rounding))


def with_declared_cost(stated: Expected, declared: Expected, standard: Expected) -> Expected:
    """What a case states is meant for the standard arithmetic, so what a declared one costs comes on top."""
    if not stated.value.shape == declared.value.shape == standard.value.shape:
        return stated
    unknown = stated.open | (declared.open & ~standard.open)
    if stated.stated is None:
        return replace(stated, open=unknown)
    more = np.fmax(declared.allowance(Grade.CONFORMANT) - standard.allowance(Grade.CONFORMANT), 0.0)
    return replace(stated, open=unknown, stated=np.asarray(stated.stated + more))


def with_tolerance(expected: Expected, tolerance: Tolerance | None) -> Expected:
    if tolerance is None:
        return expected
    value = expected.value.astype(np.float64) if is_exact(expected.dtype) else expected.value
    stated = tolerance.atol + tolerance.rtol * (magnitude(value) + expected.spread) + expected.spread
    if tolerance.ulp:
        stated = stated + tolerance.ulp * (1 if is_exact(expected.dtype) else float_format(expected.dtype).ulp(value))
    # It decides alone, so identities stay only where they stand in for elements that cannot be compared.
    identities = tuple(with_tolerance(term, tolerance) for term in expected.identities if expected.open.any())
    return replace(expected, stated=np.asarray(stated), limits=None, signed_zeros=None, identities=identities)
