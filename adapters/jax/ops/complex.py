"""The parts of complex numbers."""

from __future__ import annotations

import jax.numpy as jnp

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "real": jnp.real,
    "imag": jnp.imag,
    "conj": jnp.conj,
    "angle": jnp.angle,
}
