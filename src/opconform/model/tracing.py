"""What the import tables are written in: tensors with values, on which each op is evaluated and noted as a step."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, TypeAlias

import numpy as np

from opconform.dtypes import INEXACT, KNOWN, Array, dtype_of, narrow
from opconform.errors import InputError
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.setting import Setting, precision_of
from opconform.reference.graphs.composite import GraphRun
from opconform.reference.graphs.tape import Tape
from opconform.reference.op import InvalidInput, Undefined, catalogue
from opconform.suite.specimen import Specimen
from opconform.worker.graph import Builder, Param, Ref, Step

ALIAS = "alias"  # in place of an op: the result is the input


class NoReference(Exception):
    """We cannot say what a node should give. The text is the reason."""


class Origin(IntEnum):
    """What a tensor is computed from. A result has the highest origin among its inputs."""

    STATIC = 0  # sizes, and the few numbers that formulas need
    WEIGHT = 1
    ACTIVATION = 2


def _operator(op: str) -> Callable[[Wire, Wire | float], Wire]:
    return lambda x, y: step(op, x, y)


@dataclass(eq=False)
class Wire:
    """A tensor of a model, with the reference's value for it."""

    array: Array
    origin: Origin = Origin.STATIC
    awaited: int = 0  # by so many nodes that are yet to be reached
    readers: set[int] = field(default_factory=set)  # the positions of those that were, and need its elements

    __add__ = _operator("add")
    __sub__ = _operator("subtract")
    __mul__ = _operator("multiply")
    __truediv__ = _operator("divide")
    __matmul__ = _operator("matmul")

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.array.shape)

    @property
    def ndim(self) -> int:
        return self.array.ndim

    @property
    def dtype(self) -> str:
        return dtype_of(self.array)

    @property
    def is_float(self) -> bool:
        return self.dtype in INEXACT

    def item(self) -> Any:
        """Its one element, for an attribute."""
        return self.array.item()

    def cast(self, dtype: str) -> Wire:
        return self if dtype == self.dtype else step("cast", self, to=dtype)

    def reshape(self, shape: Sequence[int]) -> Wire:
        return self if tuple(shape) == self.shape else step("reshape", self, shape=shape)


Argument: TypeAlias = Wire | Sequence[Wire] | float | None


@dataclass(frozen=True, eq=False)
class Applied:
    """A step on particular operands."""

    op: str
    arguments: Sequence[Argument]
    attrs: dict[str, Any]
    results: Sequence[Wire]

    def operands(self) -> Iterator[Wire]:
        for argument in self.arguments:
            yield from [argument] if isinstance(argument, Wire) else argument if isinstance(argument, list) else ()


_TRACE: ContextVar[list[Applied]] = ContextVar("trace")


@contextmanager
def tracing() -> Iterator[list[Applied]]:
    token = _TRACE.set([])
    try:
        yield _TRACE.get()
    finally:
        _TRACE.reset(token)


def current_trace() -> list[Applied]:
    return _TRACE.get()


def steps(op: str, *arguments: Argument, **attrs: Any) -> list[Wire]:
    """Apply one of our ops. A Python number takes the dtype of the operand beside it."""
    if op not in catalogue():
        raise NoReference(f"it has no reference, as we have no {op}")
    applied = Applied(op, arguments, {name: _frozen(value) for name, value in attrs.items()}, [Wire(np.empty(0))])
    try:
        specimen = assemble(op, [applied], ()).specimen
        tape = Tape(Setting(specimen.dtype, precision_of(specimen.dtype)), sampling=False)
        found = GraphRun(specimen.op, specimen.sample.inputs, {}, tape).results()
    except (InvalidInput, InputError) as error:
        raise NoReference(f"the reference refuses it: {getattr(error, 'cause', error)}") from None
    except Undefined:
        raise NoReference("any result would do") from None
    origin = max((operand.origin for operand in applied.operands()), default=Origin.STATIC)
    results = [Wire(narrow(result.value, result.dtype), origin) for result in found]
    _TRACE.get().append(Applied(op, arguments, applied.attrs, results))
    return results


