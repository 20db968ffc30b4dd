"""An op: its signature and its definition, and the catalogue of them all."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from typing import TYPE_CHECKING, Any

from opconform.modules import modules_of

if TYPE_CHECKING:
    from opconform.reference.value import Value

Definition = Callable[..., Any]


class InvalidInput(ValueError):
    """The inputs or attributes are outside the op's meaning, so a backend must refuse them."""


class Undefined(Exception):
    """Mathematics leaves the whole result open, its shape included."""


class Role(Enum):
    """What an input is, as its annotation in the definition says."""

    VALUE = "Value"  # of the check's dtype; differentiable when that is inexact
    VALUES = "list[Value]"
    DATA = "Data"  # of the check's dtype, but never differentiated
    INDEX = "Index"
    MASK = "Mask"


@dataclass(frozen=True)
class Input:
    name: str
    role: Role
    optional: bool

    def dtype(self, check_dtype: str) -> str:
        """Its dtype in a check, unless the case names another."""
        return {Role.INDEX: "int64", Role.MASK: "bool"}.get(self.role, check_dtype)


@dataclass(frozen=True)
class Attribute:
    name: str
    annotation: str  # such as `float`, `Axes` or `Literal['mean', 'sum']`; see `Op.attribute_types`
    required: bool
    default: Any


@dataclass(frozen=True)
class Identities:
    """Equations that an op's results must satisfy. Each side gives its terms under the same names."""

    measured: Definition  # of the inputs, a backend's results and the attributes; see `reference.identities`
    due: Definition  # of the inputs and the attributes, as bounded values


@dataclass(eq=False)
class Op:
    name: str
    family: str
    definition: Definition
    inputs: tuple[Input, ...]
    attrs: Mapping[str, Attribute]
    dtypes: tuple[str, ...]
    elementwise: bool
    broadcasts: bool
    differentiable: bool
    ieee: bool
    correctly_rounded: bool
    copies: bool
    limits: tuple[float, float] | None
    other_forms: list[tuple[int, Definition]] = field(default_factory=list)  # with the lowest order each counts for
    relaxed_forms: list[Definition] = field(default_factory=list)
    integer_definition: Definition | None = None
    identities: Identities | None = None

    def __call__(self, *inputs: Any, **attrs: Any) -> Value:
        """Use this op in the definition of another."""
        result: Value = self.definition(*inputs, **attrs)
        return result

    @property
    def doc(self) -> str:
        return inspect.getdoc(self.definition) or ""

    def attribute_types(self) -> dict[str, Any]:
        """The attributes' annotations as types, to validate what a case states."""
        annotations = inspect.get_annotations(self.definition, eval_str=True)
        return {name: annotations[name] for name in self.attrs}

    def with_defaults(self, attrs: Mapping[str, Any]) -> dict[str, Any]:
        return {name: attrs.get(name, attribute.default) for name, attribute in self.attrs.items()}

    def also(self, form: Definition) -> Definition:
        """Admit another formula, whose allowance counts wherever it is the larger, or open.

        Only for one that two independent frameworks use, or that is more accurate somewhere.
        """
        self.other_forms.append((0, form))
        return form

    def also_backward(self, form: Definition) -> Definition:
        """Like `also`, for the derivatives alone."""
        self.other_forms.append((1, form))
        return form

    def also_relaxed(self, form: Definition) -> Definition:
        """Like `also`, for the `relaxed` grade alone: an algorithm in wide use that trades accuracy for speed."""
        self.relaxed_forms.append(form)
        return form

    def satisfies(self, measured: Definition) -> Callable[[Definition], Definition]:
        """Judge the results by identities too. The decorated function says what each measured term must come to.

        For results that are not unique, and those whose residual is small however ill-conditioned they are.
        """

        def register(due: Definition) -> Definition:
            self.identities = Identities(measured, due)
            return due

        return register

    def on_integers(self, definition: Definition) -> Definition:
        """Give the op a separate definition for integers."""
        self.integer_definition = definition
        return definition


_OPS: dict[str, Op] = {}


def op(
    dtypes: tuple[str, ...],
    *,
    elementwise: bool = False,
    broadcasts: bool = True,
    differentiable: bool = True,
    ieee: bool = False,
    correctly_rounded: bool = False,
    copies: bool = False,
    limits: tuple[float, float] | None = None,
) -> Callable[[Definition], Op]:
    """Enter a definition in the catalogue. Positional parameters are inputs, and keyword-only ones attributes.

    `broadcasts`: an elementwise op takes inputs of different shapes.
    `ieee`: IEEE 754 or C's Annex F fixes the result at infinities and, for an elementwise op, the sign of a zero.
    `correctly_rounded`: a real result must be the nearest number of its dtype.
    `copies`: it only moves elements, so subnormal numbers and -0 must come through as they are.
    `limits`: a real result never leaves this range.
    """

    def register(definition: Definition) -> Op:
        inputs, attrs = [], {}
        for parameter in inspect.signature(definition).parameters.values():
            required = parameter.default is parameter.empty
            if parameter.kind is parameter.KEYWORD_ONLY:
                default = None if required else parameter.default
                attrs[parameter.name] = Attribute(parameter.name, parameter.annotation, required, default)
            else:
                inputs.append(Input(parameter.name, Role(parameter.annotation.removesuffix(" | None")), not required))
        entry = Op(
            definition.__name__.rstrip("_"),
            definition.__module__.rpartition(".")[2],
            definition,
            tuple(inputs),
            attrs,
            dtypes,
            elementwise,
            elementwise and broadcasts,
            differentiable,
            ieee,
            correctly_rounded,
            copies,
            limits,
        )
        _OPS[entry.name] = entry
        return entry

    return register


@cache
def catalogue() -> Mapping[str, Op]:
    """Every op that has a reference, by name. Each module of `reference.ops` is one family."""
    modules_of("opconform.reference.ops")
    return dict(sorted(_OPS.items()))
