"""Products and convolutions of quantised operands."""

from __future__ import annotations

from typing import Literal

import numpy as np

from opconform.dtypes import HALVES, SCALE, Array, dtype_of, integer_range
from opconform.reference.bounds.jumps import is_open, reach, unless_near
from opconform.reference.bounds.setting import current, precision_of
from opconform.reference.bounds.value import Data, Index, Value, left_open, magnitude, typed
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.ops.binary import multiply
from opconform.reference.ops.convolution import conv2d
from opconform.reference.ops.linalg import linear, matmul
from opconform.reference.ops.quantization import matmul_int8
from opconform.reference.primitives.converting import as_integers
from opconform.reference.primitives.gathering import rearranged
from opconform.reference.primitives.windows import Padding, PerAxis, require_no_crop

_BYTES = ("int8", "uint8")
_MIDDLE = 8  # of 4 bits


@op((*HALVES, "float32"), differentiable=False)
def matmul_4bit(
    x: Data,
    weight: Index,
    scale: Data,
    zero_point: Index | None = None,
    bias: Data | None = None,
    *,
    block_size: int = 32,
) -> Value:
    """linear(x, (q - zero_point) * scale, bias), for x [..., in] and unsigned 4-bit weights q [out, in].

    `weight` is uint8 [out, in / 2], with the first of two neighbours in the low bits. `scale` is [out, blocks], for
    whole blocks along `in`. `zero_point` is 8, or else packed like the weights, as uint8 [out, ceil(blocks / 2)].
    """
    q, scales, offsets = _unpacked(x, weight, scale, zero_point, block_size)
    return linear(x, Value(q - offsets) * scales, bias)


@matmul_4bit.also
def _(x: Value, weight: Array, scale: Value, zero_point: Array | None, bias: Value | None, *, block_size: int) -> Value:
    # As PyTorch has it, and kernels that subtract the zero point's share from a block's sum.
    q, scales, offsets = _unpacked(x, weight, scale, zero_point, block_size)
    return linear(x, Value(q - _MIDDLE) * scales + Value(_MIDDLE - offsets) * scales, bias)


@op(("float8_e4m3fn", "float8_e5m2", "float8_e4m3fnuz", "float8_e5m2fnuz", "float4_e2m1fn"), differentiable=False)
def scaled_matmul(
    x: Data, y: Data, x_scale: Data, y_scale: Data, *, to: Literal["float32", "bfloat16"] = "float32"
) -> Value:
    """(x * x_scale) @ (y * y_scale) in the dtype `to`, for matrices [M, K] and [K, N] of small floats.

    The scales are float32 or float8_e8m0fnu. They are scalars, or [M, B] and [B, N], for B equal blocks along K.
    """
    if x.ndim != 2 or y.ndim != 2 or x.shape[1] != y.shape[0]:
        raise InvalidInput(f"matrices of shapes {x.shape} and {y.shape} cannot be multiplied")
    return typed(matmul(_scaled(x, x_scale, 1, to), _scaled(y, y_scale, 0, to)), to)


@op(_BYTES, differentiable=False)
def conv2d_int8(
    x: Data,
    weight: Data,
    x_zero_point: Index | None = None,
    weight_zero_point: Index | None = None,
    *,
    stride: PerAxis = 1,
    padding: Padding = 0,
    dilation: PerAxis = 1,
    groups: int = 1,
) -> Value:
    """conv2d(x - x_zero_point, weight - weight_zero_point) in int32. So the padding stands for the zero point.

    Either operand may be signed. A zero point has its operand's dtype and is a scalar; the weight's may also have one
    element for each filter.
    """
    if not (x.is_exact and weight.is_exact):
        raise InvalidInput("both operands must be integers")
    if x_zero_point is not None and dtype_of(x_zero_point) != current().dtype:
        raise Undefined("only some frameworks take a zero point of another dtype")
    centred = [
        typed(Value(it.v.astype(np.float64) - _along(zero_point, count, 3), it.e), "float64")
        for it, zero_point, count in ((x, x_zero_point, 1), (weight, weight_zero_point, len(np.atleast_1d(weight.v))))
    ]
    require_no_crop(padding)
    y = conv2d(*centred, stride=stride, padding=padding, dilation=dilation, groups=groups)  # float64 holds every sum
    return typed(as_integers(y.v, "int32", y.e), "int32")


@op(_BYTES, differentiable=False)
def qlinear_matmul(
    x: Data,
    x_scale: Data,
    x_zero_point: Index,
    y: Data,
    y_scale: Data,
    y_zero_point: Index,
    scale: Data,
    zero_point: Index,
) -> Value:
    """matmul_int8, times x_scale * y_scale, and then quantised with `scale` and `zero_point`, as by `quantize`.

    The scales are float32, and all parameters scalars; those of y may also have one element for each column.
    """
    if x_zero_point.size != 1 or y.ndim < 2:
        raise InvalidInput("x must have one zero point, and y must be a matrix or a stack of them")
    sums = matmul_int8(x, y, x_zero_point, y_zero_point)
    return _requantized(sums, x_scale, _per_channel(y_scale, sums.shape[-1], 0), scale, zero_point)


