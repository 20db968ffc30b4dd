"""The norm of each plane."""

from __future__ import annotations

import numpy as np

from opconform.worker import Binding

OPS: dict[str, Binding] = {}

if hasattr(np.linalg, "vector_norm"):
    OPS = {"global_lp_pool": lambda x, p: np.linalg.vector_norm(x, axis=tuple(range(2, x.ndim)), keepdims=True, ord=p)}
