"""Put every correct backend and every faulty compiler to the checks of a graph."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from opconform.dtypes import INEXACT, Array, narrow, widen
from opconform.reference.graphs.composite import Composite
from opconform.selftest.graphs.backends import EXACT, STEPWISE, GraphStyle, backends_for
from opconform.selftest.graphs.fault import Compilation, GraphFault, graph_faults
from opconform.selftest.graphs.nodes import Node
from opconform.selftest.graphs.source import SourceGraph
from opconform.selftest.outcome import OpScore, Planting
from opconform.selftest.request import REFUSALS
from opconform.selftest.rules import verdict_by
from opconform.suite.check import Check
from opconform.verdict.trial import Trial
from opconform.worker.messages import Call, Reply
from opconform.worker.tensor import Tensor

_OTHER_SCALES = (-1, 1 / 64, 16)  # of the fed inputs, for a fault that does not show on the case's own
_NOISE = 1e-12  # of float64, relative to the largest element of a result


def on_graph(checks: Sequence[Check], rules: Sequence[str]) -> OpScore:
    """The checks are of one graph in one dtype. The first has the pattern, of which others may be near misses."""
    outcome = OpScore(checks[0].op, checks[0].dtype, is_graph=True)
    harnesses = [harness for harness in map(GraphHarness, checks) if harness.sources]
    for harness in harnesses:
        answers = ((it.name, harness.replies(it)) for it in backends_for(harness.op.ops.values(), outcome.dtype))
        harness.passed = outcome.try_correct(harness.trial, answers, rules)
    for fault in graph_faults():
        by_place: dict[str, list[Miscompiled]] = {}
        for harness in harnesses:
            for place, planted in harness.plant(fault, harnesses[0]).items():
                by_place.setdefault(place, []).append(planted)
        for place, tries in by_place.items():
            if (caught_by := _hunt(tries, rules)) is None:
                outcome.apart.append(fault.name)
            else:
                outcome.plantings.append(Planting(fault.name, caught_by, place))
    return outcome


class GraphHarness:
    """A check, and what each of its calls gives a compiler. A call that is meant to be refused leaves it empty."""

    def __init__(self, check: Check) -> None:
        assert isinstance(check.definition, Composite)
        self.op, self.trial = check.definition, Trial(check)
        # A vendor's fused op stands for its steps, and takes their faults.
        spelt = Trial(replace(check, definition=replace(self.op, is_fused=False))) if self.op.is_fused else self.trial
        answered = all(question.outputs for question in self.trial.questions)
        self.sources = [SourceGraph.of(call, self.op.ops) for call in spelt.calls if answered]
        self.plain = [_reply(STEPWISE, it.root, it.call) for it in self.sources]
        self.passed: set[str] = set()  # the rules that accept those
        self._exact: dict[tuple[int, float], list[Array]] = {}

    def replies(self, backend: GraphStyle) -> list[Reply]:
        return self.plain if backend is STEPWISE else [_reply(backend, it.root, it.call) for it in self.sources]

    def plant(self, fault: GraphFault, pattern: GraphHarness) -> dict[str, Miscompiled]:
        roots: dict[str, dict[int, Node]] = {}
        for at, source in enumerate(self.sources):
            if bool(source.call.order) == fault.backward and not source.call.forward_mode:
                for place, root in fault.variants(Compilation(source, self.sources[0], pattern.sources[0])):
                    roots.setdefault(place, {})[at] = root
        return {place: Miscompiled(self, by_call) for place, by_call in roots.items()}

    def is_changed(self, at: int, root: Node, scale: float) -> bool:
        """Whether another graph gives another result, in float64 and then rounded to the dtype."""
        source = self.sources[at]
        call = _scaled(source.call, scale)
        with suppress(*REFUSALS), np.errstate(all="ignore"):
            if (at, scale) not in self._exact:
                self._exact[at, scale] = EXACT.run(source.root, call)
            return any(map(_differ, self._exact[at, scale], EXACT.run(root, call)))
        return False  # it does not compile, which any check would notice


@dataclass(frozen=True)
class Miscompiled:
    harness: GraphHarness
    roots: Mapping[int, Node]  # by the calls that the fault touches

    def changes_a_result(self, scale: float = 1) -> bool:
        return any(self.harness.is_changed(at, root, scale) for at, root in self.roots.items())

    def replies(self) -> list[Reply]:
        pairs = enumerate(zip(self.harness.sources, self.harness.plain, strict=True))
        return [_reply(STEPWISE, self.roots[at], it.call) if at in self.roots else plain for at, (it, plain) in pairs]


def _hunt(tries: Sequence[Miscompiled], rules: Sequence[str]) -> dict[str, str | None] | None:
    """For each rule the check that catches it; or None if it is no fault, since it changes no result."""
    caught_by: dict[str, str | None] = dict.fromkeys(rules)
    shown = False
    for planted in tries:
        if None in caught_by.values() and planted.changes_a_result():
            shown, harness, replies = True, planted.harness, planted.replies()
            for rule in harness.passed:
                if caught_by[rule] is None and verdict_by(rule, harness.trial, replies).status.failed:
                    caught_by[rule] = harness.trial.check.id
    return caught_by if shown or any(map(tries[0].changes_a_result, _OTHER_SCALES)) else None


def _reply(backend: GraphStyle, root: Node, call: Call) -> Reply:
    try:
        with np.errstate(all="ignore"):
            return Reply("ok", tuple(map(Tensor.of, backend.run(root, call))))
    except REFUSALS as error:
        return Reply("error", message=f"{type(error).__name__}: {error}")


def _scaled(call: Call, scale: float) -> Call:
    def tensors() -> Iterator[Tensor]:
        for at, tensor in enumerate(call.tensors):
            is_scaled = at < call.arity and tensor.dtype in INEXACT
            yield Tensor.of(narrow(widen(tensor.numpy()) * scale, tensor.dtype)) if is_scaled else tensor

    return call if scale == 1 else replace(call, tensors=tuple(tensors()))


def _differ(right: Array, wrong: Array) -> bool:
    if right.shape != wrong.shape or right.dtype.kind in "iub":
        return not np.array_equal(right, wrong)
    finite = np.isfinite(widen(right))
    due, got = widen(right)[finite], widen(wrong)[finite]
    return not (np.abs(due - got) <= _NOISE * np.abs(due).max(initial=0)).all()
