"""Bindings: the callables that say how a framework runs each op."""

from __future__ import annotations

import importlib
import inspect
import pkgutil
from dataclasses import dataclass
from typing import Any, Callable, Iterable, Sequence

from opconform.worker.graph import Step

Binding = Callable[..., Any]


@dataclass(frozen=True)
class Composed:
    function: Binding
    only_with: Sequence[str] = ()

    def __call__(self, *inputs: Any, **attrs: Any) -> Any:
        return self.function(*inputs, **attrs)


def composed(function: Binding, *, only_with: Sequence[str] = ()) -> Binding:
    """Mark a binding as built from other ops, the way an exporter would. Reports count these apart.

    With `only_with`, it is native unless one of those inputs is given, or one of those attributes leaves its default.
    """
    return Composed(function, (only_with,) if isinstance(only_with, str) else tuple(only_with))


@dataclass(frozen=True)
class WithForms:
    function: Binding
    forms: tuple[str, ...]

    def __call__(self, *inputs: Any, **attrs: Any) -> Any:
        return self.function(*inputs, **attrs)


def with_forms(binding: Binding, *forms: str) -> Binding:
    """Say that a binding takes these later forms of its op, which no parameter's name can show."""
    return WithForms(binding, forms)


def forms_of(binding: Binding) -> tuple[str, ...]:
    if isinstance(binding, Composed):
        return forms_of(binding.function)
    return (*binding.forms, *forms_of(binding.function)) if isinstance(binding, WithForms) else ()


def unwrap(binding: Binding, step: Step | None = None) -> tuple[Binding, str]:
    """The plain function, and its declared route: in a step, or else in the op's plainest form."""
    if isinstance(binding, WithForms):
        return unwrap(binding.function, step)
    if not isinstance(binding, Composed):
        return binding, "native"
    function = unwrap(binding.function)[0]
    holds = not binding.only_with or (step and any(_uses(step, function, it) for it in binding.only_with))
    return function, "composed" if holds else "native"


def _uses(step: Step, function: Binding, name: str) -> bool:
    given = [at for at, argument in enumerate(step.args) if argument is not None]
    return name in step.needed or any(names_parameter(function, name, at) for at in given)


def accepted_keywords(function: Binding, names: Iterable[str]) -> list[str]:
    """Those of the names that the function takes. A builtin that hides its signature takes none."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    if any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters):
        return list(names)
    by_name = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)
    taken = {parameter.name for parameter in parameters if parameter.kind in by_name}
    return [name for name in names if name in taken]


def names_parameter(function: Binding, name: str, position: int | None) -> bool:
    """Whether it has a parameter of this name: a keyword, or with `position` at that place.

    `*inputs` and `**attrs` do not count, since they do not show that its author knew of the parameter.
    """
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):
        return False
    if position is None:
        return any(it.name == name and it.kind in (it.POSITIONAL_OR_KEYWORD, it.KEYWORD_ONLY) for it in parameters)
    by_position = [it.name for it in parameters if it.kind in (it.POSITIONAL_ONLY, it.POSITIONAL_OR_KEYWORD)]
    return by_position[position : position + 1] == [name]


@dataclass(frozen=True)
class Signature:
    place: str  # file:line
    positional: Sequence[str]
    required: Sequence[str]
    takes_more: bool  # by position


def signature_of(binding: Binding) -> Signature | None:
    """None for anything but a function written in Python."""
    function = unwrap(binding)[0]
    if not inspect.isfunction(function):
        return None
    parameters, code = inspect.signature(function, follow_wrapped=False).parameters.values(), function.__code__
    named = [it for it in parameters if it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD)]
    return Signature(
        f"{code.co_filename}:{code.co_firstlineno}",
        [it.name for it in named if it.kind is not it.KEYWORD_ONLY],
        [it.name for it in named if it.default is it.empty],
        any(it.kind is it.VAR_POSITIONAL for it in parameters),
    )


def collect_bindings(package: str) -> dict[str, Binding]:
    """Merge the `OPS` tables of a package's modules, one for each family of ops."""
    bindings: dict[str, Binding] = {}
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        bindings.update(getattr(importlib.import_module(f"{package}.{module.name}"), "OPS", {}))
    return bindings
