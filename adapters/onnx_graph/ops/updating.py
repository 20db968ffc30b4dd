"""A tensor with some or all of its elements replaced."""

from __future__ import annotations

from opconform.worker import Binding

from ..graph import Value, node


def _write_cache(cache: Value, update: Value, positions: Value | None = None, *, axis: int, circular: bool) -> Value:
    given = [] if positions is None else [positions.cast("int64")]
    return node("TensorScatter", cache, update, *given, axis=axis, mode="circular" if circular else "linear")


OPS: dict[str, Binding] = {"write_cache": _write_cache}
