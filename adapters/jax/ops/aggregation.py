"""Ops that combine several tensors, or a row."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp
from jax import nn

from opconform.worker import Binding, composed


def hardmax(x: Any, axis: int) -> Any:
    return nn.one_hot(jnp.argmax(x, axis), x.shape[axis], dtype=x.dtype, axis=axis)


OPS: dict[str, Binding] = {"hardmax": composed(hardmax)}
