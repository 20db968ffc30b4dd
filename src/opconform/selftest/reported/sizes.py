"""Reports of kernels that are wrong at some sizes."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from opconform.dtypes import FLOATS, Array
from opconform.selftest.kernels import rows
from opconform.selftest.kernels.library import rsqrt
from opconform.selftest.kernels.traced import Operand, as_rows, total
from opconform.selftest.reported.report import from_the_right_result, in_place_of_the_kernel, reported
from opconform.selftest.request import Kernel, Request


@reported("PaddlePaddle/Paddle/pull/53654", "log_softmax", *FLOATS)
@from_the_right_result
def stray_log_past_100000(right: Array, axis: int, **_: Any) -> Any:
    """A last axis of more than 100,000 elements takes one logarithm too many."""
    return np.log(right) if axis in (-1, right.ndim - 1) and right.shape[-1] > 100_000 else right


@reported("NervanaSystems/neon/issues/361", "conv3d", "float32")
@from_the_right_result
def batch_tail_past_32(right: Array, **_: Any) -> Any:
    """A batch of more than 32 is right only in its whole blocks of 32."""
    right[max(len(right) // 32 * 32, 32) :] = 0
    return right


@reported("tenstorrent/tt-metal/issues/14236", "conv2d", "bfloat16")
@from_the_right_result
def output_channels_past_256(right: Array, **_: Any) -> Any:
    """Output channels past 256 are wrong."""
    right[:, 256:] = 0
    return right


@reported("pytorch/pytorch/issues/129207", "conv1d conv2d", "float32")
@from_the_right_result
def output_channels_past_65536(right: Array, **_: Any) -> Any:
    """Output channels past 65,536 are 0."""
    right[:, 65_536:] = 0
    return right


@reported("pytorch/pytorch/pull/188359", "conv2d", "float32")
@from_the_right_result
def filter_of_256(right: Array, weight: Array, **_: Any) -> Any:
    """A filter that is 256 high or wide gives wrong results."""
    return right * 0 if max(weight.shape[2:]) >= 256 else right


@reported("pytorch/pytorch/issues/194922", "pad", "float32")
@from_the_right_result
def padding_fills_frames_of_65536(right: Array, x: Array, mode: str, value: float, **_: Any) -> Any:
    """At rank 5, with frames of 65,536 elements, the constant takes the place of the input too."""
    spoilt = mode == "constant" and x.ndim == 5 and math.prod(x.shape[3:]) >= 65_536
    return np.full_like(right, value) if spoilt else right


@reported("pytorch/pytorch/issues/189495", "linear", "float32")
@from_the_right_result
def batch_index_has_16_bits(right: Array, bias: Array | None = None, **_: Any) -> Any:
    """With a bias and an input of rank 3, the index into the batch wraps at 65,536."""
    return right[np.arange(len(right)) % 65_536] if bias is not None and right.ndim == 3 else right


@reported("ml-explore/mlx/issues/882", "sort argsort", "float32")
@from_the_right_result
def sort_past_32768(right: Array, axis: int, **_: Any) -> Any:
    """An axis of more than 32,768 elements comes out in the wrong order."""
    return np.roll(right, 1, axis) if max(right.shape) > 32_768 else right


@reported("apache/mxnet/issues/20842", "argmax", "float32")
@from_the_right_result
def argmax_of_one_element(right: Array, x: Array, axis: rows.Axes, **_: Any) -> Any:
    """Along an axis of size 1, the results count up from 0."""
    return np.arange(right.size).reshape(right.shape) if rows.count(x, axis) == 1 else right


@reported("flagos-ai/FlagGems/issues/6447", "argmin", "float32")
@from_the_right_result
def argmin_reads_the_next_row(right: Array, x: Array, axis: rows.Axes, **_: Any) -> Any:
    """A row is read up to the next power of two, with no mask."""
    length = rows.count(x, axis)
    places = np.add.outer(np.arange(right.size) * length, np.arange(1 << (length - 1).bit_length()))
    return as_rows(x, axis).take(places, mode="clip").argmin(-1).reshape(right.shape)


@reported("JuliaGPU/Metal.jl/issues/661", "sum", "float32")
@from_the_right_result
def sum_of_10000_rows_of_one(right: Array, x: Array, axis: rows.Axes, **_: Any) -> Any:
    """Along an axis of size 1, only the first of 10,000 results is written."""
    if rows.count(x, axis) == 1 and right.size >= 10_000:
        right.flat[1:] = 0
    return right


@reported("tile-ai/tilelang-ascend/issues/890", "rms_norm", "float32")
@in_place_of_the_kernel
def rms_tail_past_512(x: Operand, weight: Operand = None, *, axis: int, eps: float) -> Operand:
    """What follows the last whole block is left out of the sum, as in a row of 513."""
    squares = as_rows(x * x, range(x.ndim)[axis:])
    length = squares.shape[-1]
    y = x * rsqrt(total(squares[..., : length // 512 * 512 or length], -1)[..., 0] / length + eps)
    return y if weight is None else y * weight


@reported("pytorch/pytorch/pull/61166", "resize_linear", *FLOATS)
def resize_to_one_pixel(request: Request, correct: Kernel) -> list[Array]:
    """An output of one pixel takes the first, whatever the coordinates."""
    attrs = request.call.attrs
    single = set(attrs["size"]) == {1} and not attrs["antialias"]
    return correct(request.with_attrs(coordinates="align_corners") if single else request)
