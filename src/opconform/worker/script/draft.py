"""What an adapter's `script` method is given, and what it returns."""

from __future__ import annotations

import inspect
import re
from dataclasses import dataclass, replace
from typing import Any, Callable, Iterable, Mapping, Sequence

from opconform.worker.adapter import Adapter, Target
from opconform.worker.dtype_table import PACKED
from opconform.worker.emitter import LOCAL_NAMES, Emitter, is_name
from opconform.worker.graph import Ref
from opconform.worker.program import Lowered, Program
from opconform.worker.script.bundle import Bundle
from opconform.worker.script.sources import Imported, NoSource, source_of
from opconform.worker.script.values import Values
from opconform.worker.tensor import RAW_BITS, Tensor

_RESERVED = (*LOCAL_NAMES, "run", "main", "inputs", "result", "agrees")
# Overriding these does not change how an op is computed.
_DESCRIPTIVE = (
    *("version", "declared", "devices", "hardware_name", "why_unavailable"),
    *("batch_size", "joins_batch", "compile_ahead", "trace", "is_refusal"),
)
_KEPT: list[Any] = []

Native = Callable[[str, Tensor], str]  # an expression that makes a native value of the array of this name


@dataclass(frozen=True)
class Recipe:
    """Source for the steps of a script's `run`. In arrays, the dtypes that numpy lacks are raw bits."""

    inputs: Sequence[str]  # for each tensor, an expression that makes a native value of the array of its name
    call: str  # statements that set `results`, given the list `inputs`
    array: str  # an expression that makes an array of `result`
    imports: Sequence[str] = ()  # statements
    setup: str = ""  # statements at the top level


def once(make: Callable[[], Any]) -> Any:
    """One compiled program serves every size."""
    if not _KEPT:
        _KEPT.append(make())
    return _KEPT[0]


