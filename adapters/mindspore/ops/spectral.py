"""Windows, and the short-time Fourier transform."""

from __future__ import annotations

from typing import Any

from mindspore import ops

from opconform.worker import Binding

from ..tensors import TYPES


def _hamming_window(size: int, periodic: bool, alpha: float, beta: float, dtype: str) -> Any:
    return ops.hamming_window(size, periodic, float(alpha), float(beta), dtype=TYPES[dtype])


def _blackman_window(size: int, periodic: bool, dtype: str) -> Any:
    return ops.blackman_window(ops.scalar_to_tensor(size, TYPES["int64"]), periodic, dtype=TYPES[dtype])


def _stft(x: Any, window: Any = None, *, frame_length: int, hop: int, onesided: bool) -> Any:
    """MindSpore has the terms before the frames."""
    y = ops.stft(x, frame_length, hop, window=window, center=False, onesided=onesided, return_complex=False)
    return y.transpose(0, 2, 1, 3)


OPS: dict[str, Binding] = {
    "hann_window": lambda size, periodic, dtype: ops.hann_window(size, periodic, dtype=TYPES[dtype]),
    "hamming_window": _hamming_window,
    "blackman_window": _blackman_window,
    "stft": _stft,
}
