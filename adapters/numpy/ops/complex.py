"""The parts of complex numbers."""

from __future__ import annotations

import numpy as np

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "real": np.real,
    "imag": np.imag,
    "conj": np.conj,
    "angle": np.angle,
}
