"""A window: some nodes of a model, as a check of our ops and as a call of the nodes themselves."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from opconform.model.tracing import Assembly, Origin, Wire, assemble
from opconform.model.walking import Visit
from opconform.suite.specimen import Specimen
from opconform.worker.graph import Builder, Param, Ref, Step
from opconform.worker.messages import Call
from opconform.worker.tensor import Tensor


@dataclass(frozen=True, eq=False)
class Window:
    """Its inputs have the reference's values, so any set of nodes makes one."""

    visits: Sequence[Visit]
    prepared: Collection[Visit] = ()  # those that only prepare an operand, and stand in every window that reads it

    def __str__(self) -> str:
        first, last = (f"{it.node.name} ({it.node.op})" for it in (self.visits[0], self.visits[-1]))
        return f"{len(self.visits)} nodes from {first} to {last}" if self.visits[1:] else f"the node {first}"

    @property
    def bytes(self) -> int:
        return sum(it.array.nbytes for it in {*self.assembly.inputs, *self.assembly.places})

    @property
    def gives_only_nan(self) -> bool:
        return any(it.array.size and np.isnan(it.array).all() for it in self.outputs)

    def of(self, visits: Sequence[Visit]) -> Window:
        return replace(self, visits=visits)

    @cached_property
    def outputs(self) -> list[Wire]:
        """What the rest of the model needs, and what no node here reads. Any other output would prevent a fusion."""
        inside = {visit.position for visit in self.visits}
        return [
            it
            for visit in self.visits
            for it in visit.results
            if inside.isdisjoint(it.readers) or (visit not in self.prepared and (it.awaited or it.readers - inside))
        ]

    @cached_property
    def assembly(self) -> Assembly:
        trace = [applied for visit in self.visits for applied in visit.trace]
        return assemble("window", trace, self.outputs)

    def fed(self, lowest: Origin) -> list[Wire]:
        """The inputs of this origin and above. One input at least is fed, or a compiler would run nothing."""
        inputs = self.assembly.inputs
        return [it for it in inputs if it.origin >= lowest] or [max(inputs, key=lambda it: it.origin)]

    def specimen(self, name: str, lowest_fed: Origin) -> Specimen:
        fed = self.fed(lowest_fed)
        constants = {name: "tensor" for it, name in self.assembly.inputs.items() if it not in fed}
        return replace(self.assembly.specimen, name=name, constants=constants, shuffled=True)


def own_call(visits: Sequence[Visit], outputs: Sequence[Wire], fed: Sequence[Wire], dialect: str) -> Call:
    """With no `outputs`, it asks for all that the last node gives."""
    builder = Builder()
    refs: dict[Wire, Ref] = {it: builder.param(Param(f"x{at}")) for at, it in enumerate(fed)}
    constants: dict[Wire, Ref] = {}

    def ref_of(operand: Wire, computed_with: Collection[Wire]) -> Ref:
        if operand in refs and operand in computed_with:
            return refs[operand]
        if operand not in constants:  # a shape or an axis is sent as the reference has it, even if a node here gives it
            constants[operand] = builder.param(Param(f"w{len(constants)}", "constant"))
        return constants[operand]

    for visit in visits:
        inputs, attrs = visit.node.as_sent(visit.inputs, visit.outputs)
        given = [it for name, it in zip(visit.node.outputs, visit.outputs, strict=True) if name]
        arguments = tuple(ref_of(it, visit.operands()) if it else None for it in inputs)
        results = builder.step(Step(visit.node.op, arguments, attrs, outputs=len(given)))
        refs.update({it: ref for it, ref in zip(given, results, strict=True) if it})
    graph = builder.finish([refs[it] for it in outputs])
    return Call(
        "window",
        tuple(Tensor.of(it.array) for it in fed),
        tuple(range(len(fed))),
        results=len(graph.returned()),
        graph=graph,
        constants=tuple(Tensor.of(it.array) for it in constants),
        dialect=dialect,
    )
