"""Distances between rows."""

from __future__ import annotations

from mindspore import ops

from opconform.worker import Binding

OPS: dict[str, Binding] = {
    "cdist": lambda x, y, p: ops.cdist(x, y, float(p)),
    "pdist": lambda x, p: ops.pdist(x, float(p)),
}
