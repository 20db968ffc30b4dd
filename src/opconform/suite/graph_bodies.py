"""Build a graph whose steps may have bodies, which capture whatever they read of the values around them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from opconform.worker.graph import Builder, Graph, Param, Ref, Step


@dataclass
class Body:
    """In the refs of its builder."""

    params: Sequence[Ref]
    steps: list[tuple[Step, range]] = field(default_factory=list)
    outputs: Sequence[Ref] = ()

    def captured(self) -> list[Ref]:
        own = {*self.params, *(ref for _, results in self.steps for ref in results)}
        read = [*(ref for step, _ in self.steps for ref in step.refs()), *self.outputs]
        return [ref for ref in read if ref not in own]

    def closed(self, captured: Sequence[Ref]) -> Graph:
        params = [*self.params, *captured]
        final = {ref: at for at, ref in enumerate([*params, *(ref for _, results in self.steps for ref in results)])}
        steps = tuple(step.on(step.inputs(final)) for step, _ in self.steps)
        return Graph((Param(""),) * len(params), steps, tuple(final[ref] for ref in self.outputs))


class NestingBuilder(Builder):
    depth = 0  # of the body that takes the steps now

    @contextmanager
    def body(self, params: int) -> Iterator[Body]:
        outer, body = self.steps, Body(self._fresh(params))
        self.steps, self.depth = body.steps, self.depth + 1
        yield body
        self.steps, self.depth = outer, self.depth - 1

    def control(self, step: Step, *bodies: Body) -> range:
        """Add a step that lacks only its bodies, and what they capture."""
        captured = tuple(dict.fromkeys(ref for body in bodies for ref in body.captured()))
        return self.step(replace(step, args=(*step.args, captured), bodies=tuple(it.closed(captured) for it in bodies)))
