"""Sorting, selecting and searching. JAX gives some indices as int32."""

from __future__ import annotations

import inspect
from typing import Any

import jax.numpy as jnp
from jax import lax

from opconform.worker import Binding


def top_k(x: Any, k: int, axis: int, stable: bool) -> Any:
    if axis in (-1, x.ndim - 1):
        values, indices = lax.top_k(x, k)
    elif "axis" in inspect.signature(lax.top_k).parameters:
        values, indices = lax.top_k(x, k, axis=axis)
    else:
        raise NotImplementedError("this release's top_k takes only the last axis")
    return values, indices.astype(jnp.int64)


def unique(x: Any, counts: bool) -> Any:
    values, *indices = jnp.unique(x, return_inverse=True, return_counts=counts)
    return (values, *(index.astype(jnp.int64) for index in indices))


def searchsorted(sequence: Any, values: Any, side: str) -> Any:
    if sequence.ndim > 1:
        raise NotImplementedError("jnp.searchsorted searches only one sequence at a time")
    return jnp.searchsorted(sequence, values, side).astype(jnp.int64)


OPS: dict[str, Binding] = {
    "sort": lambda x, axis, descending: jnp.sort(x, axis, descending=descending),
    "argsort": lambda x, axis, descending, stable: jnp.argsort(x, axis, descending=descending, stable=stable),
    "top_k": top_k,
    "unique": unique,
    "searchsorted": searchsorted,
}
