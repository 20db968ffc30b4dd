"""The `if`, `while` and `for` of a graph's text. Each means what it does in Python, and becomes one step."""

from __future__ import annotations

import ast
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from opconform.errors import InputError
from opconform.suite.graph_bodies import Body, NestingBuilder
from opconform.worker.graph import COND, SCAN, WHILE, Ref, Step

MAX_DEPTH = 4  # of bodies within bodies

_ROWS = "write `ys = []` before a `for`, `ys.append(y)` once in its body, and `stack(ys)` after it"
_FOR = "write `for x in xs`, `for x, y in zip(xs, ys)` or `for x in reversed(xs)`; count with `while`"
_AS_INPUT = "put its first value under `inputs`"


@dataclass(frozen=True)
class TensorRef:
    ref: Ref


@dataclass(frozen=True)
class UnreadableName:
    """In a name that may be assigned to again, but not read."""

    cause: str
    hint: str


@dataclass(frozen=True)
class Rows:
    """In the name of a list that a `for` has filled."""

    stacked: TensorRef
    cause = "holds the rows of a `for`, which can only be stacked along the first axis"
    hint = _ROWS


@dataclass(frozen=True)
class _Addition:
    """`name.append(row)`, or `name.insert(0, row)`."""

    name: str
    row: ast.expr
    in_front: bool


