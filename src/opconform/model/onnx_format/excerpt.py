"""Write some of a model's nodes as an ONNX model of their own. The numbers are those of the fields in onnx.proto."""

from __future__ import annotations

import base64
from collections.abc import Mapping

from opconform.corpus import tensor_proto
from opconform.corpus.protobuf import encoded
from opconform.dtypes import Array
from opconform.model.onnx_format.nodes import OnnxNode
from opconform.model.tracing import Wire
from opconform.model.windows import Window
from opconform.worker.messages import Shape
from opconform.worker.tensor import Tensor


def excerpt(window: Window, fed: Mapping[Wire, Shape]) -> tuple[bytes, dict[str, Array]]:
    """The model, and its inputs. Nodes and tensors keep their names, and what is not fed is an initializer."""
    taken: dict[str, Wire] = {}
    given: dict[str, Wire] = {}
    graph, header = [encoded(2, b"excerpt")], ""
    for visit in window.visits:
        node = visit.node
        assert isinstance(node, OnnxNode)
        taken |= {name: it for name, it in zip(node.inputs, visit.inputs, strict=True) if it and name not in given}
        given |= {name: it for name, it in zip(node.outputs, visit.outputs, strict=True) if it}
        for ours, theirs in zip(node.inputs[::-1], node.captured[::-1], strict=False):
            graph += [copy] if ours != theirs and (copy := _identity(ours, theirs)) not in graph else []
        graph.append(encoded(1, bytes(node)))
        header = node.header
    for name, it in taken.items():
        graph.append(encoded(11, _declared(name, it.dtype, fed[it])) if it in fed else encoded(5, _stored(name, it)))
    graph += [encoded(12, _declared(name, it.dtype, it.shape)) for name, it in given.items() if it in window.outputs]
    return base64.b64decode(header) + encoded(7, b"".join(graph)), {
        name: it.array for name, it in taken.items() if it in fed
    }


def _identity(source: str, result: str) -> bytes:
    """A loop's body reads what it captures by the name that the file has for it."""
    return encoded(1, encoded(1, source.encode()) + encoded(2, result.encode()) + encoded(4, b"Identity"))


def _stored(name: str, tensor: Wire) -> bytes:
    return tensor_proto.encode(Tensor.of(tensor.array), name=name)


def _declared(name: str, dtype: str, sizes: Shape) -> bytes:
    shape = b"".join(encoded(1, encoded(2, it.encode()) if isinstance(it, str) else encoded(1, it)) for it in sizes)
    return encoded(1, name.encode()) + encoded(2, encoded(1, encoded(1, tensor_proto.CODES[dtype]) + encoded(2, shape)))
