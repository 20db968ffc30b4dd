"""An op: its signature and its definition, and the catalogue of them all."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cache
from typing import Any

import numpy as np

from opconform.dtypes import COMPLEX, KNOWN, Array, component, is_exact
from opconform.modules import modules_of
from opconform.reference.bounds.jumps import is_open
from opconform.reference.bounds.refusals import InvalidInput, Undefined
from opconform.reference.bounds.setting import current
from opconform.reference.bounds.storing import perhaps_flushed, within_range
from opconform.reference.bounds.value import Value, left_open, typed

__all__ = [
    "Attribute",
    "BadResult",
    "Catalogue",
    "Definition",
    "DuplicateOp",
    "Identities",
    "Input",
    "InvalidInput",
    "Op",
    "Role",
    "Undefined",
    "catalogue",
    "implied_dtype",
    "op",
]

Definition = Callable[..., Any]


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
    was_required: bool = False  # in the first release, so that older bindings and probes count on it

    @property
    def is_usual(self) -> bool:
        return self.was_required or not self.optional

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
    elementwise: bool = False
    broadcasts: bool = False
    differentiable: bool = True
    ieee: bool = False
    correctly_rounded: bool = False
    copies: bool = False
    limits: tuple[float, float] | None = None
    other_forms: list[tuple[int, Definition]] = field(default_factory=list)  # with the lowest order each counts for
    relaxed_forms: list[Definition] = field(default_factory=list)
    integer_definition: Definition | None = None
    identities: Identities | None = None
    selects: bool = False
    index_reach: Definition | None = None
    later_forms: dict[str, Definition] = field(default_factory=dict)

    def __call__(self, *inputs: Any, **attrs: Any) -> Value:
        """Use this op in the definition of another. One with several results gives a list."""
        named = (it.dtype for it in inputs if isinstance(it, Value) and it.dtype)
        results = self.apply(inputs, attrs, next(named, current().dtype))
        return results[0] if len(results) == 1 else results  # type: ignore[return-value]

    def apply(self, inputs: Sequence[Any], attrs: Mapping[str, Any], dtype: str) -> list[Value]:
        """The one way in which an op is applied: in its own precision, by the formula whose turn it is, on inputs that
        may be flushed, and with integer results that fit.
        """
        setting = current()
        foreign, formula = dtype != setting.dtype, self._formula(dtype)
        precision = setting.precision_in(dtype) if foreign else setting.precision
        is_whole_check = not (setting.applying or setting.is_step or setting.order)
        if self.correctly_rounded and is_whole_check and dtype not in COMPLEX:
            precision = replace(precision, unit=0.0)
        with setting.within(self, dtype, precision):
            returned = formula(*map(self.taken, inputs), **{**self.with_defaults({}), **attrs})
            results = [self.stored(it) for it in (returned if isinstance(returned, tuple | list) else [returned])]
        if setting.is_step and self.elementwise and not (self.selects or setting.applying):
            for unknown in (is_open(it) for it in inputs if isinstance(it, Value)):
                results = [_opened(it, unknown) for it in results] if unknown.any() else results
        return [typed(it, implied_dtype(it, dtype)) for it in results] if foreign else results

    def taken(self, given: Any) -> Any:
        """An input, as a kernel may read it."""
        if isinstance(given, list):
            return list(map(self.taken, given))
        return perhaps_flushed(given) if isinstance(given, Value) and (not self.copies or current().order) else given

    def stored(self, result: Value | Array) -> Value:
        """A result, as its dtype holds it. A definition may return a plain array of booleans or of indices."""
        if isinstance(result, Value):
            return within_range(result, may_saturate=self.elementwise)
        array = np.asarray(result)
        if result is None or array.dtype.kind == "c" or (array.dtype.kind == "f" and np.any(array > np.floor(array))):
            raise BadResult(self, "None" if result is None else f"plain {array.dtype} values")
        return Value(array) if array.dtype == bool else typed(Value(array.astype(object)), "int64")

    def _formula(self, dtype: str) -> Definition:
        setting = current()
        if is_exact(dtype):
            return self.integer_definition or self.definition
        if self in setting.applying:  # another formula of its own builds on the first
            return self.definition
        setting.depends_on_grade |= bool(self.relaxed_forms)
        others = [form for order, form in self.other_forms if order <= setting.order]
        formulas = [self.definition, *others, *(self.relaxed_forms if setting.relaxed else ())]
        setting.formulas = max(setting.formulas, len(formulas))
        return formulas[setting.formula if setting.formula < len(formulas) else 0]

    @property
    def doc(self) -> str:
        return inspect.getdoc(self.definition) or ""

    def attribute_types(self) -> dict[str, Any]:
        """The attributes' annotations as types, to validate what a case states."""
        annotations = inspect.get_annotations(self.definition, eval_str=True)
        return {name: annotations.get(name, Any) for name in self.attrs}

    def with_defaults(self, attrs: Mapping[str, Any]) -> dict[str, Any]:
        return {name: attrs.get(name, attribute.default) for name, attribute in self.attrs.items()}

    def needed(self, attrs: Mapping[str, Any]) -> tuple[str, ...]:
        """Those of the attributes that a binding cannot do without."""
        return tuple(key for key, it in attrs.items() if self.attrs[key].required or it != self.attrs[key].default)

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

    def where_indexed(self, marked: Definition) -> Definition:
        """Say which results an open index leaves open, given the result's shape, the open indices and the
        attributes. Without this, it is all of them.
        """
        self.index_reach = marked
        return marked

    def later_form(self, holds: Definition) -> Definition:
        """Name calls that the first release refused, although they use no new input or attribute. The function takes
        what the definition does, but of an input it may only ask whether it is None.
        """
        self.later_forms[holds.__name__] = holds
        return holds

    def required_at_first(self, *names: str) -> None:
        self.inputs = tuple(replace(it, was_required=it.name in names) for it in self.inputs)

    def on_integers(self, definition: Definition) -> Definition:
        """Give the op a separate definition for integers."""
        self.integer_definition = definition
        return definition


