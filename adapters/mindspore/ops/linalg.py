"""Linear algebra."""

from __future__ import annotations

from mindspore import ops

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "matmul": ops.matmul,
}
