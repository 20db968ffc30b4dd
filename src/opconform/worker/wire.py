"""Frames on the pipe: a magic number, a length, a JSON header, then the raw bytes of each tensor it lists."""

from __future__ import annotations

import json
import math
import struct
from typing import Any, Callable, Mapping, Sequence

import numpy as np

from opconform.worker.tensor import ALL_LAYOUTS, STORAGE, Tensor

PROTOCOL = 1
MAGIC = b"OPCF"
_PREFIX = struct.Struct("<4sI")
MAX_HEADER_BYTES = 64 << 20
MAX_TENSOR_BYTES = 2 << 30
MAX_RANK = 32


class ProtocolError(Exception):
    """The other side sent something that is not a frame, or not the one that was due."""


def encode(header: Mapping[str, Any], tensors: Sequence[Tensor] = ()) -> bytes:
    listed = [{"dtype": tensor.dtype, "shape": tensor.shape, "layout": tensor.layout} for tensor in tensors]
    text = json.dumps({**header, "tensors": listed}, allow_nan=False).encode()
    return b"".join([_PREFIX.pack(MAGIC, len(text)), text, *(tensor.data.tobytes() for tensor in tensors)])


def decode(read: Callable[[int], bytes]) -> tuple[dict[str, Any], list[Tensor]]:
    """Read one frame. `read(n)` gives n bytes, or fewer at the end of the stream, which raises EOFError here."""
    prefix = _exactly(read, _PREFIX.size)
    magic, length = _PREFIX.unpack(prefix)
    if magic != MAGIC or length > MAX_HEADER_BYTES:
        raise ProtocolError(f"a frame cannot start with {prefix!r}")
    try:
        header = json.loads(_exactly(read, length))
    except (ValueError, RecursionError) as error:
        raise ProtocolError(f"a frame's header is not JSON: {error}") from None
    listed = header.pop("tensors", []) if isinstance(header, dict) else None
    if not isinstance(listed, list):
        raise ProtocolError("a frame's header must be an object, and its `tensors` a list")
    return header, [_read_tensor(read, entry) for entry in listed]


def _read_tensor(read: Callable[[int], bytes], entry: Any) -> Tensor:
    try:
        storage, shape, layout = STORAGE[entry["dtype"]], entry["shape"], entry.get("layout", "contiguous")
        valid = isinstance(shape, list) and len(shape) <= MAX_RANK and layout in ALL_LAYOUTS
        valid = valid and all(type(size) is int and size >= 0 for size in shape)
    except (KeyError, TypeError):
        valid = False
    if not valid or math.prod(max(size, 1) for size in shape) * storage.itemsize > MAX_TENSOR_BYTES:
        raise ProtocolError(f"not a tensor's description: {entry!r:.200}")
    raw = _exactly(read, math.prod(shape) * storage.itemsize)
    return Tensor(entry["dtype"], np.frombuffer(raw, storage).reshape(shape), layout)


def _exactly(read: Callable[[int], bytes], count: int) -> bytes:
    data = read(count) if count else b""
    if len(data) < count:
        raise EOFError
    return data
