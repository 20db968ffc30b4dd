"""Linear algebra."""

from __future__ import annotations

import jax.numpy as jnp

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "matmul": jnp.matmul,
}
