"""The script of an adapter that writes none of its own: a copy of those of its methods that run an op."""

from __future__ import annotations

from dataclasses import fields
from typing import Mapping

from opconform.worker.adapter import Adapter, Target
from opconform.worker.binding import unwrap
from opconform.worker.messages import Call
from opconform.worker.program import Program
from opconform.worker.script.draft import Draft, Recipe
from opconform.worker.script.sources import NoSource
from opconform.worker.tensor import RAW_BITS, Tensor


def copy_adapter(
    draft: Draft, *, binding: str | None = None, replacing: Mapping[tuple[type, str], str] | None = None
) -> Recipe:
    """`binding` is an expression to use for the op's. `replacing` has other source for methods, by class and name."""
    draft.bundle.replacements = replacing or {}
    copy = _Copy(draft)
    start = f"{copy.method('start')}({draft.refer(dict(draft.options))})" if copy.overrides("start") else ""
    function = copy.function(binding or copy.binding())
    if copy.overrides("compile"):
        function = f"{copy.method('compile')}({function}, inputs, {copy.target()})"
    array = f"{copy.method('from_native')}(result).data" if copy.overrides("from_native") else "np.asarray(result)"
    inputs = [copy.native(name, tensor) for name, tensor in draft.tensors.items()]
    return Recipe(inputs, f"results = {function}(*inputs)", array, setup="\n".join([*copy.setup.values(), start]))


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

    def binding(self) -> str:
        op = self._draft.program.call.op
        try:
            return self._draft.values.binding(op)
        except NoSource:  # such as a method of the adapter, which then has to make its whole table again
            return f"{self._draft.refer(unwrap)}({self.method('ops')}[{op!r}])[0]"

    def function(self, binding: str) -> str:
        draft, call = self._draft, self._draft.program.call
        if not self.overrides("function"):
            return draft.function(self.method("vjp") if call.order else "", binding)
        given = {field.name: getattr(call, field.name) for field in fields(call) if field.name != "tensors"}
        tensors = "".join(f"{self._tensor(name, tensor)}, " for name, tensor in draft.tensors.items())
        described = f"{draft.refer(Call)}(tensors=({tensors}), {', '.join(draft.values.keywords(given))})"
        program = f"{draft.refer(Program)}({binding}, {draft.refer(dict(draft.program.attrs))}, {described})"
        return f"{self.method('function')}([{program}])"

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
