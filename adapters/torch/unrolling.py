"""A graph as straight-line Python, which dynamo traces several times faster than it does the interpreter."""

from __future__ import annotations

from dataclasses import replace

from opconform.worker import Program
from opconform.worker.emitter import InNamespace
from opconform.worker.program import Lowered


def unrolled(program: Program) -> Program:
    lowered = program.binding
    if not isinstance(lowered, Lowered):
        return program
    source = InNamespace()
    name = source.program(lowered, (), [source.fresh("fed") for param in lowered.graph.params if param.is_fed])
    exec(compile("\n".join(source.functions), "<graph>", "exec"), source.namespace)
    return replace(program, binding=source.namespace[name])
