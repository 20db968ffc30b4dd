"""Generic faults that depend on the values: lost precision, and mishandled NaN, infinity, zero and integers."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from opconform.dtypes import UNSIGNED, Array, component, dtype_of, float_format, narrow, numpy_dtype, widen
from opconform.selftest.faults.fault import (
    ALONG_ROWS,
    ELEMENTWISE,
    NUMERIC_RESULT,
    REAL_FLOATS,
    ROUNDED,
    SEVERAL_OPERANDS,
    FaultScope,
    fault,
    in_dtypes,
    only,
    ops_that,
)
from opconform.selftest.request import Kernel, Request

_LOWER = {"float64": "float32", "float32": "float16", "float16": "bfloat16", "bfloat16": "float16"}
_CLASSIFIERS = "isnan isinf isfinite sign"

ROUNDS = ROUNDED.but(_CLASSIFIERS, "digits do not matter")


def lowered(array: Array) -> Array:
    """Through the next narrower dtype; the two 16-bit ones, through each other."""
    dtype = dtype_of(array)
    if component(dtype) not in _LOWER:
        return array
    lower = _LOWER[component(dtype)]
    if array.dtype.kind == "c":
        return narrow(widen(narrow(array.real, lower)) + 1j * widen(narrow(array.imag, lower)), dtype)
    return narrow(widen(narrow(widen(array), lower)), dtype)


def in_lower_precision(request: Request, correct: Kernel) -> list[Array]:
    return [lowered(result) for result in correct(request.reading(lowered, range(len(request.arrays))))]


def off_by_half_the_digits(result: Array) -> Array:
    """A relative error of 2**-12 in float32, and of 2**-26 in float64."""
    return narrow(widen(result) * (1 + 2.0 ** -(float_format(dtype_of(result)).precision // 2)), dtype_of(result))


@fault(ROUNDS, "ordinary", "beyond-float32", "large")
def lower_precision(request: Request, correct: Kernel) -> list[Array]:
    """Inputs and results pass through a narrower dtype."""
    return in_lower_precision(request, correct)


@fault(ROUNDS & NUMERIC_RESULT & REAL_FLOATS, "ordinary", "large", "small")
def last_bits_lost(request: Request, correct: Kernel) -> list[Array]:
    """The last third of each result's significand is cleared."""
    lost = float_format(request.dtype).precision // 3
    bits = f"uint{8 * numpy_dtype(request.dtype).itemsize}"

    def cleared(y: Array) -> Array:
        return np.where(np.isnan(y), y, np.asarray(y.view(bits) >> lost << lost).view(y.dtype))

    return [cleared(y) if dtype_of(y) == request.dtype else y for y in correct(request)]


@fault(ELEMENTWISE & REAL_FLOATS & NUMERIC_RESULT, "dense", "ordinary")
def seam(request: Request, correct: Kernel) -> list[Array]:
    """Half the digits are wrong for a first operand from 0.69 to 0.7, or from 5.5 to 5.56, as at a polynomial's end."""
    size = np.abs(widen(request.arrays[request.operands[0]]))
    inside = ((size >= 0.69) & (size <= 0.7)) | ((size >= 5.5) & (size <= 5.56))
    return [np.where(inside, off_by_half_the_digits(result), result) for result in correct(request)]


_SATURATING = "tanh erf erfc sigmoid relu6 hard_sigmoid hard_tanh asin acos atanh erfinv logit sign isnan"


@fault(REAL_FLOATS.but(_SATURATING, "constant so far out"), "large", "extremes", "infinities")
def large_inputs_clamped(request: Request, correct: Kernel) -> list[Array]:
    """Inputs are clamped to the range in which exp(x) is finite."""
    bound = np.log(float_format(request.dtype).largest)
    return correct(request.reading(lambda x: np.clip(widen(x), -bound, bound)))


_FLAT_AT_ZERO = """
    exp exp2 cos cosh acos acosh erfc sinc sigmoid softplus log_sigmoid hard_sigmoid hard_shrink soft_shrink round trunc
    isnan isinf isfinite softmax log_softmax logsumexp logcumsumexp sparse_softmax_cross_entropy
"""


@fault(REAL_FLOATS.but(_FLAT_AT_ZERO, "the result rounds to that at 0"), "small", "lopsided")
def small_inputs_zeroed(request: Request, correct: Kernel) -> list[Array]:
    """Inputs below one rounding of 1 are read as zero."""
    unit = float_format(request.dtype).unit_roundoff
    return correct(request.reading(lambda x: np.where(np.abs(widen(x)) < unit, 0, widen(x))))


_SEES_NAN = REAL_FLOATS.but("isinf acosh", "the result at 0.75 is that at NaN")


def _number_for_nan(x: Array) -> Array:
    return np.where(np.isnan(x), 0.75, widen(x))


@fault(_SEES_NAN, "nan")
def nan_dropped(request: Request, correct: Kernel) -> list[Array]:
    """NaN is read as 0.75."""
    return correct(request.reading(_number_for_nan))


