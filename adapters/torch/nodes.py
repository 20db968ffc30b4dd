"""A model's own nodes, as calls of the operators that they name."""

from __future__ import annotations

from functools import reduce
from typing import Any, Mapping

import torch

from opconform.worker import Binding

# A window's inputs are contiguous, whatever they were in the model, so a view of them may have to be a copy.
_FOR_ANY_STRIDES = dict.fromkeys(("aten.view.default", "aten._unsafe_view.default"), "aten.reshape.default")


class _Slot:
    def __init__(self, position: int) -> None:
        self.position = position


def own_node(op: str, attrs: Mapping[str, Any], device: str) -> Binding:
    """docs/protocol.md has the attributes."""
    try:
        operator: Any = reduce(getattr, _FOR_ANY_STRIDES.get(op, op).split("."), torch.ops)
    except AttributeError:
        raise NotImplementedError(f"torch {torch.__version__} has no operator {op}") from None
    positional = _resolved(attrs["positional"], device)
    keywords = {name: _resolved(value, device) for name, value in attrs["keywords"].items()}
    updates = operator._schema.is_mutable

    def binding(*tensors: Any) -> Any:
        arguments = _filled(positional, tensors)
        if updates:  # no other value may see that
            arguments[0] = arguments[0].clone()
        return operator(*arguments, **{name: _filled(value, tensors) for name, value in keywords.items()})

    return binding


def _resolved(value: Any, device: str) -> Any:
    if isinstance(value, tuple):
        return [_resolved(member, device) for member in value]
    if not isinstance(value, dict):
        return value
    if "tensor" in value:
        return _Slot(value["tensor"])
    return getattr(torch, value["torch"]) if "torch" in value else torch.device(device)


def _filled(value: Any, tensors: tuple[Any, ...]) -> Any:
    if isinstance(value, list):
        return [_filled(member, tensors) for member in value]
    return tensors[value.position] if isinstance(value, _Slot) else value
