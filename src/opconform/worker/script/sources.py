"""A module's source, indexed by the names that it defines."""

from __future__ import annotations

import ast
import importlib.util
import inspect
import sys
import textwrap
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from types import CodeType, ModuleType
from typing import Iterable, Iterator, Sequence, Tuple

Edit = Tuple[int, int, str]  # replaces the bytes from one offset to another
FUNCTIONS = (ast.FunctionDef, ast.Lambda)
_SCOPES = (*FUNCTIONS, ast.ClassDef, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class NoSource(Exception):
    """A value cannot be written as source."""


@dataclass(frozen=True)
class Imported:
    module: str
    member: str | None = None
    aliased: bool = False


class Source:
    def __init__(self, module: ModuleType) -> None:
        self.module = module
        self._text = inspect.getsource(module).encode()  # the syntax tree counts columns in bytes
        self._line_starts = [0, *accumulate(map(len, self._text.splitlines(keepends=True)))]
        self.tree = ast.parse(self._text.decode())
        self.definitions: dict[str, list[ast.stmt]] = {}
        self.imports: dict[str, list[Imported]] = {}
        # A function's own imports of its package are hoisted, since a script has no package.
        relative = [node for node in ast.walk(self.tree) if isinstance(node, ast.ImportFrom) and node.level]
        for statement in dict.fromkeys([*self.tree.body, *relative]):
            if isinstance(statement, (ast.Import, ast.ImportFrom)):
                for name, imported in self._imported(statement):
                    self.imports.setdefault(name, []).append(imported)
            else:
                for name in bound_names(statement):
                    self.definitions.setdefault(name, []).append(statement)

    def start(self, node: ast.stmt | ast.expr | ast.arg) -> int:
        return self._line_starts[node.lineno - 1] + node.col_offset

    def end(self, node: ast.stmt | ast.expr) -> int:
        return self._line_starts[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)

    def lines(self, node: ast.stmt) -> tuple[int, int]:
        """The whole lines of a statement, its decorators included."""
        first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
        return self._line_starts[first - 1], self._line_starts[node.end_lineno or first]

    def find(self, word: str, start: int) -> int:
        return self._text.index(word.encode(), start)

    def find_last(self, word: str, end: int) -> int:
        return len(self._text[: self._text.rindex(word.encode(), 0, end)].rstrip())

    def cut(self, start: int, end: int, edits: Iterable[Edit]) -> str:
        pieces = []
        for first, last, replacement in sorted(edits):
            pieces += [self._text[start:first].decode(), replacement]
            start = last
        return textwrap.dedent("".join([*pieces, self._text[start:end].decode()])).rstrip()

    def function(self, code: CodeType) -> ast.FunctionDef | ast.Lambda:
        """The definition that a code object was compiled from."""
        found: Sequence[ast.FunctionDef | ast.Lambda] = [
            node
            for node in ast.walk(self.tree)
            if isinstance(node, FUNCTIONS)
            and getattr(node, "name", "<lambda>") == code.co_name
            and min(part.lineno for part in (node, *getattr(node, "decorator_list", ()))) == code.co_firstlineno
        ]
        if len(found) > 1:
            found = [node for node in found if _traits(self._compiled(node)) == _traits(code)][:1]
        if not found:
            raise NoSource(f"{code.co_name} is not at {code.co_filename}:{code.co_firstlineno}")
        return found[0]

    def _compiled(self, node: ast.FunctionDef | ast.Lambda) -> CodeType:
        """Tells apart the lambdas of one line. Bytecode depends on the imports and scopes around, so the whole
        module is compiled, with this one marked by a line past its end.
        """
        lines, mark = (node.lineno, node.end_lineno), len(self._line_starts) + 1
        node.lineno, node.end_lineno = mark, mark + 1
        try:
            module = compile(self.tree, "", "exec", dont_inherit=True)
        finally:
            node.lineno, node.end_lineno = lines
        return next((code for code in _nested(module) if code.co_firstlineno == mark), module)

    def _imported(self, statement: ast.Import | ast.ImportFrom) -> Iterator[tuple[str, Imported]]:
        for alias in statement.names:
            if isinstance(statement, ast.Import):
                yield alias.asname or alias.name.partition(".")[0], Imported(alias.name, aliased=bool(alias.asname))
            elif statement.module != "__future__":
                name = "." * statement.level + (statement.module or "")
                module = importlib.util.resolve_name(name, self.module.__package__)
                yield alias.asname or alias.name, Imported(module, alias.name)


@lru_cache(maxsize=None)
def source_of(module: str) -> Source:
    try:
        return Source(sys.modules.get(module) or importlib.import_module(module))
    except (OSError, TypeError, ImportError) as error:
        raise NoSource(f"the source of {module} cannot be read: {error}") from None


def is_copied(name: str) -> bool:
    """Whether a module needs opconform, so that a script must copy from it. It imports any other."""
    if name.startswith("opconform"):
        return True
    values = list(vars(sys.modules[name]).values()) if name in sys.modules else []
    origins = [
        value.__name__ if inspect.ismodule(value) else value.__module__
        for value in values
        if inspect.ismodule(value) or inspect.isclass(value) or inspect.isfunction(value)
    ]
    return any(str(origin).startswith("opconform") for origin in origins)


def bound_names(node: ast.AST) -> Iterator[str]:
    """The names that a statement binds in its own scope."""
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        yield node.name
    elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
        yield node.id
    elif isinstance(node, ast.alias):
        yield node.asname or node.name.partition(".")[0]
    elif not isinstance(node, _SCOPES) and not (isinstance(node, ast.ImportFrom) and node.level):
        if isinstance(node, ast.ExceptHandler) and node.name:
            yield node.name
        for child in ast.iter_child_nodes(node):
            yield from bound_names(child)


def local_names(scope: ast.AST) -> set[str]:
    """Those of a function, a class or a comprehension. Other nodes have none."""
    if not isinstance(scope, _SCOPES):
        return set()
    names = {name for child in ast.iter_child_nodes(scope) for name in bound_names(child)}
    if isinstance(scope, FUNCTIONS):
        names |= {node.arg for node in ast.iter_child_nodes(scope.args) if isinstance(node, ast.arg)}
        names -= {name for node in ast.walk(scope) if isinstance(node, ast.Global) for name in node.names}
    return names


def _nested(code: CodeType) -> Iterator[CodeType]:
    for value in code.co_consts:
        if isinstance(value, CodeType):
            yield value
            yield from _nested(value)


def _traits(code: CodeType) -> tuple[object, ...]:
    return code.co_code, code.co_names, code.co_varnames, [c for c in code.co_consts if not isinstance(c, CodeType)]
