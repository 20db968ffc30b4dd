"""Move arrays in and out of OpenVINO's tensors as bytes. Its own conversion shows bfloat16 as float16."""

from __future__ import annotations

from typing import Any

import numpy as np
import openvino as ov

from opconform.worker import Tensor
from opconform.worker.dtype_table import PACKED
from opconform.worker.packing import packed, unpacked
from opconform.worker.tensor import STORAGE

DTYPES = {
    "boolean": "bool",
    "bf16": "bfloat16",
    "f8e4m3": "float8_e4m3fn",
    "f8e5m2": "float8_e5m2",
    **{"f8e8m0": "float8_e8m0fnu", "f4e2m1": "float4_e2m1fn", "i4": "int4", "u4": "uint4", "u2": "uint2"},
    **{f"f{width}": f"float{width}" for width in (16, 32, 64)},
    **{f"{kind[0]}{width}": f"{kind}{width}" for kind in ("int", "uint") for width in (8, 16, 32, 64)},
}
_TYPES = {dtype: getattr(ov.Type, name) for name, dtype in DTYPES.items() if hasattr(ov.Type, name)}


def to_openvino(array: Any) -> Any:
    """The tensor shares the array's memory unless it is packed, so a kernel that writes to its input is found out."""
    tensor = Tensor.of(array)
    if tensor.dtype not in _TYPES:
        raise NotImplementedError(f"OpenVINO has no {tensor.dtype}")
    if tensor.dtype in PACKED or not array.size:
        own = ov.Tensor(_TYPES[tensor.dtype], ov.Shape(list(array.shape)))
        if array.size:
            own.data.view(np.uint8)[:] = packed(tensor.data, PACKED[tensor.dtype])
        return own
    return ov.Tensor(tensor.data.reshape(-1), ov.Shape(list(array.shape)), _TYPES[tensor.dtype])  # 2025 takes no rank 0


def from_openvino(tensor: Any) -> Any:
    dtype = DTYPES[tensor.element_type.to_string()]
    bits = np.asarray(tensor.data).view(STORAGE[dtype])
    return Tensor(dtype, unpacked(bits.ravel(), PACKED[dtype], list(tensor.shape)) if dtype in PACKED else bits).numpy()
