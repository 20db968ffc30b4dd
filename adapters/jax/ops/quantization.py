"""Casts, and the product of 8-bit matrices."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp

from opconform.worker import Binding


def matmul_int8(x: Any, y: Any, *zero_points: Any) -> Any:
    if zero_points:
        raise NotImplementedError("jax.numpy.matmul takes no zero points")
    return jnp.matmul(x, y, preferred_element_type=jnp.int32)


OPS: dict[str, Binding] = {"cast": lambda x, to: x.astype(getattr(jnp, to)), "matmul_int8": matmul_int8}
