"""Fourier transforms."""

from __future__ import annotations

import jax.numpy as jnp

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "fft": lambda x, n, axis, norm: jnp.fft.fft(x, n, axis, norm),
    "ifft": lambda x, n, axis, norm: jnp.fft.ifft(x, n, axis, norm),
    "rfft": lambda x, n, axis, norm: jnp.fft.rfft(x, n, axis, norm),
    "irfft": lambda x, n, axis, norm: jnp.fft.irfft(x, n, axis, norm),
}
