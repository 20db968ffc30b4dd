"""What an adapter's `script` method is given, and what it returns."""

from __future__ import annotations

import inspect
from dataclasses import dataclass
from typing import Any, Mapping, Sequence

from opconform.worker.adapter import Adapter, Target
from opconform.worker.program import Program
from opconform.worker.script.bundle import Bundle
from opconform.worker.script.sources import Imported, source_of
from opconform.worker.script.values import Values
from opconform.worker.tensor import RAW_BITS, Tensor

_RESERVED = ("forward", "gradient", "second_gradient", "varied", "run", "main", "inputs", "result", "results", "agrees")
# Overriding these does not change how an op is computed.
_DESCRIPTIVE = ("version", "declared", "devices", "why_unavailable", "batch_size", "joins_batch", "trace", "is_refusal")


@dataclass(frozen=True)
class Recipe:
    """Source for the steps of a script's `run`. In arrays, the dtypes that numpy lacks are raw bits."""

    inputs: Sequence[str]  # for each tensor, an expression that makes a native value of the array of its name
    call: str  # statements that set `results`, given the list `inputs`
    array: str  # an expression that makes an array of `result`
    imports: Sequence[str] = ()  # statements
    setup: str = ""  # statements at the top level


class Draft:
    """A script in the making, for one call. Its methods return expressions, and see to what those need."""

    def __init__(
        self, adapter: Adapter, options: Mapping[str, Any], program: Program, target: Target, names: Sequence[str]
    ) -> None:
        self.adapter, self.options, self.program, self.target = adapter, options, program, target
        self.tensors: dict[str, Tensor] = dict(zip(names, program.call.tensors))
        self.bundle = Bundle(adapter, [*_RESERVED, *names])
        self.values = Values(adapter, self.bundle)
        self._functions: list[str] = []

    @property
    def arity(self) -> int:
        """How many of the tensors are inputs of the op. The rest are cotangents."""
        return self.program.call.arity

    @property
    def raw_dtype(self) -> str | None:
        """The dtype among the tensors that numpy lacks, if any."""
        return next((tensor.dtype for tensor in self.tensors.values() if tensor.dtype in RAW_BITS), None)

    def is_plain(self, stock: type) -> bool:
        """Whether the tensors are contiguous, and no subclass has changed how the adapter `stock` runs an op."""
        methods = [name for name, _ in inspect.getmembers(stock, inspect.isfunction) if name not in _DESCRIPTIVE]
        unchanged = all(getattr(type(self.adapter), name) is getattr(stock, name) for name in methods)
        return unchanged and all(tensor.layout == "contiguous" for tensor in self.tensors.values())

    def refer(self, value: Any) -> str:
        """An expression for a constant, a function or a class, whose source is copied if it is the adapter's own."""
        return self.values.express(value)

    def function(self, vjp: str = "", binding: str | None = None) -> str:
        """Define what `Program.function` would return, and give its name. `vjp` names a function like `Adapter.vjp`."""
        call, names = self.program.call, list(self.tensors)
        arguments = [
            "None" if at is None else names[at] if isinstance(at, int) else f"[{', '.join(names[i] for i in at)}]"
            for at in call.arguments
        ]
        arguments += self.values.keywords(self.program.attrs)
        self._define(
            "forward",
            names[: self.arity],
            f"result = {binding or self.values.binding(call.op)}({', '.join(arguments)})",
            "return tuple(result) if isinstance(result, (tuple, list)) else (result,)",
        )
        first = self.arity + len(call.of)
        if call.order >= 1:
            self._derivative("gradient", "forward", vjp, names[:first], self.arity, call.wrt, call.of)
        if call.order == 2:
            wrt = (*call.wrt, *range(self.arity, first))
            self._derivative("second_gradient", "gradient", vjp, names, first, wrt, range(len(call.wrt)))
        return ("forward", "gradient", "second_gradient")[call.order]

    def finish(self, recipe: Recipe, imports: Sequence[str], *, returns: str) -> dict[str, Any]:
        """The script's imports and definitions. Its `run` gives the arrays of `results` or of `inputs`."""
        for module in imports:
            self.bundle.imported(Imported(module), module.partition(".")[0])
        for kind in type(self.adapter).__mro__[:-1]:
            if not kind.__module__.startswith("opconform."):
                self.bundle.take_effects(source_of(kind.__module__))
        self._define(
            "run",
            list(self.tensors),
            f"inputs = [{', '.join(recipe.inputs)}]",
            *recipe.call.splitlines(),
            f"return [{recipe.array} for result in {returns}]",
        )
        blocks = [*self.bundle.definitions(), *self.values.definitions, recipe.setup.strip(), *self._functions]
        return {
            "imports": sorted({*self.bundle.imports, *recipe.imports}),
            "folders": self.bundle.neighbours(),
            "blocks": list(filter(None, blocks)),
        }

    def _derivative(
        self,
        name: str,
        function: str,
        vjp: str,
        names: Sequence[str],
        arity: int,
        wrt: Sequence[int],
        of: Sequence[int],
    ) -> None:
        primals = [names[at] for at in wrt]
        self._define(
            name,
            names,
            f"def varied({', '.join(primals)}):",
            f"    results = {function}({', '.join(names[:arity])})",
            f"    return {_tuple([f'results[{at}]' for at in of])}",
            "",
            f"return {vjp}(varied, {_tuple(primals)}, {_tuple(names[arity:])})",
        )

    def _define(self, name: str, parameters: Sequence[str], *body: str) -> None:
        lines = [f"def {name}({', '.join(parameters)}):", *(f"    {line}".rstrip() for line in body)]
        self._functions.append("\n".join(lines))


def _tuple(items: Sequence[str]) -> str:
    return f"({', '.join(items)}{',' * (len(items) == 1)})"
