"""The entries for ONNX's ops that read or write packed bits."""

from __future__ import annotations

from typing import Any

from opconform.model.onnx_format.quantized import dtype_name
from opconform.model.tracing import Wire, require, step
from opconform.reference.primitives import ggml

_FLOAT, _UINT8 = 1, 2


def _codes(bits: int = 0, radix: int = 0, group_size: int = 1, axis: int = -1) -> dict[str, int]:
    return {"radix": radix or 2**bits, "group": group_size, "axis": axis}


def pack(x: Wire, *, output_type: int = _UINT8, **codes: Any) -> Wire:
    return step("pack_codes", x, to=dtype_name(output_type), **_codes(**codes))


def unpack(x: Wire, count: Wire, **codes: Any) -> Wire:
    return step("unpack_codes", x, count=count.item(), **_codes(**codes))


def dequantize(x: Wire, *, format: str, shape: tuple[int, ...], output_dtype: int = _FLOAT) -> Wire:
    name = format.removeprefix("gguf:")
    require(name in ggml.FORMATS, f"for the formats {', '.join(ggml.FORMATS)}")
    return step("dequantize_packed", x, format=name, shape=shape, to=dtype_name(output_dtype))
