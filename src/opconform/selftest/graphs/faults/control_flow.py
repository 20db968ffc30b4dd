"""Faults of conditionals, loops and scans. Each is a way to unroll them, and is planted in all of a graph's at once."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from opconform.dtypes import FLOATS
from opconform.selftest.graphs.fault import Compilation, GraphFault, Variants, with_value_of
from opconform.selftest.graphs.faults.fusion import in_lower_precision
from opconform.selftest.graphs.nodes import Node, made, step
from opconform.selftest.graphs.source import SourceGraph
from opconform.selftest.graphs.unrolling import Body, Unroller
from opconform.selftest.request import REFUSALS
from opconform.worker.graph import COND, SCAN, WHILE


@dataclass
class _Faulty(Unroller):
    first_path: Sequence[bool] = ()  # of the call that the program was compiled on


def _in(*kinds: str, backward: bool = False) -> Callable[[type[_Faulty]], GraphFault]:
    def fault(unroller: type[_Faulty]) -> GraphFault:
        def variants(compilation: Compilation) -> Variants:
            source = compilation.source
            if any(it.bodies and it.op in kinds for it in source.call.as_graph().every_step()):
                with suppress(*REFUSALS):
                    root = SourceGraph.of(source.call, source.ops, unroller(first_path=compilation.first.path)).root
                    outputs = _in_backward_only(source.root.operands, root.operands) if backward else root.operands
                    yield "control flow", Node(args=tuple(outputs), place="return")

        name = re.sub("(?<=.)(?=[A-Z])", "-", unroller.__name__).lower()
        where = f"graphs that have a {' or a '.join(kinds)}" + " and a check of derivatives" * backward
        return GraphFault(name, inspect.getdoc(unroller) or "", where, variants, backward)

    return fault


def _settled(predicate: Node) -> Node:
    """Like the rest of the path, it stays as it is when a fault is tried on scaled inputs."""
    return Node(array=predicate.value)


def _in_backward_only(right: Sequence[Node], wrong: Sequence[Node]) -> list[Node]:
    return [with_value_of(one, other) if one.dtype in FLOATS else one for one, other in zip(right, wrong, strict=True)]


@_in(COND, WHILE)
class PathFrozen(_Faulty):
    """Every run takes the branches and makes the trips of the first, as when a program is traced."""

    def holds(self, predicate: Node) -> bool:
        self.path.append(any(self.first_path[len(self.path) :][:1]))
        return self.path[-1]


@_in(COND)
class BranchesBlended(_Faulty):
    """Both branches run, and the one that is not taken is multiplied by zero."""

    def cond(self, predicate: Node, then: Body, otherwise: Body) -> Sequence[Node]:
        taken, other = (then, otherwise) if self.holds(predicate) else (otherwise, then)
        return [made(lambda x, y: x + y * 0, *pair) for pair in zip(taken(), other(), strict=True)]


@_in(COND, backward=True)
class BackwardOfBothBranches(_Faulty):
    """A conditional is differentiated as a select, so zeros go back through the branch that is not taken."""

    def cond(self, predicate: Node, then: Body, otherwise: Body) -> Sequence[Node]:
        return [step("where", _settled(predicate), *pair) for pair in zip(then(), otherwise(), strict=True)]


class _AtLeastOneTrip(_Faulty):
    def while_loop(self, carried: Sequence[Node], test: Body, body: Body) -> Sequence[Node]:
        return super().while_loop(self.trip(body, carried), test, body)


@_in(WHILE)
class TestAfterTheBody(_AtLeastOneTrip):
    """A loop makes its first trip without asking."""


@_in(WHILE, backward=True)
class BackwardOfATripNotMade(_AtLeastOneTrip):
    """A loop that makes no trip has the gradient of one."""


@_in(WHILE)
class TestOfStaleValues(_Faulty):
    """After the first trip, the test reads the values from before the latest."""

    def while_loop(self, carried: Sequence[Node], test: Body, body: Body) -> Sequence[Node]:
        tested = carried
        while self.holds(*test(*tested)):
            tested, carried = carried, self.trip(body, carried)
        return carried


@_in(WHILE, backward=True)
class BackwardOfAMaskedTrip(_Faulty):
    """A loop runs on past its end with its results masked, so zeros go back through a trip too many."""

    def while_loop(self, carried: Sequence[Node], test: Body, body: Body) -> Sequence[Node]:
        last = super().while_loop(carried, test, body)
        [ended] = test(*last)
        return [step("where", _settled(ended), *pair) for pair in zip(self.trip(body, last), last, strict=True)]


@_in(WHILE, SCAN)
class CarriesWrittenInTurn(_Faulty):
    """Each carried value is overwritten before the next result is read."""

    def trip(self, body: Body, carried: Sequence[Node], rows: Sequence[Node] = ()) -> Sequence[Node]:
        places = [made(lambda x: x, it) for it in carried]
        results = list(super().trip(body, places, rows))
        for at, result in enumerate(results):
            results[at] = results[places.index(result)] if result in places[:at] else result
        return results


@_in(WHILE, SCAN)
class CarriesInLowerPrecision(_Faulty):
    """Between trips, values are stored in a narrower dtype."""

    def trip(self, body: Body, carried: Sequence[Node], rows: Sequence[Node] = ()) -> Sequence[Node]:
        return super().trip(body, [in_lower_precision(it) if it.dtype in FLOATS else it for it in carried], rows)


@_in(WHILE, SCAN, backward=True)
class BackwardStopsAtEachTrip(_Faulty):
    """No gradient goes from a trip to the one before it."""

    def trip(self, body: Body, carried: Sequence[Node], rows: Sequence[Node] = ()) -> Sequence[Node]:
        detached = [made(lambda x: x.derived(x.array), it) for it in carried]
        return super().trip(body, detached if self.trips else carried, rows)


@_in(SCAN)
class DirectionIgnored(_Faulty):
    """A reversed scan begins at the first row."""

    def scan(self, carried: Sequence[Node], scanned: Sequence[Node], body: Body, reverse: bool) -> Sequence[Node]:
        return super().scan(carried, scanned, body, reverse=False)


@_in(SCAN)
class RowsStackedAsTheyCome(_Faulty):
    """A reversed scan stacks its rows in the order of its trips."""

    def scan(self, carried: Sequence[Node], scanned: Sequence[Node], body: Body, reverse: bool) -> Sequence[Node]:
        turned = [step("flip", it, axis=0) if reverse else it for it in scanned]
        return super().scan(carried, turned, body, reverse=False)


@_in(SCAN)
class RowsShareABuffer(_Faulty):
    """A row is stacked by reference, and the next trip writes over it."""

    def stacked(self, rows: Sequence[Node]) -> Node:
        return super().stacked([*rows[1:], rows[-1]])
