"""Write live values as source: a binding above all, and whatever it closes over."""

from __future__ import annotations

import ast
import base64
import dataclasses
import functools
import inspect
import math
import re
import sys
import textwrap
from types import FunctionType
from typing import Any, Callable

import numpy as np

from opconform.worker.adapter import Adapter
from opconform.worker.aliasing import COPY
from opconform.worker.binding import unwrap
from opconform.worker.emitter import keywords, tuple_of
from opconform.worker.program import Lowered
from opconform.worker.script.bundle import Bundle
from opconform.worker.script.sources import Imported, NoSource, Source, is_copied, local_names, source_of

_MOST_SPELT_OUT = 64  # elements


class Values:
    def __init__(self, adapter: Adapter, bundle: Bundle) -> None:
        self._adapter, self._bundle = adapter, bundle
        self._written: dict[int, str] = {}
        self.definitions: list[str] = []  # of lambdas and closures, which come after the bundle's
        self.adapter_attribute: Callable[[str], str] | None = None  # where the script has a copy of the adapter

    def binding(self, op: str, table: str = "ops", wish: str = "op") -> str:
        """An expression for an op's binding. A framework's function is spelt as the adapter's table spells it."""
        bound = getattr(self._adapter, table)[op]
        binding, _ = unwrap(bound)
        if not (isinstance(binding, FunctionType) and is_copied(binding.__module__)):
            for source, found in self._tables(table):
                if found.get(op) is bound and (entry := _entry(source, op, binding)):
                    return self._bundle.excerpt(source, entry)
        return self.express(binding, wish)

    def step(self, lowered: Lowered, position: int) -> str:
        """An expression for a step's binding."""
        steps = lowered.graph.every_step()
        op, several = steps[position].op, len(steps) > 1  # and then each is an op of the catalogue, not a user's word
        table = "in_place_ops" if steps[position].in_place or (several and op == COPY) else "ops"
        table = "control_flow" if steps[position].bodies else table
        try:
            return self.binding(op, table, op if several else "op")
        except NoSource:  # such as a method of the adapter, which then has to make its whole table again
            if self.adapter_attribute is None:
                raise
            return f"{self.express(unwrap)}({self.adapter_attribute(table)}[{op!r}])[0]"

    def express(self, value: Any, wish: str = "value") -> str:
        if isinstance(value, float) and not math.isfinite(value):
            return f'float("{value}")'
        if value is None or type(value) in (bool, int, float, str, bytes):
            return repr(value)
        if type(value) in (tuple, list):
            items = list(map(self.express, value))
            return f"[{', '.join(items)}]" if isinstance(value, list) else tuple_of(items)
        if isinstance(value, np.ndarray):
            return self._array(value)
        if dataclasses.is_dataclass(value) and type(value).__module__.startswith("opconform.worker."):
            return self.instance(value)
        if type(value) is dict:
            return "{" + ", ".join(f"{self.express(key)}: {self.express(item)}" for key, item in value.items()) + "}"
        if inspect.ismodule(value):
            return self._bundle.imported(Imported(value.__name__, aliased="." in value.__name__), _last(value.__name__))
        if isinstance(value, functools.partial):
            arguments = [*map(self.express, (value.func, *value.args)), *self.keywords(value.keywords)]
            return f"{self.express(functools)}.partial({', '.join(arguments)})"
        return self._by_name(value) or self._function(value, wish)

    def keywords(self, values: Any) -> list[str]:
        return keywords(values, self.express)

    def instance(self, value: Any, **written: str) -> str:
        """One of the worker's dataclasses, with these expressions for some of its fields."""
        for field in dataclasses.fields(value):
            if field.name not in written and (given := getattr(value, field.name)) != field.default:
                written[field.name] = self.express(given)
        return f"{self.express(type(value))}({', '.join(keywords(written, str))})"

    def _array(self, array: Any) -> str:
        if 0 < array.size <= _MOST_SPELT_OUT and array.dtype.kind != "c" and np.isfinite(array).all():
            return textwrap.fill(f"np.array({array.tolist()}, {array.dtype.name!r})", 100, subsequent_indent="    ")
        text = f"{self.express(base64)}.b64decode(\n{base64_lines(array.tobytes())})"
        return f"np.frombuffer({text}, {array.dtype.name!r}).reshape({array.shape}).copy()"

    @functools.cached_property
    def _sources(self) -> list[Source]:
        """The adapter's modules, its own first."""
        own = [kind.__module__ for kind in type(self._adapter).__mro__ if kind not in (Adapter, object)]
        packages = tuple(f"{package}." for name in own if (package := sys.modules[name].__package__))
        others = [name for name in list(sys.modules) if name.startswith(packages) and is_copied(name)]
        return [source_of(name) for name in dict.fromkeys([*own, *others]) if hasattr(sys.modules[name], "__file__")]

    def _tables(self, name: str) -> list[tuple[Source, dict[str, Any]]]:
        tables = []
        for source in self._sources:
            values = list(vars(source.module).values())
            values += [vars(kind).get(name) for kind in type(self._adapter).__mro__ if any(kind is v for v in values)]
            tables += [(source, value) for value in values if isinstance(value, dict)]
        return tables

    def _by_name(self, value: Any) -> str | None:
        for source in self._sources:
            for name, found in vars(source.module).items():
                if found is value:
                    return self._bundle.need(source, name)
        name, home = getattr(value, "__name__", ""), getattr(value, "__module__", None) or ""
        if is_copied(home):
            return self._bundle.need(source_of(home), name) if vars(sys.modules[home]).get(name) is value else None
        for source in self._sources:
            for alias, module in vars(source.module).items():
                if inspect.ismodule(module) and getattr(module, name, None) is value:
                    return f"{self._bundle.need(source, alias)}.{name}"
        if getattr(sys.modules.get(home), name, None) is value:
            return self._bundle.imported(Imported(home, name), name)
        return None

    def _function(self, function: Any, wish: str) -> str:
        """Define a lambda or a closure at the top level, under a name."""
        if not isinstance(function, FunctionType):
            raise NoSource(f"a {type(function).__name__} cannot be written as source")
        if id(function) not in self._written:
            name = self._written[id(function)] = self._bundle.unique(id(function), wish)
            source = source_of(function.__globals__["__name__"])
            node = source.function(function.__code__)
            given = {}
            for variable, cell in zip(function.__code__.co_freevars, function.__closure__ or ()):
                given[variable] = self._bundle.unique(id(cell), variable)
                self.definitions.append(f"{given[variable]} = {self.express(cell.cell_contents, variable)}")
            self.definitions.append(f"def {name}({self._parameters(function)}):{self._body(source, node, given)}")
        return self._written[id(function)]

    def _parameters(self, function: FunctionType) -> str:
        """From the live function, since a default may be a loop's variable."""
        parameters = [
            parameter.replace(
                annotation=parameter.empty,
                default=parameter.empty if parameter.default is parameter.empty else self._code(parameter.default),
            )
            for parameter in inspect.signature(function, follow_wrapped=False).parameters.values()
        ]
        return str(inspect.Signature(parameters))[1:-1]

    def _code(self, value: Any) -> _Code:
        return _Code(self.express(value))

    def _body(self, source: Source, node: ast.FunctionDef | ast.Lambda, given: dict[str, str]) -> str:
        own = {name: name for name in local_names(node)}
        if isinstance(node, ast.Lambda):
            text = self._bundle.excerpt(source, node.body, {**given, **own})
            return "\n    return " + (f"({text})" if "\n" in text else text)
        statements = "\n".join(self._bundle.excerpt(source, part, {**given, **own}) for part in node.body)
        return "\n" + re.sub(r"(?m)^(?=.)", "    ", statements)


