"""A model's own nodes, put into the model being built just as they stood in their file."""

from __future__ import annotations

import base64
from typing import Any, Mapping

import onnx
from onnx import helper

from opconform.worker import Binding

from .graph import Value, building


def own_node(attrs: Mapping[str, Any]) -> Binding:
    """docs/protocol.md has the attributes."""

    def binding(*inputs: Value | None) -> list[Value]:
        graph, names = building(), ["" if value is None else value.name for value in inputs]
        graph.header = onnx.ModelProto.FromString(base64.b64decode(attrs["header"]))
        declared = len(names) - len(attrs["captured"])
        for ours, theirs in zip(names[declared:], attrs["captured"]):
            graph.nodes.append(helper.make_node("Identity", [ours], [_apart(theirs)]))
        node = onnx.NodeProto.FromString(base64.b64decode(attrs["node"]))
        node.name = attrs["name"]
        _rename_within(node)
        node.input.extend(names[:declared])
        forms = attrs["results"]
        node.output.extend("" if form is None else f"node_{len(graph.nodes)}_{at}" for at, form in enumerate(forms))
        graph.nodes.append(node)
        return [Value(graph, name, *form) for name, form in zip(node.output, forms) if form is not None]

    return binding


def _apart(name: str) -> str:
    return name and f"within/{name}"


def _rename_within(node: onnx.NodeProto) -> None:
    """The names in its subgraphs may be any, and must be none of ours."""
    for attribute in node.attribute:
        for body in [attribute.g] if attribute.HasField("g") else attribute.graphs:
            for it in (*body.input, *body.output, *body.value_info, *body.initializer):
                it.name = _apart(it.name)
            for inner in body.node:
                inner.input[:], inner.output[:] = list(map(_apart, inner.input)), list(map(_apart, inner.output))
                _rename_within(inner)
