"""Elementwise ops of several inputs."""

from __future__ import annotations

import numpy as np

from opconform.worker import Binding, with_forms

OPS: dict[str, Binding] = {
    "add": np.add,
    "subtract": np.subtract,
    "multiply": np.multiply,
    "divide": np.divide,
    "floor_divide": np.floor_divide,
    "remainder": np.remainder,
    "fmod": np.fmod,
    "pow": np.power,
    "maximum": np.maximum,
    "minimum": np.minimum,
    "atan2": np.arctan2,
    "hypot": np.hypot,
    "copysign": np.copysign,
    "logaddexp": np.logaddexp,
    "clip": with_forms(lambda x, low, high=None: np.clip(x, low, high), "one_sided"),
    "where": np.where,
    "nan_to_num": np.nan_to_num,
}
