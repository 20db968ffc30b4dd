"""Reports of real floats that overflow, or lose digits."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from opconform.dtypes import Array, narrow, widen
from opconform.selftest.kernels import rows
from opconform.selftest.kernels.arithmetic import KernelArithmetic
from opconform.selftest.kernels.library import rsqrt
from opconform.selftest.kernels.traced import Operand, total
from opconform.selftest.reported.report import from_the_right_result, in_place_of_the_kernel, reported
from opconform.selftest.request import Kernel, Request
from opconform.selftest.styles import KERNELS, Style


def _cut(x: Array, bits: int) -> Array:
    """As float32, without so many of the last bits."""
    return np.asarray(x.astype(np.float32).view(np.uint32) >> np.uint32(bits) << np.uint32(bits)).view(np.float32)


def _gelu_argument(x: Array) -> Array:
    return np.asarray(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3))


@reported("pytorch/pytorch/issues/83863", "matmul", "bfloat16")
def matmul_stalls_at_256(request: Request, correct: Kernel) -> list[Array]:
    """Products are summed in bfloat16."""
    return Style("narrow", KernelArithmetic(accumulates_in={}))(request)


@reported("tensorflow/tensorflow/issues/115732", "mean var std", "float16")
@from_the_right_result
def count_overflows_float16(right: Array, x: Array, axis: rows.Axes, **_: Any) -> Any:
    """The count is a float16, so 65,536 elements give 0."""
    return right * 0 if np.isinf(np.float16(rows.count(x, axis))) else right


@reported("tensorflow/tensorflow/issues/127818", "segment_mean", "bfloat16")
@in_place_of_the_kernel
def segment_count_stalls_at_256(x: Operand, ids: Operand, **attrs: Any) -> Operand:
    """A segment's elements are counted in bfloat16."""
    counts = KERNELS["segment_sum"](x.derived(np.ones_like(x.array)), ids, **attrs)
    return KERNELS["segment_sum"](x, ids, **attrs) / np.maximum(counts, 1)


@reported("microsoft/onnxruntime/issues/29034", "rms_norm", "float16")
@in_place_of_the_kernel
def mean_square_overflows_float16(x: Operand, weight: Operand = None, *, axis: int, eps: float) -> Operand:
    """The sum of x * x / n is a float16, so a row of large values becomes zeros."""
    axes = range(x.ndim)[axis:]
    y = x * rsqrt(total(x / rows.count(x, axes) * x, axes) + eps)
    return y if weight is None else y * weight


@reported("neuroneural/brainchop-cli/pull/56", "group_norm", "float16")
@in_place_of_the_kernel
def squares_overflow_float16(*operands: Operand, **attrs: Any) -> Operand:
    """Deviations are squared in float16, which overflows from 256."""
    return rows.variance_kernels(rows.two_pass)["group_norm"](*operands, **attrs)


@reported("deepspeedai/DeepSpeed/issues/581", "layer_norm", "float16")
@in_place_of_the_kernel
def epsilon_underflows_float16(*operands: Operand, **attrs: Any) -> Operand:
    """The variance plus an epsilon of 1e-12 is rounded to float16, so a constant row becomes NaN."""
    kernels = rows.variance_kernels(rows.two_pass, lambda v, eps: rsqrt((v.accumulator() + eps).astype(v.dtype)))
    return kernels["layer_norm"](*operands, **attrs)


@reported("sbryngelson/ANEForge/issues/113", "softplus", "float16")
@from_the_right_result
def softplus_collapses(right: Array, x: Array, **_: Any) -> Any:
    """The result is 0 from 11."""
    return np.where(x >= 11, 0, right)


@reported("tracel-ai/burn/issues/5373", "softplus", "float32")
@in_place_of_the_kernel
def softplus_overflows(x: Operand) -> Operand:
    """log(exp(x) + 1), as written."""
    return np.log(np.exp(x) + 1)


