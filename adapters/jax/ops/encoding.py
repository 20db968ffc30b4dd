"""Casts by example, bit patterns and packed codes."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp
from jax import lax

from opconform.worker import Binding


def unpack_codes(x: Any, count: int, axis: int) -> Any:
    if x.dtype != jnp.uint8:
        raise NotImplementedError("jnp.unpackbits takes only uint8")
    return jnp.unpackbits(x, axis, count, bitorder="little")


OPS: dict[str, Binding] = {
    "bitcast": lambda x, to: lax.bitcast_convert_type(x, getattr(jnp, to)),
    "pack_codes": lambda x, axis: jnp.packbits(x, axis, bitorder="little"),
    "unpack_codes": unpack_codes,
}
