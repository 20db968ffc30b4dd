"""Reports of wrong functions of complex numbers."""

from __future__ import annotations

from typing import Any

import numpy as np

from opconform.dtypes import COMPLEX, Array
from opconform.selftest.reported.report import from_the_right_result, reported

_NAN = complex(np.nan, np.nan)


@reported("pytorch/pytorch/issues/135777", "sigmoid", "complex64")
@from_the_right_result
def far_sigmoid_is_nan(right: Array, x: Array, **_: Any) -> Any:
    """Where exp(-x) overflows, its reciprocal is NaN."""
    return np.where(np.isinf(np.exp(-x.real)), _NAN, right)


@reported("tensorflow/tensorflow/issues/61800", "sigmoid", "complex128")
@from_the_right_result
def far_sigmoid_is_one(right: Array, x: Array, **_: Any) -> Any:
    """From a real part of -709 down, the result is 1."""
    return np.where(x.real <= -709, 1, right)


@reported("numpy/numpy/issues/2321", "tanh", *COMPLEX)
@from_the_right_result
def far_tanh_is_nan(right: Array, x: Array, **_: Any) -> Any:
    """It is sinh / cosh, which overflow."""
    return np.where(np.isinf(np.cosh(x.real)), _NAN, right)


@reported("pytorch/pytorch/issues/92043", "divide", *COMPLEX)
@from_the_right_result
def divisor_is_squared(right: Array, x: Array, y: Array, **_: Any) -> Any:
    """x conj(y) / |y|^2, which overflows and underflows where the quotient does not."""
    return x * y.conj() / (y.real * y.real + y.imag * y.imag)


@reported("jax-ml/jax/issues/37817", "abs", *COMPLEX)
@from_the_right_result
def nan_beats_infinity(right: Array, x: Array, **_: Any) -> Any:
    """|inf + NaN i| is NaN."""
    return np.where(np.isnan(x), np.nan, right)


@reported("openxla/xla/issues/5369", "pow", "complex64")
@from_the_right_result
def one_to_infinity(right: Array, x: Array, y: Array, **_: Any) -> Any:
    """1 ** inf is NaN."""
    return np.where((x == 1) & np.isinf(y), _NAN, right)


@reported("numpy/numpy/issues/22609", "log1p", *COMPLEX)
@from_the_right_result
def log1p_adds_one(right: Array, x: Array, **_: Any) -> Any:
    """log(1 + x), which loses a small real part."""
    return np.log(1 + x)


@reported("numpy/numpy/pull/15110", "expm1", *COMPLEX)
@from_the_right_result
def expm1_subtracts_one(right: Array, x: Array, **_: Any) -> Any:
    """exp(x) - 1, which loses a small real part."""
    return np.exp(x) - 1


@reported("ROCm/hip/pull/1659", "conj", "complex128")
@from_the_right_result
def conj_keeps_the_sign(right: Array, x: Array, **_: Any) -> Any:
    """The imaginary part is not negated."""
    return x
