"""Casts, the MX formats, and quantised products."""

from __future__ import annotations

import math
from typing import Any

import jax.numpy as jnp
from jax import lax

from opconform.worker import Binding, composed


def matmul_int8(x: Any, y: Any, *zero_points: Any) -> Any:
    if zero_points:
        raise NotImplementedError("jax.numpy.matmul takes no zero points")
    return jnp.matmul(x, y, preferred_element_type=jnp.int32)


def scaled_matmul(x: Any, y: Any, x_scale: Any, y_scale: Any, *, to: str) -> Any:
    if not x_scale.ndim:
        x_scale, y_scale = jnp.broadcast_to(x_scale, (x.shape[0], 1)), jnp.broadcast_to(y_scale, (1, y.shape[1]))
    return lax.scaled_dot(x, y, lhs_scale=x_scale, rhs_scale=y_scale, preferred_element_type=getattr(jnp, to))


def mx_quantize(x: Any, *, to: str, block_size: int, scale_rounding: str) -> Any:
    largest = float(jnp.finfo(getattr(jnp, to)).max)
    blocks = x.astype(jnp.float32).reshape(*x.shape[:-1], x.shape[-1] // block_size, block_size)
    peak = jnp.abs(blocks).max(-1, keepdims=True)
    binade = (peak.view(jnp.int32) & 0x7F800000).view(jnp.float32)
    scale = jnp.maximum(binade * 2.0 ** -math.floor(math.log2(largest)), 2.0**-126)
    scale = jnp.where(peak > scale * largest, 2 * scale, scale) if scale_rounding == "ceil" else scale
    elements = jnp.clip(blocks / scale, -largest, largest).astype(getattr(jnp, to))
    return elements.reshape(x.shape), scale[..., 0].astype(jnp.float8_e8m0fnu)


def mx_dequantize(x: Any, scale: Any, *, block_size: int, to: str) -> Any:
    return (x.astype(jnp.float32) * scale.astype(jnp.float32).repeat(block_size, -1)).astype(to)


OPS: dict[str, Binding] = {
    "cast": lambda x, to: x.astype(getattr(jnp, to)),
    **({"scaled_matmul": scaled_matmul} if hasattr(lax, "scaled_dot") else {}),
    "mx_quantize": composed(mx_quantize),
    "mx_dequantize": composed(mx_dequantize),
    "matmul_int8": matmul_int8,
}