class Draft:
    """A script in the making, for one call. Its methods return expressions, and see to what those need.

    `names` are wishes, one for each tensor. With None, the script holds that tensor's values, and `run` lacks it.
    """

    def __init__(
        self,
        adapter: Adapter,
        options: Mapping[str, Any],
        program: Program,
        target: Target,
        names: Sequence[str | None],
        reserved: Iterable[str] = (),
    ) -> None:
        self.adapter, self.options, self.program, self.target = adapter, options, program, target
        self.bundle = Bundle(adapter, [*_RESERVED, *reserved])
        self.values = Values(adapter, self.bundle)
        self._emitter = _ScriptEmitter(self)
        self._constants: list[str] = []
        self.tensors: dict[str, Tensor] = {  # those that are fed
            self.constant("", tensor) if name is None else self._emitter.fresh(name): tensor
            for name, tensor in zip(names, program.call.tensors)
        }
        self._parameters = [name for name, wish in zip(self.tensors, names) if wish is not None]

    @property
    def arity(self) -> int:
        """How many of the tensors are inputs of the op. The rest are cotangents, or tangents."""
        return self.program.call.arity

    @property
    def derivative(self) -> str:
        """The name of the adapter's method that differentiates the call."""
        return "jvp" if self.program.call.forward_mode else "vjp"

    @property
    def raw_dtype(self) -> str | None:
        """The dtype that numpy lacks, if the tensors have one or a step casts to one."""
        return next(iter(self._raw_dtypes()), None)

    def _raw_dtypes(self) -> list[str]:
        steps = self.program.call.as_graph().every_step()
        named = [tensor.dtype for tensor in self._all_tensors()] + [str(step.attrs.get("to")) for step in steps]
        named += ["float8_e8m0fnu" for step in steps if step.op == "mx_quantize"]
        return [it for it in dict.fromkeys(named) if it in RAW_BITS]

    def is_plain(self, stock: type) -> bool:
        """Whether the tensors are contiguous, and no subclass has changed how the adapter `stock` runs an op.

        A short script also has room for only one dtype that numpy lacks, and none that is packed.
        """
        if len(raw := self._raw_dtypes()) > 1 or PACKED.keys() & raw:
            return False
        methods = [name for name, _ in inspect.getmembers(stock, inspect.isfunction) if name not in _DESCRIPTIVE]
        unchanged = all(getattr(type(self.adapter), name) is getattr(stock, name) for name in methods)
        return unchanged and all(tensor.layout == "contiguous" for tensor in self._all_tensors())

    def refer(self, value: Any) -> str:
        """An expression for a constant, a function or a class, whose source is copied if it is the adapter's own."""
        return self.values.express(value)

    def function(
        self, vjp: str = "", binding: str | None = None, *, constant: Native | None = None, traced: bool = False
    ) -> str:
        """Define what `Program.function` would return, and give its name.

        `vjp` names a function like the adapter's method of the name `derivative`. `binding` stands for that of the
        whole program. `constant` writes what `Adapter.to_constant` does: at the top level, or with `traced` inside the
        function.
        """
        call, lowered, emitter = self.program.call, self.program.lowered(), self._emitter
        if binding and call.graph:
            lowered = Lowered(replace(call, graph=None).as_graph(), (lowered,), {})
        emitter.vjp, emitter.whole, emitter.native, emitter.traced = vjp, binding, constant, traced
        return emitter.program(lowered, call.levels(), list(self.tensors))

    def known(self, ref: Ref, native: Native | None, traced: bool = False) -> str:
        """An expression for a param of the graph that is not fed."""
        lowered = self.program.lowered()
        if type(lowered.known[ref]) in (bool, int, float):
            return self.refer(lowered.known[ref])
        if native is None:
            raise NoSource("the adapter's script does not say how a constant is made")
        param, tensor = lowered.graph.params[ref], self.program.call.constants[sorted(lowered.known).index(ref)]
        name = self.constant("" if param.role == "number" else param.name, tensor)
        if traced:
            return native(name, tensor)
        self._constants.append(f"{name} = {native(name, tensor)}")
        return name

    def constant(self, label: str, tensor: Tensor) -> str:
        """Put a tensor's array at the top level, under a name."""
        name = self._emitter.fresh(f"constant_{label}")
        self._constants.append(f"{name} = {self.refer(tensor.data)}")
        return name

    def natives(self, native: Native) -> list[str]:
        """For `Recipe.inputs`."""
        return [native(name, tensor) for name, tensor in self.tensors.items()]

    def compiled_once(self, expression: str) -> str:
        """With symbolic sizes `run` is called at each, and only its first call is to evaluate this."""
        return f"{self.refer(once)}(lambda: {expression})" if self.program.call.shapes else expression

    def finish(self, recipe: Recipe, imports: Sequence[str], *, returns: str) -> dict[str, Any]:
        """The script's imports and definitions. Its `run` gives the arrays of `results` or of `inputs`."""
        for module in imports:
            self.bundle.imported(Imported(module), module.partition(".")[0])
        for kind in type(self.adapter).__mro__[:-1]:
            if not kind.__module__.startswith("opconform."):
                self.bundle.take_effects(source_of(kind.__module__))
        self._emitter.define(
            "run",
            self._parameters,
            f"inputs = [{', '.join(recipe.inputs)}]",
            *recipe.call.splitlines(),
            f"return [{recipe.array} for result in {'inputs' if returns == 'inputs' else 'results'}]",
        )
        definitions = [*self.bundle.definitions(), *self.values.definitions]
        blocks = [*definitions, recipe.setup.strip(), "\n".join(self._constants), *self._emitter.functions]
        return {
            "imports": sorted({*self.bundle.imports, *recipe.imports}),
            "folders": self.bundle.neighbours(),
            "blocks": list(filter(None, blocks)),
        }

    def _all_tensors(self) -> tuple[Tensor, ...]:
        return (*self.tensors.values(), *self.program.call.constants)


class _ScriptEmitter(Emitter):
    whole: str | None = None
    native: Native | None = None
    traced = False

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft

    def fresh(self, wish: str) -> str:
        name = "_".join(re.findall("[A-Za-z0-9]+", wish.replace("d/d", "d")))
        return self._draft.bundle.unique(object(), name if is_name(name) else f"input_{name}")

    def value(self, value: Any) -> str:
        return self._draft.refer(value)

    def binding(self, lowered: Lowered, position: int) -> str:
        return self.whole or self._draft.values.step(lowered, position)

    def known(self, lowered: Lowered, ref: Ref) -> str:
        return self._draft.known(ref, self.native, self.traced)
