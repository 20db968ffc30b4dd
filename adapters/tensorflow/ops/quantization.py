"""Casts, and the uniform quantisation ops, which take a scale and a zero point where the older ones take a range."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker import Binding

QUANTIZED = {tf.int8: tf.qint8, tf.uint8: tf.quint8, tf.int32: tf.qint32}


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


OPS: dict[str, Binding] = {
    "cast": cast,
    "quantize": quantize,
    "dequantize": dequantize,
    "matmul_int8": matmul_int8,
}
