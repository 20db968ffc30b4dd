"""Sorting, selecting and searching."""

from __future__ import annotations

import torch

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "sort": lambda x, axis, descending: torch.sort(x, axis, descending)[0],
    "argsort": lambda x, axis, descending, stable: torch.argsort(x, dim=axis, descending=descending, stable=stable),
    "top_k": lambda x, k, axis, largest: torch.topk(x, k, axis, largest),
    "unique": lambda x, counts: torch.unique(x, return_inverse=True, return_counts=counts),
    "searchsorted": lambda sequence, values, side: torch.searchsorted(sequence, values, side=side),
}
