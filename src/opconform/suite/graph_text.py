"""Read a graph's text: a small part of Python's syntax, which is parsed and never executed."""

from __future__ import annotations

import ast
import math
import operator
import textwrap
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from unicodedata import normalize

from opconform.documents import Document
from opconform.errors import InputError, Location, suggest
from opconform.reference.op import Input, Op, Role
from opconform.suite import subscripts
from opconform.suite.attributes import read_attribute
from opconform.suite.graph_control import ControlParser, Rows, TensorRef, UnreadableName
from opconform.worker.graph import Argument, Graph, Param, Ref, Step

MAX_CHARACTERS = 32_768
MAX_STEPS = 500
MAX_NESTING = 64

BINARY = {ast.Add: "add", ast.Sub: "subtract", ast.Mult: "multiply", ast.Div: "divide", ast.MatMult: "matmul"}
COMPARISONS = {
    ast.Eq: "equal",
    ast.NotEq: "not_equal",
    ast.Lt: "less",
    ast.LtE: "less_equal",
    ast.Gt: "greater",
    ast.GtE: "greater_equal",
}
_FOLDED = {"add": operator.add, "subtract": operator.sub, "multiply": operator.mul, "divide": operator.truediv}
_SPELT_OUT = {ast.Pow: "pow", ast.Mod: "remainder", ast.FloorDiv: "floor_divide", ast.BitAnd: "logical_and"}
_WORDS = {"inf": math.inf, "nan": math.nan, "true": True, "false": False, "null": None}
_SYNTAX = (
    "a graph has assignments, calls of ops, + - * / @, comparisons, slices, `if`, `while`, `for` and a final `return`"
)


@dataclass(frozen=True)
class GraphText:
    text: str
    path: Path
    lines: Sequence[int] = ()  # where each line of the text stands in the file

    @classmethod
    def of(cls, text: str, path: Path, line: int | None, *, is_block: bool) -> GraphText:
        count = text.count("\n") + 1
        lines = () if line is None else range(line, line + count) if is_block else [line] * count
        return cls(textwrap.dedent(text), path, lines)

    def locate(self, line: int) -> Location:
        return Location(self.path, self.lines[min(line, len(self.lines) - 1)] if self.lines else None)


def parse_graph(
    source: GraphText, inputs: Mapping[str, int | None], attrs: Mapping[str, Any], ops: Mapping[str, Op]
) -> Graph:
    """`inputs` gives the length of each that is a list. The params are the inputs in that order, and then numbers."""
    return _Parser(source, attrs, ops).graph(_statements(source), inputs)


def _statements(source: GraphText) -> list[ast.stmt]:
    if len(source.text) > MAX_CHARACTERS:
        raise InputError(f"the graph is longer than the limit of {MAX_CHARACTERS:,} characters", source.locate(0))
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(source.text).body
    except SyntaxError as error:
        hint = "begin the text with `|`, and give each statement a line" if len(set(source.lines)) == 1 else _SYNTAX
        raise InputError(
            f"the graph cannot be read: {error.msg}", source.locate((error.lineno or 1) - 1), hint
        ) from None
    except (RecursionError, MemoryError):
        raise InputError(f"the graph is nested deeper than the limit of {MAX_NESTING}", source.locate(0)) from None
    except ValueError as error:
        raise InputError(f"the graph cannot be read: {error}", source.locate(0)) from None


