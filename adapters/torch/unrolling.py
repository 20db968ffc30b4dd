"""A graph as straight-line Python, which dynamo traces several times faster than it does the interpreter."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Sequence

from opconform.worker import Program
from opconform.worker.emitter import Emitter
from opconform.worker.graph import Ref
from opconform.worker.program import Lowered


def unrolled(program: Program) -> Program:
    lowered = program.binding
    if not isinstance(lowered, Lowered):
        return program
    source = _Source()
    name = source.program(lowered, (), [source.fresh("fed") for param in lowered.graph.params if param.is_fed])
    exec(compile("\n".join(source.functions), "<graph>", "exec"), source.names)
    return replace(program, binding=source.names[name])


class _Source(Emitter):
    """It holds only names of its own making. Every value is a global."""

    def __init__(self) -> None:
        super().__init__()
        self.names: dict[str, Any] = {}

    def fresh(self, wish: str, value: Any = None) -> str:
        name = f"{wish}_{len(self.names)}"
        self.names[name] = value
        return name

    def value(self, value: Any) -> str:
        return self.fresh("value", value)

    def binding(self, lowered: Lowered, position: int) -> str:
        return self.value(lowered.bindings[position])

    def known(self, lowered: Lowered, ref: Ref) -> str:
        return self.value(lowered.known[ref])

    def pull_back(self, primals: Sequence[str], cotangents: Sequence[str]) -> str:
        raise NotImplementedError("derivatives are taken of the function, once it is made")
