"""Products and convolutions of quantised operands."""

from __future__ import annotations

from typing import Any

from opconform.worker import Binding, composed

from ..graph import Value, node
from ..sliding import sliding


def _convolution(op_type: str, weight_at: int) -> Binding:
    def binding(*inputs: Value, stride: Any, padding: Any, dilation: Any, groups: int) -> Value:
        kernel = inputs[weight_at].shape[2:]
        return node(op_type, *inputs, group=groups, **sliding(len(kernel), kernel, stride, padding, dilation))

    return binding


def _halves(packed: Value, count: int) -> Value:
    low, high = node("BitwiseAnd", packed, 15), node("BitShift", packed, 4, direction="RIGHT")
    pairs = node("Concat", node("Unsqueeze", low, (2,)), node("Unsqueeze", high, (2,)), axis=2)
    whole = pairs.reshape((packed.shape[0], 2 * packed.shape[1]))
    return whole if whole.shape[1] == count else node("Slice", whole, (0,), (count,), (1,))


def _matmul_4bit(
    x: Value,
    weight: Value,
    scale: Value,
    zero_point: Value | None = None,
    bias: Value | None = None,
    *,
    block_size: int,
) -> Value:
    if x.graph.opset < 21:
        raise NotImplementedError("DequantizeLinear has no blocks before ONNX opset 21")
    offsets = weight.constant(8).expand(scale.shape) if zero_point is None else _halves(zero_point, scale.shape[1])
    weights = node("DequantizeLinear", _halves(weight, 2 * weight.shape[1]), scale, offsets, block_size=block_size)
    y = node("MatMul", x, node("Transpose", weights))
    return y if bias is None else y + bias


def _scaled_matmul(x: Value, y: Value, x_scale: Value, y_scale: Value, *, to: str) -> Value:
    def scaled(operand: Value, scale: Value, axis: int) -> Value:
        if not scale.shape:
            return node("DequantizeLinear", operand, scale.cast("float32"))
        if x.graph.opset < 21:
            raise NotImplementedError("DequantizeLinear has no blocks before ONNX opset 21")
        size = operand.shape[axis] // scale.shape[axis]
        return node("DequantizeLinear", operand, scale.cast("float32"), axis=axis, block_size=size)

    return node("MatMul", scaled(x, x_scale, 1), scaled(y, y_scale, 0)).cast(to)


OPS: dict[str, Binding] = {
    "matmul_4bit": composed(_matmul_4bit),
    "scaled_matmul": composed(_scaled_matmul),
    "conv2d_int8": _convolution("ConvInteger", 1),
    "qlinear_matmul": lambda *inputs: node("QLinearMatMul", *inputs),
    "qlinear_conv2d": _convolution("QLinearConv", 3),
}