@reported("apple/coreai-torch/pull/22", "logsumexp", "float16")
@in_place_of_the_kernel
def logsumexp_overflows(x: Operand, axis: rows.Axes, keepdims: bool) -> Operand:
    """The maximum is not taken out."""
    return np.log(KERNELS["sum"](np.exp(x), axis, keepdims))


@reported("cornell-brg/hb-pytorch/issues/61", "log_softmax", "float32")
@in_place_of_the_kernel
def log_softmax_overflows(x: Operand, axis: int) -> Operand:
    """The maximum is not taken out, so 88.73 gives -inf."""
    return x - np.log(total(np.exp(x), axis))


@reported("pytorch/pytorch/issues/186278", "gelu_tanh", "bfloat16")
@from_the_right_result
def gelu_is_nan_above_10(right: Array, x: Array, **_: Any) -> Any:
    """Its tanh is (exp(2z) - 1) / (exp(2z) + 1) in float32."""
    return np.where(np.isinf(np.exp(2 * _gelu_argument(x.astype(np.float32)))), np.nan, right)


@reported("pytorch/executorch/issues/22323", "gelu_tanh", "float32")
@from_the_right_result
def gelu_is_nan_below_minus_13(right: Array, x: Array, **_: Any) -> Any:
    """Its tanh is a quotient of exponentials, which overflow."""
    return np.where(x < -13, np.nan, right)


@reported("ooples/AiDotNet.Tensors/pull/594", "tanh", "float64")
@from_the_right_result
def tanh_is_nan_above_355(right: Array, x: Array, **_: Any) -> Any:
    """exp(2x) overflows."""
    return np.where(np.isinf(np.exp(2 * x)), np.nan, right)


@reported("microsoft/onnxruntime/issues/32256", "max min", "float32")
def extreme_starts_finite(request: Request, correct: Kernel) -> list[Array]:
    """The search starts from a finite limit, which is then the maximum of -inf and -inf."""
    limits = np.finfo(np.float32)
    [y] = correct(request)
    return [np.asarray(np.maximum(y, limits.min) if request.op.name == "max" else np.minimum(y, limits.max))]


@reported("ml-explore/mlx/issues/3047", "exp sin cos erf erfinv", "float64")
def float64_by_float32(request: Request, correct: Kernel) -> list[Array]:
    """The float32 approximation serves for float64."""
    return Style("narrow", KernelArithmetic(computes_in={"float64": "float32"}))(request)


@reported("tenstorrent/tt-metal/issues/14862", "neg", "float32")
@from_the_right_result
def neg_keeps_11_bits(right: Array, **_: Any) -> Any:
    """-1e-5 comes out as -9.9987e-6."""
    return _cut(right, 13)


@reported("modular/modular/issues/6248", "conv2d", "float32")
def conv_loses_digits_from_8_channels(request: Request, correct: Kernel) -> list[Array]:
    """With 8 input channels or more, only about three digits are right."""
    wide = request.inputs["x"].shape[1] >= 8 and request.call.attrs["groups"] == 1
    return correct(request.reading(lambda x: _cut(x, 13), request.operands[:2]) if wide else request)


@reported("tenstorrent/tt-metal/pull/19882", "cast", "float32")
@from_the_right_result
def float_is_cut_to_bfloat16(right: Array, x: Array, to: str, **_: Any) -> Any:
    """The last 16 bits are dropped, with no rounding."""
    return _cut(x, 16) if to == "bfloat16" else right


@reported("tile-ai/tilelang/issues/2483", "cast", "int32")
@from_the_right_result
def integer_is_cut_to_bfloat16(right: Array, x: Array, to: str, **_: Any) -> Any:
    """It becomes a float32, whose last 16 bits are dropped."""
    return _cut(x, 16) if to == "bfloat16" else right


@reported("tenstorrent/tt-metal/issues/4215", "argmax argmin", "bfloat16")
@from_the_right_result
def index_is_a_bfloat16(right: Array, **_: Any) -> Any:
    """Indices are right only up to 256."""
    return widen(narrow(right, "bfloat16"))
