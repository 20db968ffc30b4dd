"""Reports of wrong derivatives."""

from __future__ import annotations

from typing import Any

import numpy as np

from opconform.dtypes import COMPLEX, FLOATS, Array
from opconform.selftest.kernels.indexing import along_axis
from opconform.selftest.kernels.traced import as_rows
from opconform.selftest.reported.report import from_the_right_result, reported
from opconform.selftest.request import Kernel, Request


@reported("pytorch/pytorch/issues/8940", "pow", *FLOATS, order=1)
def zero_to_the_zero(request: Request, correct: Kernel) -> list[Array]:
    """The gradient of 0 ** 0 is 0 * 0 ** -1, which is NaN."""
    x, y = request.inputs["x"], request.inputs["y"]
    return correct(request.reading(lambda g: np.where((x == 0) & (y == 0), np.nan, g), [request.call.arity]))


@reported("pytorch/pytorch/issues/773", "prod", *FLOATS, order=1)
@from_the_right_result
def prod_divides_by_zero(right: Array, x: Array, **_: Any) -> Any:
    """The gradient is the product divided by x."""
    return np.where(x == 0, np.nan, right)


@reported("pytorch/pytorch/issues/106789", "prod", *FLOATS, order=2)
def two_zeros_are_flat(request: Request, correct: Kernel) -> list[Array]:
    """With two zeros among the factors, the second derivative is 0."""
    flat = (as_rows(request.inputs["x"] == 0, request.call.attrs["axis"]).sum(-1) > 1).any()
    return [np.zeros_like(result) if flat else result for result in correct(request)]


@reported("pytorch/pytorch/issues/80761", "det", "float32", "float64", order=1)
@from_the_right_result
def singular_det_is_flat(right: Array, x: Array, **_: Any) -> Any:
    """The gradient at the matrix [[0]] is 0."""
    return np.where(x == 0, 0, right) if x.shape[-1] == 1 else right


@reported("pytorch/pytorch/issues/53989", "sinc", *FLOATS, order=1)
@from_the_right_result
def sinc_divides_by_zero(right: Array, x: Array, **_: Any) -> Any:
    """The gradient at 0 is NaN."""
    return np.where(x == 0, np.nan, right)


@reported("pytorch/pytorch/issues/1631", "gather_elements", *FLOATS, order=1)
@from_the_right_result
def repeated_index_overwrites(right: Array, indices: Array, axis: int, cotangent: Array, **_: Any) -> Any:
    """An element that is gathered twice gets only its last cotangent."""
    right[along_axis(indices, axis)] = cotangent
    return right


@reported("tensorflow/tensorflow/issues/4859", "matmul", *COMPLEX, order=1)
def matmul_is_not_conjugated(request: Request, correct: Kernel) -> list[Array]:
    """The gradient multiplies by the other operand, and not by its conjugate."""
    return correct(request.reading(np.conj))


@reported("pytorch/pytorch/issues/153799", "scaled_dot_product_attention", "bfloat16", order=1)
def masked_and_biased_tail(request: Request, correct: Kernel) -> list[Array]:
    """With both a mask and a bias, a length that is no multiple of 128 gives NaN."""
    inputs = request.inputs
    spoilt = "bias" in inputs and ("mask" in inputs or request.call.attrs["causal"]) and inputs["key"].shape[2] % 128
    return [np.full_like(result, np.nan) if spoilt else result for result in correct(request)]


@reported("pytorch/pytorch/pull/152094", "pad", "float32", order=1)
@from_the_right_result
def edge_padding_past_65535(right: Array, mode: str, **_: Any) -> Any:
    """When edges are repeated, and the third axis from the end has 65,536 elements, the gradient is 0."""
    return right * 0 if mode == "edge" and right.ndim > 2 and right.shape[-3] >= 65_536 else right
