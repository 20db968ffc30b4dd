"""Casts, and the quantisation ops of exported graphs. Quantised tensors are deprecated, and cannot be compiled."""

from __future__ import annotations

import math
from typing import Any

import torch
import torch.ao.quantization.fx._decomposed  # registers torch.ops.quantized_decomposed

from opconform.worker import Binding, composed

from ..tensors import torch_dtype


def limits(dtype: Any) -> tuple[int, int]:
    info = torch.finfo(dtype) if dtype.is_floating_point else torch.iinfo(dtype)
    return int(info.min), int(info.max)


def from_front(axis: int, x: Any) -> int:
    return axis + x.ndim if axis < 0 else axis


def quantize(x: Any, scale: Any, zero_point: Any, axis: int) -> Any:
    ops, dtype = torch.ops.quantized_decomposed, zero_point.dtype
    if dtype.is_floating_point:
        raise NotImplementedError("these ops make the quotient whole, even for float8")
    if scale.ndim == 0:
        return ops.quantize_per_tensor.tensor(x, scale.float(), zero_point.long(), *limits(dtype), dtype)
    return ops.quantize_per_channel(x, scale.float(), zero_point.long(), from_front(axis, x), *limits(dtype), dtype)


def dequantize(x: Any, scale: Any, zero_point: Any = None, *, axis: int) -> Any:
    ops, form = torch.ops.quantized_decomposed, (*limits(x.dtype), x.dtype)
    result = {} if scale.dtype == torch.float32 else {"out_dtype": scale.dtype}  # which inductor 2.5 does not take
    offset = None if zero_point is None else zero_point.long()
    if scale.ndim == 0:
        offset = torch.zeros_like(scale, dtype=torch.int64) if offset is None else offset
        return ops.dequantize_per_tensor.tensor(x, scale.float(), offset, *form, **result)
    return ops.dequantize_per_channel(x, scale.float(), offset, from_front(axis, x), *form, **result)


def matmul_int8(x: Any, y: Any, *zero_points: Any) -> Any:
    if zero_points or x.ndim != 2 or y.ndim != 2:
        raise NotImplementedError("torch._int_mm takes two matrices, and no zero points")
    return torch._int_mm(x, y)


def dynamic_quantize(x: Any) -> Any:
    ops, form = torch.ops.quantized_decomposed, (0, 255)
    scale, zero_point = ops.choose_qparams.tensor(x, *form, torch.finfo(x.dtype).tiny, torch.uint8)
    y = ops.quantize_per_tensor.tensor(x, scale, zero_point, *form, torch.uint8)
    return y, scale.float().reshape(()), zero_point.byte().reshape(())


def halves(packed: Any) -> Any:
    return torch.stack([packed & 15, packed >> 4], -1).flatten(1)


def matmul_4bit(x: Any, weight: Any, scale: Any, zero_point: Any = None, bias: Any = None, *, block_size: int) -> Any:
    """The kernel takes a weight for (q - 8) * scale + offset, in a packing of its own."""
    steps = 0 if zero_point is None else 8 - halves(zero_point)[:, : scale.shape[1]].to(x.dtype)
    parameters, rows = torch.stack([scale.T, (steps * scale).T], -1), x.flatten(0, -2) if x.ndim > 1 else x[None]
    if x.device.type != "cpu":
        raise NotImplementedError("only the CPU's packing of 4-bit weights is bound")
    packed = torch._convert_weight_to_int4pack_for_cpu(halves(weight).int(), 1)
    y = torch._weight_int4pack_mm_for_cpu(rows.contiguous(), packed, block_size, parameters.contiguous())
    y = y.reshape(*x.shape[:-1], weight.shape[0])
    return y if bias is None else y + bias


def scaled_matmul(x: Any, y: Any, x_scale: Any, y_scale: Any, *, to: str) -> Any:
    """It wants y column by column."""
    if x_scale.ndim and x_scale.shape[1] > 1:
        raise NotImplementedError("scales for blocks are in a layout that each device has for itself")
    return torch._scaled_mm(x, y.T.contiguous().T, x_scale, y_scale, out_dtype=torch_dtype(to))


def mx_quantize(x: Any, *, to: str, block_size: int, scale_rounding: str) -> Any:
    largest, blocks = torch.finfo(torch_dtype(to)).max, x.float().unflatten(-1, (-1, block_size))
    peak = blocks.abs().amax(-1, keepdim=True)
    binade = (peak.view(torch.int32) & 0x7F800000).view(torch.float32)
    scale = (binade * 2.0 ** -math.floor(math.log2(largest))).clamp(min=2.0**-126)
    scale = torch.where(peak > scale * largest, 2 * scale, scale) if scale_rounding == "ceil" else scale
    elements = (blocks / scale).clamp(-largest, largest).to(torch_dtype(to))
    return elements.flatten(-2), scale.squeeze(-1).to(torch_dtype("float8_e8m0fnu"))


def mx_dequantize(x: Any, scale: Any, *, block_size: int, to: str) -> Any:
    return (x.float() * scale.float().repeat_interleave(block_size, -1)).to(torch_dtype(to))


OPS: dict[str, Binding] = {
    "cast": lambda x, to: x.to(torch_dtype(to)),
    "quantize": quantize,
    "dequantize": dequantize,
    "dynamic_quantize": composed(dynamic_quantize),
    **({"matmul_4bit": composed(matmul_4bit)} if hasattr(torch, "_weight_int4pack_mm_for_cpu") else {}),
    "scaled_matmul": scaled_matmul,
    "mx_quantize": composed(mx_quantize),
    "mx_dequantize": composed(mx_dequantize),
    "matmul_int8": matmul_int8,
}