@op(_BYTES, differentiable=False)
def qlinear_conv2d(
    x: Data,
    x_scale: Data,
    x_zero_point: Index,
    weight: Data,
    weight_scale: Data,
    weight_zero_point: Index,
    scale: Data,
    zero_point: Index,
    bias: Data | None = None,
    *,
    stride: PerAxis = 1,
    padding: Padding = 0,
    dilation: PerAxis = 1,
    groups: int = 1,
) -> Value:
    """conv2d_int8 plus an int32 bias, times x_scale * weight_scale, and then quantised with `scale` and `zero_point`.

    The scales are float32, and all parameters scalars; the weight's may also have one element for each filter.
    """
    placing = {"stride": stride, "padding": padding, "dilation": dilation, "groups": groups}
    sums = conv2d_int8(x, weight, x_zero_point, weight_zero_point, **placing)
    if bias is not None:
        if not bias.is_exact or bias.shape != sums.shape[1:2]:
            raise InvalidInput(f"the bias must be int32, of the shape {sums.shape[1:2]}")
        sums = sums + _per_channel(bias, sums.shape[1], 2)
    return _requantized(sums, x_scale, _per_channel(weight_scale, sums.shape[1], 2), scale, zero_point)


def _unpacked(
    x: Value, weight: Array, scale: Value, zero_point: Array | None, block_size: int
) -> tuple[Array, Value, Array]:
    """The weights, and a scale and a zero point for each."""
    if x.ndim == 0 or scale.ndim != 2 or block_size < 2 or block_size % 2 or x.shape[-1] != scale.shape[1] * block_size:
        raise InvalidInput(f"scales of the shape {scale.shape} do not divide {x.shape} into blocks of {block_size}")
    rows, blocks = scale.shape

    def halves(packed: Array, count: int) -> Array:
        due = -(-count // 2)
        if dtype_of(packed) != "uint8" or packed.shape != (rows, due):
            raise InvalidInput(f"{count} values of 4 bits for each output are uint8 [{rows}, {due}]")
        return np.stack([packed & 15, packed >> 4], -1).reshape(rows, 2 * due)[:, :count].astype(np.float64)

    offsets = np.full(scale.shape, float(_MIDDLE)) if zero_point is None else halves(zero_point, blocks)
    scales = rearranged(scale, lambda at: np.repeat(at, block_size, 1))
    return halves(weight, x.shape[-1]), scales, np.repeat(offsets, block_size, 1)


def _scaled(x: Value, scale: Value, axis: int, dtype: str) -> Value:
    """A kernel may apply a scale to each factor, in the result's dtype, or to a block's sum."""
    if scale.dtype not in ("float32", SCALE) or x.is_exact:
        raise InvalidInput(f"the operands must be floats, and their scales float32 or {SCALE}")
    if scale.ndim:
        blocks = scale.shape[axis] if scale.ndim == 2 and scale.shape[1 - axis] == x.shape[1 - axis] else 0
        if blocks == 0 or x.shape[axis] % blocks:
            raise InvalidInput(f"scales of the shape {scale.shape} do not divide {x.shape} into blocks")
        scale = rearranged(scale, lambda at: np.repeat(at, x.shape[axis] // blocks, axis))
    return multiply(typed(x, dtype), typed(scale, dtype))


def _along(parameter: Array | None, count: int, later_axes: int) -> Array:
    """A scalar, or `count` elements along the axis before so many others."""
    if parameter is None or parameter.size == 1:
        return np.zeros(()) if parameter is None else parameter.reshape(())
    if parameter.shape != (count,):
        raise InvalidInput(f"a parameter has the shape {parameter.shape}, where a scalar or {(count,)} is due")
    return parameter.reshape(count, *[1] * later_axes)


def _per_channel(parameter: Value, count: int, later_axes: int) -> Value:
    spread = Value(_along(parameter.v, count, later_axes), _along(parameter.e, count, later_axes))
    spread.dtype = parameter.dtype
    return spread


def _requantized(sums: Value, x_scale: Value, y_scale: Value, scale: Value, zero_point: Array) -> Value:
    """Open where float32's roundings could take a quotient across a tie. With powers of two they cannot."""
    dtype, scales = dtype_of(zero_point), (_per_channel(x_scale, 1, 0), y_scale, _per_channel(scale, 1, 0))
    if dtype not in _BYTES or any(it.dtype != "float32" for it in scales):
        raise InvalidInput("the scales must be float32, and the result's zero point int8 or uint8")
    whole, single = sums.v.astype(np.float64), precision_of("float32")
    quotient = whole * scales[0].v * scales[1].v / scales[2].v
    is_exact, moved, unknown = np.abs(whole) <= 2**24, np.zeros(()), is_open(sums) | ~np.isfinite(quotient)
    for it in scales:
        is_exact, moved = is_exact & (np.frexp(it.v)[0] == 0.5), moved + reach(it) / np.abs(it.v)
        unknown = unknown | is_open(unless_near(it, 0))
    slack = magnitude(quotient) * (np.where(is_exact, 0.0, single.safety * 2 * single.unit) + moved * (1 + 4 * moved))
    low, high = (
        np.clip(np.rint(quotient + side * slack) + _along(zero_point, 1, 0), *integer_range(dtype)) for side in (-1, 1)
    )
    doubted = unknown | (low != high) | np.isnan(sums.e) | (moved > 0.25)
    return typed(left_open(as_integers(low, dtype, np.zeros(low.shape)), doubted), dtype)
