"""Linear algebra."""

from __future__ import annotations

import torch

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "matmul": torch.matmul,
}
