"""Bags of rows, and distances between rows."""

from __future__ import annotations

from typing import Any

import torch
from torch.nn import functional

from opconform.worker import Binding


def embedding_bag(
    weight: Any, indices: Any, offsets: Any = None, scales: Any = None, *, mode: str, padding_index: int | None
) -> Any:
    return functional.embedding_bag(
        indices, weight, offsets, mode=mode, per_sample_weights=scales, padding_idx=padding_index
    )


OPS: dict[str, Binding] = {
    "embedding_bag": embedding_bag,
    "cdist": lambda x, y, p: torch.cdist(x, y, p),
    "pdist": lambda x, p: functional.pdist(x, p),
}
