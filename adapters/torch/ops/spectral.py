"""Windows, and the short-time Fourier transform."""

from __future__ import annotations

from typing import Any

import torch

from opconform.worker import Binding


def stft(x: Any, window: Any = None, *, frame_length: int, hop: int, onesided: bool) -> Any:
    """PyTorch has the terms before the frames."""
    y = torch.stft(x, frame_length, hop, window=window, center=False, onesided=onesided, return_complex=True)
    return torch.view_as_real(y).transpose(1, 2)


OPS: dict[str, Binding] = {
    "hann_window": lambda size, periodic, dtype: torch.hann_window(size, periodic, dtype=getattr(torch, dtype)),
    "hamming_window": lambda size, periodic, alpha, beta, dtype: torch.hamming_window(
        size, periodic, alpha, beta, dtype=getattr(torch, dtype)
    ),
    "blackman_window": lambda size, periodic, dtype: torch.blackman_window(size, periodic, dtype=getattr(torch, dtype)),
    "stft": stft,
}