class _Parser(ControlParser):
    """A name holds a `TensorRef`, a tuple, a literal, or what control flow has left in it."""

    def __init__(self, source: GraphText, attrs: Mapping[str, Any], ops: Mapping[str, Op]) -> None:
        super().__init__({normalize("NFKC", name): value for name, value in attrs.items()})
        self._source, self._ops = source, ops
        self._unread = dict.fromkeys(self._names, "attribute")
        self._inputs: dict[str, Ref] = {}  # whose names still stand for them, updated or not
        self._depth = self._steps = 0

    def graph(self, statements: Sequence[ast.stmt], inputs: Mapping[str, int | None]) -> Graph:
        for name, length in inputs.items():
            self._declare(name, length)
        if not statements or not isinstance(last := statements[-1], ast.Return) or last.value is None:
            place = self._source.locate(statements[-1].lineno - 1 if statements else 0)
            raise InputError("a graph ends with `return` and one value or several", place)
        self._note_reads(statements)
        for statement in statements[:-1]:
            self._statement(statement)
        before, returned = self._steps, self._value(last.value)
        outputs = [self._tensor(it, last) for it in (returned if isinstance(returned, tuple) else [returned])]
        if not (self._builder.steps and outputs):
            raise self._error(last, "the graph computes nothing")
        for name, what in self._unread.items():
            raise InputError(f"the graph does not use the {what} '{name}'", self._source.locate(0), "remove it")
        ends_in_call = isinstance(last.value, ast.Call) and self._steps > before
        return self._builder.finish(() if ends_in_call else outputs)

    def _declare(self, name: str, length: int | None) -> None:
        key = normalize("NFKC", name)
        if key in self._names:
            raise InputError(f"'{name}' names two of the inputs and attributes", self._source.locate(0))
        self._unread[key] = "input"
        if length is None:
            self._inputs[key] = self._builder.param(Param(name))
            self._names[key] = TensorRef(self._inputs[key])
        else:
            self._names[key] = tuple(TensorRef(self._builder.param(Param(f"{name}[{at}]"))) for at in range(length))

    def _statement(self, node: ast.stmt) -> None:
        if self._control(node):
            return
        if isinstance(node, ast.AugAssign):
            op = self._operator(node, node.op)
            if op == "matmul":
                raise self._error(node, "`@=` is not part of a graph's syntax", "write x = x @ y")
            self._update(node.target, op, self._value(node.value))
        elif not (isinstance(node, ast.Assign) and len(node.targets) == 1):
            early = isinstance(node, ast.Return)
            raise self._error(node, "`return` must come last" if early else "this is no assignment", _SYNTAX)
        elif isinstance(target := node.targets[0], ast.Subscript):
            self._update(target, None, self._value(node.value))
        elif isinstance(target, ast.Tuple | ast.List):
            count = len(target.elts)
            values = self._call(node.value, count) if isinstance(node.value, ast.Call) else self._value(node.value)
            if not (isinstance(values, tuple) and len(values) == count > 0):
                raise self._error(node, f"the right side does not give {count} values")
            for name, value in zip(target.elts, values, strict=True):
                self._assign(name, value)
        else:
            self._assign(target, self._value(node.value))

    def _assign(self, target: ast.expr, value: Any) -> None:
        if not isinstance(target, ast.Name):
            raise self._error(target, "only a name or a slice of one can be assigned to")
        self._names[target.id] = value
        self._inputs.pop(target.id, None)

    def _update(self, target: ast.expr, op: str | None, right: Any) -> None:
        name = target.value if isinstance(target, ast.Subscript) else target
        if not isinstance(name, ast.Name):
            raise self._error(target, "only a name or a slice of one can be updated")
        whole = TensorRef(self._tensor(self._value(name), target))
        attrs: Mapping[str, Any] = {}
        if isinstance(target, ast.Subscript):
            attrs = self._subscript(target, subscripts.written)
            if op:
                [part] = self._step(target, "slice", [whole], attrs)
                [right] = self._step(target, op, [part, right], {})
        operation = "update_slice" if attrs or op is None else op
        in_place = not self._builder.depth  # no framework lets a body write to what it is given
        [self._names[name.id]] = self._step(target, operation, [whole, right], attrs, in_place=in_place)
        if not in_place:
            self._inputs.pop(name.id, None)
        elif (ref := self._inputs.get(name.id)) is not None:
            self._builder.params[ref] = replace(self._builder.params[ref], role="updated")

    def _value(self, node: ast.expr) -> Any:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise self._error(node, f"it is nested deeper than the limit of {MAX_NESTING}", "give a part of it a name")
        try:
            return self._expression(node)
        finally:
            self._depth -= 1

    def _expression(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant(value=bool() | int() | float() | str() | None as value):
                return self._in_range(value, node)
            case ast.Name(id=name) if name in self._names or name in _WORDS:
                self._unread.pop(name, None)
                found = self._names[name] if name in self._names else _WORDS[name]
                if isinstance(found, UnreadableName | Rows):
                    raise self._error(node, f"'{name}' {found.cause}", found.hint)
                return found
            case ast.Name(id=name):
                hint = suggest(name, self._names) if self._names else None
                raise self._error(node, f"'{name}' is no input, attribute or earlier result", hint)
            case ast.Tuple(elts=items) | ast.List(elts=items):
                return self._listed(tuple(map(self._value, items)), node)
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                value = self._value(operand)
                return -value if _is_number(value) else self._step(node, "neg", [value], {})[0]
            case ast.UnaryOp(op=ast.UAdd(), operand=operand):
                return self._value(operand)
            case ast.BinOp():
                return self._binary(
                    node, self._operator(node, node.op), self._value(node.left), self._value(node.right)
                )
            case ast.Compare(left=left, ops=[comparison], comparators=[right]) if type(comparison) in COMPARISONS:
                return self._binary(node, COMPARISONS[type(comparison)], self._value(left), self._value(right))
            case ast.Call():
                return self._call(node, 1)[0]
            case ast.Subscript():
                return self._part(node)
        shown = ast.get_source_segment(self._source.text, node) or ""
        raise self._error(node, f"`{shown:.60}` is not part of a graph's syntax", _SYNTAX)

    def _operator(self, node: ast.stmt | ast.expr, kind: ast.operator) -> str:
        if type(kind) not in BINARY:
            hint = f"write {_SPELT_OUT[type(kind)]}(x, y)" if type(kind) in _SPELT_OUT else "call the op by its name"
            raise self._error(node, "a graph's operators are + - * / @ and the comparisons", hint)
        return BINARY[type(kind)]

    def _binary(self, node: ast.expr, op: str, left: Any, right: Any) -> Any:
        if not (op in _FOLDED and _is_number(left) and _is_number(right)):
            return self._step(node, op, [left, right], {})[0]
        if op == "divide" and right == 0:
            raise self._error(node, "a number is divided by zero", "write inf or nan")
        return self._in_range(_FOLDED[op](left, right), node)

    def _in_range(self, value: Any, node: ast.expr) -> Any:
        if isinstance(value, int) and abs(value) >= 2**64:
            raise self._error(node, "a whole number is beyond 64 bits", "write it with an exponent, such as 1e30")
        return value

    def _listed(self, items: tuple[Any, ...], node: ast.expr) -> tuple[Any, ...]:
        """Refuse lists that are too deep or too long. Through names, a list could otherwise double at each line."""
        inner = [item for item in items if isinstance(item, tuple)]
        if any(isinstance(member, tuple) for item in inner for member in item) or sum(map(len, inner)) > MAX_STEPS:
            raise self._error(node, "lists are nested deeper than the limit of 2, or are too long")
        return items

    def _call(self, node: ast.Call, outputs: int) -> tuple[TensorRef, ...]:
        if not isinstance(node.func, ast.Name):
            raise self._error(node, "only an op can be called, by its name alone", "write tanh(x)")
        if outputs == 1 and (stacked := self._stacked(node)):
            return (stacked,)
        attrs: dict[str, Any] = {}
        for keyword in node.keywords:
            if keyword.arg is None or keyword.arg in attrs:
                raise self._error(node, "name each attribute once, as in axis=1")
            attrs[keyword.arg] = self._value(keyword.value)
        return self._step(node, node.func.id, list(map(self._value, node.args)), attrs, outputs)

    def _part(self, node: ast.Subscript) -> Any:
        value = self._value(node.value)
        if isinstance(value, tuple):
            index = self._value(node.slice)
            if type(index) is not int or not -len(value) <= index < len(value):
                raise self._error(node, f"a list of {len(value)} has no such member")
            return value[index]
        for op, attrs in self._subscript(node, subscripts.read):
            [value] = self._step(node, op, [value], attrs)
        return value

    def _subscript(self, node: ast.Subscript, meaning: Callable[[Sequence[Any]], Any]) -> Any:
        def entry(item: ast.expr) -> Any:
            if isinstance(item, ast.Slice):
                return slice(*(part and self._value(part) for part in (item.lower, item.upper, item.step)))
            return ... if isinstance(item, ast.Constant) and item.value is ... else self._value(item)

        try:
            return meaning(list(map(entry, node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice])))
        except ValueError as error:
            raise self._error(node, *error.args) from None

    def _step(
        self,
        node: ast.expr,
        name: str,
        operands: Sequence[Any],
        stated: Mapping[str, Any],
        outputs: int = 1,
        *,
        in_place: bool = False,
    ) -> tuple[TensorRef, ...]:
        if name not in self._ops:
            raise self._error(node, f"unknown op '{name}'", suggest(name, self._ops))
        self._count_step(node)
        op, line = self._ops[name], node.lineno - 1
        attrs = op.with_defaults({key: self._attribute(op, key, value, node) for key, value in stated.items()})
        for key, attribute in op.attrs.items():
            if attribute.required and key not in stated:
                raise self._error(node, f"{name} needs the attribute '{key}'", f"its type is {attribute.annotation}")
        step = Step(name, self._arguments(op, operands, node), attrs, op.needed(attrs), outputs, in_place, line)
        return tuple(map(TensorRef, self._builder.step(step)))

    def _count_step(self, node: ast.stmt | ast.expr) -> None:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise self._error(node, f"the graph has more steps than the limit of {MAX_STEPS}")

    def _attribute(self, op: Op, name: str, value: Any, node: ast.expr) -> Any:
        if any(name == declared.name for declared in op.inputs):
            raise self._error(node, f"'{name}' is an input of {op.name}", "give it by position; None skips one")
        if isinstance(value, TensorRef) or (
            isinstance(value, tuple) and any(isinstance(it, TensorRef) for it in value)
        ):
            raise self._error(node, f"the attribute '{name}' cannot be a tensor")
        return read_attribute(op, name, Document(self._source.path, value, self._source.locate(node.lineno - 1).line))

    def _arguments(self, op: Op, operands: Sequence[Any], node: ast.expr) -> tuple[Argument, ...]:
        signature = f"{op.name} takes {', '.join(it.name for it in op.inputs) or 'no input'}"
        if len(operands) > len(op.inputs):
            raise self._error(node, f"{op.name} is given {len(operands)} inputs", f"{signature}; name the attributes")
        arguments: list[Argument] = []
        for declared, operand in zip(op.inputs, [*operands, *[None] * len(op.inputs)], strict=False):
            if operand is None and not declared.optional:
                raise self._error(node, f"the input '{declared.name}' is missing", signature)
            arguments.append(None if operand is None else self._argument(declared, operand, node))
        while arguments and arguments[-1] is None:
            arguments.pop()
        return tuple(arguments)

    def _argument(self, declared: Input, operand: Any, node: ast.expr) -> Argument:
        if declared.role is Role.VALUES:
            if not (isinstance(operand, tuple) and operand):
                raise self._error(node, f"'{declared.name}' is a list of tensors", "write [x, y]")
            return tuple(self._tensor(member, node) for member in operand)
        if isinstance(operand, int | float):
            return self._builder.param(Param(repr(operand), "number", operand))
        return self._tensor(operand, node)

    def _tensor(self, value: Any, node: ast.stmt | ast.expr) -> Ref:
        if not isinstance(value, TensorRef):
            shown = "a list" if isinstance(value, tuple) else f"{value!r:.60}"
            raise self._error(node, f"{shown} stands where a tensor belongs", "put the tensor under `inputs`")
        return value.ref

    def _error(self, node: ast.stmt | ast.expr, cause: str, hint: str | None = None) -> InputError:
        return InputError(cause, self._source.locate(node.lineno - 1), hint)


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)