@fault(_SEES_NAN, "nan")
def nan_dropped_in_tail(request: Request, correct: Kernel) -> list[Array]:
    """NaN is read as 0.75 in the elements of a row that are left over after vectors of 8."""

    def change(x: Array) -> Array:
        return np.where(np.arange(x.shape[-1]) >= x.shape[-1] // 8 * 8, _number_for_nan(x), widen(x)) if x.ndim else x

    return correct(request.reading(change))


@fault((_SEES_NAN & SEVERAL_OPERANDS).but("copysign", "only the sign is read"), "nan")
def nan_dropped_in_last_operand(request: Request, correct: Kernel) -> list[Array]:
    """NaN is read as 0.75 in the last operand."""
    return correct(request.reading(_number_for_nan, request.operands[-1:]))


@fault(REAL_FLOATS & NUMERIC_RESULT, "nan")
def nan_spreads(request: Request, correct: Kernel) -> list[Array]:
    """A NaN in the first operand spoils the last result, which belongs to another element or row."""
    results = [result.copy() for result in correct(request)]
    if np.isnan(request.arrays[request.operands[0]]).any():
        results[0].reshape(-1)[-1:] = np.nan
    return results


_NAN_AT_INFINITY = "sin cos tan asin acos atanh erfinv logit sinc remainder softsign"


@fault((REAL_FLOATS & ELEMENTWISE & NUMERIC_RESULT).but(_NAN_AT_INFINITY, "NaN is right, or allowed"), "infinities")
def infinity_gives_nan(request: Request, correct: Kernel) -> list[Array]:
    """An infinite operand gives NaN."""
    results = correct(request)
    for at in request.operands:
        results = [np.where(np.isinf(request.arrays[at]), y.dtype.type(np.nan), y) for y in results]
    return results


_FINITE_AT_ZERO = (REAL_FLOATS & NUMERIC_RESULT).but("acosh digamma", "NaN is right at 0")


@fault(_FINITE_AT_ZERO & ELEMENTWISE, "special-points")
def zero_gives_nan(request: Request, correct: Kernel) -> list[Array]:
    """A first operand of exactly 0 gives NaN, as x/|x| does."""
    zero = request.arrays[request.operands[0]] == 0
    return [np.where(zero, result.dtype.type(np.nan), result) for result in correct(request)]


_GIVES_NEGATIVE_ZERO = ops_that("IEEE 754 fixes the sign of a zero", lambda op: op.ieee and op.elementwise).but(
    "abs square exp exp2 log log2 log10 cos cosh acos acosh erfc lgamma hypot rsqrt", "never -0"
)


@fault(REAL_FLOATS & _GIVES_NEGATIVE_ZERO, "signed-zeros")
def negative_zero_lost(request: Request, correct: Kernel) -> list[Array]:
    """-0 comes out as +0."""
    return [np.where(result == 0, result.dtype.type(0), result) for result in correct(request)]


@fault(ALONG_ROWS & REAL_FLOATS & NUMERIC_RESULT, "small", "large", "ordinary")
def rows_leak(request: Request, correct: Kernel) -> list[Array]:
    """A trace of each row of the first operand, at half the digits, is left in the next."""
    trace = 2.0 ** -(float_format(request.dtype).precision // 2)

    def leak(x: Array) -> Array:
        return widen(x) + trace * np.nan_to_num(np.roll(widen(x), 1, 0), posinf=0, neginf=0) if x.ndim > 1 else x

    return correct(request.reading(leak, request.operands[:1]))


_WIDE_INTEGERS = in_dtypes("int32", "uint32", "int64", "uint64")


@fault(_WIDE_INTEGERS.but("sign", "digits do not matter"), "large-integers", "full-range")
def integers_through_float(request: Request, correct: Kernel) -> list[Array]:
    """Integers are read through the float of their width, which drops their last bits."""
    bits = 8 * numpy_dtype(request.dtype).itemsize

    def through(x: Array) -> Array:
        wide = x.astype(f"float{bits}")
        return np.where(np.abs(wide) < 2.0 ** (bits - 2), wide.astype(x.dtype), x)

    return correct(request.reading(through))


@fault(in_dtypes("int64", "uint64"), "large-integers", "full-range")
def high_word_lost(request: Request, correct: Kernel) -> list[Array]:
    """64-bit integers are read as 32-bit ones."""
    return correct(request.reading(lambda x: x.astype(request.dtype.replace("64", "32"))))


_ORDERED = "floor_divide trunc_divide remainder fmod maximum minimum clip max min argmax argmin right_shift"
_COMPARISONS = "less less_equal greater greater_equal"
_NEEDS_SIGN: FaultScope = in_dtypes(*UNSIGNED) & only([*_ORDERED.split(), *_COMPARISONS.split()])


@fault(_NEEDS_SIGN, "integer-limits", "full-range")
def unsigned_as_signed(request: Request, correct: Kernel) -> list[Array]:
    """The kernel for signed integers of the same width is used."""
    signed = request.dtype.removeprefix("u")
    results = correct(replace(request, dtype=signed, arrays=[x.view(signed) for x in request.arrays]))
    return [y if request.op.name.startswith("arg") or y.dtype == bool else y.view(request.dtype) for y in results]