class ControlParser(ABC):
    def __init__(self, names: dict[str, Any]) -> None:
        self._builder, self._names = NestingBuilder(), names
        self._last_read: dict[str, int] = {}  # the line
        self._loop_starts: list[int] = []
        self._around: Mapping[str, Any] = {}  # the names outside the body that is being read

    @abstractmethod
    def _statement(self, node: ast.stmt) -> None: ...

    @abstractmethod
    def _value(self, node: ast.expr) -> Any: ...

    @abstractmethod
    def _tensor(self, value: Any, node: ast.stmt | ast.expr) -> Ref: ...

    @abstractmethod
    def _step(
        self, node: ast.expr, name: str, operands: Sequence[Any], stated: Mapping[str, Any]
    ) -> tuple[TensorRef, ...]: ...

    @abstractmethod
    def _count_step(self, node: ast.stmt | ast.expr) -> None: ...

    @abstractmethod
    def _error(self, node: ast.stmt | ast.expr, cause: str, hint: str | None = None) -> InputError: ...

    def _note_reads(self, statements: Sequence[ast.stmt]) -> None:
        for node in (it for statement in statements for it in ast.walk(statement)):
            name = node.target if isinstance(node, ast.AugAssign) else node
            if isinstance(name, ast.Name) and (name is not node or isinstance(name.ctx, ast.Load)):
                self._last_read[name.id] = max(name.lineno, self._last_read.get(name.id, 0))

    def _control(self, node: ast.stmt) -> bool:
        """Read the statement, if it is one of control flow."""
        if isinstance(node, ast.Break | ast.Continue):
            raise self._error(node, "a loop ends only by its test", "let the test read a flag that the body sets")
        if _addition(node):
            raise self._error(node, "a list takes rows only in the body of a `for`, and outside any `if`", _ROWS)
        if not isinstance(node, ast.If | ast.While | ast.For):
            return False
        if self._builder.depth == MAX_DEPTH:
            cause = f"control flow is nested deeper than the limit of {MAX_DEPTH}"
            raise self._error(node, cause, "each `elif` counts as a level")
        self._count_step(node)
        if isinstance(node, ast.If):
            self._if(node)
            return True
        if node.orelse:
            raise self._error(node.orelse[0], "a loop has no `else`")
        self._loop_starts.append(node.lineno)
        if isinstance(node, ast.While):
            self._while(node)
        else:
            self._for(node)
        self._loop_starts.pop()
        return True

    def _stacked(self, node: ast.Call) -> TensorRef | None:
        """For `stack(ys)`, where a `for` has filled that list."""
        match node:
            case ast.Call(ast.Name("stack"), [ast.Name(name)], []) if isinstance(rows := self._names.get(name), Rows):
                return rows.stacked
        return None

    def _if(self, node: ast.If) -> None:
        predicate = self._predicate(node.test)
        branches = []
        for statements in (node.body, node.orelse):
            with self._body([]) as body:
                for statement in statements:
                    self._statement(statement)
                branches.append((body, self._names))
        # Branches may use one name for values of different shapes, as long as nothing else reads it.
        later = self._loop_starts[0] if self._loop_starts else (node.end_lineno or 0) + 1
        changed = _assigned([*node.body, *node.orelse])
        given = [it for it in changed if all(isinstance(names.get(it), TensorRef) for _, names in branches)]
        results = [it for it in given if self._last_read.get(it, 0) >= later]
        for name in (it for it in changed if it not in given):
            self._names[name] = UnreadableName(
                "is not a tensor after both branches of the `if`", "set it in both, or before"
            )
        if not results:
            raise self._error(node, "the `if` gives nothing", "set a tensor in both branches, and use it afterwards")
        for body, names in branches:
            body.outputs = [names[it].ref for it in results]
        step = Step(COND, (predicate,), outputs=len(results), line=node.lineno - 1)
        self._bind(results, self._builder.control(step, *(body for body, _ in branches)))

    def _while(self, node: ast.While) -> None:
        carried = self._carried(node, ())
        if not carried:
            raise self._error(node, "the loop changes no tensor that was there before it", _AS_INPUT)
        with self._body(list(carried)) as test:
            test.outputs = [self._predicate(node.test)]
        with self._body(list(carried)) as body:
            for statement in node.body:
                self._statement(statement)
            body.outputs = self._carried_on(carried, node)
        self._leave(node.body)
        step = Step(WHILE, (tuple(carried.values()),), outputs=len(carried), line=node.lineno - 1)
        self._bind(list(carried), self._builder.control(step, test, body))

    def _for(self, node: ast.For) -> None:
        scanned, reverse = self._scanned(node)
        carried = self._carried(node, list(scanned))
        rows: dict[str, tuple[Ref, bool]] = {}
        # A list from outside the body that holds this loop would grow each time that that body runs.
        empty = [name for name, value in self._names.items() if value == () and self._around.get(name) != ()]
        with self._body([*carried, *scanned]) as body:
            for statement in node.body:
                if not (addition := _addition(statement)):
                    self._statement(statement)
                    continue
                if addition.name not in empty or addition.name in rows:
                    raise self._error(
                        statement, f"'{addition.name}' is no empty list that was made beside this `for`", _ROWS
                    )
                rows[addition.name] = self._tensor(self._value(addition.row), statement), addition.in_front
                self._names[addition.name] = UnreadableName("is read before its `for` has ended", _ROWS)
            body.outputs = [*self._carried_on(carried, node), *(ref for ref, _ in rows.values())]
        if not body.outputs:
            raise self._error(node, "the loop changes no tensor that was there before it, and fills no list", _ROWS)
        self._leave([*node.body, node.target])
        operands = tuple(carried.values()), tuple(scanned.values())
        step = Step(
            SCAN, operands, {"reverse": reverse}, ("reverse",) * reverse, len(body.outputs), line=node.lineno - 1
        )
        results = self._builder.control(step, body)
        self._bind(list(carried), results[: len(carried)])
        for (name, (_, in_front)), ref in zip(rows.items(), results[len(carried) :], strict=True):
            # A scan puts each row where the row that it came from stood.
            stacked = (
                [TensorRef(ref)]
                if in_front == reverse
                else self._step(node.iter, "flip", [TensorRef(ref)], {"axis": 0})
            )
            self._names[name] = Rows(stacked[0])

    def _scanned(self, node: ast.For) -> tuple[dict[str, Ref], bool]:
        """The tensor whose rows each name stands for, and whether the last row comes first."""
        zipped = _arguments(node.iter, "zip")
        targets = node.target.elts if isinstance(node.target, ast.Tuple | ast.List) else []
        sources, targets = (zipped, targets) if zipped else ([node.iter], [node.target])
        names = list(dict.fromkeys(it.id for it in targets if isinstance(it, ast.Name)))
        if not len(names) == len(targets) == len(sources):
            raise self._error(node, "a `for` needs a name of its own for each tensor that it goes through", _FOR)
        backwards = [it[0] for source in sources if len(it := _arguments(source, "reversed")) == 1]
        if backwards and len(backwards) != len(sources):
            raise self._error(
                node, "the tensors of a `for` go in one direction", "reverse all, or write flip(xs, axis=0)"
            )
        for source in backwards or sources:
            if any(_arguments(source, word) for word in ("range", "enumerate", "zip", "reversed")):
                raise self._error(node, "a `for` goes through the rows of tensors", _FOR)
        refs = [self._tensor(self._value(it), it) for it in backwards or sources]
        return dict(zip(names, refs, strict=True)), bool(backwards)

    def _predicate(self, node: ast.expr) -> Ref:
        return self._tensor(self._value(node), node)

    def _carried(self, node: ast.While | ast.For, own: Sequence[str]) -> dict[str, Ref]:
        """What was there before the loop and is changed by it, with its first value."""
        carried = {}
        for name in _assigned(node.body):
            if name in self._names and name not in own and not isinstance(self._names[name], UnreadableName):
                if not isinstance(self._names[name], TensorRef):
                    raise self._error(node, f"the loop changes '{name}', which is no tensor", _AS_INPUT)
                carried[name] = self._value(ast.copy_location(ast.Name(name), node)).ref
        return carried

    def _carried_on(self, carried: Mapping[str, Ref], node: ast.stmt) -> list[Ref]:
        for name in carried:
            if not isinstance(self._names[name], TensorRef):
                raise self._error(node, f"'{name}' is a tensor before the loop, but not at the end of its body")
        return [self._names[name].ref for name in carried]

    @contextmanager
    def _body(self, params: Sequence[str]) -> Iterator[Body]:
        around, outer = self._around, self._names
        with self._builder.body(len(params)) as body:
            self._around, self._names = outer, dict(outer)
            self._bind(params, body.params)
            yield body
        self._around, self._names = around, outer

    def _leave(self, loop: Sequence[ast.AST]) -> None:
        hint = "give it a value before the loop, under a name that is not that of a row"
        self._names.update(
            dict.fromkeys(_assigned(loop), UnreadableName("is set only in a loop, which may not run", hint))
        )

    def _bind(self, names: Sequence[str], refs: Sequence[Ref]) -> None:
        self._names.update(zip(names, map(TensorRef, refs), strict=True))


def _assigned(nodes: Sequence[ast.AST]) -> list[str]:
    """The names that these set or update, at any depth, in the order of the text."""
    stored = [it for node in nodes for it in ast.walk(node) if isinstance(getattr(it, "ctx", None), ast.Store)]
    found = [it.value if isinstance(it, ast.Subscript) else it for it in stored]
    names = sorted((it.lineno, it.col_offset, it.id) for it in found if isinstance(it, ast.Name))
    return list(dict.fromkeys(name for _, _, name in names))


def _arguments(node: ast.expr, function: str) -> list[ast.expr]:
    """Those of a call of this function. None if the node is anything else."""
    match node:
        case ast.Call(ast.Name(name), arguments, []) if name == function:
            return arguments
    return []


def _addition(node: ast.stmt) -> _Addition | None:
    match node:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "append"), [row], [])):
            return _Addition(name, row, in_front=False)
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "insert"), [ast.Constant(0), row], [])):
            return _Addition(name, row, in_front=True)
    return None
