"""Windows, transforms of pairs of reals, and mel filters."""

from __future__ import annotations

from typing import Any

import numpy as np

from opconform.worker import Binding

from ..graph import Value, building, constant, node
from ..schemas import ELEMENT_TYPES

_FIXED_HAMMING = (25 / 46, 21 / 46)  # before opset 29


def _window(op_type: str, size: int, periodic: bool, dtype: str, **attributes: Any) -> Value:
    given = constant(size, "int64")
    return node(op_type, given, periodic=int(periodic), output_datatype=ELEMENT_TYPES[dtype], **attributes)


def _hamming_window(*, size: int, periodic: bool, alpha: float, beta: float, dtype: str) -> Value:
    stated = np.array([alpha, beta], np.float64)
    if building().opset < 29:
        if (alpha, beta) != _FIXED_HAMMING:
            raise NotImplementedError("before ONNX opset 29, HammingWindow has the coefficients 25/46 and 21/46")
        return _window("HammingWindow", size, periodic, dtype)
    if dtype == "float64" and (stated.astype(np.float32) != stated).any():
        raise NotImplementedError("ONNX holds HammingWindow's coefficients as float32, which cannot hold these")
    return _window("HammingWindow", size, periodic, dtype, alpha=float(alpha), beta=float(beta))


def _dft(x: Value, *, n: int | None, axis: int, inverse: bool, onesided: bool) -> Value:
    length, way = None if n is None else x.constant(n, "int64"), {"inverse": int(inverse), "onesided": int(onesided)}
    if x.graph.opset >= 20:
        return node("DFT", x, length, x.constant(axis, "int64"), **way)
    return node("DFT", x, *([] if length is None else [length]), axis=axis, **way)


def _stft(x: Value, window: Value | None = None, *, frame_length: int, hop: int, onesided: bool) -> Value:
    step, length = (x.constant(it, "int64") for it in (hop, frame_length))
    return node("STFT", x.reshape((*x.shape, 1)), step, window, length, onesided=int(onesided))


def _mel_weight_matrix(
    *, bands: int, dft_length: int, sample_rate: int, lowest: float, highest: float, dtype: str
) -> Value:
    counts = [constant(it, "int64") for it in (bands, dft_length, sample_rate)]
    edges = [constant(it, "float32") for it in (lowest, highest)]
    return node("MelWeightMatrix", *counts, *edges, output_datatype=ELEMENT_TYPES[dtype])


OPS: dict[str, Binding] = {
    "hann_window": lambda *, size, periodic, dtype: _window("HannWindow", size, periodic, dtype),
    "hamming_window": _hamming_window,
    "blackman_window": lambda *, size, periodic, dtype: _window("BlackmanWindow", size, periodic, dtype),
    "dft": _dft,
    "stft": _stft,
    "mel_weight_matrix": _mel_weight_matrix,
}