def step(op: str, *arguments: Argument, **attrs: Any) -> Wire:
    return steps(op, *arguments, **attrs)[0]


def same(op: str, **attrs: Any) -> Callable[..., Wire]:
    """The entry for a node that is one of our ops, with its inputs in the same order."""
    return lambda *inputs: step(op, *inputs, **attrs)


def alias(x: Wire) -> Wire:
    result = Wire(x.array, x.origin)
    _TRACE.get().append(Applied(ALIAS, [x], {}, [result]))
    return result


def constant(value: Any, dtype: str, shape: Sequence[int] | None = None) -> Wire:
    if dtype not in KNOWN:
        raise NoReference(f"we have no dtype {dtype}")
    require_room(shape or ())
    array = narrow(value, dtype)
    return Wire(array if shape is None else np.broadcast_to(array, tuple(shape)).copy())


def arange(start: float, stop: float, delta: float, dtype: str) -> Wire:
    count = max(int(-((start - stop) // delta)), 0)
    require_room([count])
    return constant(start + delta * np.arange(count), dtype)


def require(holds: object, what: str) -> None:
    if not holds:
        raise NoReference(f"it has a reference only {what}")


def leading_to(results: Iterable[Wire | None], trace: Sequence[Applied]) -> list[Applied]:
    """The steps that these results need. A graph may have no others."""
    needed, found = set(results), []
    for applied in reversed(trace):
        if not needed.isdisjoint(applied.results):
            needed.update(applied.operands())
            found.append(applied)
    return found[::-1]


@dataclass(frozen=True)
class Assembly:
    specimen: Specimen  # with every input fed
    inputs: dict[Wire, str]
    places: dict[Wire, tuple[int, int]]  # the position of the step that gives each result, and which it is of those


def assemble(name: str, trace: Sequence[Applied], outputs: Sequence[Wire]) -> Assembly:
    """The graph of some steps. With no outputs, it returns all that the last step gives."""
    builder, ops = Builder(), catalogue()
    refs: dict[Wire, Ref] = {}
    inputs: dict[Wire, str] = {}
    places: dict[Wire, tuple[int, int]] = {}

    def ref_of(given: Argument) -> Any:
        if given is None or isinstance(given, Sequence):
            return given and tuple(map(ref_of, given))
        if not isinstance(given, Wire):
            return builder.param(Param(repr(given), "number", given))
        if given not in refs:
            inputs[given] = f"{'x' if given.origin is Origin.ACTIVATION else 'w'}{len(inputs)}"
            refs[given] = builder.param(Param(inputs[given]))
        return refs[given]

    for applied in trace:
        arguments, op, attrs = list(map(ref_of, applied.arguments)), applied.op, applied.attrs
        if op == ALIAS:
            [source], [result] = applied.operands(), applied.results
            if result not in outputs or source in places:
                refs[result] = refs[source]
                places.update({result: places[source]} if source in places else {})
                continue
            op, attrs = "reshape", {"shape": result.shape}  # a graph must compute what it returns
        while arguments and arguments[-1] is None:
            arguments.pop()
        attrs = ops[op].with_defaults(attrs)
        places.update({result: (len(builder.steps), at) for at, result in enumerate(applied.results)})
        added = builder.step(Step(op, tuple(arguments), attrs, ops[op].needed(attrs), len(applied.results)))
        refs.update(zip(applied.results, added, strict=True))
    tensors = [*inputs, *outputs]
    dtype = next((it for it in tensors if it.is_float), tensors[0]).dtype if tensors else trace[-1].attrs["dtype"]
    graph = builder.finish([refs[output] for output in outputs])
    return Assembly(Specimen(name, graph, ops, dtype, {name: it.array for it, name in inputs.items()}), inputs, places)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple | range) else value
