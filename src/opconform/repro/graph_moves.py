"""The ways in which a graph can be made smaller or plainer. None need be valid: the reference sorts them out."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from opconform.dtypes import INEXACT, Array, narrow
from opconform.errors import InputError
from opconform.reference.bounds.setting import Setting, precision_of
from opconform.reference.graphs.composite import Composite, GraphRun
from opconform.reference.graphs.tape import Tape
from opconform.reference.op import InvalidInput, Op, Undefined
from opconform.suite.check import Check, Sample
from opconform.suite.specimen import Specimen
from opconform.worker.graph import Builder, Graph, Param, Ref


def smaller_graphs(check: Check) -> Iterator[Check]:
    """The boldest cuts first: a shorter tail, a shorter head, a step left out, a plainer step."""
    op, [sample] = check.definition, check.build()
    assert isinstance(op, Composite)
    whole = Specimen.of(op, sample, check.dtype)
    try:
        values = _values(op, sample, check.dtype)
    except (InvalidInput, Undefined):
        return
    graph = whole.graph
    if not graph.outputs:  # so that every result has a ref
        last = replace(graph.steps[-1], outputs=len(values) - graph.first_result(len(graph.steps) - 1))
        graph = replace(graph, steps=(*graph.steps[:-1], last))
    graph = replace(graph, outputs=graph.returned())
    whole, results = replace(whole, graph=graph), range(len(graph.params), len(values))
    changes = [
        *(_rebuilt(whole, outputs=[ref]) for ref in results if (ref,) != graph.outputs),
        *(
            _rebuilt(whole, outputs=[it for it in graph.outputs if it != ref])
            for ref in graph.outputs[2:] and graph.outputs
        ),
        *(_rebuilt(whole, given={ref: values[ref]}) for ref in reversed(results) if ref not in graph.outputs),
        *(_rebuilt(whole, same={ref: other}) for ref, other in _passing_through(graph, values)),
        *_plainer_steps(whole),
    ]
    for specimen in changes:
        if smaller := _as_check(specimen, check, sample):
            yield smaller


def plainer_attributes(op: Op, attrs: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """Each at its default, or with smaller whole numbers."""
    for name in op.needed(attrs):
        if not op.attrs[name].required:
            yield {**attrs, name: op.attrs[name].default}
        if (smaller := _halved(attrs[name])) != attrs[name] and not re.search("ax[ie]s", name):
            yield {**attrs, name: smaller}


def _halved(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_halved, value))
    return value // 2 if type(value) is int and 1 < value < 2**31 else value


def _values(op: Composite, sample: Sample, dtype: str) -> list[Array | None]:
    """By ref, rounded to their dtypes. None for a number."""
    tape = Tape(Setting(dtype, precision_of(dtype)), sampling=False)
    run = GraphRun(op, sample.inputs, sample.attrs, tape)
    run.results()
    inputs = sample.flat_inputs()
    params = [None if it.role == "number" else inputs[it.name] for it in op.graph(sample.attrs).params]
    return [*params, *(narrow(it.value, it.dtype) for it in run.step_results)]


def _passing_through(graph: Graph, values: Sequence[Array | None]) -> Iterator[tuple[Ref, Ref]]:
    """A step's result, and an operand that could stand in its place."""
    for position, step in enumerate(graph.steps):
        result = values[ref := graph.first_result(position)]
        for other in dict.fromkeys(step.refs()):
            operand = values[other]
            if operand is not None and result is not None and operand.dtype == result.dtype:
                yield ref, other


def _plainer_steps(specimen: Specimen) -> Iterator[Specimen]:
    for position, step in enumerate(specimen.graph.steps):
        if step.bodies:
            continue
        op = specimen.ops[step.op]
        if step.in_place:
            yield _rebuilt(specimen.with_steps({position: replace(step, in_place=False)}))
        if step.args and op.inputs[len(step.args) - 1].optional:
            yield _rebuilt(specimen.with_steps({position: replace(step, args=step.args[:-1])}))
        if step.op not in ("slice", "update_slice"):
            yield from (_rebuilt(specimen.with_attrs([position], **it)) for it in plainer_attributes(op, step.attrs))


def _rebuilt(
    specimen: Specimen,
    *,
    outputs: Sequence[Ref] = (),
    given: Mapping[Ref, Array | None] | None = None,
    same: Mapping[Ref, Ref] | None = None,
) -> Specimen:
    """With other outputs, with results that are inputs instead or the same as others, and with nothing unused."""
    graph, given, same = specimen.graph, given or {}, same or {}
    live = {same.get(ref, ref) for ref in outputs or graph.outputs}
    wanted = [same.get(ref, ref) for ref in outputs or graph.outputs]
    for position, step in reversed(list(enumerate(graph.steps))):
        if live & set(range(first := graph.first_result(position), first + step.outputs)) - given.keys():
            live |= {same.get(ref, ref) for ref in step.refs()}
    builder, inputs, constants = Builder(), {}, {}
    taken: set[str] = set()

    def param(name: str, array: Array | None, how: str | None, like: Param) -> Ref:
        if array is not None:
            name = re.sub(r"\W+", "_", name).strip("_")  # the members of a list become inputs of their own
            name = next(it for it in (name, *(f"{name}{at}" for at in range(2, len(taken) + 3))) if it not in taken)
            taken.add(name)
            inputs[name] = array
            constants.update({name: how} if how else {})
        return builder.param(replace(like, name=name))

    cuts = {ref: param("v", array, None, Param("")) for ref, array in given.items() if ref in live}
    refs = [
        param(it.name, specimen.inputs.get(it.name), specimen.constants.get(it.name), it) if ref in live else -1
        for ref, it in enumerate(graph.params)
    ]
    for position, step in enumerate(graph.steps):
        own = range(first := graph.first_result(position), first + step.outputs)
        made = builder.step(step.on(step.inputs(refs))) if live & set(own) - given.keys() else [-1] * step.outputs
        refs.extend(cuts.get(ref, refs[same[ref]] if ref in same else new) for ref, new in zip(own, made, strict=True))
    return replace(specimen, graph=builder.finish([refs[it] for it in wanted]), inputs=inputs, constants=constants)


def _as_check(specimen: Specimen, check: Check, before: Sample) -> Check | None:
    try:
        op = specimen.op
    except InputError:
        return None
    if specimen.outcome is None or len(specimen.constants) == len(specimen.inputs):
        return None
    uniform = before.cotangents and all(it.ndim == 0 for it in before.cotangents)
    sample = replace(
        specimen.sample,
        layouts={name: it for name, it in before.layouts.items() if name in specimen.inputs},
        shapes={name: it for name, it in before.shapes.items() if name in specimen.inputs},
        cotangents=tuple(np.ones(()) for it in specimen.outcome.results if it.dtype in INEXACT) if uniform else None,
    )
    if before.tangents and all(it.ndim == 0 for it in before.tangents.values()):
        sample = replace(sample, tangents={name: np.ones(()) for name in sample.flat_inputs()})
    return replace(check, definition=op, build=[sample].copy)
