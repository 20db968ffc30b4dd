"""A model as its file has it, in terms that every format shares. Its weights stay in the file until they are needed."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from opconform.dtypes import Array
from opconform.model.tracing import NoReference, Wire

Entry = Callable[..., Any]  # a line of an import table


@dataclass(frozen=True)
class Form:
    """What a file declares of a tensor."""

    dtype: str  # perhaps one that we lack
    shape: tuple[int | str, ...] | None  # with a name for each size that is symbolic


@dataclass(frozen=True)
class Stored:
    dtype: str
    shape: tuple[int, ...]
    read: Callable[[], Array]


class BranchCondition(NamedTuple):
    tensor: str
    holds: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class ModelNode:
    name: str
    op: str
    inputs: tuple[str, ...]  # empty text for one that is left out, here and in `outputs`
    outputs: tuple[str, ...]
    conditions: tuple[BranchCondition, ...] = ()  # of the branches that it stands in, from the outermost
    is_safe: bool = False  # to hand to a backend
    looks_up: bool = False  # it takes a table, and then the indices of rows

    @property
    def needs(self) -> tuple[str, ...]:
        return (*(it.tensor for it in self.conditions), *self.inputs)

    def translate(self, inputs: Sequence[Wire | None]) -> Wire | Sequence[Wire]:
        """Its results, by steps of our ops. Raises `NoReference`."""
        raise NotImplementedError

    def as_sent(
        self, inputs: Sequence[Wire | None], outputs: Sequence[Wire | None]
    ) -> tuple[Sequence[Wire | None], dict[str, Any]]:
        """For a backend that reads its format: the tensors that it takes, and the attributes of its step."""
        raise NotImplementedError


class Choice(ModelNode):
    """Where two branches meet. It takes a condition, the results if that holds, and the results if it does not."""

    def chosen(self, holds: bool) -> Sequence[str]:
        count = len(self.outputs)
        return self.inputs[1 : 1 + count] if holds else self.inputs[1 + count :]


@dataclass(frozen=True, eq=False, kw_only=True)
class ModelFile:
    path: Path
    dialect: str
    nodes: Sequence[ModelNode]  # each after those that give its inputs
    inputs: Mapping[str, Form]
    outputs: Sequence[str]
    stored: Mapping[str, Stored]
    forms: Mapping[str, Form]  # of those other tensors that it declares
    sizes: Mapping[str, int] = field(default_factory=dict)  # as they were when it was exported, if it says so


def call_entry(entry: Entry | None, inputs: Sequence[Any], attrs: Mapping[str, Any]) -> Any:
    """Apply a line of an import table. What the line does not name, it would get wrong."""
    if entry is None:
        raise NoReference("it has no reference")
    try:
        inspect.signature(entry).bind(*inputs, **attrs)
    except TypeError as error:
        raise NoReference(f"this form has no reference: {error}") from None
    return entry(*inputs, **attrs)
