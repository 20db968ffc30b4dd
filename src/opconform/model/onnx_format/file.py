"""Read an ONNX file as one list of nodes, in which those of functions and of `If`'s branches have their places.

The numbers are those of the fields in onnx.proto.
"""

from __future__ import annotations

import base64
import mmap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from opconform.corpus.protobuf import Message, encoded
from opconform.model.onnx_format import nodes, tensors
from opconform.model.onnx_format.loops import LoopBody, LoopNode
from opconform.model.onnx_format.nodes import OnnxNode, domain, op_of
from opconform.model.onnx_format.quantized import dtype_name
from opconform.model.source import BranchCondition, Choice, Form, ModelFile, ModelNode, Stored

_IR_VERSION, _GRAPH, _OPSETS, _FUNCTIONS = 1, 7, 8, 25  # of a model
_NAME, _TAKES, _GIVES, _NODES, _IMPORTS, _DOMAIN, _DEFAULTS, _OVERLOAD = 1, 4, 5, 7, 9, 10, 11, 13  # of a function
_REFERS_TO = 21  # of an attribute in a function
_LISTED = {"value_int": "int64", "value_ints": "int64", "value_float": "float32", "value_floats": "float32"}
_MOST_CALLS = 100_000  # functions that each call the next twice would never end


def read_onnx(path: Path) -> ModelFile:
    """Raises ValueError if the file is damaged."""
    with path.open("rb") as file:
        content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    return _Reader(path, Message(content)).model()


@dataclass(frozen=True)
class _Scope:
    """The main graph, a branch, or a call of a function."""

    tensors: Mapping[str, str] = field(default_factory=dict)  # our names, where they are not the file's
    caller: str = ""  # its name, and a slash
    given: Mapping[str, Message] = field(default_factory=dict)  # the attributes of the call
    conditions: tuple[BranchCondition, ...] = ()

    def named(self, names: Iterable[str]) -> tuple[str, ...]:
        return tuple(self.tensors.get(it, it) for it in names)

    def attributes(self, node: Message) -> dict[str, Message]:
        found = {
            it.text(1): self.given.get(it.text(_REFERS_TO)) if it.text(_REFERS_TO) else it
            for it in node.messages(nodes.ATTRIBUTES)
        }
        return {name: it for name, it in found.items() if it}


