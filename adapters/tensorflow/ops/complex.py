"""The parts of complex numbers."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "real": tf.math.real,
    "imag": tf.math.imag,
    "conj": tf.math.conj,
    "angle": tf.math.angle,
}
