"""A specimen: a graph together with inputs for it, as a value that is easy to change."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from opconform.dtypes import Array
from opconform.errors import InputError
from opconform.reference.graphs.composite import Composite
from opconform.reference.op import Op
from opconform.suite.check import Sample
from opconform.suite.graph_printing import print_graph
from opconform.suite.graph_text import GraphText
from opconform.suite.graphs import composite_op
from opconform.suite.outcomes import Prediction, outcome_of
from opconform.worker.graph import Argument, Graph, Param, Ref, Step

_SQUARE = 4


@dataclass(frozen=True, eq=False)
class Specimen:
    name: str
    graph: Graph
    ops: Mapping[str, Op]
    dtype: str
    inputs: Mapping[str, Array]  # a list's members are `xs[0]` and so on
    constants: Mapping[str, str] = field(default_factory=dict)  # as in `Sample`
    shuffled: bool = False

    @classmethod
    def of(cls, op: Composite, sample: Sample, dtype: str) -> Specimen:
        graph = op.graph(sample.attrs)
        return cls(op.name, graph, op.ops, dtype, sample.flat_inputs(), sample.constants, sample.shuffled)

    @cached_property
    def sample(self) -> Sample:
        inputs: dict[str, Any] = {}
        for name, array in self.inputs.items():
            whole = name.partition("[")[0]
            inputs[whole] = array if whole == name else (*inputs.get(whole, ()), array)
        constants = {name: "tensor" if self.inputs[name].ndim else how for name, how in self.constants.items()}
        return Sample(inputs, shuffled=self.shuffled, constants=constants)

    @cached_property
    def op(self) -> Composite:
        """Made from the printed graph, so that what runs is what a report shows."""
        lengths = {name: len(it) if isinstance(it, tuple) else None for name, it in self.sample.inputs.items()}
        return composite_op(self.name, GraphText(print_graph(self.graph), Path(self.name)), lengths, {}, self.ops)

    @cached_property
    def outcome(self) -> Prediction | None:
        """None if it is not valid."""
        try:
            op = self.op
        except InputError:  # an attribute that its op does not take, or a graph that has outgrown a limit
            return None
        return outcome_of(op, self.sample, self.dtype)

    @cached_property
    def squared(self) -> Specimen:
        """With every size but 1 the same, so that any axis fits any other. Values are taken in row-major order."""
        shapes = {name: [_SQUARE if size > 1 else size for size in it.shape] for name, it in self.inputs.items()}
        return self.with_inputs({name: np.resize(self.inputs[name], shape) for name, shape in shapes.items()})

    def input_name(self, argument: Argument) -> str | None:
        """If the argument is an input."""
        if not (isinstance(argument, int) and argument < len(self.graph.params)):
            return None
        return None if (param := self.graph.params[argument]).role == "number" else param.name

    def with_inputs(self, changed: Mapping[str, Array]) -> Specimen:
        return replace(self, inputs={**self.inputs, **{name: it.copy() for name, it in changed.items()}})

    def with_param(self, ref: Ref, param: Param) -> Specimen:
        params = (*self.graph.params[:ref], param, *self.graph.params[ref + 1 :])
        return replace(self, graph=replace(self.graph, params=params))

    def with_steps(self, changed: Mapping[int, Step]) -> Specimen:
        steps = tuple(changed.get(position, step) for position, step in enumerate(self.graph.steps))
        return replace(self, graph=replace(self.graph, steps=steps))

    def with_attrs(self, positions: Iterable[int], **attrs: Any) -> Specimen:
        def changed(step: Step) -> Step:
            merged = {**step.attrs, **attrs}
            return replace(step, attrs=merged, needed=self.ops[step.op].needed(merged))

        return self.with_steps({position: changed(self.graph.steps[position]) for position in positions})
