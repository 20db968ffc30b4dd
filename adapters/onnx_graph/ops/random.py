"""Ops that draw random numbers. No node has a seed, so the runtime is to make one up for each."""

from __future__ import annotations

from typing import Sequence

from onnx import AttributeProto, TensorProto, helper

from opconform.worker import Binding

from .. import schemas
from ..graph import Value, building, node, node_outputs


def _drawn(op_type: str, shape: Sequence[int], dtype: str, **numbers: float) -> Value:
    """A node with no input. It takes the dtypes that its twin with one gives."""
    graph = building()
    name, element_type = f"{op_type}_{len(graph.nodes)}", schemas.ELEMENT_TYPES[dtype]
    if not schemas.takes(f"{op_type}Like", graph.opset, 0, dtype):
        raise NotImplementedError(f"{op_type} gives no {dtype} in ONNX opset {graph.opset}")
    floats = {key: float(number) for key, number in numbers.items()}
    proto = helper.make_node(op_type, [], [f"{name}_0"], name, dtype=element_type, **floats)
    proto.attribute.append(helper.make_attribute("shape", list(shape), attr_type=AttributeProto.INTS))
    graph.nodes.append(proto)
    return Value(graph, f"{name}_0", dtype, tuple(shape))


def _dropout(x: Value, *, p: float, training: bool, with_mask: bool) -> list[Value]:
    ratio = x.constant(p, "float64" if x.dtype == "float64" else "float32")
    return node_outputs("Dropout", 1 + with_mask, x, ratio, x.constant(training, "bool"))


OPS: dict[str, Binding] = {
    "uniform": lambda *, shape, low, high, dtype: _drawn("RandomUniform", shape, dtype, low=low, high=high),
    "uniform_like": lambda x, *, low, high: node("RandomUniformLike", x, low=float(low), high=float(high)),
    "normal": lambda *, shape, mean, std, dtype: _drawn("RandomNormal", shape, dtype, mean=mean, scale=std),
    "normal_like": lambda x, *, mean, std: node("RandomNormalLike", x, mean=float(mean), scale=float(std)),
    "bernoulli": lambda p: node("Bernoulli", p),
    "multinomial": lambda logits, *, samples: node("Multinomial", logits, sample_size=samples, dtype=TensorProto.INT64),
    "dropout": _dropout,
}
