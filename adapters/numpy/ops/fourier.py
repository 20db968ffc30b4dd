"""Fourier transforms."""

from __future__ import annotations

import numpy as np

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "fft": lambda x, n, axis, norm: np.fft.fft(x, n, axis, norm),
    "ifft": lambda x, n, axis, norm: np.fft.ifft(x, n, axis, norm),
    "rfft": lambda x, n, axis, norm: np.fft.rfft(x, n, axis, norm),
    "irfft": lambda x, n, axis, norm: np.fft.irfft(x, n, axis, norm),
}
