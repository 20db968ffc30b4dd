"""Casts and quantisation."""

from __future__ import annotations

from opconform.worker import Binding

from .. import schemas
from ..graph import Value, node, node_outputs


def _cast(x: Value, *, to: str) -> Value:
    if not schemas.takes("Cast", x.graph.opset, 0, to):  # it gives the dtypes that it takes
        raise NotImplementedError(f"Cast gives no {to} in ONNX opset {x.graph.opset}")
    return node("Cast", x, to=schemas.ELEMENT_TYPES[to], round_mode="nearest" if to == "float8_e8m0fnu" else None)


def _mx_dequantize(x: Value, scale: Value, *, block_size: int, to: str) -> Value:
    return node("DequantizeLinear", x, scale, axis=-1, block_size=block_size, output_dtype=schemas.ELEMENT_TYPES[to])


def _linear(op_type: str) -> Binding:
    return lambda x, scale, *zero_point, axis, block_size: node(
        op_type, x, scale, *zero_point, axis=axis, block_size=block_size or None
    )


OPS: dict[str, Binding] = {
    "cast": _cast,
    "quantize": _linear("QuantizeLinear"),
    "dequantize": _linear("DequantizeLinear"),
    "dynamic_quantize": lambda x: node_outputs("DynamicQuantizeLinear", 3, x),
    "mx_dequantize": _mx_dequantize,
    "matmul_int8": lambda x, y, *zero_points: node("MatMulInteger", x, y, *zero_points),
}
