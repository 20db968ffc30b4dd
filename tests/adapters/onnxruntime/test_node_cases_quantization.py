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
}


def test_onnx_expects_what_our_references_do(cross_check):
    agreed = cross_check(TRANSLATIONS)
    assert len(agreed) >= 80
    assert {check.op for check in agreed} == {"cast", "quantize", "dequantize", "matmul_int8"}
