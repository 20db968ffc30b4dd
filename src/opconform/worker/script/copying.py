"""The script of an adapter that writes none of its own: a copy of those of its methods that run an op."""

from __future__ import annotations

from typing import Mapping

from opconform.worker.adapter import Adapter, Target
from opconform.worker.emitter import tuple_of
from opconform.worker.script.draft import Draft, Recipe
from opconform.worker.tensor import RAW_BITS, Tensor


def copy_adapter(
    draft: Draft,
    *,
    binding: str | None = None,
    function: str | None = None,
    replacing: Mapping[tuple[type, str], str] | None = None,
) -> Recipe:
    """`binding` is an expression for the program's, and `function` for all that `compile` is given.

    `replacing` has other source for methods, by class and name.
    """
    draft.bundle.replacements = replacing or {}
    copy = _Copy(draft)
    draft.values.adapter_attribute = copy.method
    start = f"{copy.method('start')}({draft.refer(dict(draft.options))})" if copy.overrides("start") else ""
    function, shapes = function or copy.function(binding), draft.program.call.shapes
    if shapes and (copy.overrides("compile") or copy.overrides("compile_for_sizes")):
        function = f"{copy.method('compile_for_sizes')}({function}, inputs, {draft.refer(shapes)}, {copy.target()})"
    elif copy.overrides("compile"):
        function = f"{copy.method('compile')}({function}, inputs, {copy.target()})"
    array = f"{copy.method('from_native')}(result).data" if copy.overrides("from_native") else "np.asarray(result)"
    inputs, call = draft.natives(copy.native), f"results = {draft.compiled_once(function)}(*inputs)"
    return Recipe(inputs, call, array, setup="\n".join([*copy.setup.values(), start]))


class _Copy:
    """Brings in the adapter, and the worker's classes, only where an overridden method calls for them."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.setup: dict[str, str] = {}

    def overrides(self, method: str) -> bool:
        return getattr(type(self._draft.adapter), method) is not getattr(Adapter, method)

    def method(self, name: str) -> str:
        self._draft.bundle.on_self.add(name)
        return f"{self._variable('adapter', self._draft.refer(type(self._draft.adapter)) + '()')}.{name}"

    def target(self) -> str:
        target = self._draft.target
        return self._variable("target", f"{self._draft.refer(Target)}({target.mode!r}, {target.device!r})")

    def function(self, binding: str | None) -> str:
        draft, values, program = self._draft, self._draft.values, self._draft.program
        if not self.overrides("function"):
            derivative = self.method(draft.derivative) if program.call.order else ""
            return draft.function(derivative, binding, constant=self._constant)
        tensors = tuple_of([self._tensor(name, tensor) for name, tensor in draft.tensors.items()])
        call = values.instance(program.call, tensors=tensors, constants="()")
        return f"{self.method('function')}([{values.instance(program, binding=binding or self._binding(), call=call)}])"

    def _binding(self) -> str:
        draft, lowered = self._draft, self._draft.program.lowered()
        steps = [draft.values.step(lowered, position) for position in range(len(lowered.bindings))]
        if lowered is not draft.program.binding:
            return steps[0]
        known = ", ".join(f"{ref}: {draft.known(ref, self._constant)}" for ref in lowered.known)
        return draft.values.instance(lowered, bindings=tuple_of(steps), known=f"{{{known}}}")

    def _constant(self, name: str, tensor: Tensor) -> str:
        if self.overrides("to_constant"):
            return f"{self.method('to_constant')}({self._tensor(name, tensor)}, {self.target()})"
        return self.native(name, tensor)

    def native(self, name: str, tensor: Tensor) -> str:
        if self.overrides("to_native"):
            return f"{self.method('to_native')}({self._tensor(name, tensor)}, {self.target()})"
        if tensor.layout == "contiguous" and tensor.dtype not in RAW_BITS:
            return f"{name}.copy()"
        self._draft.bundle.on_self.add("numpy")
        return f"{self._tensor(name, tensor)}.numpy()"

    def _tensor(self, name: str, tensor: Tensor) -> str:
        layout = "" if tensor.layout == "contiguous" else f", {tensor.layout!r}"
        return f"{self._draft.refer(Tensor)}({tensor.dtype!r}, {name}{layout})"

    def _variable(self, wish: str, value: str) -> str:
        name = self._draft.bundle.unique(wish, wish)
        self.setup[name] = f"{name} = {value}"
        return name
