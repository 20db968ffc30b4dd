"""Casts, and the product of 8-bit matrices."""

from __future__ import annotations

from typing import Any

import numpy as np

from opconform.worker import Binding
from opconform.worker.tensor import RAW_BITS


def own_dtype(dtype: str) -> str:
    if dtype in RAW_BITS:
        raise NotImplementedError(f"numpy has no {dtype}")
    return dtype


def cast(x: Any, to: str) -> Any:
    return x.astype(own_dtype(to))


def matmul_int8(x: Any, y: Any, *zero_points: Any) -> Any:
    if zero_points:
        raise NotImplementedError("numpy.matmul takes no zero points")
    return np.matmul(x, y, dtype=np.int32)


OPS: dict[str, Binding] = {"cast": cast, "matmul_int8": matmul_int8}
