"""Kernels of windows, of transforms of pairs of reals, and of mel filters."""

from __future__ import annotations

import math

import numpy as np

from opconform.dtypes import HALVES, Array, numpy_dtype
from opconform.selftest.kernels.convolution import picked
from opconform.selftest.kernels.fourier import FourierPlan
from opconform.selftest.kernels.rows import along
from opconform.selftest.kernels.traced import Formula, Operand, joined


def cosine_sum(*coefficients: float, size: int, periodic: bool, dtype: str) -> Array:
    if size < 2:
        raise ValueError("a window needs two points")
    number = np.float32 if dtype in HALVES else np.dtype(dtype).type
    angles = np.arange(size, dtype=number) * number(math.tau) / number(size - (not periodic))
    terms = [number(factor * (-1) ** turns) * np.cos(angles * turns) for turns, factor in enumerate(coefficients)]
    return np.asarray(sum(terms)).astype(numpy_dtype(dtype))


def mel_weight_matrix(
    *, bands: int, dft_length: int, sample_rate: int, lowest: float, highest: float, dtype: str, spare_steps: int = 2
) -> Array:
    low, high = (2595 * np.log10(1 + np.float32(it) / 700) for it in (lowest, highest))
    mels = low + np.arange(bands + 2, dtype=np.float32) * ((high - low) / (bands + spare_steps))
    edges = ((dft_length + 1) * 700 * (10 ** (mels / 2595) - 1) // sample_rate).astype(int).tolist()
    weights = np.zeros((dft_length // 2 + 2, bands))
    for band, (first, peak, last) in enumerate(zip(edges, edges[1:], edges[2:], strict=False)):
        weights[first:peak, band] = np.linspace(0, 1, peak - first, endpoint=False)
        weights[peak:last, band] = np.linspace(1, 0, last - peak, endpoint=False)
        weights[peak, band] = 1
    return weights[:-1].astype(numpy_dtype(dtype))


def _parts(numbers: Operand, dtype: str) -> Operand:
    column = numbers[..., None]
    turned = column.derived(column.array * -1j, lambda g: g.derived(g.array * 1j, lambda h: h.derived(h.array * -1j)))
    return joined(column.astype(dtype), turned.astype(dtype))


def dft(x: Operand, n: int | None, axis: int, inverse: bool, onesided: bool) -> Operand:
    plan, axis = FourierPlan(), range(x.ndim)[axis]
    numbers = x.derived(x.array[..., 0] + 1j * (x.array[..., 1] if x.shape[-1] == 2 else np.zeros((), x.dtype)))
    if onesided and inverse:
        return along(numbers, axis, lambda rows: plan.to_real(rows, n, "backward"))[..., None]
    if onesided:
        return _parts(along(numbers, axis, lambda rows: plan.of_real(rows, n, "backward")), x.dtype)
    return _parts(along(numbers, axis, lambda rows: plan.transform(rows, n, "backward", inverse)), x.dtype)


def stft(x: Operand, window: Operand = None, *, frame_length: int, hop: int, onesided: bool, first: int = 0) -> Operand:
    starts = np.arange(0, x.shape[1] - frame_length + 1, hop) + first
    frames = picked(x, 1, np.add.outer(starts, np.arange(frame_length)))
    frames = (frames if window is None else frames * window).astype(np.result_type(x.array, np.complex64).name)
    terms = FourierPlan().transform(frames, None, "backward", False)
    return _parts(terms[..., : frame_length // 2 + 1] if onesided else terms, x.dtype)


KERNELS: dict[str, Formula] = {
    "hann_window": lambda **attrs: cosine_sum(0.5, 0.5, **attrs),
    "hamming_window": lambda alpha, beta, **attrs: cosine_sum(alpha, beta, **attrs),
    "blackman_window": lambda **attrs: cosine_sum(0.42, 0.5, 0.08, **attrs),
    "mel_weight_matrix": mel_weight_matrix,
    "dft": dft,
    "stft": stft,
}
