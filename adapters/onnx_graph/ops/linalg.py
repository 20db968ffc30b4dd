"""Linear algebra."""

from __future__ import annotations

from opconform.worker import Binding

from ..graph import node

OPS: dict[str, Binding] = {
    "matmul": lambda x, y: node("MatMul", x, y),
}
