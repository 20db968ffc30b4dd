"""Linear algebra."""

from __future__ import annotations

import numpy as np

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "matmul": np.matmul,
}