class _Reader:
    def __init__(self, path: Path, model: Message) -> None:
        if not (model.spans[_GRAPH] and model.spans[_OPSETS]):
            raise ValueError("it has no graph, or names no opset")
        self._path, self._graph, functions = path, model.message(_GRAPH), model.messages(_FUNCTIONS)
        imports = [*(it for function in functions for it in function.messages(_IMPORTS)), *model.messages(_OPSETS)]
        opsets = {domain(it.text(1)): it for it in imports}
        self._opset = opsets[""].number(2) if "" in opsets else 0
        self._functions = {(f"{it.text(_DOMAIN)}.{it.text(_NAME)}", it.text(_OVERLOAD)): it for it in functions}
        names = {name for name, _ in self._functions}
        safe = [nodes.is_safe(node, names, path) for it in functions for node in it.messages(_NODES)]
        safe += [nodes.is_self_contained(default, path) for it in functions for default in it.messages(_DEFAULTS)]
        self._safe_functions = names if all(safe) else set()
        header = model.only(_IR_VERSION) + b"".join(encoded(_OPSETS, bytes(it)) for it in opsets.values())
        self._header = base64.b64encode(header).decode()
        self._header_with_functions = base64.b64encode(header + model.only(_FUNCTIONS)).decode()
        self._names: set[str] = set()
        self._stored: dict[str, Stored] = {}
        self._forms: dict[str, Form] = {}
        self._scopes = count(1)

    def model(self) -> ModelFile:
        found, inputs = list(self._of_graph(self._graph, _Scope())), map(_declared, self._graph.messages(nodes.INPUTS))
        return ModelFile(
            path=self._path,
            dialect="onnx",
            nodes=found,
            inputs={name: form for name, form in inputs if name not in self._stored},
            outputs=_outputs(self._graph),
            stored=self._stored,
            forms=self._forms,
        )

    def _of_graph(self, graph: Message, scope: _Scope) -> Iterator[ModelNode]:
        stored = {it.text(tensors.NAME): tensors.stored(it, self._path) for it in graph.messages(nodes.INITIALIZERS)}
        for sparse in graph.messages(nodes.SPARSE):
            read = tensors.stored(values := sparse.message(1), self._path).read
            stored[values.text(tensors.NAME)] = Stored("sparse", tuple(sparse.numbers(3)), read)
        forms = dict(map(_declared, (*graph.messages(nodes.VALUES), *graph.messages(nodes.OUTPUTS))))
        self._stored.update(zip(scope.named(stored), stored.values(), strict=True))
        self._forms.update(zip(scope.named(forms), forms.values(), strict=True))
        return self._in_place_of(graph.messages(nodes.NODES), scope)

    def _in_place_of(self, protos: Sequence[Message], scope: _Scope) -> Iterator[ModelNode]:
        for proto in protos:
            op, outputs = op_of(proto), proto.texts(nodes.GIVES)
            name = scope.caller + (proto.text(nodes.NAME) or f"{op} -> {', '.join(filter(None, outputs))}")
            if function := self._functions.get((op, proto.text(nodes.OVERLOAD))):
                yield from self._of_call(function, proto, name, scope)
            elif op == "If":
                yield from self._of_branches(proto, name, scope)
            elif op in ("Loop", "Scan"):
                yield LoopNode(**vars(self._node(proto, name, scope)), body=self._body(proto, scope))
            elif (node := self._node(proto, name, scope)).op == "Constant" and (value := _constant(node.attrs)):
                self._stored.update(dict.fromkeys(node.outputs, value))
            else:
                yield node

    def _of_call(self, function: Message, call: Message, name: str, scope: _Scope) -> Iterator[ModelNode]:
        body = function.messages(_NODES)
        names = self._apart(result for it in body for result in it.texts(nodes.GIVES))
        names |= dict.fromkeys(function.texts(_TAKES), "")
        for inner, outer in ((_TAKES, nodes.TAKES), (_GIVES, nodes.GIVES)):
            pairs = zip(function.texts(inner), scope.named(call.texts(outer)), strict=False)
            names |= {theirs: ours for theirs, ours in pairs if ours}
        given = {it.text(1): it for it in function.messages(_DEFAULTS)} | scope.attributes(call)
        return self._in_place_of(body, _Scope(names, f"{name}/", given, scope.conditions))

    def _of_branches(self, proto: Message, name: str, scope: _Scope) -> Iterator[ModelNode]:
        [condition], outputs = scope.named(proto.texts(nodes.TAKES)), scope.named(proto.texts(nodes.GIVES))
        inputs = [condition]
        for holds, attribute in ((True, "then_branch"), (False, "else_branch")):
            graph = scope.attributes(proto)[attribute].message(nodes.BODY)
            names = {**scope.tensors, **self._apart(nodes.defined_in(graph))}
            inner = replace(scope, tensors=names, conditions=(*scope.conditions, BranchCondition(condition, holds)))
            yield from self._of_graph(graph, inner)
            inputs += inner.named(_outputs(graph))
        yield Choice(name=name, op="If", inputs=tuple(inputs), outputs=outputs, conditions=scope.conditions)

    def _body(self, loop: Message, scope: _Scope) -> LoopBody:
        """A loop's body. Its constants travel inside the loop's node, so they are kept out of the model's own."""
        graph = scope.attributes(loop)["body"].message(nodes.BODY)
        inner = replace(scope, tensors={**scope.tensors, **self._apart(nodes.defined_in(graph))}, conditions=())
        outer, self._stored = self._stored, {}
        found, inputs = list(self._of_graph(graph, inner)), [it.text(1) for it in graph.messages(nodes.INPUTS)]
        stored, self._stored = self._stored, outer
        return LoopBody(inner.named(inputs), found, inner.named(_outputs(graph)), stored)

    def _apart(self, names: Iterable[str]) -> dict[str, str]:
        """New names for the tensors of a scope."""
        if (number := next(self._scopes)) > _MOST_CALLS:
            raise ValueError(f"it has more than {_MOST_CALLS:,} calls and branches")
        return {it: f"{it}@{number}" for it in names if it}

    def _node(self, proto: Message, name: str, scope: _Scope) -> OnnxNode:
        op, attributes = op_of(proto), scope.attributes(proto)
        captured, inputs = tuple(dict.fromkeys(nodes.captured_by(proto))), list(scope.named(proto.texts(nodes.TAKES)))
        while inputs and not inputs[-1]:
            inputs.pop()
        is_named = proto.text(nodes.NAME) and name not in self._names  # runtimes refuse a name that stands twice
        self._names.add(name)
        attrs = {key: nodes.value_of(it, self._path) for key, it in attributes.items()}
        calls_function = any(op_of(it) in self._safe_functions for it in nodes.within(proto))
        # A caller may give a graph, with any nodes in it.
        given = (encoded(nodes.ATTRIBUTES, bytes(it)) for it in attributes.values() if it in scope.given.values())
        parts = proto, Message(b"".join(given))
        return OnnxNode(
            name=name,
            op=op,
            inputs=(*inputs, *scope.named(captured)),
            outputs=scope.named(proto.texts(nodes.GIVES)),
            conditions=scope.conditions,
            is_safe=all(nodes.is_safe(it, self._safe_functions, self._path) for it in parts),
            looks_up=op == "Gather" and not attrs.get("axis"),
            proto=proto,
            attributes=attributes,
            attrs=attrs,
            opset=self._opset,
            header=self._header_with_functions if calls_function else self._header,
            captured=captured,
            sent_name=name if is_named else "",
        )


def _outputs(graph: Message) -> list[str]:
    return [it.text(1) for it in graph.messages(nodes.OUTPUTS)]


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
