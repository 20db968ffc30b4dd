"""Elementwise ops of one input."""

from __future__ import annotations

from mindspore import numpy, ops

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "abs": ops.abs,
    "neg": ops.neg,
    "sign": ops.sign,
    "square": ops.square,
    "sqrt": ops.sqrt,
    "rsqrt": ops.rsqrt,
    "cbrt": lambda x: numpy.cbrt(x, x.dtype),  # it would widen float16
    "reciprocal": ops.reciprocal,
    "exp": ops.exp,
    "exp2": ops.exp2,
    "expm1": ops.expm1,
    "log": ops.log,
    "log2": ops.log2,
    "log10": ops.log10,
    "log1p": ops.log1p,
    "sin": ops.sin,
    "cos": ops.cos,
    "tan": ops.tan,
    "asin": ops.asin,
    "acos": ops.acos,
    "atan": ops.atan,
    "sinh": ops.sinh,
    "cosh": ops.cosh,
    "tanh": ops.tanh,
    "asinh": ops.asinh,
    "acosh": ops.acosh,
    "atanh": ops.atanh,
    "sinc": ops.sinc,
    "erf": ops.erf,
    "erfc": ops.erfc,
    "erfinv": ops.erfinv,
    "lgamma": ops.lgamma,
    "digamma": ops.digamma,
    "logit": ops.logit,
    "floor": ops.floor,
    "ceil": ops.ceil,
    "round": ops.round,
    "trunc": ops.trunc,
    "isnan": ops.isnan,
    "isinf": ops.isinf,
    "isfinite": ops.isfinite,
}
