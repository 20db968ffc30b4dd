"""Give in-place steps their meaning: each updates one value, and no other may see it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from opconform.worker.graph import Builder, Graph, Ref, Step

COPY = "copy"
# Ops whose result may share memory with their input, in some framework and with some attributes.
_VIEWS = frozenset(
    {"broadcast_to", "cast", "conj", "depth_to_space", "diagonal", "einsum", "expand_dims", "flip", "imag", "real"}
    | {"reshape", "slice", "space_to_depth", "split", "squeeze", "transpose"}
)
_READ_ONLY_VIEWS = frozenset({"broadcast_to", "diagonal"})


@dataclass(frozen=True)
class _Storage:
    """Where a value lies."""

    buffer: Ref
    writable: bool = True
    is_input: bool = False

    def viewed_by(self, op: str) -> _Storage:
        return replace(self, writable=self.writable and not self.is_input and op not in _READ_ONLY_VIEWS)


def with_copies(graph: Graph, *, differentiated: bool) -> Graph:
    """The graph with a `copy` step wherever an update would otherwise reach another value, and nowhere else.

    Under autodiff each update works on a copy, since a backward pass may have saved what it overwrites. So does
    one after control flow, whose results may be any of its operands.
    """
    if not any(step.in_place for step in graph.steps):
        return graph
    last_use = {ref: position for position, step in enumerate(graph.steps) for ref in step.refs()}
    last_use.update(dict.fromkeys(graph.returned(), len(graph.steps)))
    builder = Builder()
    built = [builder.param(param) for param in graph.params]  # by the graph's own refs, as is the next
    storage = [_Storage(ref, param.role == "updated", is_input=True) for ref, param in enumerate(graph.params)]

    def copy(ref: Ref) -> Ref:
        return builder.step(Step(COPY, (built[ref],)))[0]

    on_copies = differentiated
    for position, step in enumerate(graph.steps):
        on_copies = on_copies or bool(step.bodies)
        first, *others = list(step.refs()) or [0]
        lies: _Storage | None = storage[first].viewed_by(step.op) if step.op in _VIEWS else None
        inputs = step.inputs(built)
        if step.in_place and (on_copies or not storage[first].writable):
            inputs[0] = copy(first)
        elif step.in_place:
            lies, target = storage[first], built[first]
            for ref, other in enumerate(storage):
                # `x += x` reads each element just before it writes it.
                overlaps = ref in others and (ref != first or step.op == "update_slice")
                if other.buffer == lies.buffer and (overlaps or last_use.get(ref, -1) > position):
                    built[ref] = copy(ref)
                    storage[ref] = _Storage(built[ref])
            inputs = [target, *step.inputs(built)[1:]]
        results = builder.step(step.on(inputs))
        built += results
        storage += [lies or _Storage(result) for result in results]
    return builder.finish([built[ref] for ref in graph.outputs])
