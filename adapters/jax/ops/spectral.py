"""Windows. `jax.scipy.signal.stft` scales its result, and so is another op."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp

from opconform.worker import Binding


def window(function: Any, size: int, periodic: bool, dtype: str) -> Any:
    if periodic or dtype != jnp.result_type(float).name:
        raise NotImplementedError("JAX's windows are symmetric, and have its default float")
    return function(size)


OPS: dict[str, Binding] = {
    "hann_window": lambda size, periodic, dtype: window(jnp.hanning, size, periodic, dtype),
    "hamming_window": lambda size, periodic, dtype: window(jnp.hamming, size, periodic, dtype),
    "blackman_window": lambda size, periodic, dtype: window(jnp.blackman, size, periodic, dtype),
}
