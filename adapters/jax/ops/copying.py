"""Copies in another arrangement."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp

from opconform.worker import Binding


def compress(x: Any, condition: Any, axis: int | None) -> Any:
    try:
        return jnp.compress(condition, x, axis)
    except jax.errors.ConcretizationTypeError:
        raise NotImplementedError("under jit, jnp.compress must be told the size of its result") from None


OPS: dict[str, Binding] = {
    "identity": lambda x: jnp.copy(x),
    "compress": compress,
}
