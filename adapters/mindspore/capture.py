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
from typing import Any, Sequence

from mindspore import grad, ops

from opconform.worker import Binding, Function, Program
from opconform.worker.derivatives import Level
from opconform.worker.emitter import InNamespace, tuple_of
from opconform.worker.program import Lowered, as_tuple

_VJP = ops.GradOperation(get_all=True, sens_param=True)
_serial = itertools.count()


def write_function(programs: Sequence[Program]) -> Function:
    """One straight-line function of all the programs' tensors, in a module of its own."""
    writer = _LossWriter() if any(map(needs_loss, programs)) else _Writer()
    shares = [[writer.fresh("tensor") for _ in program.call.tensors] for program in programs]
    calls = [
        f"{writer.program(program.lowered(), program.call.levels(), share)}({', '.join(share)})"
        for program, share in zip(programs, shares)
    ]
    return writer.load(writer.define("together", list(itertools.chain(*shares)), f"return {' + '.join(calls)}"))


def needs_loss(program: Program) -> bool:
    """Whether its VJP is to be taken as the gradient of `loss`."""
    return bool(program.call.shapes) or program.call.as_graph().has_control_flow


def with_proof(function: Function, count: int, symbolic: Sequence[int]) -> Function:
    """Takes a marker and then `tensor_0` and so on. Before the results, it gives whether the marker was a constant,
    and for each symbolic tensor whether its shape was: `isconstant` is false only for what a graph learns as it runs.
    """
    writer = _Writer()
    names, isconstant = [f"tensor_{at}" for at in range(count)], writer.value(ops.isconstant)
    shapes = tuple_of([f"{isconstant}({names[at]}.shape)" for at in symbolic])
    body = f"return {isconstant}(marker), {shapes}, {writer.value(function)}({', '.join(names)})"
    return writer.load(writer.define("proven", ["marker", *names], body))


class _Writer(InNamespace):
    def binding(self, lowered: Lowered, position: int) -> str:
        return self.value(_parsable(lowered.bindings[position]))

    def outputs(self, items: Sequence[str]) -> str:
        return ", ".join(items)  # `GradOperation` takes no tuple of one

    def pull_back(self, primals: Sequence[str], cotangents: Sequence[str]) -> str:
        return f"{self.value(_VJP)}(varied)({', '.join(primals)}, ({', '.join(cotangents)}))"

    def load(self, name: str) -> Function:
        module = ModuleType(f"opconform_programs_{next(_serial)}")
        vars(module).update(self.namespace)
        sys.modules[module.__name__] = module  # where the compiler looks up global names
        filename, text = f"<{module.__name__}>", "\n".join(self.functions) + "\n"
        _publish(filename, text)
        exec(compile(text, filename, "exec"), vars(module))
        function: Function = vars(module).pop(name)  # so that the module does not keep it alive
        weakref.finalize(function, _unload, module.__name__, filename)
        return function


class _LossWriter(_Writer):
    """`GradOperation` takes no cotangent of a symbolic size, so it is given a loss to differentiate."""

    def derivative(self, function: str, level: Level, names: Sequence[str]) -> list[str]:
        """No closure: the compiler miscounts its arguments once a symbolic size or control flow makes it branch."""
        tensors, outputs = ", ".join(names), tuple_of([f"results[{at}]" for at in level.of])
        varied = self.define(
            self.fresh("varied"),
            names,
            f"results = {function}({', '.join(names[: level.arity])})",
            f"return {self.value(loss)}({outputs}, {tuple_of(names[level.arity :])})",
        )
        gradients = f"{self.value(grad)}({varied}, {self.value(tuple(level.wrt))})({tensors})"
        return [f"return {self.value(as_tuple)}({gradients})"]


def loss(outputs: Sequence[Any], cotangents: Sequence[Any]) -> Any:
    """Its gradient is the VJP."""
    total = None
    for at in range(len(outputs)):
        if ops.is_complex(outputs[at]):
            raise NotImplementedError("MindSpore takes no complex cotangent of a symbolic size")
        term = ops.sum(outputs[at] * cotangents[at])
        total = term if total is None else total + term
    return total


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
