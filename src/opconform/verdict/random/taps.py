"""Make a program show what it draws, and settle those draws in its reference."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from opconform.dtypes import FLOATS, Array, numpy_dtype
from opconform.reference.graphs.composite import Composite
from opconform.reference.op import Input, InvalidInput, Op, Role, catalogue
from opconform.reference.random.laws import Draws, RandomOp, draws_numbers
from opconform.suite.check import Check, CheckKind, Sample
from opconform.verdict.expecting import pose
from opconform.verdict.graphs import graph_to_run
from opconform.verdict.question import Question, Slot
from opconform.worker.graph import Builder, Graph, Param, Ref, Step


@dataclass(frozen=True)
class Tap:
    step: int  # its position in the graph
    words: str  # that name it
    result: int  # the position, among a call's results, of the one that shows its draws


def is_random(op: Op | None, attrs: Mapping[str, Any]) -> bool:
    if isinstance(op, Composite):
        return any(isinstance(it, RandomOp) for it in op.ops.values()) and bool(_random_steps(op, op.graph(attrs)))
    return draws_numbers(op, attrs)


def tapped(check: Check, sample: Sample) -> tuple[Question, list[Tap]]:
    """The check's question, with a result for every random step. It has no taps if it has no outputs."""
    op, kind = check.definition, check.kind
    assert op is not None
    if kind.by_differences:
        raise Untappable("finite differences of random results mean nothing", "use grad and gradgrad")
    question = pose(check, op, sample)
    if not question.outputs:
        return question, []
    if not (isinstance(op, Composite) or kind.order):
        return question, [Tap(0, op.name, len(question.outputs) - 1)]
    whole = op if isinstance(op, Composite) else _as_graph(op, sample)
    graph = _returning(whole.graph(sample.attrs), len(question.outputs))
    draws = {at: graph.first_result(at + 1) - 1 for at in _random_steps(whole, graph)}
    hidden = [ref for ref in draws.values() if ref not in graph.outputs]
    if whole.is_fused and kind.order:
        raise Untappable("a derivative of a fused op does not show what it drew", "keep only the forward check")
    if whole.is_fused and hidden:
        raise Untappable("it does not return what it draws", "return each draw too, or for dropout its mask")
    outputs = (*graph.outputs, *hidden)
    question = pose(check, _with_graph(whole, replace(graph, outputs=outputs)), sample)
    results = [outputs.index(ref) for ref in draws.values()]
    if kind.order:
        question = _derivative(check, question, graph, {outputs[at]: question.outputs[at] for at in results})
        results = list(range(len(question.results())))[-len(draws) :]
    words = [f"{graph.steps[at].op} (step {at + 1}, line {graph.steps[at].line + 1})" for at in draws]
    return question, list(map(Tap, draws, words, results))


class Untappable(InvalidInput):
    def __init__(self, cause: str, hint: str) -> None:
        super().__init__(cause)
        self.hint = hint


def conditioned(question: Question, seen: Mapping[int, Array], note: Callable[[int, Draws], object]) -> Question:
    """The question whose answer goes with what each step, by its position, was seen to draw."""

    def settled(op: Op, step: int) -> Op:
        assert isinstance(op, RandomOp)
        return op.conditioned(seen[step], lambda draws: note(step, draws))

    op = question.op
    assert op is not None
    if isinstance(op, Composite):
        graph = op.graph(question.sample.attrs)
        steps = tuple(replace(it, op=f"{it.op} {at}") if at in seen else it for at, it in enumerate(graph.steps))
        ops = {steps[at].op: settled(op.ops[graph.steps[at].op], at) for at in seen}
        op = replace(_with_graph(op, replace(graph, steps=steps)), ops={**op.ops, **ops})
    else:
        op = settled(op, 0)
    # Only worst-case bounds hold for every draw. The sampled rule and that of the whole result have false alarms.
    return replace(question, op=op, evaluation=None, rough=True)


def _random_steps(op: Composite, graph: Graph) -> list[int]:
    return [at for at, step in enumerate(graph.steps) if draws_numbers(op.ops.get(step.op), step.attrs)]


def _with_graph(op: Composite, graph: Graph) -> Composite:
    return replace(op, definition=lambda attrs: graph)


def _as_graph(op: Op, sample: Sample) -> Composite:
    graph = graph_to_run(op.name, op, replace(sample, constants={}))
    return Composite(op.name, op.family, lambda attrs: graph, op.inputs, {}, text="", ops={op.name: op}, is_fused=False)


def _returning(graph: Graph, count: int) -> Graph:
    """With its outputs spelt out."""
    if not graph.outputs:
        graph = replace(graph, steps=(*graph.steps[:-1], replace(graph.steps[-1], outputs=count)))
    return replace(graph, outputs=graph.returned())


def _derivative(check: Check, forward: Question, graph: Graph, draws: Mapping[Ref, Slot]) -> Question:
    """A derivative returns no forward result. So each draw is also multiplied by an input of zeros, which changes no
    other derivative. That of the product by this input is the draw, as the forward pass had it.
    """
    op, sample = forward.op, forward.sample
    assert isinstance(op, Composite)
    dtypes = [slot.dtype if slot.dtype in FLOATS else "float32" for slot in draws.values()]
    zeros = {
        f"tap {at}": np.zeros(slot.shape, numpy_dtype(dtype))
        for at, (slot, dtype) in enumerate(zip(draws.values(), dtypes, strict=True))
    }
    builder, count = Builder(), len(sample.flat_inputs())
    refs = [builder.param(it) for it in graph.params[:count]]
    taps = [builder.param(Param(name)) for name in zeros]
    refs += [builder.param(it) for it in graph.params[count:]]
    for step in graph.steps:
        refs += builder.step(step.on(step.inputs(refs)))
    outputs, cast = [refs[it] for it in graph.outputs], catalogue()["cast"]
    for (ref, slot), dtype, tap in zip(draws.items(), dtypes, taps, strict=True):
        to = cast.with_defaults({"to": dtype})
        [drawn] = [refs[ref]] if slot.dtype == dtype else builder.step(Step("cast", (refs[ref],), to, cast.needed(to)))
        outputs += builder.step(Step("multiply", (drawn, tap)))
    op = replace(
        _with_graph(op, builder.finish(outputs)),
        inputs=(*op.inputs, *(Input(name, Role.VALUE, optional=False) for name in zeros)),
        ops={"cast": cast, "multiply": catalogue()["multiply"], **op.ops},
    )
    stated = sample.cotangents and (*sample.cotangents, *[np.ones(())] * len(zeros))
    question = pose(check, op, replace(sample, inputs={**sample.inputs, **zeros}, cotangents=stated))
    for _ in range(check.kind.order):
        question = question.in_forward_mode() if check.kind is CheckKind.JVP else question.differentiated()
        ones = map(np.ones_like, question.cotangents[-len(zeros) :])
        question = replace(question, cotangents=(*question.cotangents[: -len(zeros)], *ones))
    return question
