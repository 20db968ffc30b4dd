"""The entries for Loop and Scan, unrolled for the trips that the reference makes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

import numpy as np

from opconform.model.formulas import select
from opconform.model.onnx_format.nodes import OnnxNode
from opconform.model.source import Choice, ModelNode, Stored, call_entry
from opconform.model.tracing import (
    NoReference,
    Origin,
    Wire,
    alias,
    assemble,
    constant,
    current_trace,
    leading_to,
    require,
    step,
    tracing,
)
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.setting import Setting, precision_of
from opconform.reference.graphs.composite import GraphRun
from opconform.reference.graphs.tape import Tape
from opconform.worker.graph import MAX_TRIPS

_MOST_STEPS = 400  # unrolled. A window has room for a few more


@dataclass(frozen=True, eq=False)
class LoopBody:
    inputs: Sequence[str]
    nodes: Sequence[ModelNode]
    outputs: Sequence[str]
    stored: Mapping[str, Stored]


@dataclass(frozen=True, eq=False, kw_only=True)
class LoopNode(OnnxNode):
    body: LoopBody

    def translate(self, inputs: Sequence[Wire | None]) -> Sequence[Wire]:
        require(self.is_safe, "if a backend may be given it")
        own = len(inputs) - len(self.captured)
        run = _Unrolling(self.body, dict(zip(self.inputs[own:], inputs[own:], strict=True)))
        entry: Callable[..., list[Wire]] = _loop if self.op == "Loop" else _scan if self.opset > 8 else _batched_scan
        attrs = {name: it for name, it in self.attrs.items() if name != "body"}
        results = call_entry(partial(entry, run), inputs[:own], attrs)
        run.require_certain()
        return list(map(alias, results))


class _Unrolling:
    def __init__(self, body: LoopBody, captured: Mapping[str, Wire | None]) -> None:
        for it in body.stored.values():
            require_room(it.shape)
        self._body, self._known = body, {**captured, **{name: Wire(it.read()) for name, it in body.stored.items()}}
        self._trips, self._deciding = 0, dict[Wire, None]()

    def trip(self, *inputs: Wire) -> list[Wire]:
        self._trips += 1
        require(self._trips <= MAX_TRIPS, f"up to {MAX_TRIPS:,} trips")
        known: dict[str, Any] = {"": None, **self._known, **dict(zip(self._body.inputs, inputs, strict=True))}
        for node in self._body.nodes:
            if not all(self.holds(known[it.tensor]) is it.holds for it in node.conditions):
                continue
            if isinstance(node, Choice):
                results = [known[name] for name in node.chosen(self.holds(known[node.inputs[0]]))]
            else:
                results = _translated(node, [known[name] for name in node.inputs])
            known.update((name, it) for name, it in zip(node.outputs, results, strict=False) if name and it)
        require(len(current_trace()) <= _MOST_STEPS, f"if it unrolls to at most {_MOST_STEPS} steps")
        return [known[name] for name in self._body.outputs]

    def holds(self, predicate: Wire) -> bool:
        self._deciding[predicate] = None
        return bool(predicate.array.any())

    def require_certain(self) -> None:
        """Refuse a loop whose path rounding could change: a backend that takes another path is not wrong."""
        trace = current_trace()
        if computed := [it for applied in trace for it in applied.results if it in self._deciding]:
            specimen = assemble("predicates", leading_to(computed, trace), computed).specimen
            tape = Tape(Setting(specimen.dtype, precision_of(specimen.dtype)))
            found = GraphRun(specimen.op, specimen.sample.inputs, {}, tape).results()
            require(not any(np.isnan(it.error).any() for it in found), "if rounding cannot change its path")


def _translated(node: ModelNode, inputs: Sequence[Wire | None]) -> list[Wire]:
    """As in the model itself, what only works out sizes and constants leaves no steps."""
    try:
        with tracing() as trace:
            found = node.translate(inputs)
    except NoReference as reason:
        raise NoReference(f"in its body, {node.op}: {reason}") from None
    results = [found] if isinstance(found, Wire) else list(found)
    if any(it and it.origin is not Origin.STATIC for it in results):
        current_trace().extend(trace)
    return results


def _loop(run: _Unrolling, most: Wire | None = None, first: Wire | None = None, *initial: Wire) -> list[Wire]:
    holds, carried, rows = first or constant(True, "bool"), list(initial), []
    for trip in count() if most is None else range(most.item()):
        if not run.holds(holds):
            require(first, "if its body ends it only when it is given a condition")  # runtimes differ
            break
        holds, *results = run.trip(constant(trip, "int64"), holds, *carried)
        carried = results[: len(initial)]
        rows.append(results[len(initial) :])
    return [*carried, *(step("stack", list(column)) for column in zip(*rows, strict=True))]


def _scan(
    run: _Unrolling,
    *inputs: Wire,
    num_scan_inputs: int,
    scan_input_axes: Sequence[int] = (),
    scan_input_directions: Sequence[int] = (),
    scan_output_axes: Sequence[int] = (),
    scan_output_directions: Sequence[int] = (),
) -> list[Wire]:
    carried, rows, zeros = list(inputs[:-num_scan_inputs]), [], [0] * num_scan_inputs
    scanned = list(zip(inputs[len(carried) :], scan_input_axes or zeros, scan_input_directions or zeros, strict=True))
    [length] = {x.shape[axis] for x, axis, _ in scanned}
    for trip in range(length):
        results = run.trip(*carried, *(select(x, axis, ~trip if back else trip) for x, axis, back in scanned))
        carried = results[: len(carried)]
        rows.append(results[len(carried) :])
    columns = list(zip(*rows, strict=True))
    zeros = [0] * len(columns)
    placed = zip(columns, scan_output_axes or zeros, scan_output_directions or zeros, strict=False)
    return [*carried, *(step("stack", list(it[::-1] if back else it), axis=axis) for it, axis, back in placed)]


def _batched_scan(
    run: _Unrolling, lengths: Wire | None, *inputs: Wire, num_scan_inputs: int, directions: Sequence[int] = ()
) -> list[Wire]:
    """In opset 8 every tensor has a batch along its first axis."""
    require(not lengths or (lengths.array == inputs[-1].shape[1]).all(), "for sequences of one length")
    members = [[select(it, 0, at) for it in inputs] for at in range(inputs[0].shape[0])]
    results = [_scan(run, *it, num_scan_inputs=num_scan_inputs, scan_input_directions=directions) for it in members]
    return [step("stack", list(column)) for column in zip(*results, strict=True)]
