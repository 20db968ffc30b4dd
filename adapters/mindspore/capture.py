"""Write programs as source text, because MindSpore's compiler parses Python and does not trace it.

It cannot parse a lambda inside a table, and takes ten times as long over the base class's general closures.
"""

from __future__ import annotations

import ast
import inspect
import itertools
import linecache
import sys
import weakref
from functools import lru_cache
from types import FunctionType, ModuleType
from typing import Any, Iterable, Sequence

from mindspore import ops

from opconform.worker import Binding, Function, Program

_VJP = ops.GradOperation(get_all=True, sens_param=True)
_serial = itertools.count()


def write_function(programs: Sequence[Program]) -> Function:
    """One straight-line function of all the programs' tensors, in a module of its own."""
    writer = _Writer()
    tensors = _names("t", range(sum(len(program.call.tensors) for program in programs)))
    remaining = iter(tensors)
    shares = [list(itertools.islice(remaining, len(program.call.tensors))) for program in programs]
    calls = [f"{writer.program(program)}({', '.join(share)})" for program, share in zip(programs, shares)]
    return writer.load(writer.define(tensors, f"return {' + '.join(calls)}"))


class _Writer:
    def __init__(self) -> None:
        self.values: dict[str, Any] = {"vjp": _VJP}
        self.lines: list[str] = []

    def program(self, program: Program) -> str:
        """Define what `Program.function` would return, and give its name."""
        call = program.call
        arity = len(call.tensors) - (len(call.of) if call.order else 0) - (len(call.wrt) if call.order == 2 else 0)
        function = self._forward(program, arity)
        if call.order >= 1:
            function = self._derivative(function, arity, call.wrt, call.of)
        if call.order == 2:
            cotangents = range(arity, arity + len(call.of))
            function = self._derivative(function, cotangents.stop, (*call.wrt, *cotangents), range(len(call.wrt)))
        return function

    def define(self, parameters: Sequence[str], *body: str) -> str:
        name = f"function{len(self.lines)}"
        self.lines += [f"def {name}({', '.join(parameters)}):", *(f"    {line}" for line in body)]
        return name

    def load(self, name: str) -> Function:
        module = ModuleType(f"opconform_programs_{next(_serial)}")
        vars(module).update(self.values)
        sys.modules[module.__name__] = module  # where the compiler looks up global names
        filename, text = f"<{module.__name__}>", "\n".join(self.lines) + "\n"
        _publish(filename, text)
        exec(compile(text, filename, "exec"), vars(module))
        function: Function = vars(module).pop(name)  # so that the module does not keep it alive
        weakref.finalize(function, _unload, module.__name__, filename)
        return function

    def _constant(self, value: Any) -> str:
        """Values go in by name, so that nothing from a case file becomes code."""
        name = f"constant{len(self.values)}"
        self.values[name] = value
        return name

    def _forward(self, program: Program, arity: int) -> str:
        arguments = [
            "None" if at is None else f"t{at}" if isinstance(at, int) else f"[{', '.join(_names('t', at))}]"
            for at in program.call.arguments
        ]
        for name, value in program.attrs.items():
            if not name.isidentifier():
                raise ValueError(f"{name!r} cannot be the name of an attribute")
            arguments.append(f"{name}={self._constant(value)}")
        return self.define(
            _names("t", range(arity)),
            f"result = {self._constant(_parsable(program.binding))}({', '.join(arguments)})",
            "return tuple(result) if isinstance(result, (tuple, list)) else (result,)",
        )

    def _derivative(self, function: str, arity: int, wrt: Sequence[int], of: Sequence[int]) -> str:
        inputs = [f"p{at}" if at in wrt else f"t{at}" for at in range(arity)]
        cotangents = _names("t", range(arity, arity + len(of)))
        return self.define(
            _names("t", range(arity + len(of))),
            f"def varied({', '.join(_names('p', wrt))}):",
            f"    outputs = {function}({', '.join(inputs)})",
            f"    return {', '.join(f'outputs[{at}]' for at in of)}",
            f"return vjp(varied)({', '.join(_names('t', wrt))}, ({', '.join(cotangents)}))",
        )


def _names(prefix: str, positions: Iterable[int]) -> list[str]:
    return [f"{prefix}{at}" for at in positions]


def _publish(filename: str, text: str) -> None:
    """Let `inspect`, and so the compiler, find a source that is in no file."""
    linecache.cache[filename] = (len(text), None, text.splitlines(keepends=True), filename)


def _unload(module: str, filename: str) -> None:
    sys.modules.pop(module, None)
    linecache.cache.pop(filename, None)


@lru_cache(maxsize=None)
def _parsable(binding: Binding) -> Binding:
    """The same function. A lambda gets a source of its own, since its line of a table does not parse alone."""
    if not (isinstance(binding, FunctionType) and binding.__name__ == "<lambda>"):
        return binding
    code = binding.__code__
    place, text = f"{code.co_filename}:{code.co_firstlineno}", "".join(inspect.findsource(binding)[0])
    found = [node for node in _lambdas(text) if node.lineno == code.co_firstlineno]
    if len(found) != 1:
        raise ValueError(f"{place}: MindSpore needs each lambda on a line of its own")
    _publish(f"<{place}>", f"binding = {ast.get_source_segment(text, found[0])}\n")
    moved = code.replace(co_filename=f"<{place}>", co_firstlineno=1)
    copy = FunctionType(moved, binding.__globals__, None, binding.__defaults__, binding.__closure__)
    copy.__kwdefaults__ = binding.__kwdefaults__
    return copy


@lru_cache(maxsize=None)
def _lambdas(text: str) -> list[ast.Lambda]:
    return [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Lambda)]
