"""Casts and quantisation."""

from __future__ import annotations

from opconform.worker import Binding

from .. import schemas
from ..graph import Value, node


def _cast(x: Value, *, to: str) -> Value:
    if not schemas.takes("Cast", x.graph.opset, 0, to):  # it gives the dtypes that it takes
        raise NotImplementedError(f"Cast gives no {to} in ONNX opset {x.graph.opset}")
    return node("Cast", x, to=schemas.ELEMENT_TYPES[to])


def _linear(op_type: str) -> Binding:
    def binding(x: Value, scale: Value, *zero_point: Value, axis: int, block_size: int) -> Value:
        if block_size and x.graph.opset < 21:
            raise NotImplementedError(f"{op_type} has no blocks before ONNX opset 21")
        return node(op_type, x, scale, *zero_point, axis=axis, block_size=block_size or None)

    return binding


OPS: dict[str, Binding] = {
    "cast": _cast,
    "quantize": _linear("QuantizeLinear"),
    "dequantize": _linear("DequantizeLinear"),
    "matmul_int8": lambda x, y, *zero_points: node("MatMulInteger", x, y, *zero_points),
}
