"""The entries for ONNX's windows, Fourier transforms and mel filters."""

from __future__ import annotations

from typing import Any

import numpy as np

from opconform.dtypes import FLOATS
from opconform.model.onnx_format.quantized import dtype_name
from opconform.model.source import Entry
from opconform.model.tracing import Wire, require, step

_HAMMING = np.array([0.54, 0.46], "f4").tolist()  # ONNX holds attributes as float32


def _made(op: str, output_datatype: int, **attrs: Any) -> Wire:
    require(dtype_name(output_datatype) in FLOATS, "for a result of floats")
    return step(op, dtype=dtype_name(output_datatype), **attrs)


def window(op: str, **fixed: float) -> Entry:
    return lambda size, *, periodic=1, output_datatype=1: _made(
        op, output_datatype, size=size.item(), periodic=bool(periodic), **fixed
    )


def _hamming_window(size: Wire, *, alpha: float = _HAMMING[0], beta: float = _HAMMING[1], **attrs: int) -> Any:
    return window("hamming_window", alpha=alpha, beta=beta)(size, **attrs)


def dft_by_attribute(x: Wire, n: Wire | None = None, *, axis: int = 1, inverse: int = 0, onesided: int = 0) -> Wire:
    return step("dft", x, n=n and n.item(), axis=axis, inverse=bool(inverse), onesided=bool(onesided))


def _stft(x: Wire, hop: Wire, taper: Wire | None = None, length: Wire | None = None, *, onesided: int = 1) -> Wire:
    require(x.shape[2:] == (1,), "for a real signal")
    points = length.item() if length else taper.array.size if taper else x.shape[1]
    return step("stft", x.reshape(x.shape[:2]), taper, frame_length=points, hop=hop.item(), onesided=bool(onesided))


def _mel_weight_matrix(*numbers: Wire, output_datatype: int = 1) -> Wire:
    names = ("bands", "dft_length", "sample_rate", "lowest", "highest")
    return _made("mel_weight_matrix", output_datatype, **dict(zip(names, map(Wire.item, numbers), strict=True)))


OPS: dict[str, Entry] = {
    "HannWindow": window("hann_window"),
    "HammingWindow": _hamming_window,
    "BlackmanWindow": window("blackman_window"),
    "DFT": lambda x, n=None, axis=None, *, inverse=0, onesided=0: dft_by_attribute(
        x, n, axis=axis.item() if axis else -2, inverse=inverse, onesided=onesided
    ),
    "STFT": _stft,
    "MelWeightMatrix": _mel_weight_matrix,
}
