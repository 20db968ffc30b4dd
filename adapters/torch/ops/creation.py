"""Tensors that are made from attributes, or from another tensor's shape alone."""

from __future__ import annotations

import torch

from opconform.worker import Binding

from ..tensors import torch_dtype

OPS: dict[str, Binding] = {
    "constant": lambda values, shape, dtype: torch.tensor(values, dtype=torch_dtype(dtype)).reshape(shape),
    "full": lambda shape, value, dtype: torch.full(shape, value, dtype=torch_dtype(dtype)),
    "full_like": lambda x, value: torch.full_like(x, value),
    "eye_like": lambda x, to: torch.eye(*x.shape, dtype=torch_dtype(to) if to else x.dtype, device=x.device),
}
