"""Reports of kernels that are wrong with some attributes."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from opconform.dtypes import COMPLEX, FLOATS, Array
from opconform.selftest.kernels.convolution import Axis, Windowed
from opconform.selftest.kernels.traced import Operand
from opconform.selftest.reported.report import from_the_right_result, in_place_of_the_kernel, reported
from opconform.selftest.request import Kernel, Request
from opconform.selftest.styles import KERNELS


class _CountsTheOverhang(Windowed):
    def counted(self, axis: Axis, count_include_pad: bool) -> tuple[int, int]:
        low, high = super().counted(axis, count_include_pad)
        return low, high + axis.taps * count_include_pad


class _PadsWithZeros(Windowed):
    def candidates(self, inside: Array) -> Array:
        return np.ones_like(inside)


@reported("microsoft/onnxruntime/issues/16203", "avg_pool1d avg_pool2d avg_pool3d", *FLOATS)
@in_place_of_the_kernel
def overhang_is_counted(x: Operand, **attrs: Any) -> Operand:
    """With ceil_mode and count_include_pad, the last window is divided by the kernel's whole size."""
    return _CountsTheOverhang().avg_pool(x, **attrs)


@reported("dmlc/nnvm/issues/486", "max_pool2d", *FLOATS)
@in_place_of_the_kernel
def zero_padding_wins(x: Operand, **attrs: Any) -> Operand:
    """The padding is 0, which beats negative inputs."""
    return _PadsWithZeros().max_pool(x, **attrs)


@reported("facebookresearch/xformers/pull/104", "scaled_dot_product_attention", *FLOATS)
def causal_needs_a_mask(request: Request, correct: Kernel) -> list[Array]:
    """`causal` is skipped unless there is another mask."""
    return correct(request if request.inputs.keys() & {"mask", "bias"} else request.with_attrs(causal=False))


@reported("flagos-ai/FlagGems/issues/4995", "log_softmax", *FLOATS)
@in_place_of_the_kernel
def rows_are_taken_as_contiguous(x: Operand, axis: int) -> Operand:
    """Along any axis but the last, the wrong elements are reduced."""
    rows = x.reshape((x.array.size // max(x.shape[axis], 1), x.shape[axis]))
    return KERNELS["log_softmax"](rows, -1).reshape(x.shape)


@reported("tensorflow/tensorflow/issues/10989", "resize_nearest", *FLOATS)
def aligned_corners_round_down(request: Request, correct: Kernel) -> list[Array]:
    """With aligned corners, a position is rounded down where it should go to the nearest pixel."""
    attrs = request.call.attrs
    spoilt = attrs["coordinates"] == "align_corners" and attrs["rounding"].startswith("half")
    return correct(request.with_attrs(rounding="floor") if spoilt else request)


@reported("microsoft/onnxruntime/issues/28291", "resize_nearest", "float32")
@from_the_right_result
def tie_is_missed(right: Array, x: Array, size: Sequence[int], coordinates: str, rounding: str, **_: Any) -> Any:
    """Positions are divided by a float32 scale, so from 20 pixels to 6, 14.5 rounds down where ties go up."""
    if (coordinates, rounding) != ("half_pixel", "half_up"):
        return right
    for axis, new in enumerate(size, 2):
        centres = (np.arange(new, dtype=np.float32) + 0.5) / np.float32(new / x.shape[axis])
        x = x.take(centres.astype(np.intp), axis, mode="clip")
    return x


@reported("numpy/numpy/issues/8444", "rfft", "float32", "float64")
@from_the_right_result
def ortho_ignores_n(right: Array, x: Array, n: int | None, axis: int, norm: str, **_: Any) -> Any:
    """The `ortho` scale comes from the input's length, and not from n."""
    return right * math.sqrt(n / max(x.shape[axis], 1)) if norm == "ortho" and n else right


@reported("IntelPython/mkl_fft/issues/336", "fft ifft", *COMPLEX)
@from_the_right_result
def ortho_counts_every_axis(right: Array, axis: int, norm: str, **_: Any) -> Any:
    """The `ortho` scale counts the axes that are not transformed too."""
    return right / math.sqrt(right.size / right.shape[axis]) if norm == "ortho" else right
