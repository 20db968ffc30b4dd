"""Write live values as source: a binding above all, and whatever it closes over."""

from __future__ import annotations

import ast
import functools
import inspect
import math
import re
import sys
from types import FunctionType
from typing import Any

from opconform.worker.adapter import Adapter
from opconform.worker.binding import unwrap
from opconform.worker.script.bundle import Bundle
from opconform.worker.script.sources import Imported, NoSource, Source, is_copied, local_names, source_of


class Values:
    def __init__(self, adapter: Adapter, bundle: Bundle) -> None:
        self._adapter, self._bundle = adapter, bundle
        self._written: dict[int, str] = {}
        self.definitions: list[str] = []  # of lambdas and closures, which come after the bundle's

    def binding(self, op: str) -> str:
        """An expression for an op's binding. A framework's function is spelt as the adapter's table spells it."""
        binding, _ = unwrap(self._adapter.ops[op])
        if not (isinstance(binding, FunctionType) and is_copied(binding.__module__)):
            for source, table in self._tables():
                if table.get(op) is self._adapter.ops[op] and (entry := _entry(source, op, binding)):
                    return self._bundle.excerpt(source, entry)
        return self.express(binding, "op")

    def express(self, value: Any, wish: str = "value") -> str:
        if isinstance(value, float) and not math.isfinite(value):
            return f'float("{value}")'
        if value is None or type(value) in (bool, int, float, str, bytes):
            return repr(value)
        if type(value) in (tuple, list):
            items = ", ".join(map(self.express, value))
            return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
        if type(value) is dict:
            return "{" + ", ".join(f"{self.express(key)}: {self.express(item)}" for key, item in value.items()) + "}"
        if inspect.ismodule(value):
            return self._bundle.imported(Imported(value.__name__, aliased="." in value.__name__), _last(value.__name__))
        if isinstance(value, functools.partial):
            arguments = [*map(self.express, (value.func, *value.args)), *self.keywords(value.keywords)]
            return f"{self.express(functools)}.partial({', '.join(arguments)})"
        return self._by_name(value) or self._function(value, wish)

    def keywords(self, values: Any) -> list[str]:
        return [f"{name}={self.express(value)}" for name, value in values.items()]

    @functools.cached_property
    def _sources(self) -> list[Source]:
        """The adapter's modules, its own first."""
        own = [kind.__module__ for kind in type(self._adapter).__mro__ if kind not in (Adapter, object)]
        packages = tuple(f"{package}." for name in own if (package := sys.modules[name].__package__))
        others = [name for name in list(sys.modules) if name.startswith(packages) and is_copied(name)]
        return [source_of(name) for name in dict.fromkeys([*own, *others]) if hasattr(sys.modules[name], "__file__")]

    def _tables(self) -> list[tuple[Source, dict[str, Any]]]:
        tables = []
        for source in self._sources:
            values = list(vars(source.module).values())
            values += [vars(kind).get("ops") for kind in type(self._adapter).__mro__ if any(kind is v for v in values)]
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
