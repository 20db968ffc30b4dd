"""Tensors that are made from attributes, or from another tensor's shape alone."""

from __future__ import annotations

import jax.numpy as jnp

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "constant": lambda values, shape, dtype: jnp.array(values, dtype).reshape(shape),
    "full": lambda shape, value, dtype: jnp.full(shape, value, dtype),
    "full_like": lambda x, value: jnp.full_like(x, value),
    "eye_like": lambda x, k, to: jnp.eye(*x.shape, k=k, dtype=to or x.dtype),
}
