"""A trial as a file, with every acceptable answer under every profile, so that judging works nothing out anew.

The file is one frame of the worker protocol. An array that the corpus holds as a .npy file is only named in it.
"""

from __future__ import annotations

import hashlib
import io
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from enum import Enum
from typing import Any

import numpy as np

from opconform.dtypes import numpy_dtype
from opconform.errors import Location
from opconform.extensions import configured_catalogue
from opconform.reference.additions import is_later_op
from opconform.reference.graphs.composite import Composite
from opconform.reference.op import Op
from opconform.results.records import Grade
from opconform.suite.check import Check, CheckKind, Sample, Tolerance
from opconform.suite.graph_text import GraphText
from opconform.suite.graphs import composite_op
from opconform.verdict.expected import Candidate, Expected
from opconform.verdict.trial import Trial
from opconform.worker import wire
from opconform.worker.tensor import Tensor

FILE_NAME = "trial.bin"

_RECORDS = {kind.__name__: kind for kind in (Sample, Tolerance, Candidate, Expected)}
_ENUMS: dict[str, type[Enum]] = {kind.__name__: kind for kind in (Grade, CheckKind)}
# Not `kernels`: nothing that comes back says which ran.
_CHECK_FIELDS = ("op", "case", "dtype", "kind", "family", "tolerance", "step")


def freeze(trial: Trial, samples: Sequence[Sample], published: Mapping[str, Tensor]) -> bytes:
    nodes: dict[str, list[Any]] = {_key(tensor): ["file", name, tensor.dtype] for name, tensor in published.items()}
    tensors: list[Tensor] = []

    def pack(value: Any) -> Any:
        if isinstance(value, np.ndarray | np.generic):
            if (key := _key(tensor := Tensor.of(value))) not in nodes:
                nodes[key] = ["tensor", len(tensors)]
                tensors.append(tensor)
            return nodes[key]
        if isinstance(value, Enum):
            return [type(value).__name__, value.value]
        if isinstance(value, float):
            return ["float", value.hex()]
        if isinstance(value, Mapping):
            return ["dict", *([pack(key), pack(item)] for key, item in value.items())]
        if isinstance(value, list | tuple):
            return ["list" if isinstance(value, list) else "tuple", *map(pack, value)]
        if type(value).__name__ in _RECORDS:
            return [type(value).__name__, {field.name: pack(getattr(value, field.name)) for field in fields(value)}]
        return ["deferred", pack(value())] if callable(value) else value

    check = {name: getattr(trial.check, name) for name in _CHECK_FIELDS}
    if isinstance(op := trial.check.definition, Composite):
        check |= {"text": op.text, "is_fused": op.is_fused}
    elif is_later_op(op):  # without this mark, its name is that of a custom op
        check |= {"is_later": True}
    return wire.encode({"trial": pack((check, list(samples), trial.candidates)), "calls": _calls_key(trial)}, tensors)


def thaw(content: bytes, read: Callable[[str], bytes], source: Location, ops: Mapping[str, Op] | None = None) -> Trial:
    """Raises ValueError if this release cannot make the same trial of it."""

    def unpack(node: Any) -> Any:
        if not isinstance(node, list):
            return node
        tag, *rest = node
        if tag == "file":
            return np.load(io.BytesIO(read(rest[0])), allow_pickle=False).view(numpy_dtype(rest[1]))
        if tag == "tensor":
            return tensors[rest[0]].numpy()
        if tag == "float":
            return float.fromhex(rest[0])
        if tag == "deferred":
            value = unpack(rest[0])
            return lambda: value
        if tag == "dict":
            return {unpack(key): unpack(item) for key, item in rest}
        if tag in ("list", "tuple"):
            return (list if tag == "list" else tuple)(map(unpack, rest))
        if tag in _ENUMS:
            return _ENUMS[tag](rest[0])
        return _RECORDS[tag](**{name: unpack(item) for name, item in rest[0].items()})

    try:
        header, tensors = wire.decode(io.BytesIO(content).read)
        check, samples, candidates = unpack(header["trial"])
        text, is_fused = check.pop("text", None), check.pop("is_fused", False)
        definition = _definition(check["op"], samples[0], text, is_fused, source, ops or configured_catalogue())
        if not check.pop("is_later", False) and is_later_op(definition):
            definition = None
        check |= {"definition": definition, "is_custom": definition is None}
        trial = Trial(Check(**check, build=lambda: samples, source=source), candidates=candidates)
    except (wire.ProtocolError, EOFError, LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"{type(error).__name__}: {error}") from None
    if _calls_key(trial) != header.get("calls"):
        raise ValueError("its calls are not those that this release would make")
    return trial


def _definition(
    name: str, sample: Sample, text: str | None, is_fused: bool, source: Location, ops: Mapping[str, Op]
) -> Op | None:
    if text is None:
        return ops.get(name)
    lengths = {key: len(it) if isinstance(it, tuple) else None for key, it in sample.inputs.items()}
    return composite_op(name, GraphText(text, source.path), lengths, sample.attrs, ops, is_fused=is_fused)


def _key(tensor: Tensor) -> str:
    return f"{tensor.dtype}{tensor.shape}{hashlib.sha256(tensor.data.tobytes()).hexdigest()}"


def _calls_key(trial: Trial) -> str:
    keys = [[_key(tensor) for tensor in call.tensors] for call in trial.calls]
    return hashlib.sha256(repr(keys).encode()).hexdigest()
