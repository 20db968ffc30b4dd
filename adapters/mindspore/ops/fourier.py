"""Fourier transforms."""

from __future__ import annotations

from mindspore import ops

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "fft": lambda x, n, axis, norm: ops.fft(x, n, axis, norm),
    "ifft": lambda x, n, axis, norm: ops.ifft(x, n, axis, norm),
    "rfft": lambda x, n, axis, norm: ops.rfft(x, n, axis, norm),
    "irfft": lambda x, n, axis, norm: ops.irfft(x, n, axis, norm),
}
