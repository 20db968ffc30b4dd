"""The norm of each plane."""

from __future__ import annotations

import jax.numpy as jnp

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "global_lp_pool": lambda x, p: jnp.linalg.vector_norm(x, axis=tuple(range(2, x.ndim)), keepdims=True, ord=p),
}
