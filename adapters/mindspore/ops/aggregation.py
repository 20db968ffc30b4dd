"""Ops that combine several tensors, or a row."""

from __future__ import annotations

from typing import Any

from mindspore import ops

from opconform.worker import Binding


def _add_n(xs: Any) -> Any:
    for x in xs:
        if x.shape != xs[0].shape:
            raise NotImplementedError("ops.addn does not broadcast")
    return ops.addn(xs)


OPS: dict[str, Binding] = {
    "add_n": _add_n,
    "max_with_index": lambda x, axis, keepdims: ops.max(x, axis, keepdims),
    "min_with_index": lambda x, axis, keepdims: ops.min(x, axis, keepdims),
}
