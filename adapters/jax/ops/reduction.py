"""Reductions and scans."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp
from jax import lax, nn

from opconform.worker import Binding


def from_front(axis: int, x: Any) -> int:
    """lax takes no negative axis."""
    return int(axis + x.ndim if axis < 0 else axis)


OPS: dict[str, Binding] = {
    "sum": lambda x, axis, keepdims: jnp.sum(x, axis=axis, keepdims=keepdims),
    "mean": lambda x, axis, keepdims: jnp.mean(x, axis=axis, keepdims=keepdims),
    "prod": lambda x, axis, keepdims: jnp.prod(x, axis=axis, keepdims=keepdims),
    "max": lambda x, axis, keepdims: jnp.max(x, axis=axis, keepdims=keepdims),
    "min": lambda x, axis, keepdims: jnp.min(x, axis=axis, keepdims=keepdims),
    "argmax": lambda x, axis, keepdims: jnp.argmax(x, axis=axis, keepdims=keepdims),
    "argmin": lambda x, axis, keepdims: jnp.argmin(x, axis=axis, keepdims=keepdims),
    "all": lambda x, axis, keepdims: jnp.all(x, axis=axis, keepdims=keepdims),
    "any": lambda x, axis, keepdims: jnp.any(x, axis=axis, keepdims=keepdims),
    "var": lambda x, axis, keepdims, correction: jnp.var(x, axis=axis, keepdims=keepdims, correction=correction),
    "std": lambda x, axis, keepdims, correction: jnp.std(x, axis=axis, keepdims=keepdims, correction=correction),
    "logsumexp": lambda x, axis, keepdims: nn.logsumexp(x, axis=axis, keepdims=keepdims),
    "l1_norm": lambda x, axis, keepdims: jnp.linalg.vector_norm(x, axis=axis, keepdims=keepdims, ord=1),
    "l2_norm": lambda x, axis, keepdims: jnp.linalg.vector_norm(x, axis=axis, keepdims=keepdims, ord=2),
    "cumsum": lambda x, axis, reverse=False: (
        lax.cumsum(x, from_front(axis, x), True) if reverse else jnp.cumsum(x, axis)
    ),
    "cumprod": lambda x, axis: jnp.cumprod(x, axis),
    "logcumsumexp": lambda x, axis: lax.cumlogsumexp(x, from_front(axis, x)),
}
