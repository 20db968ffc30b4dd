"""Copies in another arrangement."""

from __future__ import annotations

from typing import Any, Sequence

import numpy as np

from opconform.worker import Binding, composed


def resize_storage(x: Any, shape: Sequence[int]) -> Any:
    resized = np.array(x, order="C")
    resized.resize(shape, refcheck=False)
    return resized


OPS: dict[str, Binding] = {
    "identity": lambda x: x.view(),
    "compress": lambda x, condition, axis: np.compress(condition, x, axis),
    "resize_storage": composed(resize_storage),
}
