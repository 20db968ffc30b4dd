"""Read an ONNX file. The numbers are those of the fields in onnx.proto."""

from __future__ import annotations

import base64
import math
import mmap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from opconform.corpus import tensor_proto
from opconform.corpus.protobuf import Message
from opconform.dtypes import ALL, Array, numpy_dtype
from opconform.errors import InputError, Location
from opconform.model.onnx_format.ops import entry_for
from opconform.model.onnx_format.quantized import dtype_name
from opconform.model.source import Form, ModelFile, ModelNode, Stored, call_entry
from opconform.model.tracing import NoReference, Wire

OLDEST_OPSET = 11
_IR_VERSION, _GRAPH, _OPSETS, _FUNCTIONS = 1, 7, 8, 25  # of a model
_NODES, _INITIALIZERS, _INPUTS, _OUTPUTS, _VALUES, _SPARSE = 1, 5, 11, 12, 13, 15  # of a graph
_TAKES, _GIVES, _NODE_NAME, _OP, _ATTRIBUTES, _DOMAIN, _OVERLOAD = 1, 2, 3, 4, 5, 7, 8  # of a node
_FLOAT, _INT, _STRING, _TENSOR, _BODY, _FLOATS, _INTS, _STRINGS, _TENSORS, _BODIES, _KIND = *range(2, 12), 20
_DIMS, _DATA_TYPE, _TENSOR_NAME, _RAW, _EXTERNAL, _LOCATION = 1, 2, 8, 9, 13, 14  # of a tensor
_FUNCTION_NAME, _FUNCTION_NODES, _FUNCTION_DOMAIN, _FUNCTION_DEFAULTS = 1, 7, 10, 11
_SPARSE_TENSORS = (22, 23)  # of an attribute
_LISTED = {"value_int": "int64", "value_ints": "int64", "value_float": "float32", "value_floats": "float32"}

# A node of any other domain may be a way to load code, and so may these.
_TRUSTED_DOMAINS = ("", "ai.onnx.ml", "com.microsoft")
_LOADS_CODE = tuple(f"com.microsoft.{op}" for op in ("EPContext", "Snpe", "PythonOp", "PythonOpGrad", "TorchScript"))


@dataclass(frozen=True, eq=False, kw_only=True)
class OnnxNode(ModelNode):
    proto: Message
    attrs: Mapping[str, Any]
    opset: int
    header: str  # the model without its graph, in base64
    captured: tuple[str, ...]  # its last inputs, which its subgraphs read by name
    sent_name: str

    def translate(self, inputs: Sequence[Wire | None]) -> Wire | Sequence[Wire]:
        if not self.is_safe:
            raise NoReference("it has no reference")
        attrs = {name: it.read() if isinstance(it, Stored) else it for name, it in self.attrs.items()}
        results: Wire | Sequence[Wire] = call_entry(entry_for(self.op, self.opset, len(self.outputs)), inputs, attrs)
        return results

    def as_sent(
        self, inputs: Sequence[Wire | None], outputs: Sequence[Wire | None]
    ) -> tuple[Sequence[Wire | None], dict[str, Any]]:
        forms = [(it.dtype, it.shape) if it else ("", None) for it in outputs]
        return inputs, {
            "name": self.sent_name,
            "node": base64.b64encode(self.proto.only(_OP, _ATTRIBUTES, _DOMAIN, _OVERLOAD)).decode(),
            "header": self.header,
            "captured": self.captured,
            "results": tuple(form if name else None for name, form in zip(self.outputs, forms, strict=True)),
        }


def read_onnx(path: Path) -> ModelFile:
    """Raises ValueError if the file is damaged."""
    with path.open("rb") as file:
        content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    return _Reader(path, Message(content)).model()


