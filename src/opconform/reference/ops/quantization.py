"""Casts, and affine quantisation."""

from __future__ import annotations

from typing import Literal, TypeAlias

import numpy as np

from opconform.dtypes import (
    ALL,
    COMPLEX,
    HALVES,
    KNOWN,
    SCALE,
    SMALL_FLOATS,
    SMALL_INTEGERS,
    Array,
    component,
    dtype_of,
    float_format,
    integer_range,
    is_exact,
    narrow,
    widen,
)
from opconform.reference.bounds.jumps import is_open, reach, stepped, unless_near
from opconform.reference.bounds.setting import convention, current
from opconform.reference.bounds.value import OPEN, Data, Index, Value, magnitude, real_part, typed
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.ops.linalg import matmul
from opconform.reference.primitives.converting import as_integers, flushable, nearest_float, without_nearest
from opconform.reference.primitives.gathering import places, take
from opconform.reference.primitives.shaping import normal_axis, require_one_shape, reshape

DType: TypeAlias = Literal[ALL]  # type: ignore[valid-type]
AnyDType: TypeAlias = Literal[KNOWN]  # type: ignore[valid-type]
QUANTIZED = ("int8", "uint8", "int16", "uint16", *(it for it in SMALL_FLOATS if it != SCALE), *SMALL_INTEGERS)


@op(KNOWN, elementwise=True, ieee=True)
def cast(x: Value, *, to: AnyDType) -> Value:
    """x in the dtype `to`. A float is the nearest, with ties to even. An integer is truncated from a float, and open if
    that does not fit. A boolean is x != 0. A complex number becomes real by losing its imaginary part.

    To 2 or 4 bits it may round instead. float4 saturates, and is open for NaN. float8_e8m0fnu takes ties upwards,
    and is open below 2^-126.
    """
    if to == "bool":
        return Value(np.asarray(x.v != 0), unless_near(x, 0).e)
    if is_exact(to):
        if x.is_exact:
            return typed(Value(x.v.astype(object) * 1, x.e), to)
        whole, nearest = (stepped(rule, real_part(x)) for rule in (np.trunc, np.rint))
        if to in SMALL_INTEGERS and not np.array_equal([whole.v, whole.e], [nearest.v, nearest.e], equal_nan=True):
            rule = convention("a cast to an integer of 2 or 4 bits", "truncates", "rounds, with ties to even")
            whole = whole if rule == "truncates" else nearest
        return typed(as_integers(whole.v, to, whole.e), to)
    if current().is_step:  # an optimiser may skip the rounding, which the graph's own rule then counts
        kept = x.v if x.is_complex and to in COMPLEX else x.v.real.astype(complex if to in COMPLEX else float)
        error = np.where(np.isinf(kept) & (to in SMALL_FLOATS), OPEN, x.e + flushable(kept, to))
        error = np.where(without_nearest(kept.real - reach(x), to), OPEN, error)
        return typed(Value(kept, error, (x, lambda g: g)), to)
    v = nearest_float(x.v.real if x.is_complex else x.v, component(to))
    if to in COMPLEX:
        v = v + 1j * (nearest_float(x.v.imag, component(to)) if x.is_complex else 0)
    error = np.where(without_nearest(x.v.real if x.is_complex else x.v, to), OPEN, x.e + flushable(v, to))
    return typed(Value(v, error, (x, lambda g: g)), to)


@op((*HALVES, "float32"), differentiable=False)
def quantize(x: Data, scale: Data, zero_point: Index, *, axis: int = 1, block_size: int = 0) -> Value:
    """round(x / scale) + zero_point, with ties to even, saturated, in the zero point's dtype. For a float the quotient
    is not made whole first. NaN is open where the dtype has none, and so is a quotient that rounding could take
    across a tie; with a power of two for a scale, it cannot.

    `scale` and `zero_point` are scalars, or vectors along `axis`. With `block_size` they have the shape of x, but one
    element for each block of that many along `axis`.
    """
    dtype, precision = dtype_of(zero_point), current().precision
    if dtype not in QUANTIZED:
        raise InvalidInput(f"the zero point is {dtype}, and must be one of {', '.join(QUANTIZED)}")
    step, offset = _parameters(x, scale, zero_point, axis, block_size)
    quotient = x.v / step.v
    # A kernel may multiply by the reciprocal.
    drift = np.where(np.frexp(step.v)[0] == 0.5, 0.0, 2 * precision.accumulator_unit * magnitude(quotient))
    slack = precision.safety * (drift + (x.e + magnitude(quotient) * step.e) / np.abs(step.v))
    low, high = (_quantized(quotient + side * slack, offset, dtype) for side in (-1, 1))
    if current().dtype in HALVES:
        short = [_quantized(widen(narrow(quotient + side * slack, current().dtype)), offset, dtype) for side in (-1, 1)]
        if not np.array_equal([low, high], short, equal_nan=True):
            rule = convention("a 16-bit quotient in quantize", "is kept in float32", "is rounded to 16 bits")
            low, high = (low, high) if rule == "is kept in float32" else short
    error = np.where(((low == high) | np.isnan(x.v)) & ~is_open(unless_near(step, 0)), 0.0, OPEN)
    if is_exact(dtype):
        return typed(as_integers(low, dtype, error), dtype)
    return typed(Value(low, np.where(without_nearest(quotient, dtype), OPEN, error)), dtype)


