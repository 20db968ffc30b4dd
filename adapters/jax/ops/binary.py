"""Elementwise ops of several inputs."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp
from jax import lax
from jax.scipy import special

from opconform.worker import Binding, with_forms


def trunc_divide(x: Any, y: Any) -> Any:
    if not jnp.issubdtype(x.dtype, jnp.integer):
        raise NotImplementedError("JAX has truncating division for integers only")
    return lax.div(*jnp.broadcast_arrays(x, y))


OPS: dict[str, Binding] = {
    "add": jnp.add,
    "subtract": jnp.subtract,
    "multiply": jnp.multiply,
    "divide": jnp.divide,
    "floor_divide": jnp.floor_divide,
    "trunc_divide": trunc_divide,
    "remainder": jnp.remainder,
    "fmod": jnp.fmod,
    "pow": jnp.pow,
    "maximum": jnp.maximum,
    "minimum": jnp.minimum,
    "atan2": jnp.atan2,
    "hypot": jnp.hypot,
    "copysign": jnp.copysign,
    "logaddexp": jnp.logaddexp,
    "xlogy": special.xlogy,
    "clip": with_forms(jnp.clip, "one_sided"),
    "where": jnp.where,
    "nan_to_num": jnp.nan_to_num,
}
