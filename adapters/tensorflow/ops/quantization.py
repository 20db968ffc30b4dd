"""Casts, and the uniform quantisation ops, which take a scale and a zero point where the older ones take a range."""

from __future__ import annotations

from typing import Any

import tensorflow as tf
from tensorflow.core.util.quantization import uniform_quant_ops_attr_pb2

from opconform.worker import Binding, composed

from ...windows import pairs, per_axis

QUANTIZED = {tf.int8: tf.qint8, tf.uint8: tf.quint8, tf.int32: tf.qint32}
# This is the default too, but XLA does not know that.
CHANNELS_FIRST = uniform_quant_ops_attr_pb2.UniformQuantizedConvolutionDimensionNumbersAttr(
    input_feature_dimension=1,
    kernel_input_feature_dimension=1,
    output_feature_dimension=1,
    **{f"{tensor}_spatial_dimensions": [2, 3] for tensor in ("input", "kernel", "output")},
).SerializeToString()


def cast(x: Any, to: str) -> Any:
    try:
        dtype = tf.as_dtype(to)
    except TypeError:
        raise NotImplementedError(f"TensorFlow has no {to}") from None
    return tf.cast(x, dtype)


def quantized_type(dtype: Any) -> Any:
    if dtype not in QUANTIZED:
        raise NotImplementedError(f"TensorFlow's uniform quantisation has no {dtype.name}")
    return QUANTIZED[dtype]


def parameters(x: Any, scale: Any, zero_point: Any, axis: int, dtype: Any) -> dict[str, Any]:
    """To these ops an axis of -1 means the whole tensor."""
    return {
        "scales": tf.cast(scale, tf.float32),
        "zero_points": tf.zeros_like(scale, tf.int32) if zero_point is None else tf.cast(zero_point, tf.int32),
        "quantization_axis": -1 if scale.shape.rank == 0 else axis + x.shape.rank if axis < 0 else axis,
        "quantization_min_val": int(dtype.min),
        "quantization_max_val": int(dtype.max),
    }


def quantize(x: Any, scale: Any, zero_point: Any, axis: int) -> Any:
    dtype = zero_point.dtype
    y = tf.raw_ops.UniformQuantize(input=x, Tout=quantized_type(dtype), **parameters(x, scale, zero_point, axis, dtype))
    return tf.bitcast(y, dtype)


def dequantize(x: Any, scale: Any, zero_point: Any = None, *, axis: int) -> Any:
    bits = tf.bitcast(x, quantized_type(x.dtype))
    return tf.raw_ops.UniformDequantize(input=bits, Tout=scale.dtype, **parameters(x, scale, zero_point, axis, x.dtype))


def matmul_int8(x: Any, y: Any, *zero_points: Any) -> Any:
    if zero_points:
        raise NotImplementedError("tf.matmul takes no zero points")
    return tf.matmul(x, y, output_type=tf.int32)


def named(side: str, scale: Any, zero_point: Any, axis: int, dtype: Any) -> dict[str, Any]:
    given = {
        "scales": scale,
        "zero_points": tf.broadcast_to(tf.cast(zero_point, tf.int32), tf.shape(scale)),
        "quantization_axis": axis if scale.shape.rank else -1,
        "quantization_min_val": int(dtype.min),
        "quantization_max_val": int(dtype.max),
    }
    return {f"{side}_{name}": it for name, it in given.items()}


def summed(kernel: Any, x: Any, x_zero_point: Any, y: Any, y_zero_point: Any, axis: int, **placing: Any) -> Any:
    """With scales of 1, these kernels give the int32 sums."""
    points = [tf.constant(0) if it is None else it for it in (x_zero_point, y_zero_point, None)]
    sides = zip(("lhs", "rhs", "output"), points, (-1, axis, -1), (x.dtype, y.dtype, tf.int32))
    for side, point, along, dtype in sides:
        placing.update(named(side, tf.ones(point.shape), point, along, dtype))
    lhs, rhs = (tf.bitcast(it, quantized_type(it.dtype)) for it in (x, y))
    return tf.bitcast(kernel(lhs=lhs, rhs=rhs, Tout=tf.qint32, **placing), tf.int32)


def conv2d_int8(
    x: Any,
    weight: Any,
    x_zero_point: Any = None,
    weight_zero_point: Any = None,
    *,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: int,
) -> Any:
    ends = [] if padding == "same" else [end for pair in pairs(padding, 2) for end in pair]
    placing: dict[str, Any] = {
        "window_strides": per_axis(stride, 2),
        "rhs_dilation": per_axis(dilation, 2),
        "explicit_padding": ends,
    }
    placing.update(padding="EXPLICIT" if ends else "SAME", feature_group_count=groups, dimension_numbers=CHANNELS_FIRST)
    return summed(tf.raw_ops.UniformQuantizedConvolution, x, x_zero_point, weight, weight_zero_point, 0, **placing)


def requantized(sums: Any, sums_scale: Any, axis: int, scale: Any, zero_point: Any) -> Any:
    dtype = zero_point.dtype
    given = {**named("input", sums_scale, 0, axis, tf.int32), **named("output", scale, zero_point, -1, dtype)}
    y = tf.raw_ops.UniformRequantize(input=tf.bitcast(sums, tf.qint32), Tout=quantized_type(dtype), **given)
    return tf.bitcast(y, dtype)


def qlinear_matmul(
    x: Any, x_scale: Any, x_zero_point: Any, y: Any, y_scale: Any, y_zero_point: Any, *result: Any
) -> Any:
    if x.shape.rank != 2 or y.shape.rank != 2:
        raise NotImplementedError("UniformQuantizedDot takes two matrices")
    sums = summed(tf.raw_ops.UniformQuantizedDot, x, x_zero_point, y, y_zero_point, 1)
    return requantized(sums, x_scale * y_scale, 1, *result)


def qlinear_conv2d(
    x: Any,
    x_scale: Any,
    x_zero_point: Any,
    weight: Any,
    weight_scale: Any,
    weight_zero_point: Any,
    scale: Any,
    zero_point: Any,
    bias: Any = None,
    **placing: Any,
) -> Any:
    sums = conv2d_int8(x, weight, x_zero_point, weight_zero_point, **placing)
    return requantized(
        sums if bias is None else sums + bias[:, None, None], x_scale * weight_scale, 1, scale, zero_point
    )


OPS: dict[str, Binding] = {
    "cast": cast,
    "quantize": quantize,
    "dequantize": dequantize,
    "conv2d_int8": conv2d_int8,
    "qlinear_matmul": composed(qlinear_matmul),
    "qlinear_conv2d": composed(qlinear_conv2d),
    "matmul_int8": matmul_int8,
}
