"""What a case expands into: checks, each with the samples that it feeds the op."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from typing import Any

from opconform.dtypes import Array
from opconform.errors import Location
from opconform.reference.evaluate import flattened
from opconform.reference.graphs.composite import is_graph
from opconform.reference.op import Op, catalogue
from opconform.suite.kinds import CheckKind
from opconform.worker.messages import Shape

__all__ = ["Check", "CheckKind", "Sample", "Tier", "Tolerance"]


class Tier(str, Enum):
    SMOKE = "smoke"
    QUICK = "quick"
    STANDARD = "standard"
    FULL = "full"

    def includes(self, other: Tier) -> bool:
        tiers = list(Tier)
        return tiers.index(other) <= tiers.index(self)


@dataclass(frozen=True)
class Tolerance:
    """What a case states in place of the derived allowance: `atol + rtol * |expected|`, or so many ULP."""

    rtol: float = 0.0
    atol: float = 0.0
    ulp: float = 0.0


@dataclass(frozen=True, eq=False)
class Sample:
    """One set of inputs and attributes, with whatever the case states about the answer.

    Inputs are already rounded to their dtypes and stand in the op's order; a list input is a tuple, and an optional
    input that is left out is absent. Stated floats are not rounded: they are float64 or complex128.
    """

    inputs: Mapping[str, Array | tuple[Array, ...]]
    attrs: Mapping[str, Any] = field(default_factory=dict)  # as stated, lists as tuples; no defaults
    layouts: Mapping[str, str] = field(default_factory=dict)  # by name, as in `flat_inputs`
    expected: tuple[Array, ...] | None = None  # one per output
    expected_dtypes: tuple[str | None, ...] = ()  # where the case names an output's dtype
    expected_grad: Mapping[str, Array] = field(default_factory=dict)  # by input name; `xs[0]` in a list
    cotangents: tuple[Array, ...] | None = None  # one per differentiable output; broadcast to its shape
    raises: bool = False
    shuffled: bool = False  # independent random draws, whose rounding errors do not pile up in a sum
    constants: Mapping[str, str] = field(default_factory=dict)  # by name: `tensor`, or `scalar` for a Python number
    shapes: Mapping[str, Shape] = field(default_factory=dict)  # by name, of those with a symbolic size
    tangents: Mapping[str, Array] | None = None  # by input name; broadcast to its shape, and zero where left out
    expected_tangents: tuple[Array, ...] | None = None  # one per differentiable output

    def without_answers(self) -> Sample:
        return replace(self, expected=None, expected_dtypes=(), expected_grad={}, expected_tangents=None)

    @property
    def states_answers(self) -> bool:
        return self.expected is not None or bool(self.expected_grad or self.expected_tangents)

    def flat_inputs(self) -> dict[str, Array]:
        """Every input tensor, those of a list named like `xs[0]`."""
        return flattened(self.inputs)


@dataclass(frozen=True, eq=False)
class Check:
    op: str
    case: str
    dtype: str
    kind: CheckKind
    build: Callable[[], Sequence[Sample]]  # called late, so that listing and selecting generate nothing
    source: Location
    family: str = "custom"
    tier: Tier = Tier.STANDARD
    tolerance: Tolerance | None = None
    step: float | None = None  # of the central differences
    kernels: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # target pattern: kernel patterns
    definition: Op | None = None  # by default the shipped op of that name; a custom op may have none
    is_custom: bool = False  # it has no definition, even if the catalogue has its name

    def __post_init__(self) -> None:
        if self.definition is None and not self.is_custom:
            object.__setattr__(self, "definition", catalogue().get(self.op))

    @property
    def bindings(self) -> tuple[str, ...]:
        """The ops that a backend must have."""
        return tuple(self.definition.ops) if is_graph(self.definition) else (self.op,)

    @cached_property
    def id(self) -> str:
        return f"{self.op}/{self.case}/{self.dtype}/{self.kind.value}"
