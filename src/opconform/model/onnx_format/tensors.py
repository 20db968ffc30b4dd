"""The tensors that an ONNX file holds or points to. The numbers are those of the fields in onnx.proto."""

from __future__ import annotations

import math
from functools import partial
from pathlib import Path

import numpy as np

from opconform.corpus import tensor_proto
from opconform.corpus.protobuf import Message
from opconform.dtypes import KNOWN, Array, numpy_dtype
from opconform.errors import InputError, Location
from opconform.model.onnx_format.quantized import dtype_name
from opconform.model.source import Stored
from opconform.model.tracing import NoReference
from opconform.worker.dtype_table import PACKED

_DIMS, _DATA_TYPE, NAME, _RAW, _EXTERNAL, _LOCATION = 1, 2, 8, 9, 13, 14


def is_external(tensor: Message) -> bool:
    return bool(tensor.number(_LOCATION) or tensor.spans[_EXTERNAL])


def stored(tensor: Message, model: Path) -> Stored:
    name, shape, dtype = tensor.text(NAME), tuple(tensor.numbers(_DIMS)), dtype_name(tensor.number(_DATA_TYPE))
    if min(shape, default=0) < 0:
        raise ValueError(f"the tensor '{name}' has a negative size")
    if tensor.number(_LOCATION):
        entries = {it.text(1): it.text(2) for it in tensor.messages(_EXTERNAL)}
        path, start = _beside(model, entries.get("location", ""), name), int(entries.get("offset", 0))
        room = min(path.stat().st_size - start, int(entries.get("length", 2**63))) if start >= 0 else -1
    elif spans := tensor.spans[_RAW]:
        path, start, room = model, spans[-1].start, spans[-1].end - spans[-1].start
    else:
        return Stored(dtype, shape, partial(_listed, tensor, dtype, model))
    if dtype in KNOWN and room < tensor_proto.size_of(dtype, shape):
        raise InputError(f"the values of '{name}' are cut off", Location(path))
    return Stored(dtype, shape, partial(_raw, path, start, dtype, shape))


def _listed(tensor: Message, dtype: str, model: Path) -> Array:
    try:
        return tensor_proto.decode(bytes(tensor))[0].numpy()
    except ValueError as error:
        if dtype not in KNOWN:
            raise NoReference(f"we have no dtype {dtype}") from None
        raise InputError(f"'{tensor.text(NAME)}' is damaged: {error}", Location(model)) from None


def _beside(model: Path, location: str, name: str) -> Path:
    """Links are followed first. A cache may link a model and its data into one other folder."""
    where, path = Location(model), (model.parent / location).resolve()
    inside = path.is_relative_to(model.parent.resolve()) or path.parent == model.resolve().parent
    if not inside or Path(location).is_absolute() or ".." in Path(location).parts:
        cause = f"the values of '{name}' are in '{location}', which is outside the model's folder"
        raise InputError(cause, where, "keep external data beside the model, or below")
    if not path.is_file():
        raise InputError(f"the values of '{name}' are in '{location}', and there is no such file", where)
    return path


def _raw(path: Path, start: int, dtype: str, shape: tuple[int, ...]) -> Array:
    if dtype not in KNOWN:
        raise NoReference(f"we have no dtype {dtype}")
    if dtype in PACKED:
        raw = np.fromfile(path, np.uint8, tensor_proto.size_of(dtype, shape), offset=start)
        return tensor_proto.from_bytes(raw, dtype, shape).numpy()
    return np.fromfile(path, numpy_dtype(dtype), math.prod(shape), offset=start).reshape(shape)
