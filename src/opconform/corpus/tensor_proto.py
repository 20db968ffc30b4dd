"""ONNX's TensorProto, the `.pb` files of a test-data folder. Written out here so that judging needs no onnx."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from opconform.worker.tensor import STORAGE, Tensor

# The numbers are those of onnx.proto.
_DIMS, _DATA_TYPE, _FLOATS, _INT32S, _INT64S, _NAME, _RAW, _DOUBLES, _UINT64S, _DOC = 1, 2, 4, 5, 7, 8, 9, 10, 11, 12
_DTYPES = {
    **{1: "float32", 2: "uint8", 3: "int8", 4: "uint16", 5: "int16", 6: "int32", 7: "int64", 9: "bool"},
    **{10: "float16", 11: "float64", 12: "uint32", 13: "uint64", 14: "complex64", 15: "complex128"},
    **{16: "bfloat16", 17: "float8_e4m3fn", 19: "float8_e5m2"},
}
_CODES = {dtype: code for code, dtype in _DTYPES.items()}
# Where values stand when they are not raw. All other dtypes are among the int32s, the narrow floats as their bits.
_FIXED_WIDTH = {"float32": _FLOATS, "complex64": _FLOATS, "float64": _DOUBLES, "complex128": _DOUBLES}
_VARINTS = {"int64": _INT64S, "uint32": _UINT64S, "uint64": _UINT64S}
_VARINT, _FIXED64, _DELIMITED, _FIXED32 = 0, 1, 2, 5


def encode(tensor: Tensor, *, name: str = "", doc: str = "") -> bytes:
    numbers = [*((_DIMS, size) for size in tensor.shape), (_DATA_TYPE, _CODES[tensor.dtype])]
    raw = tensor.data.astype(tensor.data.dtype.newbyteorder("<")).tobytes()
    strings = [(_NAME, name.encode()), (_RAW, raw), (_DOC, doc.encode())]
    return b"".join(
        [_varint(field << 3 | _VARINT) + _varint(number) for field, number in numbers]
        + [_varint(field << 3 | _DELIMITED) + _varint(len(text)) + text for field, text in strings if text]
    )


def decode(content: bytes) -> tuple[Tensor, str]:
    """The tensor and its doc string. Raises ValueError for anything else."""
    fields = _fields(content)
    shape, codes = tuple(_varints(fields[_DIMS])), list(_varints(fields[_DATA_TYPE]))
    if not codes or codes[-1] not in _DTYPES:
        raise ValueError("not an ONNX tensor of a known dtype")
    dtype = _DTYPES[codes[-1]]
    storage = STORAGE[dtype]
    raw = bytes(fields[_RAW] or fields[_FIXED_WIDTH.get(dtype, _RAW)])
    if not raw and dtype not in _FIXED_WIDTH:
        numbers = np.fromiter(_varints(fields[_VARINTS.get(dtype, _INT32S)]), np.uint64)
        raw = numbers.astype(f"<u{storage.itemsize}").tobytes()
    if len(raw) != math.prod(shape) * storage.itemsize:
        raise ValueError(f"the tensor's values do not fill its shape, {list(shape)!s:.80}")
    data = np.frombuffer(raw, storage.newbyteorder("<")).astype(storage).reshape(shape)
    return Tensor(dtype, data), fields[_DOC].decode(errors="replace")


def _fields(content: bytes) -> defaultdict[int, bytearray]:
    """Each field's payloads, joined. That is the packed form of a repeated field, however it was written."""
    fields: defaultdict[int, bytearray] = defaultdict(bytearray)
    at = 0
    while at < len(content):
        key, at = _read_varint(content, at)
        if key & 7 == _VARINT:
            end = _read_varint(content, at)[1]
        elif key & 7 == _DELIMITED:
            length, at = _read_varint(content, at)
            end = at + length
        elif key & 7 in (_FIXED32, _FIXED64):
            end = at + (4 if key & 7 == _FIXED32 else 8)
        else:
            raise ValueError("not an ONNX tensor")
        if end > len(content):
            raise ValueError("the file is cut off")
        fields[key >> 3] += content[at:end]
        at = end
    return fields


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _varint(number >> 7)


def _varints(packed: bytearray) -> Iterator[int]:
    at = 0
    while at < len(packed):
        number, at = _read_varint(packed, at)
        yield number


def _read_varint(content: bytes | bytearray, at: int) -> tuple[int, int]:
    number = 0
    for count, byte in enumerate(content[at : at + 10]):
        number |= (byte & 0x7F) << 7 * count
        if byte < 0x80:
            return number % 2**64, at + count + 1
    raise ValueError("the file is cut off")
