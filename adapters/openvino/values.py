"""Move arrays in and out of OpenVINO's tensors as bytes. Its own conversion shows bfloat16 as float16."""

from __future__ import annotations

from typing import Any

import numpy as np
import openvino as ov

from opconform.worker import Tensor
from opconform.worker.tensor import STORAGE

DTYPES = {
    "boolean": "bool",
    "bf16": "bfloat16",
    "f8e4m3": "float8_e4m3fn",
    "f8e5m2": "float8_e5m2",
    **{f"f{width}": f"float{width}" for width in (16, 32, 64)},
    **{f"{kind[0]}{width}": f"{kind}{width}" for kind in ("int", "uint") for width in (8, 16, 32, 64)},
}
_TYPES = {dtype: getattr(ov.Type, name) for name, dtype in DTYPES.items()}


def to_openvino(array: Any) -> Any:
    """The tensor shares the array's memory, so a kernel that writes to its input is found out."""
    tensor = Tensor.of(array)
    if not array.size:
        return ov.Tensor(_TYPES[tensor.dtype], ov.Shape(list(array.shape)))
    return ov.Tensor(tensor.data.reshape(-1), ov.Shape(list(array.shape)), _TYPES[tensor.dtype])  # 2025 takes no rank 0


def from_openvino(tensor: Any) -> Any:
    dtype = DTYPES[tensor.element_type.to_string()]
    return Tensor(dtype, np.asarray(tensor.data).view(STORAGE[dtype])).numpy()