class _Code(str):
    """Shows as itself in a signature."""

    def __repr__(self) -> str:
        return str(self)


def base64_lines(data: bytes) -> str:
    """A string literal over many lines."""
    text = base64.b64encode(data).decode()
    return "".join(f'    "{text[at : at + 100]}"\n' for at in range(0, len(text) or 1, 100))


def _entry(source: Source, op: str, binding: Any) -> ast.expr | None:
    """The expression that a table in this module gives for an op."""
    entries = [
        value
        for node in ast.walk(source.tree)
        if isinstance(node, ast.Dict)
        for key, value in zip(node.keys, node.values)
        if isinstance(key, ast.Constant) and key.value == op
    ]
    for entry in reversed(entries):
        if isinstance(entry, ast.Call) and getattr(entry.func, "id", None) == "composed":
            entry = entry.args[0]
        if isinstance(entry, ast.Call):
            if len(entries) == 1:  # calling it again would make another object, so it must be the only one
                return entry
        elif _evaluated(source, entry) == binding:
            return entry
    return None


def _evaluated(source: Source, node: ast.expr) -> Any:
    if isinstance(node, ast.Attribute):
        return getattr(_evaluated(source, node.value), node.attr, None)
    return vars(source.module).get(node.id) if isinstance(node, ast.Name) else None


def _last(dotted: str) -> str:
    return dotted.rpartition(".")[2]
