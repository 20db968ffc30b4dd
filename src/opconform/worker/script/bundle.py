"""Gather the definitions that some code uses, from any number of modules, into the source of one."""

from __future__ import annotations

import ast
import builtins
import inspect
import itertools
import sys
from pathlib import Path
from typing import AbstractSet, Any, Hashable, Iterable, Iterator, Mapping

from opconform.worker.adapter import Adapter
from opconform.worker.script.sources import (
    Edit,
    Imported,
    NoSource,
    Source,
    bound_names,
    is_copied,
    local_names,
    source_of,
)

_ABOUT_THE_MODULE = ("__file__", "__name__", "__package__")


class Bundle:
    """Frameworks are imported. What needs opconform is copied, less its annotations and the methods never named."""

    def __init__(self, adapter: Adapter, reserved: Iterable[str]) -> None:
        self.imports = {"import numpy as np"}
        self.replacements: Mapping[tuple[type, str], str] = {}  # source that takes the place of a method
        self.on_self: set[str] = set()  # attributes that are read from the adapter, so that an override answers
        self._on_others: set[str] = set()
        self._adapter = adapter
        self._names: dict[Hashable, str] = {("numpy", None): "np"}
        self._taken = {*dir(builtins), *reserved, "np"}
        self._statements: dict[ast.stmt, Source] = {}
        self._foreign: set[str] = set()

    def unique(self, key: Hashable, wish: str) -> str:
        """The script's name for something, which is the one wished for unless that is taken."""
        if key not in self._names:
            numbered = (f"{wish}_{number}" for number in itertools.count(2))
            self._names[key] = next(name for name in itertools.chain([wish], numbered) if name not in self._taken)
            self._taken.add(self._names[key])
        return self._names[key]

    def need(self, source: Source, name: str) -> str:
        """Have a module's global name defined, and tell what the script calls it."""
        if name == "__package__" and source.module.__name__.startswith("opconform."):
            raise NoSource(f"{source.module.__name__} loads more of opconform as it runs")
        if name in _ABOUT_THE_MODULE:
            return repr(getattr(source.module, name))
        if name in source.definitions:
            self._statements.update(dict.fromkeys(source.definitions[name], source))
            for imported in source.imports.get(name, ()):
                self.imports.add(_import_line(imported, name))
            return self.unique((source, name), name)
        if name in source.imports:
            return [self.imported(imported, name) for imported in source.imports[name]][-1]
        for star in source.imports.get("*", ()):
            if name in vars(sys.modules[star.module]):
                return self.imported(Imported(star.module, name), name)
        return name

    def imported(self, imported: Imported, wish: str) -> str:
        if imported.member and is_copied(imported.module):
            return self.need(source_of(imported.module), imported.member)
        self._foreign.add(imported.module)
        whole = imported.member or imported.aliased
        name = self.unique((imported.module if whole else wish, imported.member), wish)
        self.imports.add(_import_line(imported, name))
        return name

    def take_effects(self, source: Source) -> None:
        """Keep what a module does as it is imported: its settings, and imports that only register something."""
        used = {node.id for node in ast.walk(source.tree) if isinstance(node, ast.Name)}
        for name, (imported, *_) in source.imports.items():
            if name not in used and imported.member is None and not is_copied(imported.module):
                self.need(source, name)
        for statement in source.tree.body:
            if any(name in source.imports for name in _changed_names(statement)):
                self._statements[statement] = source

    def excerpt(self, source: Source, node: ast.stmt | ast.expr, given: Mapping[str, str] | None = None) -> str:
        """A node's text, with all that it uses needed. `given` has the script's names for a closure's variables."""
        start, end = source.lines(node) if isinstance(node, ast.stmt) else (source.start(node), source.end(node))
        return source.cut(start, end, list(self._edits(source, node, frozenset(), given or {})))

    def definitions(self) -> list[str]:
        """In the order in which they first ran. Call it last, and before reading `imports`."""
        progress = None
        while progress != (progress := (len(self._statements), len(self.on_self), len(self._on_others))):
            for source in set(self._statements.values()):
                for statement in source.tree.body:
                    if any((source, name) in self._names for name in _changed_names(statement)):
                        self._statements[statement] = source
            texts = {node: self._definition(source, node) for node, source in list(self._statements.items())}
        # A module moves to the end of `sys.modules` once its import is over, unless it was loaded by file.
        finished = sorted(sys.modules, key=lambda name: name == "opconform_user_adapter")
        ranks = {node: (finished.index(it.module.__name__), node.lineno) for node, it in self._statements.items()}
        return [texts[node] for node in sorted(texts, key=ranks.__getitem__)]

    def neighbours(self) -> list[str]:
        """The adapter's folder, if the script imports from it: only a worker would look there unasked."""
        file = getattr(sys.modules.get("opconform_user_adapter"), "__file__", None)
        tops = {module.partition(".")[0] for module in self._foreign}
        found = [Path(path) for top in tops if (path := getattr(sys.modules.get(top), "__file__", None))]
        return (
            [str(Path(file).parent)]
            if file and any(Path(file).parent in (it.parent, it.parent.parent) for it in found)
            else []
        )

    def _definition(self, source: Source, statement: ast.stmt) -> str:
        edits = list(self._edits(source, statement, frozenset(), {}))
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            at = source.find(f" {statement.name}", source.start(statement)) + 1
            edits.append((at, at + len(statement.name.encode()), self.need(source, statement.name)))
        return source.cut(*source.lines(statement), edits)

    def _edits(
        self, source: Source, node: ast.AST, local: AbstractSet[str], given: Mapping[str, str]
    ) -> Iterator[Edit]:
        if isinstance(node, ast.Name) and node.id not in local:
            yield source.start(node), source.end(node), given.get(node.id) or self.need(source, node.id)
        elif isinstance(node, ast.Attribute) and (module := self._copied_module(source, node.value, local)):
            yield source.start(node), source.end(node), self.need(source_of(module), node.attr)
        elif isinstance(node, ast.ImportFrom) and node.level:
            yield source.start(node), source.end(node), "pass"
        elif isinstance(node, ast.arg):
            if node.annotation:
                yield source.start(node) + len(node.arg.encode()), source.end(node.annotation), ""
        elif isinstance(node, ast.ClassDef):
            yield from self._class_edits(source, node, local, given)
        else:
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
                self._note_attribute(source, node, local)
            annotation = None
            if isinstance(node, ast.FunctionDef) and (annotation := node.returns):
                yield source.find_last("->", source.start(annotation)), source.end(annotation), ""
            elif isinstance(node, ast.AnnAssign) and (annotation := node.annotation) and node.value:
                yield source.end(node.target), source.end(annotation), ""
            for child in ast.iter_child_nodes(node):
                if child is not annotation:
                    outside = isinstance(child, ast.arguments)  # defaults are evaluated there
                    yield from self._edits(source, child, local if outside else local | local_names(node), given)

    def _class_edits(
        self, source: Source, node: ast.ClassDef, local: AbstractSet[str], given: Mapping[str, str]
    ) -> Iterator[Edit]:
        for part in (*node.decorator_list, *node.bases, *node.keywords):
            yield from self._edits(source, part, local, given)
        owner: Any = vars(source.module).get(node.name)
        kept = [member for member in node.body if self._is_used(owner, member)]
        previous = source.lines(node.body[0])[0]
        for member in node.body:
            start, end = source.lines(member)
            if member not in kept:
                yield previous, end, "" if kept or member is not node.body[0] else " " * member.col_offset + "pass\n"
            elif isinstance(member, ast.FunctionDef) and (owner, member.name) in self.replacements:
                yield start, end, self.replacements[owner, member.name]
            elif isinstance(member, ast.AnnAssign):  # a dataclass needs the annotation, but never evaluates it
                yield source.start(member.annotation), source.end(member.annotation), "object"
                yield from self._edits(source, member.value, local | local_names(node), given) if member.value else ()
            else:
                in_body = not isinstance(member, ast.FunctionDef)
                yield from self._edits(source, member, local | local_names(node) if in_body else local, given)
                self._on_others.update(it.id for it in ast.walk(member) if in_body and isinstance(it, ast.Name))
            previous = end

    def _is_used(self, owner: Any, member: ast.stmt) -> bool:
        """Only adapters and the worker's classes are pruned. A framework may call any method of another."""
        is_adapter = inspect.isclass(owner) and issubclass(owner, Adapter)
        if not (is_adapter or getattr(owner, "__module__", "").startswith("opconform.worker")):
            return True
        if not (is_adapter or isinstance(member, ast.FunctionDef)):
            return not isinstance(member, ast.Expr)
        for name in bound_names(member):
            answering = next((kind for kind in type(self._adapter).__mro__ if name in vars(kind)), owner)
            on_self = name in self.on_self and (answering is owner or not is_adapter)
            if on_self or name in self._on_others or name.endswith("__"):
                return True
        return False

    def _note_attribute(self, source: Source, node: ast.Attribute, local: AbstractSet[str]) -> None:
        root = _root(node)
        if isinstance(node.value, ast.Name) and root == "self":
            self.on_self.add(node.attr)
        elif root in local or not inspect.ismodule(vars(source.module).get(root)):
            self._on_others.add(node.attr)

    def _copied_module(self, source: Source, node: ast.expr, local: AbstractSet[str]) -> str | None:
        """The module that an expression names, if it is one to copy from."""
        if not isinstance(node, ast.Name) or node.id in local or node.id not in source.imports:
            return None
        imported = source.imports[node.id][-1]
        name = f"{imported.module}.{imported.member}" if imported.member else imported.module
        hoisted = node.id not in vars(source.module) and not hasattr(sys.modules.get(imported.module), node.id)
        return name if (name in sys.modules or hoisted) and is_copied(name) else None


def _import_line(imported: Imported, name: str) -> str:
    if imported.member:
        return f"from {imported.module} import {imported.member}" + ("" if name == imported.member else f" as {name}")
    plain = not imported.aliased and name == imported.module.partition(".")[0]
    return f"import {imported.module}" + ("" if plain else f" as {name}")


def _root(node: ast.expr) -> str:
    while isinstance(node, (ast.Attribute, ast.Subscript, ast.Call)):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""


def _changed_names(statement: ast.stmt) -> list[str]:
    """`library` for `library.init()` and for `library.tanh.restype = ...`."""
    if isinstance(statement, ast.Assign):
        return [_root(target) for target in statement.targets if not isinstance(target, ast.Name)]
    return [_root(statement.value)] if isinstance(statement, ast.Expr) else []
