"""The entries for ONNX's quantisation."""

from __future__ import annotations

from typing import Any

from opconform.corpus.tensor_proto import DTYPES
from opconform.dtypes import ALL, SCALE
from opconform.model.formulas import clamped, per_channel
from opconform.model.onnx_format import layers
from opconform.model.source import Entry
from opconform.model.tracing import Wire, constant, require, step, steps

_OTHER_DTYPES = {0: "no tensor", 8: "string"}


def dtype_name(code: int) -> str:
    return DTYPES.get(code) or _OTHER_DTYPES.get(code, f"number {code}")


def quantize(
    x: Wire,
    scale: Wire,
    zero: Wire | None = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    saturate: int = 1,
    output_dtype: int = 0,
) -> Wire:
    require(saturate, "if it saturates")
    zero = zero or constant(0, dtype_name(output_dtype) if output_dtype else "uint8", scale.shape)
    return step("quantize", x, *_parameters(scale, zero, block_size), axis=axis, block_size=block_size)


def dequantize(
    x: Wire, scale: Wire, zero: Wire | None = None, *, axis: int = 1, block_size: int = 0, output_dtype: int = 0
) -> Wire:
    to = dtype_name(output_dtype) if output_dtype else scale.dtype
    if scale.dtype == SCALE:
        require(zero is None and axis in (-1, x.ndim - 1), "for blocks along the last axis, with no zero point")
        return step("mx_dequantize", x, scale, block_size=block_size, to=to)
    require(to == scale.dtype, "for a result of the scale's dtype")
    return step("dequantize", x, *_parameters(scale, zero, block_size), axis=axis, block_size=block_size)


def quantize_dynamically(x: Wire) -> tuple[Wire, Wire, Wire]:
    low, high = step("minimum", step("min", x), 0), step("maximum", step("max", x), 0)
    if not low.item() < high.item():
        y, scale, zero = steps("dynamic_quantize", x)
        return y, scale, zero
    scale = (high - low) / 255
    zero = step("round", clamped(step("neg", low) / scale, 0, 255)).cast("uint8")
    return step("quantize", x, scale, zero), scale, zero


def matmul(x: Wire, x_scale: Wire, x_zero: Wire, y: Wire, y_scale: Wire, y_zero: Wire, *result: Wire) -> Wire:
    return quantize(dequantize(x, x_scale, x_zero, axis=-2) @ dequantize(y, y_scale, y_zero, axis=-1), *result)


def conv(
    x: Wire,
    x_scale: Wire,
    x_zero: Wire,
    w: Wire,
    w_scale: Wire,
    w_zero: Wire,
    scale: Wire,
    zero: Wire,
    bias: Wire | None = None,
    **attrs: Any,
) -> Wire:
    y = layers.conv(dequantize(x, x_scale, x_zero), dequantize(w, w_scale, w_zero, axis=0), **attrs)
    return quantize(y + per_channel(bias.cast(y.dtype) * x_scale * w_scale, y) if bias else y, scale, zero)


def integer_conv(x: Wire, w: Wire, x_zero: Wire | None = None, w_zero: Wire | None = None, **attrs: Any) -> Wire:
    """float64 holds any sum that int32 does."""
    x, w = x.cast("float64"), w.cast("float64")
    x = x - x_zero.cast("float64").reshape(()) if x_zero else x
    w = w - w_zero.cast("float64").reshape((-1, *[1] * (w.ndim - 1))) if w_zero else w
    return step("round", layers.conv(x, w, **attrs)).cast("int32")


def between_pairs(entry: Entry, operands: int = 1) -> Entry:
    """For an op that takes each operand with its scale and zero point, and then those of its result."""

    def quantized(*given: Any, **attrs: Any) -> Wire:
        floats = [dequantize(*given[at : at + 3]) for at in range(0, 3 * operands, 3)]
        scale, *zero = given[3 * operands :]
        return quantize(entry(*floats, **attrs), scale, *(zero or [constant(0, given[0].dtype)]))

    return quantized


def matmul_in_bits(
    x: Wire,
    weight: Wire,
    scale: Wire,
    zero: Wire | None = None,
    order: Wire | None = None,
    bias: Wire | None = None,
    *,
    K: int,
    N: int,
    block_size: int,
    bits: int = 4,
    accuracy_level: int = 0,
) -> Wire:
    require(bits == 4 and order is None and K % block_size == 0, "for whole blocks of 4 bits, in order")
    require(accuracy_level < 2, "if it keeps the precision of its input")
    weight, scale, zero = weight.reshape((N, -1)), scale.reshape((N, -1)), zero and zero.reshape((N, -1))
    return step("matmul_4bit", x, weight, scale, zero, bias, block_size=block_size)


def _parameters(scale: Wire, zero: Wire | None, block_size: int) -> tuple[Wire, Wire | None]:
    """A vector of one element stands for a scalar."""
    if block_size or scale.array.size != 1:
        return scale, zero
    if zero and zero.ndim and zero.dtype not in ALL:  # nothing reshapes these
        zero = constant(zero.array.reshape(()), zero.dtype)
    return scale.reshape(()), zero and zero.reshape(())
