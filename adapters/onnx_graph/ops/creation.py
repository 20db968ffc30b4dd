"""Tensors that are made from attributes, or from another tensor's shape alone."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np

from opconform.worker import Binding, composed
from opconform.worker.tensor import numpy_type

from .. import schemas
from ..graph import Value, building, constant, node


def _attribute(values: Any, shape: tuple[int, ...], dtype: str) -> Any:
    with np.errstate(over="ignore"):
        return schemas.tensor_proto(np.array(values, numpy_type(dtype)).reshape(shape), "value")


def _full(shape: Value, value: float, dtype: str) -> Value:
    if dtype == "bfloat16" and building().opset < 20:
        raise NotImplementedError(f"ConstantOfShape gives no bfloat16 in ONNX opset {building().opset}")
    return node("ConstantOfShape", shape, value=_attribute(value, (1,), dtype))


def _eye_like(x: Value, *, k: int, to: str | None) -> Value:
    if to and not schemas.takes("EyeLike", x.graph.opset, 0, to):  # it gives the dtypes that it takes
        raise NotImplementedError(f"EyeLike gives no {to} in ONNX opset {x.graph.opset}")
    return node("EyeLike", x, k=k, dtype=to and schemas.ELEMENT_TYPES[to])


OPS: dict[str, Binding] = {
    "constant": lambda *, values, shape, dtype: node("Constant", value=_attribute(values, shape, dtype)),
    "full": lambda *, shape, value, dtype: _full(constant(shape, "int64"), value, dtype),
    "full_like": composed(
        lambda x, *, value: replace(_full(node("Shape", x), value, x.dtype), known_shape=x.known_shape)
    ),
    "eye_like": _eye_like,
    "shape_of": lambda x, *, start, stop: node("Shape", x, start=start, end=stop),
    "size_of": lambda x: node("Size", x),
}
