"""Move arrays in and out of OrtValues, bit for bit, also those of dtypes that the Python binding cannot convert."""

from __future__ import annotations

import ctypes
from typing import Any

import numpy as np
import onnxruntime as ort

from opconform.worker import Tensor
from opconform.worker.dtype_table import PACKED
from opconform.worker.packing import packed, unpacked
from opconform.worker.tensor import RAW_BITS, STORAGE

from ..onnx_graph.schemas import DTYPES, ELEMENT_TYPES


def to_ort(array: Any) -> Any:
    """The value shares the array's memory unless it is packed, so a kernel that writes to its input is found out."""
    tensor = Tensor.of(array)
    if tensor.dtype in PACKED:  # the array gives the shape, and its first bytes the elements
        tensor = Tensor(tensor.dtype, np.resize(packed(tensor.data, PACKED[tensor.dtype]), tensor.shape))
    if tensor.dtype in RAW_BITS:
        return ort.OrtValue.ortvalue_from_numpy_with_onnx_type(tensor.data, ELEMENT_TYPES[tensor.dtype])
    return ort.OrtValue.ortvalue_from_numpy(array)


def from_ort(value: Any) -> Any:
    dtype = DTYPES[value.element_type()]
    if dtype not in RAW_BITS:
        return np.array(value.numpy())
    bits = np.empty(value.shape(), STORAGE[dtype])
    if bits.size:
        ctypes.memmove(
            bits.ctypes.data, value.data_ptr(), value.tensor_size_in_bytes() if dtype in PACKED else bits.nbytes
        )
    if dtype in PACKED:
        bits = unpacked(bits.ravel(), PACKED[dtype], bits.shape)
    return Tensor(dtype, bits).numpy()
