"""Windows and the short-time Fourier transform, with SciPy, which has them in float64 alone."""

from __future__ import annotations

from importlib.util import find_spec
from typing import Any

import numpy as np

from opconform.worker import Binding


def signal(dtype: Any) -> Any:
    import scipy.signal

    if dtype != "float64":
        raise NotImplementedError("scipy.signal's windows and ShortTimeFFT compute in float64")
    return scipy.signal


def stft(x: Any, window: Any = None, *, frame_length: int, hop: int, onesided: bool) -> Any:
    """Its frames are centred on their positions, and come after the terms."""
    taper, sides = np.ones(frame_length) if window is None else window, "onesided" if onesided else "twosided"
    plan = signal(x.dtype).ShortTimeFFT(taper, hop, 1, fft_mode=sides, phase_shift=None)
    y = plan.stft(x, 0, (x.shape[1] - frame_length) // hop + 1, k_offset=plan.m_num_mid).swapaxes(1, 2)
    return np.stack([y.real, y.imag], -1)


OPS: dict[str, Binding] = {}

if find_spec("scipy"):
    OPS = {
        "hann_window": lambda size, periodic, dtype: signal(dtype).windows.hann(size, not periodic),
        "hamming_window": lambda size, periodic, alpha, beta, dtype: signal(dtype).windows.general_cosine(
            size, [alpha, beta], not periodic
        ),
        "blackman_window": lambda size, periodic, dtype: signal(dtype).windows.blackman(size, not periodic),
        "stft": stft,
    }