@op(("float32",), differentiable=False)
def dynamic_quantize(x: Data) -> tuple[Value, Value, Value]:
    """x quantised to uint8, and the scale and zero point for that. With low and high the least and the largest of x
    and 0, the scale is (high - low) / 255, and the zero point round(-low / scale).

    For all zeros the scale is open. Everything is open for NaN, infinity, or a scale that is subnormal.
    """
    if not x.v.size:
        raise Undefined("an empty tensor has no range")
    precision, moved = current().precision, reach(x).max()
    low, high = x.v.min(initial=0.0), x.v.max(initial=0.0)
    scale, is_zero = (high - low) / 255, low == high and not moved
    drift = 3 * precision.unit * scale + 2 * moved / precision.safety / 255  # 1 / 255 may be a rounded factor
    is_sound = precision.smallest_normal + 2 * precision.safety * drift < scale < precision.largest / 256

    def whole(v: Array, by: Array) -> tuple[Array, Array]:
        quotient = v / scale if is_sound else np.zeros_like(v)
        slack = (magnitude(quotient) * precision.safety * 2 * drift + 2 * by) / scale if is_sound else 0.0
        return np.rint(quotient), (np.rint(quotient - slack) != np.rint(quotient + slack)) | (not (is_sound or is_zero))

    (zero_point, is_doubted), (steps, doubted) = whole(np.asarray(-low), moved), whole(x.v, reach(x))
    return (
        typed(
            as_integers(np.clip(steps + zero_point, 0, 255), "uint8", np.where(doubted | is_doubted, OPEN, 0)), "uint8"
        ),
        Value(scale, drift if is_sound else OPEN),
        typed(as_integers(zero_point, "uint8", np.where(is_doubted, OPEN, 0)), "uint8"),
    )


@op((*QUANTIZED, "int32"), differentiable=False)
def dequantize(x: Data, scale: Data, zero_point: Index | None = None, *, axis: int = 1, block_size: int = 0) -> Value:
    """(x - zero_point) * scale, in the scale's dtype, which a case must name. It is correctly rounded if that dtype
    holds the difference. The zero point has the dtype of x; its shape and the scale's are as in `quantize`.
    """
    if scale.dtype not in (*HALVES, "float32"):
        raise InvalidInput("the scale must be float16, bfloat16 or float32")
    _require_own_dtype(zero_point)
    step, offset = _parameters(x, scale, np.zeros(scale.shape) if zero_point is None else zero_point, axis, block_size)
    difference = x.v.astype(np.float64) - offset
    v, unit = difference * step.v, float_format(scale.dtype).unit_roundoff
    error = np.where(widen(narrow(difference, scale.dtype)) == difference, 0.0, unit * magnitude(v))
    error = error + magnitude(difference) * step.e + flushable(v, scale.dtype)
    if current().is_step:  # the last rounding is not the last
        error = error + x.e * magnitude(step.v)
        error = error + np.where((error == 0) & (widen(narrow(v, scale.dtype)) == v), 0.0, unit * magnitude(v))
    return typed(Value(v, error), scale.dtype)


@op(("int8", "uint8"), differentiable=False)
def matmul_int8(x: Data, y: Data, x_zero_point: Index | None = None, y_zero_point: Index | None = None) -> Value:
    """matmul(x - x_zero_point, y - y_zero_point) in int32, where nothing saturates. Either operand may be signed.

    A zero point has its operand's dtype. It is a scalar, or has one element for each row of x, or each column of y.
    """
    if not (x.is_exact and y.is_exact):
        raise InvalidInput("both operands must be integers")
    _require_own_dtype(x_zero_point)
    return matmul(typed(_less_zero_point(x, x_zero_point, (-1, 1)), "int32"), _less_zero_point(y, y_zero_point, (-1,)))


def _require_own_dtype(zero_point: Array | None) -> None:
    if zero_point is not None and dtype_of(zero_point) != current().dtype:
        raise Undefined("only some frameworks take a zero point of another dtype")


def _less_zero_point(x: Value, zero_point: Array | None, along: tuple[int, ...]) -> Value:
    if zero_point is None:
        return x
    centred = x - Value(zero_point.astype(object).reshape(along if zero_point.size > 1 else ()))
    require_one_shape(x, centred)
    return centred


def _parameters(x: Value, scale: Value, zero_point: Array, axis: int, block_size: int) -> tuple[Value, Array]:
    """The scale and the zero point, shaped to broadcast against x."""
    if zero_point.shape != scale.shape and (zero_point.size, scale.v.size) != (1, 1):
        raise InvalidInput(f"the scale has the shape {scale.shape}, and the zero point {zero_point.shape}")
    offsets = zero_point.astype(np.float64).ravel()
    if scale.ndim == 0 and block_size == 0:
        rank = max(x.ndim, 1)
        if axis != 1 and not -rank <= axis < rank:  # the default suits any rank
            raise Undefined("some frameworks check an axis that they do not use")
        return reshape(scale, ()), offsets.reshape(())
    axis = normal_axis(axis, x.ndim)
    before, length, after = x.shape[:axis], x.shape[axis], x.shape[axis + 1 :]
    due = (*before, -(-length // block_size), *after) if block_size > 0 else (length,)
    if scale.shape != due:
        raise InvalidInput(f"the scale has the shape {scale.shape}, where {due} is due")
    index = places(due)
    index = (
        np.take(index, np.arange(length) // block_size, axis)
        if block_size > 0
        else index.reshape(-1, *[1] * len(after))
    )
    return take(scale, index), offsets[index]


def _quantized(quotient: Array, offset: Array, dtype: str) -> Array:
    if dtype in SMALL_FLOATS:
        largest = float_format(dtype).largest
        return widen(narrow(np.clip(quotient + offset, -largest, largest), dtype))
    return np.asarray(np.clip(np.rint(quotient) + offset, *integer_range(dtype)))
