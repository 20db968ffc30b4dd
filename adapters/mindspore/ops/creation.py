"""Tensors that are made from attributes, or from another tensor's shape alone."""

from __future__ import annotations

from typing import Any

import mindspore as ms
from mindspore import ops

from opconform.worker import Binding


def _dtype(name: str) -> Any:
    return ms.bool_ if name == "bool" else getattr(ms, name)


OPS: dict[str, Binding] = {
    "full": lambda shape, value, dtype: ops.full(shape, value, dtype=_dtype(dtype)),
    "full_like": lambda x, value: ops.full_like(x, value),
    "eye_like": lambda x, to: ops.eye(x.shape[0], x.shape[1], x.dtype if to is None else _dtype(to)),
}
