"""The bindings for one opset. An op that ONNX gained later is composed in the opsets before, as exporters do."""

from __future__ import annotations

from onnx import defs

from opconform.worker import Binding, collect_bindings, composed

from .formulas import equal, gated_by_sigmoid, reduce, where
from .graph import Value, node

OLDEST = 13  # before it, Softmax flattens its input
NEWEST = int(defs.onnx_opset_version())


def _remainder(x: Value, y: Value) -> Value:
    if not x.is_float:
        return node("Mod", x, y)
    rest = node("Mod", x, y, fmod=1)
    return where(~equal(rest, 0) & ((rest < 0) ^ (y < 0)), rest + y, rest)


def _rms_norm(x: Value, weight: Value | None = None, *, axis: int, eps: float) -> Value:
    wide = x if x.dtype == "float64" else x.cast("float32")
    axes = tuple(range(axis, 0 if axis < 0 else len(x.shape)))
    y = (wide / node("Sqrt", reduce("ReduceMean", wide * wide, axes, keepdims=True) + eps)).cast(x.dtype)
    return y if weight is None else y * weight


_COMPOSED_BEFORE: dict[int, dict[str, Binding]] = {
    23: {"rms_norm": _rms_norm},
    24: {"silu": gated_by_sigmoid},
    28: {"remainder": _remainder, "swiglu": lambda gate, up: gate * node("Sigmoid", gate) * up},
    29: {"geglu": lambda gate, up, *, approximate: node("Gelu", gate, approximate=approximate) * up},
}
# Exporters write these as exp(x) - 1 and the like. The digits that this loses are no fault of a runtime.
_ABSENT_BEFORE = {29: ("expm1", "log1p", "logcumsumexp", "grouped_matmul"), 26: ("cumprod",)}


def bindings(opset: int) -> dict[str, Binding]:
    if type(opset) is not int or not OLDEST <= opset <= NEWEST:
        raise ValueError(f"opset must be a whole number from {OLDEST} to {NEWEST}, not {opset!r}")
    table = collect_bindings(f"{__package__}.ops")
    for since, older in _COMPOSED_BEFORE.items():
        if opset < since:
            table.update({name: composed(binding) for name, binding in older.items()})
    absent = {name for since, names in _ABSENT_BEFORE.items() if opset < since for name in names}
    return {name: binding for name, binding in table.items() if name not in absent}
