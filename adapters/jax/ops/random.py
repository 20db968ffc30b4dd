"""Ops that draw random numbers. JAX has no dropout; its libraries write it as here."""

from __future__ import annotations

import os
from typing import Any, Sequence

import jax
import jax.numpy as jnp
import numpy as np
from jax.experimental import io_callback

from opconform.worker import Binding, composed


def fresh_seed() -> Any:
    return np.frombuffer(os.urandom(8), np.uint32)


def key() -> Any:
    """JAX leaves keys to its caller. This one is new each time that a program runs, however it was traced."""
    words = io_callback(fresh_seed, jax.ShapeDtypeStruct((2,), np.uint32))
    return jax.random.wrap_key_data(words, impl="threefry2x32")


def uniform(shape: Sequence[int], low: float, high: float, dtype: Any) -> Any:
    return jax.random.uniform(key(), shape, dtype, low, high)


def normal(shape: Sequence[int], mean: float, std: float, dtype: Any) -> Any:
    z = jax.random.normal(key(), shape, dtype)
    return z if (mean, std) == (0, 1) else mean + std * z


def multinomial(logits: Any, samples: int) -> Any:
    return jax.random.categorical(key(), logits[:, None], shape=(len(logits), samples)).astype("int64")


def dropout(x: Any, p: float, training: bool, with_mask: bool) -> Any:
    kept = jax.random.bernoulli(key(), 1 - p, x.shape) if training else jnp.ones(x.shape, bool)
    y = jnp.where(kept, x / (1 - p), 0) if training else x
    return (y, kept) if with_mask else y


OPS: dict[str, Binding] = {
    "uniform": uniform,
    "uniform_like": lambda x, low, high: uniform(x.shape, low, high, x.dtype),
    "normal": composed(normal, only_with=["mean", "std"]),
    "normal_like": composed(lambda x, mean, std: normal(x.shape, mean, std, x.dtype), only_with=["mean", "std"]),
    "bernoulli": lambda p: jax.random.bernoulli(key(), p).astype(p.dtype),
    "multinomial": multinomial,
    "permutation": lambda n, dtype: jax.random.permutation(key(), n).astype(dtype),
    "dropout": composed(dropout),
}