def _opened(result: Value, unknown: Array) -> Value:
    opened = left_open(result, unknown)
    opened.dtype = result.dtype
    return opened


def implied_dtype(result: Value, dtype: str) -> str:
    """Of a result of an op that computes in `dtype`."""
    return result.dtype or ("bool" if result.v.dtype == bool else dtype if result.is_complex else component(dtype))


def op(
    dtypes: tuple[str, ...],
    *,
    elementwise: bool = False,
    broadcasts: bool = True,
    differentiable: bool = True,
    ieee: bool = False,
    correctly_rounded: bool = False,
    copies: bool = False,
    selects: bool = False,
    limits: tuple[float, float] | None = None,
) -> Callable[[Definition], Op]:
    """Make an op of a definition. Positional parameters are inputs, and keyword-only ones attributes.

    `broadcasts`: an elementwise op takes inputs of different shapes.
    `ieee`: IEEE 754 or C's Annex F fixes the result at infinities and, for an elementwise op, the sign of a zero.
    `correctly_rounded`: a real result must be the nearest number of its dtype.
    `copies`: it only moves elements, so subnormal numbers and -0 must come through as they are.
    `selects`: an elementwise op need not read every input, so an open one does not always leave its result open.
    `limits`: a real result never leaves this range.
    """

    if callable(dtypes) or isinstance(dtypes, str) or not set(dtypes) <= set(KNOWN):
        raise TypeError("say which dtypes the op has, as in @op(FLOATS) or @op(('float32', 'bfloat16'))")

    def register(definition: Definition) -> Op:
        inputs, attrs = [], {}
        for parameter in inspect.signature(definition).parameters.values():
            required = parameter.default is parameter.empty
            if parameter.kind is parameter.KEYWORD_ONLY:
                default = None if required else parameter.default
                attrs[parameter.name] = Attribute(parameter.name, _spelt(parameter), required, default)
            else:
                inputs.append(Input(parameter.name, _role(parameter), not required))
        return Op(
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
            selects=selects,
        )

    return register


def _spelt(parameter: inspect.Parameter) -> str:
    annotation = Any if parameter.annotation is parameter.empty else parameter.annotation
    return annotation if isinstance(annotation, str) else inspect.formatannotation(annotation)


def _role(parameter: inspect.Parameter) -> Role:
    """From the annotation's last name that is a role, be it text or a type: see the aliases in `value`."""
    spelt = _spelt(parameter)
    names = re.findall(r"\b(?:Value|Data|Index|Mask)\b", spelt)
    if not names or parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
        cause = f"the input '{parameter.name}' must be annotated as Value, list[Value], Data, Index or Mask"
        raise TypeError(f"{cause}; attributes follow a `*`")
    return Role.VALUES if "list[" in spelt else Role(names[-1])


class BadResult(TypeError):
    def __init__(self, source: Op, what: str) -> None:
        super().__init__(f"the definition of {source.name} returns {what}")
        self.op = source


class DuplicateOp(ValueError):
    def __init__(self, second: Op) -> None:
        super().__init__(f"the op '{second.name}' is defined twice")
        self.op = second


class Catalogue(Mapping[str, Op]):
    """Ops by name, in alphabetical order."""

    def __init__(self, ops: Iterable[Op]) -> None:
        self._ops: dict[str, Op] = {}
        for entry in sorted(ops, key=lambda it: it.name):
            if self._ops.setdefault(entry.name, entry) is not entry:
                raise DuplicateOp(entry)

    def __getitem__(self, name: str) -> Op:
        return self._ops[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._ops)

    def __len__(self) -> int:
        return len(self._ops)


@cache
def catalogue() -> Catalogue:
    """The shipped ops. Each module of `reference.ops` is one family."""
    modules = modules_of("opconform.reference.ops")
    return Catalogue(it for module in modules for it in vars(module).values() if isinstance(it, Op))