class _Reader:
    def __init__(self, path: Path, model: Message) -> None:
        if not (model.spans[_GRAPH] and model.spans[_OPSETS]):
            raise ValueError("it has no graph, or names no opset")
        self._path, self._graph = path, model.message(_GRAPH)
        versions = {_domain(it.text(1)): it.number(2) for it in model.messages(_OPSETS)}
        self._opset = versions.get("", OLDEST_OPSET)
        if self._opset < OLDEST_OPSET:
            hint = f"convert it with onnx.version_converter.convert_version(model, {OLDEST_OPSET})"
            cause = f"the model has opset {self._opset}; the oldest that is read is {OLDEST_OPSET}"
            raise InputError(cause, Location(path), hint)
        functions = model.messages(_FUNCTIONS)
        self._functions = {f"{it.text(_FUNCTION_DOMAIN)}.{it.text(_FUNCTION_NAME)}" for it in functions}
        safe = [self._is_safe(node) for it in functions for node in it.messages(_FUNCTION_NODES)]
        safe += [self._is_self_contained(default) for it in functions for default in it.messages(_FUNCTION_DEFAULTS)]
        if not all(safe):
            self._functions = set()
        self._header = base64.b64encode(model.only(_IR_VERSION, _OPSETS)).decode()
        self._header_with_functions = base64.b64encode(model.only(_IR_VERSION, _OPSETS, _FUNCTIONS)).decode()
        self._names: set[str] = set()

    def model(self) -> ModelFile:
        graph = self._graph
        stored = {it.text(_TENSOR_NAME): self._stored(it) for it in graph.messages(_INITIALIZERS)}
        for sparse in graph.messages(_SPARSE):
            values = sparse.message(1)
            stored[values.text(_TENSOR_NAME)] = Stored("sparse", tuple(sparse.numbers(3)), self._stored(values).read)
        nodes = []
        for node in map(self._node, graph.messages(_NODES)):
            if node.op == "Constant" and (value := _constant(node.attrs)):
                stored.update(dict.fromkeys(node.outputs, value))
            else:
                nodes.append(node)
        return ModelFile(
            path=self._path,
            dialect="onnx",
            nodes=nodes,
            inputs={name: form for name, form in map(_declared, graph.messages(_INPUTS)) if name not in stored},
            outputs=[it.text(1) for it in graph.messages(_OUTPUTS)],
            stored=stored,
            forms=dict(map(_declared, (*graph.messages(_VALUES), *graph.messages(_OUTPUTS)))),
        )

    def _node(self, proto: Message) -> OnnxNode:
        op, name, outputs = _op(proto), proto.text(_NODE_NAME), tuple(proto.texts(_GIVES))
        captured, inputs = tuple(dict.fromkeys(_captured(proto))), proto.texts(_TAKES)
        while inputs and not inputs[-1]:
            inputs.pop()
        sent_name = "" if name in self._names else name  # runtimes refuse a name that stands twice
        self._names.add(name)
        attrs = {it.text(1): self._attribute(it) for it in proto.messages(_ATTRIBUTES)}
        calls_function = any(_op(it) in self._functions for it in _within(proto))
        return OnnxNode(
            name=name or f"{op} -> {', '.join(filter(None, outputs))}",
            op=op,
            inputs=(*inputs, *captured),
            outputs=outputs,
            is_safe=self._is_safe(proto),
            looks_up=op == "Gather" and not attrs.get("axis"),
            proto=proto,
            attrs=attrs,
            opset=self._opset,
            header=self._header_with_functions if calls_function else self._header,
            captured=captured,
            sent_name=sent_name,
        )

    def _attribute(self, proto: Message) -> Any:
        match proto.number(_KIND):
            case 1:
                return float(np.frombuffer(proto.payload(_FLOAT) or bytes(4), "<f4")[-1])
            case 2:
                return proto.number(_INT)
            case 3:
                return proto.text(_STRING)
            case 4:
                return self._stored(proto.message(_TENSOR))
            case 6:
                return tuple(np.frombuffer(proto.payload(_FLOATS), "<f4").tolist())
            case 7:
                return tuple(proto.numbers(_INTS))
            case 8:
                return tuple(proto.texts(_STRINGS))
        return None

    def _is_safe(self, node: Message) -> bool:
        """Whether a runtime can have it without loading code, or opening a file."""
        nodes = list(_within(node))
        closed = [self._is_self_contained(attribute) for it in nodes for attribute in it.messages(_ATTRIBUTES)]
        return all(closed) and all(
            (_domain(it.text(_DOMAIN)) in _TRUSTED_DOMAINS or _op(it) in self._functions) and _op(it) not in _LOADS_CODE
            for it in nodes
        )

    def _is_self_contained(self, attribute: Message) -> bool:
        bodies = _bodies(attribute)
        tensors = [*attribute.messages(_TENSOR), *attribute.messages(_TENSORS)]
        tensors += [tensor for body in bodies for tensor in body.messages(_INITIALIZERS)]
        external = [self._stored(it) for it in tensors if it.number(_LOCATION) or it.spans[_EXTERNAL]]
        sparse = [attribute.spans[field] for field in _SPARSE_TENSORS] + [body.spans[_SPARSE] for body in bodies]
        return not (external or any(sparse))

    def _stored(self, proto: Message) -> Stored:
        name, shape, dtype = proto.text(_TENSOR_NAME), tuple(proto.numbers(_DIMS)), dtype_name(proto.number(_DATA_TYPE))
        if min(shape, default=0) < 0:
            raise ValueError(f"the tensor '{name}' has a negative size")
        if proto.number(_LOCATION):
            entries = {it.text(1): it.text(2) for it in proto.messages(_EXTERNAL)}
            path, start = self._beside(entries.get("location", ""), name), int(entries.get("offset", 0))
            room = min(path.stat().st_size - start, int(entries.get("length", 2**63))) if start >= 0 else -1
        elif spans := proto.spans[_RAW]:
            path, start, room = self._path, spans[-1].start, spans[-1].end - spans[-1].start
        else:
            return Stored(dtype, shape, partial(self._listed, proto, dtype))
        if dtype in ALL and room < math.prod(shape) * numpy_dtype(dtype).itemsize:
            raise InputError(f"the values of '{name}' are cut off", Location(path))
        return Stored(dtype, shape, partial(_raw, path, start, dtype, shape))

    def _listed(self, proto: Message, dtype: str) -> Array:
        try:
            return tensor_proto.decode(bytes(proto))[0].numpy()
        except ValueError as error:
            if dtype not in ALL:
                raise NoReference(f"we have no dtype {dtype}") from None
            raise InputError(f"'{proto.text(_TENSOR_NAME)}' is damaged: {error}", Location(self._path)) from None

    def _beside(self, location: str, name: str) -> Path:
        """Links are followed first. A cache may link a model and its data into one other folder."""
        where, path = Location(self._path), (self._path.parent / location).resolve()
        inside = path.is_relative_to(self._path.parent.resolve()) or path.parent == self._path.resolve().parent
        if not inside or Path(location).is_absolute() or ".." in Path(location).parts:
            cause = f"the values of '{name}' are in '{location}', which is outside the model's folder"
            raise InputError(cause, where, "keep external data beside the model, or below")
        if not path.is_file():
            raise InputError(f"the values of '{name}' are in '{location}', and there is no such file", where)
        return path


