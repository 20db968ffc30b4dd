"""ONNX's TensorProto, the `.pb` files of a test-data folder. Written out here so that judging needs no onnx."""

from __future__ import annotations

import math

import numpy as np

from opconform.corpus.protobuf import Message, encoded
from opconform.dtypes import Array
from opconform.worker import dtype_table
from opconform.worker.dtype_table import PACKED
from opconform.worker.packing import packed, unpacked
from opconform.worker.tensor import STORAGE, Tensor

# The numbers are those of onnx.proto.
_DIMS, _DATA_TYPE, _FLOATS, _INT32S, _INT64S, _NAME, _RAW, _DOUBLES, _UINT64S, _DOC = 1, 2, 4, 5, 7, 8, 9, 10, 11, 12
DTYPES = {row.onnx: name for name, row in dtype_table.DTYPES.items()}
CODES = {dtype: code for code, dtype in DTYPES.items()}
# Where values stand when they are not raw. All other dtypes are among the int32s, the narrow floats as their bits.
_FIXED_WIDTH = {"float32": _FLOATS, "complex64": _FLOATS, "float64": _DOUBLES, "complex128": _DOUBLES}
_VARINTS = {"int64": _INT64S, "uint32": _UINT64S, "uint64": _UINT64S}


def encode(tensor: Tensor, *, name: str = "", doc: str = "") -> bytes:
    numbers = [*((_DIMS, size) for size in tensor.shape), (_DATA_TYPE, CODES[tensor.dtype])]
    data = packed(tensor.data, PACKED[tensor.dtype]) if tensor.dtype in PACKED else tensor.data
    raw = data.astype(data.dtype.newbyteorder("<")).tobytes()
    strings = [(_NAME, name.encode()), (_RAW, raw), (_DOC, doc.encode())]
    return b"".join([encoded(*it) for it in numbers] + [encoded(field, text) for field, text in strings if text])


def decode(content: bytes) -> tuple[Tensor, str]:
    """The tensor and its doc string. Raises ValueError for anything else."""
    message = Message(content)
    shape, dtype = tuple(message.numbers(_DIMS)), DTYPES.get(message.number(_DATA_TYPE))
    if dtype is None:
        raise ValueError("not an ONNX tensor of a known dtype")
    storage = STORAGE[dtype]
    raw = message.payload(_RAW) or message.payload(_FIXED_WIDTH.get(dtype, _RAW))
    if not raw and dtype not in _FIXED_WIDTH:
        numbers = np.fromiter(message.numbers(_VARINTS.get(dtype, _INT32S)), np.int64)
        raw = numbers.astype(f"<u{storage.itemsize}").tobytes()
    if min(shape, default=0) < 0 or len(raw) != size_of(dtype, shape):
        raise ValueError(f"the tensor's values do not fill its shape, {list(shape)!s:.80}")
    return from_bytes(np.frombuffer(raw, np.uint8), dtype, shape), message.text(_DOC)


def size_of(dtype: str, shape: tuple[int, ...]) -> int:
    """In bytes."""
    return -(-math.prod(shape) * dtype_table.DTYPES[dtype].bits // 8)


def from_bytes(raw: Array, dtype: str, shape: tuple[int, ...]) -> Tensor:
    if dtype in PACKED:
        return Tensor(dtype, unpacked(raw, PACKED[dtype], shape))
    return Tensor(dtype, raw.view(STORAGE[dtype].newbyteorder("<")).astype(STORAGE[dtype]).reshape(shape))
