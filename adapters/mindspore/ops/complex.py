"""The parts of complex numbers."""

from __future__ import annotations

from mindspore import ops

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "real": ops.real,
    "imag": ops.imag,
    "conj": ops.conj,
    "angle": ops.angle,
}
