"""Tensors that are made from attributes, or from another tensor's shape alone."""

from __future__ import annotations

import numpy as np

from opconform.worker import Binding

from .quantization import own_dtype

OPS: dict[str, Binding] = {
    "constant": lambda values, shape, dtype: np.array(values, own_dtype(dtype)).reshape(shape),
    "full": lambda shape, value, dtype: np.full(shape, value, own_dtype(dtype)),
    "full_like": lambda x, value: np.full_like(x, value),
    "eye_like": lambda x, k, to: np.eye(x.shape[0], x.shape[1], k, own_dtype(to) if to else x.dtype),
    "shape_of": lambda x, start, stop: np.array(np.shape(x)[start:stop], np.int64),
    "size_of": lambda x: np.int64(np.size(x)),
}
