"""An ONNX node, and what its message says. The numbers are those of the fields in onnx.proto."""

from __future__ import annotations

import base64
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from opconform.corpus.protobuf import Message, encoded
from opconform.model.onnx_format import tensors
from opconform.model.onnx_format.ops import entry_for
from opconform.model.source import ModelNode, Stored, call_entry
from opconform.model.tracing import NoReference, Wire

NODES, INITIALIZERS, INPUTS, OUTPUTS, VALUES, SPARSE = 1, 5, 11, 12, 13, 15  # of a graph
TAKES, GIVES, NAME, _OP, ATTRIBUTES, _DOMAIN, OVERLOAD = 1, 2, 3, 4, 5, 7, 8  # of a node
_FLOAT, _INT, _STRING, _TENSOR, BODY, _FLOATS, _INTS, _STRINGS, _TENSORS, _BODIES, _KIND = *range(2, 12), 20
_SPARSE_TENSORS = (22, 23)  # these too are of an attribute

# A node of any other domain may be a way to load code, and so may these.
_TRUSTED_DOMAINS = ("", "ai.onnx.ml", "com.microsoft")
_LOADS_CODE = tuple(f"com.microsoft.{op}" for op in ("EPContext", "Snpe", "PythonOp", "PythonOpGrad", "TorchScript"))


@dataclass(frozen=True, eq=False, kw_only=True)
class OnnxNode(ModelNode):
    proto: Message
    attributes: Mapping[str, Message]  # with those that a function's caller gives in their places
    attrs: Mapping[str, Any]  # their values
    opset: int
    header: str  # the model without its graph, in base64
    captured: tuple[str, ...]  # the names by which its subgraphs read its last inputs
    sent_name: str

    def translate(self, inputs: Sequence[Wire | None]) -> Wire | Sequence[Wire]:
        if inner := sum(1 for _ in within(self.proto)) - 1:
            raise NoReference(f"it has no reference, and the nodes within it ({inner:,}) count as this one")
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
            "node": base64.b64encode(self._unconnected()).decode(),
            "header": self.header,
            "captured": self.captured,
            "results": tuple(form if name else None for name, form in zip(self.outputs, forms, strict=True)),
        }

    def __bytes__(self) -> bytes:
        """As it would stand in the main graph."""
        declared = self.inputs[: len(self.inputs) - len(self.captured)]
        names = [*((TAKES, it) for it in declared), *((GIVES, it) for it in self.outputs), (NAME, self.sent_name)]
        return b"".join(encoded(field, name.encode()) for field, name in names) + self._unconnected()

    def _unconnected(self) -> bytes:
        # Of a field that stands twice, the later counts.
        named = (encoded(ATTRIBUTES, bytes(it) + encoded(1, name.encode())) for name, it in self.attributes.items())
        return self.proto.only(_OP, _DOMAIN, OVERLOAD) + b"".join(named)


def domain(name: str) -> str:
    return "" if name == "ai.onnx" else name


def op_of(node: Message) -> str:
    return ".".join(filter(None, [domain(node.text(_DOMAIN)), node.text(_OP)]))


def value_of(attribute: Message, model: Path) -> Any:
    match attribute.number(_KIND):
        case 1:
            return float(np.frombuffer(attribute.payload(_FLOAT) or bytes(4), "<f4")[-1])
        case 2:
            return attribute.number(_INT)
        case 3:
            return attribute.text(_STRING)
        case 4:
            return tensors.stored(attribute.message(_TENSOR), model)
        case 6:
            return tuple(np.frombuffer(attribute.payload(_FLOATS), "<f4").tolist())
        case 7:
            return tuple(attribute.numbers(_INTS))
        case 8:
            return tuple(attribute.texts(_STRINGS))
    return None


def is_safe(node: Message, functions: Collection[str], model: Path) -> bool:
    """Whether a runtime can have it without loading code, or opening a file. `functions` are those that it may call."""
    nodes = list(within(node))
    closed = [is_self_contained(attribute, model) for it in nodes for attribute in it.messages(ATTRIBUTES)]
    return all(closed) and all(
        (domain(it.text(_DOMAIN)) in _TRUSTED_DOMAINS or op_of(it) in functions) and op_of(it) not in _LOADS_CODE
        for it in nodes
    )


def is_self_contained(attribute: Message, model: Path) -> bool:
    """Raises `InputError` for external data that is out of place."""
    bodies = _bodies(attribute)
    held = [*attribute.messages(_TENSOR), *attribute.messages(_TENSORS)]
    held += [tensor for body in bodies for tensor in body.messages(INITIALIZERS)]
    external = [tensors.stored(it, model) for it in held if tensors.is_external(it)]
    sparse = [attribute.spans[field] for field in _SPARSE_TENSORS] + [body.spans[SPARSE] for body in bodies]
    return not (external or any(sparse))


def within(node: Message) -> Iterator[Message]:
    """A node, and those of its subgraphs at any depth."""
    yield node
    for body in _subgraphs(node):
        for inner in body.messages(NODES):
            yield from within(inner)


def captured_by(node: Message) -> Iterator[str]:
    for body in _subgraphs(node):
        own = {"", *defined_in(body)}
        read = [name for it in body.messages(NODES) for name in (*it.texts(TAKES), *captured_by(it))]
        yield from (name for name in (*read, *(it.text(1) for it in body.messages(OUTPUTS))) if name not in own)


def defined_in(graph: Message) -> Iterator[str]:
    yield from (it.text(1) for it in graph.messages(INPUTS))
    yield from (it.text(tensors.NAME) for it in graph.messages(INITIALIZERS))
    yield from (it.message(1).text(tensors.NAME) for it in graph.messages(SPARSE))
    yield from (name for it in graph.messages(NODES) for name in it.texts(GIVES))


def _bodies(attribute: Message) -> list[Message]:
    return [*attribute.messages(BODY), *attribute.messages(_BODIES)]


def _subgraphs(node: Message) -> list[Message]:
    return [body for attribute in node.messages(ATTRIBUTES) for body in _bodies(attribute)]
