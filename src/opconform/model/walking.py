"""Go through a model node by node with the reference, which gives every tensor a value that no backend has touched."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, repeat
from weakref import WeakValueDictionary

import numpy as np

from opconform.dtypes import INEXACT, KNOWN, Array, narrow
from opconform.model.source import Choice, ModelFile, ModelNode
from opconform.model.tracing import ALIAS, Applied, NoReference, Origin, Wire, alias, leading_to, tracing
from opconform.model.weights import is_weight
from opconform.reference.bounds.limits import TooLarge, beyond_limit, require_room
from opconform.reference.op import Op, catalogue
from opconform.reference.random.laws import draws_numbers
from opconform.suite import draws

# What an entry of an import table raises on a node that its format does not allow, or on one of a rare form.
_MISFITS = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError)
DRAWS = "it draws random numbers, which `opconform run` judges over many calls"


@dataclass(frozen=True, eq=False)
class Visit:
    """A node, with the values of its tensors."""

    node: ModelNode
    position: int  # among the model's nodes
    inputs: Sequence[Wire | None]
    outputs: Sequence[Wire | None]  # none where nothing reads one that we do not compute
    trace: Sequence[Applied] = ()

    @property
    def results(self) -> list[Wire]:
        return [it for it in self.outputs if it]

    @property
    def ops(self) -> list[Op]:
        return [catalogue()[it.op] for it in self.trace if it.op != ALIAS]

    def operands(self) -> list[Wire]:
        """Those of its inputs whose elements it computes with. Others give a shape, an axis or a dtype."""
        used = {operand for applied in self.trace for operand in applied.operands()}
        return [it for it in self.inputs if it and (it in used or not self.trace)]

    def applies(self, *ops: str) -> bool:
        return any(applied.op in ops for applied in self.trace)


Ask = Callable[[Visit], Sequence[Array] | None]  # what the backend makes of a node that has no reference


@dataclass(eq=False)
class Walk:
    """It holds a tensor only until its last reader is reached."""

    model: ModelFile
    ask: Ask
    folded: int = 0  # nodes that work out sizes and constants
    skipped: dict[int, str] = field(default_factory=dict)  # why a node is not judged, by its position
    invented: int = 0  # those of them whose results nobody could tell
    live: dict[str, Wire] = field(default_factory=dict)  # by name. At the end, the model's outputs

    def visits(self, inputs: Mapping[str, Array]) -> Iterator[Visit]:
        """Of the nodes that compute something, and have a reference."""
        for visit in self.every_visit(inputs):
            if all(it.origin is Origin.STATIC for it in visit.results):
                self.folded += 1
            else:
                yield visit

    def every_visit(self, inputs: Mapping[str, Array]) -> Iterator[Visit]:
        """With those that only work out sizes and constants."""
        model = self.model
        self._due = Counter([*(name for node in model.nodes for name in node.needs), *model.outputs])
        self.live = {name: Wire(it, Origin.ACTIVATION, self._due[name]) for name, it in inputs.items()}
        self._loaded: WeakValueDictionary[str, Wire] = WeakValueDictionary()
        for position in _as_needed(model):
            visit = self._visit(position, model.nodes[position])
            self._pass_on(visit)
            if position not in self.skipped:
                yield visit

    def _visit(self, position: int, node: ModelNode) -> Visit:
        inputs: list[Wire | None] = []
        try:
            if not all(self._holds(it.tensor) is it.holds for it in node.conditions):
                self.skipped[position] = "its branch is not taken at these inputs"
                return Visit(node, position, (), [None] * len(node.outputs))
            if isinstance(node, Choice):
                return self._chosen(position, node)
            inputs.extend(map(self._operand, node.inputs))
            visit = self._translated(position, node, inputs)
            if not any(draws_numbers(catalogue().get(it.op), it.attrs) for it in visit.trace):
                return visit
            self.skipped[position] = DRAWS
            return Visit(node, position, inputs, self._stand_ins(visit))
        except NoReference as reason:
            self.skipped[position] = str(reason)
        except TooLarge:
            self.skipped[position] = f"a tensor, or a step towards its result, is {beyond_limit()}"
        except _MISFITS as error:
            self.skipped[position] = f"this form has no reference: {type(error).__name__}: {error}"
        return Visit(node, position, inputs, self._stand_ins(Visit(node, position, inputs, [None] * len(node.outputs))))

    def _operand(self, name: str) -> Wire | None:
        if not name or name in self.live:
            return self.live.get(name)
        if (operand := self._loaded.get(name)) is None:
            stored = self.model.stored[name]
            require_room(stored.shape)
            array = stored.read()
            if stored.dtype not in KNOWN:
                raise NoReference(f"it takes a {stored.dtype} tensor")
            origin = Origin.WEIGHT if is_weight(stored.dtype, array.size) else Origin.STATIC
            operand = self._loaded[name] = Wire(array, origin)
        return operand

    def _holds(self, name: str) -> bool:
        return bool((condition := self._operand(name)) and condition.array.any())

    def _chosen(self, position: int, node: Choice) -> Visit:
        inputs = [self._operand(name) for name in (node.inputs[0], *node.chosen(self._holds(node.inputs[0])))]
        if any(it and it.origin is not Origin.STATIC for it in inputs):
            self.skipped[position] = "the reference chooses a branch, whose nodes are counted by themselves"
        return Visit(node, position, inputs, [it and Wire(it.array, it.origin) for it in inputs[1:]])

    def _translated(self, position: int, node: ModelNode, inputs: Sequence[Wire | None]) -> Visit:
        with tracing() as trace:
            found = node.translate(inputs)
            results = [found] if isinstance(found, Wire) else list(found)
            results = [alias(it) if it and it in inputs else it for it in results]
        outputs = [it if name else None for name, it in zip(node.outputs, chain(results, repeat(None)), strict=False)]
        for name, result in zip(node.outputs, outputs, strict=True):
            if name and result is None and self._due[name]:
                raise NoReference("one of its results has no reference")
            if result and (form := self.model.forms.get(name)) and form.dtype in KNOWN and form.dtype != result.dtype:
                raise NoReference(f"the file says that it gives {form.dtype}, and the reference {result.dtype}")
        return Visit(node, position, inputs, outputs, leading_to(outputs, trace))

    def _stand_ins(self, visit: Visit) -> list[Wire | None]:
        """The backend's results, which are not judged, or else random ones. Later nodes are judged on these."""
        node, names = visit.node, [name for name in visit.node.outputs if name]
        arrays = self.ask(visit) if node.is_safe and len(visit.inputs) == len(node.inputs) else None
        if arrays is None:
            self.invented += 1
            possible = dict(zip(node.outputs, visit.outputs, strict=True))  # of a node that draws
            arrays = [it.array if (it := possible[name]) else self._invented(name, node) for name in names]
        origins = [self.live[it].origin if it in self.live else Origin.WEIGHT for it in node.inputs if it]
        origin = max(origins, default=Origin.ACTIVATION)
        by_name = dict(zip(names, arrays, strict=True))
        return [Wire(by_name[name], origin) if name else None for name in node.outputs]

    def _invented(self, name: str, node: ModelNode) -> Array:
        """In the form that the file declares, or else in that of the node's first input, a float if it has one."""
        form = self.model.forms.get(name)
        given = [found for it in node.inputs if (found := self.live.get(it) or self.model.stored.get(it))]
        if not node.looks_up:
            given.sort(key=lambda it: it.dtype not in INEXACT)
        dtype = next((it.dtype for it in (form, *given[:1]) if it and it.dtype in KNOWN), "float32")
        shape = given[0].shape if given else ()
        if node.looks_up and given[1:]:  # a vocabulary is what most often passes the limit
            shape = (*given[1].shape, *shape[1:])
        if form and form.shape is not None:
            like = shape if len(shape) == len(form.shape) else (1,) * len(form.shape)
            shape = tuple(it if isinstance(it, int) else other for it, other in zip(form.shape, like, strict=True))
        try:
            require_room(shape)
        except TooLarge:
            shape = ()
        return narrow(draws.normal(draws.seed_from(name), shape, 0, 1) if dtype in INEXACT else np.zeros(shape), dtype)

    def _pass_on(self, visit: Visit) -> None:
        if visit.position in self.skipped or any(it.origin is not Origin.STATIC for it in visit.results):
            for operand in visit.operands():
                operand.readers.add(visit.position)
        for name in visit.node.needs:
            if live := self.live.get(name):
                live.awaited -= 1
                if not live.awaited:
                    del self.live[name]
        for name, result in zip(visit.node.outputs, visit.outputs, strict=True):
            if result and self._due[name]:
                self.live[name], result.awaited = result, self._due[name]


def _as_needed(model: ModelFile) -> Iterator[int]:
    """The nodes' positions, with each that depends on no input put off until its first reader.

    Files often begin with all such nodes, and their results together are as large as the model.
    """
    varying = set(model.inputs)
    waiting: dict[int, ModelNode] = {}
    givers: dict[str, int] = {}
    for position, node in enumerate(model.nodes):
        if varying.isdisjoint(node.needs):
            waiting[position] = node
            givers.update(dict.fromkeys(filter(None, node.outputs), position))
            continue
        varying.update(filter(None, node.outputs))
        needed, names = [position], list(node.needs)
        while names:
            if (at := givers.get(names.pop())) is not None and at in waiting:
                needed.append(at)
                names.extend(waiting.pop(at).needs)
        yield from sorted(needed)
    yield from waiting