def _raw(path: Path, start: int, dtype: str, shape: tuple[int, ...]) -> Array:
    if dtype not in ALL:
        raise NoReference(f"we have no dtype {dtype}")
    return np.fromfile(path, numpy_dtype(dtype), math.prod(shape), offset=start).reshape(shape)


def _constant(attrs: Mapping[str, Any]) -> Stored | None:
    for name, value in attrs.items():
        if dtype := _LISTED.get(name):
            return Stored(dtype, np.shape(value), partial(np.array, value, dtype))
    return value if isinstance(value := attrs.get("value"), Stored) else None


def _declared(info: Message) -> tuple[str, Form]:
    name, tensor = info.text(1), info.message(2).message(1)
    sizes = enumerate(tensor.message(2).messages(1))
    shape = tuple(
        it.number(1) if it.spans[1] and it.number(1) >= 0 else it.text(2) or f"{name}.{at}" for at, it in sizes
    )
    return name, Form(dtype_name(tensor.number(1)), shape if tensor.spans[2] else None)


def _domain(name: str) -> str:
    return "" if name == "ai.onnx" else name


def _op(node: Message) -> str:
    return ".".join(filter(None, [_domain(node.text(_DOMAIN)), node.text(_OP)]))


def _bodies(attribute: Message) -> list[Message]:
    return [*attribute.messages(_BODY), *attribute.messages(_BODIES)]


def _subgraphs(node: Message) -> list[Message]:
    return [body for attribute in node.messages(_ATTRIBUTES) for body in _bodies(attribute)]


def _within(node: Message) -> Iterator[Message]:
    """A node, and those of its subgraphs at any depth."""
    yield node
    for body in _subgraphs(node):
        for inner in body.messages(_NODES):
            yield from _within(inner)


def _captured(node: Message) -> Iterator[str]:
    for body in _subgraphs(node):
        nodes = body.messages(_NODES)
        own = {"", *(it.text(1) for it in body.messages(_INPUTS)), *(name for it in nodes for name in it.texts(_GIVES))}
        own |= {it.text(_TENSOR_NAME) for it in body.messages(_INITIALIZERS)}
        read = [name for it in nodes for name in (*it.texts(_TAKES), *_captured(it))]
        yield from (name for name in (*read, *(it.text(1) for it in body.messages(_OUTPUTS))) if name not in own)
