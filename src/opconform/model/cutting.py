"""Cut a model into windows, at the places across which compilers do not fuse.

A window ends before a product with a weight, if that reads what a normalisation has just given, or the only tensor that
is still needed. It also ends between a quantise pair, since a rounding that may go either way leaves all after it open.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from weakref import WeakSet

from opconform.model.tracing import Origin, Wire
from opconform.model.walking import Visit
from opconform.model.windows import Window
from opconform.reference.graphs.rewriting import is_product

_NORMALISATIONS = ("layer_norm", "rms_norm", "group_norm", "instance_norm")
_ROOTS = ("sqrt", "rsqrt")  # a normalisation that is spelt out divides by one
_MOST_STEPS = 200
# The reference holds a dozen copies of each result, but only one of a weight.
_LARGE = 4 << 20  # elements of results
_WEIGHTS_PER_RESULT = 4


def windows_of(visits: Iterable[Visit]) -> Iterator[Window]:
    cutter = _Cutter()
    for visit in visits:
        yield from cutter.take(visit)
    yield from cutter.finish()


def halves(window: Window) -> tuple[Window, Window]:
    """Split a window near its middle: before a product or after a quantiser, if that leaves each part a quarter."""
    visits = window.visits
    count = len(visits)

    def awkwardness(at: int) -> tuple[bool, int]:
        natural = _is_weighted_product(visits[at]) or visits[at - 1].applies("quantize")
        return not (natural and count <= 4 * at <= 3 * count), abs(2 * at - count)

    at = min(range(1, count), key=awkwardness)
    return window.of(visits[:at]), window.of(visits[at:])


class _Cutter:
    def __init__(self) -> None:
        self._visits: list[Visit] = []
        self._prepared: list[Visit] = []  # those of them
        self._preparers: dict[Wire, Visit] = {}
        self._unplaced: dict[Visit, None] = {}
        self._normalised: WeakSet[Wire] = WeakSet()
        self._roots: WeakSet[Wire] = WeakSet()

    def take(self, visit: Visit) -> Iterator[Window]:
        self._note_normalisation(visit)
        if self._prepares(visit):
            self._preparers.update(dict.fromkeys(visit.results, visit))
            self._unplaced[visit] = None
            return
        before = self._preparation(visit)
        if self._visits and self._ends_before(visit, before):
            yield self._closed()
        self._place(before, visit)
        needed = {
            it for operand, last in self._preparers.items() if operand.awaited for it in self._with_preparation(last)
        }
        self._preparers = {
            operand: it for operand, it in self._preparers.items() if it in needed or it in self._unplaced
        }

    def finish(self) -> Iterator[Window]:
        """The last windows. They take in the nodes that only prepare operands for nodes that have no reference."""
        while self._unplaced:
            last = next(reversed(self._unplaced))
            before = self._preparation(last)
            if self._visits and self._ends_before(last, before):
                yield self._closed()
            self._place(before, last)
        if self._visits:
            yield self._closed()

    def _place(self, before: list[Visit], visit: Visit) -> None:
        added = [it for it in before if it not in self._visits]
        self._prepared += added
        self._visits += [*added, visit] if visit not in self._visits else added
        for it in (*before, visit):
            self._unplaced.pop(it, None)

    def _closed(self) -> Window:
        window, self._visits, self._prepared = Window(self._visits, self._prepared), [], []
        return window

    def _prepares(self, visit: Visit) -> bool:
        """Whether compilers fold it into the nodes that read its result."""
        varying = _activations(visit)
        if all(it.array.size == 1 and it in self._preparers for it in varying):  # it works on weights, or on scales
            return True
        quantises_dynamically = visit.applies("quantize") and len(visit.results) > 1
        return quantises_dynamically or (visit.applies("dequantize", "pad") and not visit.applies("quantize"))

    def _preparation(self, visit: Visit) -> list[Visit]:
        """The nodes that prepare its operands, each after those that it reads."""
        found: dict[Visit, None] = {}
        pending = [visit]
        while pending:
            givers = [self._preparers[it] for it in pending[-1].operands() if it in self._preparers]
            if unmet := [it for it in givers if it not in found]:
                pending.append(unmet[0])
            else:
                found[pending.pop()] = None
        return list(found)[:-1]

    def _with_preparation(self, visit: Visit) -> list[Visit]:
        return [*self._preparation(visit), visit]

    def _ends_before(self, visit: Visit, before: list[Visit]) -> bool:
        held, coming = self._visits, [*before, visit]
        sources = {it for each in coming for it in _activations(each) if it not in self._preparers}
        givers = [each for each in held if not sources.isdisjoint(each.results)]
        size, steps = sum(map(_size, {*held, *coming})), sum(len(it.trace) for it in (*held, *coming))
        if any(it.applies("quantize") for it in givers) or steps > _MOST_STEPS or size > 2 * _LARGE:
            return True
        if not _is_weighted_product(visit):
            return False
        if size > _LARGE or any(
            result in self._normalised for it in givers for result in sources.intersection(it.results)
        ):
            return True
        touched = {it for each in held for it in (*_activations(each), *each.results) if it.origin is Origin.ACTIVATION}
        is_only_way = not any(it.awaited and it.is_float for it in touched - sources)
        return bool(givers) and is_only_way and any(map(_is_weighted_product, held))

    def _note_normalisation(self, visit: Visit) -> None:
        varying, ops = _activations(visit), visit.ops
        passes_on = varying and all(op.elementwise or op.copies for op in ops)
        if visit.applies(*_ROOTS) or (passes_on and all(it in self._roots for it in varying)):
            self._roots.update(visit.results)
        elif (
            visit.applies(*_NORMALISATIONS)
            or any(it in self._roots for it in varying)
            or (passes_on and all(it in self._normalised for it in varying))
        ):
            self._normalised.update(visit.results)


def _activations(visit: Visit) -> list[Wire]:
    return [it for it in visit.operands() if it.origin is Origin.ACTIVATION]


def _is_weighted_product(visit: Visit) -> bool:
    multiplies = visit.applies("matmul_int8") or any(map(is_product, visit.ops))
    return multiplies and any(it.origin is not Origin.ACTIVATION and it.ndim > 1 for it in visit.operands())


def _size(visit: Visit) -> int:
    weights = sum(it.array.size for it in visit.operands() if it.origin is Origin.WEIGHT)
    return sum(it.array.size for applied in visit.trace for it in applied.results) + weights // _WEIGHTS_PER_RESULT
