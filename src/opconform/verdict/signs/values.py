"""Signs in the wrong values themselves."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from opconform.dtypes import INEXACT, Array, component, float_format, narrow, widen
from opconform.results.signs import FITS, Sign
from opconform.verdict.compare import Comparison
from opconform.verdict.signs.failure import Failure, Miss, Signs, weighed

_NARROWER = {"float64": ("bfloat16", "float16", "float32"), "float32": ("bfloat16", "float16")}
_CONVINCING_BITS = 24  # that are all zero, where chance would have set half
_ORDINARY = 10.0  # the magnitude of inputs at which no narrower dtype loses every digit
_MOST_LOOKED_AT = 4096  # elements of one result


def read(failure: Failure) -> Signs:
    if not failure.wrong:
        return
    got = np.concatenate([it.wide[it.bad].astype(complex) for _, it in failure.wrong])
    due = np.concatenate([it.expected.value[it.bad].astype(complex) for _, it in failure.wrong])
    yield Sign.ZEROED, _zeroed(failure, got)
    if not all(it.expected.dtype in INEXACT for _, it in failure.wrong):
        return
    yield from _specials(failure, got, due) if got.size else ()
    yield Sign.FACTOR, _factor(failure)
    yield from _precision(failure, got, due)


def _specials(failure: Failure, got: Array, due: Array) -> Signs:
    def beside_each(test: Callable[[Array], Array]) -> bool:
        return all(_is_beside(miss, it, test) for miss, it in failure.wrong)

    def in_each_call(test: Callable[[Array], Array]) -> bool:
        return all(any(test(x).any() for x in miss.operands) for miss in failure.misses)

    has_nan, gives_nan = in_each_call(np.isnan), np.isnan(got).all()
    yield Sign.ZERO_SIGN, weighed(np.all((got == 0) & (due == 0)))
    yield Sign.NAN_DROPPED, weighed(has_nan and not np.isnan(got).any(), np.isnan(due).mean() > 0.5)
    yield Sign.NAN_AT_ZERO, weighed(gives_nan and beside_each(lambda x: x == 0))
    yield Sign.NAN_AT_INFINITY, weighed(gives_nan and (beside_each if failure.elementwise else in_each_call)(np.isinf))
    yield Sign.NAN_SPREADS, weighed(gives_nan and has_nan)
    least = float_format(component(failure.wrong[0][1].expected.dtype)).smallest_normal

    def is_subnormal(x: Array) -> Array:
        return np.asarray((x != 0) & (np.abs(x) < least))

    lost = np.all((got == 0) & is_subnormal(due))
    yield Sign.FLUSHED, weighed(lost or (beside_each if failure.elementwise else in_each_call)(is_subnormal), lost)


def _is_beside(miss: Miss, comparison: Comparison, test: Callable[[Array], Array]) -> bool:
    operands = miss.beside(comparison)
    return bool(operands) and bool(np.any([test(x) for x in operands], 0).all())


def _zeroed(failure: Failure, got: Array) -> str | None:
    """Whole results, and not only their failing elements."""
    names = dict.fromkeys(it.expected.name for _, it in failure.wrong)
    return weighed(not any(it.wide.any() for _, it in failure.wrong), got.size >= 3, " and ".join(list(names)[:2]))


def _factor(failure: Failure) -> str | None:
    """One number that brings every wrong result, its passing elements too, within the allowance."""
    columns = []
    for _, it in failure.wrong:
        finite = np.isfinite(it.wide) & np.isfinite(it.expected.value) & ~it.expected.open
        columns.append(
            [x[finite][:_MOST_LOOKED_AT] for x in (it.wide, it.expected.value, it.expected.allowance(it.profile))]
        )
    got, due, allowed = map(np.concatenate, zip(*columns, strict=True))
    sharpness = np.nan_to_num(np.abs(due) / np.fmax(allowed, np.abs(due) * 2.0**-53))
    if not np.any(sharpness > 1):
        return FITS
    best = sharpness.argmax()
    factor = got[best] / due[best]
    slack = np.fmax(1, abs(factor)) * (allowed + np.abs(due) * max(1 / sharpness[best], 2.0**-52))
    ratios = (got / due)[sharpness > 1]
    # It must stand well clear of the scatter, or a loose allowance would let any bias pass for one.
    scatter = np.median(np.abs(ratios - factor))
    if factor == 0 or not np.all(np.abs(got - factor * due) <= slack):
        return None
    digits = len(np.unique(np.frexp(np.abs(due[sharpness > 1]))[0]))
    near_one = abs(factor - 1) < 0.01 and not factor.imag
    text = (
        f"1 {'+' if factor.real > 1 else '-'} {abs(factor - 1):.2g}"
        if near_one
        else f"{factor if factor.imag else factor.real:.4g}"
    )
    return weighed(True, digits >= 4 and 8 * scatter < abs(factor - 1), text)


def _precision(failure: Failure, got: Array, due: Array) -> Signs:
    dtype = component(failure.wrong[0][1].expected.dtype)
    precision = float_format(dtype).precision
    if any(_is_gross(miss, it) for miss, it in failure.wrong):
        return
    results = _parts([it.wide for _, it in failure.wrong])
    exact = _parts([it.expected.value for _, it in failure.wrong])
    usable = np.isfinite(results) & np.isfinite(exact) & (results != 0)
    kept = int(_bits(results[usable]).max(initial=0))
    # Only numbers that are nearly right, and should have more digits, tell of rounding.
    close = np.abs(results - exact) <= np.abs(exact) * 2.0 ** (3 - min(kept, precision))
    telling = np.unique(results[usable & close & (_bits(widen(narrow(exact, dtype))) > kept)]).size
    shows = telling >= 2 and telling * (precision - kept) >= _CONVINCING_BITS
    finite = results[np.isfinite(results)]
    holding = [it for it in _NARROWER.get(dtype, ()) if np.all(widen(narrow(finite, it)) == finite)]
    exactly = next((it for it in holding if float_format(it).precision == kept), "")
    yield Sign.NARROWER, weighed(holding, shows and exactly, exactly)
    yield Sign.FEWER_BITS, weighed(kept < precision, shows, str(kept))
    if dtype == "float64" and got.size:
        errors = np.abs(got - due) / np.fmax(np.abs(due), np.median(np.abs(due)))
        yield Sign.ACCURACY, weighed(np.all(errors < 2.0**-12), 2.0**-32 < np.median(errors) < 2.0**-20, "float32")


def _is_gross(miss: Miss, comparison: Comparison) -> bool:
    """Far off on ordinary inputs. A backend that computes in a narrower dtype may have a bug besides."""
    sizes = [np.abs(x[x != 0].astype(complex)) for x in (*miss.operands, *map(widen, miss.question.cotangents))]
    if not all(np.all(it < _ORDINARY) and (not it.size or np.median(it) > 1 / _ORDINARY) for it in sizes):
        return False
    due = np.abs(comparison.expected.value)
    far = (comparison.distance > np.fmax(due, 1 / _ORDINARY) / 4) & np.isfinite(comparison.distance)
    return bool(10 * np.count_nonzero(far) > far.size)


def _parts(arrays: Sequence[Array]) -> Array:
    values = np.concatenate([it.ravel()[:_MOST_LOOKED_AT] for it in arrays])
    return np.concatenate([values.real, values.imag]) if values.dtype.kind == "c" else values


def _bits(values: Array) -> Array:
    """From the first bit that is set to the last."""
    significand = (np.frexp(np.abs(np.nan_to_num(values, posinf=0, neginf=0)))[0] * 2.0**53).astype(np.int64)
    return np.where(significand == 0, 0, 54 - np.frexp((significand & -significand).astype(float))[1])
