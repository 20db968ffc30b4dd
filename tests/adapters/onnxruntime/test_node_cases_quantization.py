"""Casts and quantisation, as ONNX's node cases have them."""

import numpy as np
import pytest

from opconform.dtypes import KNOWN, SCALE

onnx = pytest.importorskip("onnx")


def cast(x, *, to, saturate=1, round_mode=None):
    name = onnx.helper.tensor_dtype_to_np_dtype(to).name
    return ("cast", [x], {"to": name}) if name in KNOWN and (name != SCALE or round_mode == "nearest") else None


def quantize(x, scale, zero_point=None, *, output_dtype=onnx.TensorProto.UINT8, **attrs):
    if zero_point is None:
        zero_point = np.zeros(scale.shape, onnx.helper.tensor_dtype_to_np_dtype(output_dtype))
    return ("quantize", [x, scale, zero_point], attrs) if zero_point.dtype.name in KNOWN else None


TRANSLATIONS = {
    "Cast": cast,
    "QuantizeLinear": quantize,
    "DequantizeLinear": lambda *inputs, **attrs: ("dequantize", inputs, attrs),
    "MatMulInteger": lambda *inputs: ("matmul_int8", inputs, {}),
    "DynamicQuantizeLinear": lambda x: ("dynamic_quantize", [x], {}),
    "ConvInteger": lambda *inputs, pads=(0,) * 4: (
        "conv2d_int8",
        inputs,
        {"padding": (tuple(pads[::2]), tuple(pads[1::2]))},
    ),
    "QLinearConv": lambda *inputs: ("qlinear_conv2d", inputs, {}),
    "QLinearMatMul": lambda *inputs: ("qlinear_matmul", inputs, {}) if inputs[1].dtype == np.float32 else None,
    "SwiGLU": lambda *inputs, alpha=1: ("swiglu", inputs, {}) if alpha == 1 else None,
    "GeGLU": lambda *inputs, approximate="none": ("geglu", inputs, {"approximate": approximate}),
}


def test_onnx_expects_what_our_references_do(cross_check):
    agreed = cross_check(TRANSLATIONS)
    assert len(agreed) >= 80
    assert len({check.op for check in agreed}) == len(TRANSLATIONS)
