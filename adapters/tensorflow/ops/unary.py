"""Elementwise ops of one input."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "abs": tf.math.abs,
    "neg": tf.math.negative,
    "sign": tf.math.sign,
    "square": tf.math.square,
    "sqrt": tf.math.sqrt,
    "rsqrt": tf.math.rsqrt,
    "cbrt": lambda x: tf.keras.ops.cbrt(x),
    "reciprocal": tf.math.reciprocal,
    "exp": tf.math.exp,
    "exp2": lambda x: tf.keras.ops.exp2(x),
    "expm1": tf.math.expm1,
    "log": tf.math.log,
    "log2": lambda x: tf.keras.ops.log2(x),
    "log10": lambda x: tf.keras.ops.log10(x),
    "log1p": tf.math.log1p,
    "sin": tf.math.sin,
    "cos": tf.math.cos,
    "tan": tf.math.tan,
    "asin": tf.math.asin,
    "acos": tf.math.acos,
    "atan": tf.math.atan,
    "sinh": tf.math.sinh,
    "cosh": tf.math.cosh,
    "tanh": tf.math.tanh,
    "asinh": tf.math.asinh,
    "acosh": tf.math.acosh,
    "atanh": tf.math.atanh,
    "sinc": lambda x: tf.keras.ops.sinc(x),
    "erf": tf.math.erf,
    "erfc": tf.math.erfc,
    "erfinv": tf.math.erfinv,
    "lgamma": tf.math.lgamma,
    "digamma": tf.math.digamma,
    "floor": tf.math.floor,
    "ceil": tf.math.ceil,
    "round": tf.math.round,
    "trunc": lambda x: tf.keras.ops.trunc(x),
    "isnan": tf.math.is_nan,
    "isinf": tf.math.is_inf,
    "isfinite": tf.math.is_finite,
}
