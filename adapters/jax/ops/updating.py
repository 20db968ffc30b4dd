"""A tensor with some or all of its elements replaced."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp

from opconform.worker import Binding, composed


def along(x: Any, axis: int, index: Any) -> Any:
    return x.at[(*[slice(None)] * range(x.ndim)[axis], index)]


def write_cache(cache: Any, update: Any, positions: Any = None, *, axis: int, circular: bool) -> Any:
    grid, at = list(jnp.indices(update.shape, sparse=True)), range(cache.ndim)[axis]
    if positions is not None:
        moved = positions[grid[0]] + grid[at]
        grid[at] = moved % cache.shape[at] if circular else moved
    return cache.at[tuple(grid)].set(update)


OPS: dict[str, Binding] = {
    "slice_scatter": lambda x, update, axis, start, stop, step: along(x, axis, slice(start, stop, step)).set(update),
    "select_scatter": lambda x, update, axis, index: along(x, axis, index).set(update),
    "write_cache": composed(write_cache),
}
