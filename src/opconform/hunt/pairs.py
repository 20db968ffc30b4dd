"""A failure that needs company: find the one other check that brings it about, and put the two in one case file."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from opconform.hunt.changing import side_by_side
from opconform.reference.graphs.composite import Composite
from opconform.reference.op import Op
from opconform.suite.check import Check
from opconform.suite.specimen import Specimen
from opconform.verdict.graphs import graph_to_run
from opconform.verdict.trial import Trial

_FIRST = "_earlier"  # `run` takes ops in the order of their names


def partner_among(others: Sequence[Trial], fails_with: Callable[[Sequence[Trial]], bool]) -> Trial | None:
    """By bisection. None if the failure does not come back, or takes more than one."""
    if not (others and fails_with(others)):
        return None
    while len(others) > 1:
        halves = others[len(others) // 2 :], others[: len(others) // 2]
        if (half := next(filter(fails_with, halves), None)) is None:
            return None
        others = half
    return None if fails_with([]) else others[0]


def as_one_graph(partner: Check, victim: Check) -> Check | None:
    """Side by side, as a compiler saw them in a batch."""
    one, other = _specimen(victim), _specimen(partner)
    if not (one and other):
        return None
    both = replace(side_by_side(one, other), ops={**one.ops, **other.ops})
    return replace(victim, op=both.name, definition=both.op, build=[both.sample].copy) if both.outcome else None


def as_first_of_two(partner: Check) -> Iterator[Check]:
    """The forms in which to try the partner: as it is, to share a batch; then renamed, so that it runs first."""
    yield partner
    if specimen := _specimen(partner):
        first = replace(specimen, name=_FIRST)
        yield replace(partner, op=_FIRST, definition=first.op, build=[first.sample].copy)


def _specimen(check: Check) -> Specimen | None:
    op, sample = check.definition, check.build()[0]
    if op is None:
        return None
    if isinstance(op, Composite):
        return None if op.is_fused else Specimen.of(op, sample, check.dtype)
    ops: dict[str, Op] = {op.name: op}
    graph = graph_to_run(op.name, op, replace(sample, constants={}))
    results = len(Trial(check).questions[0].outputs)
    graph = replace(graph, steps=(replace(graph.steps[0], outputs=results),))
    return Specimen(op.name, graph, ops, check.dtype, sample.flat_inputs(), sample.constants)
