"""Copies in another arrangement."""

from __future__ import annotations

from typing import Any, Sequence

import torch

from opconform.worker import Binding, composed


def storage_of(x: Any, order: Sequence[int]) -> Any:
    strides, count = [0] * x.ndim, 1
    for axis in reversed(order):
        strides[axis] = count
        count *= x.shape[axis]
    laid_out = torch.empty_strided(x.shape, strides, dtype=x.dtype, device=x.device)
    return laid_out.copy_(x).as_strided((count,), (1,))


def compress(x: Any, condition: Any, axis: int | None) -> Any:
    rows, at = (x.reshape(-1), 0) if axis is None else (x, range(x.ndim)[axis])
    return rows.narrow(at, 0, condition.shape[0])[(*[slice(None)] * at, condition)]


OPS: dict[str, Binding] = {
    "identity": lambda x: torch.ops.aten.alias(x),
    "compress": composed(compress),
    "storage_of": composed(storage_of),
    "resize_storage": composed(lambda x, shape: x.clone(memory_format=torch.contiguous_format).resize_(shape)),
}
