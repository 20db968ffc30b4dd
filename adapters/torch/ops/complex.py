"""The parts of complex numbers."""

from __future__ import annotations

import torch

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "real": torch.real,
    "imag": torch.imag,
    "conj": torch.conj,
    "angle": torch.angle,
}
