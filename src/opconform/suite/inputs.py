"""The inputs that a case states, matched with the op's signature."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import zip_longest

from opconform.documents import Document
from opconform.dtypes import BOOL, COMPLEX, FLOATS, INEXACT, INTEGERS, SMALL_FLOATS, SMALL_INTEGERS, Array
from opconform.errors import suggest
from opconform.reference.bounds.limits import beyond_limit, most_elements
from opconform.reference.op import Input, Op, Role
from opconform.suite.tensors import MAX_ELEMENTS, Written, read_tensor, require_within_limits

MAX_CASE_ELEMENTS = 4 * MAX_ELEMENTS


@dataclass(frozen=True, eq=False)
class Fed:
    """One input tensor."""

    name: str  # `xs[0]` in a list
    input: Input
    written: Written

    def dtype(self, check_dtype: str) -> str:
        return self.written.spec.dtype or self.input.dtype(check_dtype)

    @property
    def constant(self) -> str | None:
        """How it is constant, as in `Sample.constants`."""
        return "scalar" if self.written.spec.scalar else "tensor" if self.written.spec.constant else None

    def differentiable(self, check_dtype: str) -> bool:
        return not self.constant and self.input.role in (Role.VALUE, Role.VALUES) and self.dtype(check_dtype) in INEXACT


@dataclass(frozen=True, eq=False)
class Inputs:
    given: tuple[Input, ...]  # in the op's order
    tensors: tuple[Fed, ...]

    @property
    def size(self) -> int:
        return sum(fed.written.size for fed in self.tensors)

    @property
    def symbolic_shapes(self) -> dict[str, tuple[int | str, ...]]:
        stated = {fed.name: fed.written.spec.shape or () for fed in self.tensors}
        return {name: shape for name, shape in stated.items() if any(isinstance(size, str) for size in shape)}

    def arrays(self, dtype: str) -> dict[str, Array | tuple[Array, ...]]:
        arrays: dict[str, Array | tuple[Array, ...]] = {}
        for entry in self.given:
            members = tuple(fed.written.rounded(fed.dtype(dtype)) for fed in self.tensors if fed.input is entry)
            arrays[entry.name] = members if entry.role is Role.VALUES else members[0]
        return arrays


def read_inputs(op: Op | None, case: Document, sizes: Mapping[str, int]) -> Inputs:
    source = case.at("inputs")
    stated = case.data.get("inputs") or {}
    given = _in_order(op, source, stated) if op else tuple(_custom_input(*item) for item in stated.items())
    tensors = []
    for entry in given:
        part = source.at(entry.name)
        if entry.role is not Role.VALUES:
            tensors.append(Fed(entry.name, entry, read_tensor(part, entry.name, sizes)))
            continue
        if not isinstance(part.data, list):
            raise part.error(f"'{entry.name}' is a list of tensors", "write each on a line that begins with -")
        for position in range(len(part.data)):
            name = f"{entry.name}[{position}]"
            tensors.append(Fed(name, entry, read_tensor(part.at(position), name, sizes)))
    inputs = Inputs(given, tuple(tensors))
    if inputs.size > most_elements():
        raise source.error(f"the inputs together are {beyond_limit()}")
    _require_sound_constants(inputs, source)
    return inputs


def stated_lengths(case: Document) -> dict[str, int | None]:
    """The inputs that a case names, with the length of each that is a list of tensors."""
    stated = case.data.get("inputs") or {}
    return {name: len(it) if _custom_input(name, it).role is Role.VALUES else None for name, it in stated.items()}


def _require_sound_constants(inputs: Inputs, source: Document) -> None:
    constants = [fed for fed in inputs.tensors if fed.constant]
    if constants and len(constants) == len(inputs.tensors):
        raise source.error("every input is constant, so nothing would be left to run", "feed at least one")
    for fed in constants:
        if fed.name in inputs.symbolic_shapes:
            raise fed.written.source.error(f"'{fed.name}' is constant, so its size cannot be symbolic")
        if fed.constant == "scalar" and fed.written.shape:
            raise fed.written.source.error(f"'{fed.name}' is a scalar, so it must be one number, of rank 0")


def require_broadcast(inputs: Inputs, source: Document) -> None:
    """For an elementwise op, whose result has the shape that its inputs broadcast to."""
    shapes = [fed.written.shape for fed in inputs.tensors]
    sizes = [set(aligned) - {1} for aligned in zip_longest(*map(reversed, shapes), fillvalue=1)]
    if any(len(differing) > 1 for differing in sizes):
        listing = " and ".join(f"{fed.name} {list(fed.written.shape)}" for fed in inputs.tensors)
        raise source.error(f"the shapes of {listing} do not broadcast", "if that is the point, add `raises: true`")
    require_within_limits(tuple(max(differing, default=1) for differing in reversed(sizes)), source)


def require_sort(op: Op, inputs: Inputs, dtype: str) -> None:
    """The reference computes in the check's dtype, and knows no promotion between integers, reals and the rest."""
    sort = next(sort for sort in (FLOATS + SMALL_FLOATS, COMPLEX, INTEGERS + SMALL_INTEGERS, BOOL) if dtype in sort)
    values = [fed for fed in inputs.tensors if fed.input.role in (Role.VALUE, Role.VALUES)]
    foreign = [fed for fed in values if fed.dtype(dtype) not in sort]
    if foreign and (op.elementwise or len(foreign) == len(values)):
        cause = f"'{foreign[0].name}' is {foreign[0].dtype(dtype)}, but {op.name} is checked in {dtype}"
        raise foreign[0].written.source.at("dtype").error(cause, "choose the dtype with the case's `dtypes`")


def _in_order(op: Op, source: Document, stated: dict[str, object]) -> tuple[Input, ...]:
    names = [entry.name for entry in op.inputs]
    for name in stated:
        if name not in names:
            hint = suggest(name, names) if names else f"{op.name} has no inputs"
            cause = f"{op.name} has no input '{name}'"
            raise source.at(name).error(cause, "it belongs under `attrs`" if name in op.attrs else hint)
    for entry in op.inputs:
        if not entry.optional and entry.name not in stated:
            raise source.error(f"the input '{entry.name}' is missing", f"{op.name} takes {', '.join(names)}")
    return tuple(entry for entry in op.inputs if not entry.optional or stated.get(entry.name) is not None)


def _custom_input(name: str, given: object) -> Input:
    """With no signature to ask, only a list that holds mappings is a list of tensors."""
    several = isinstance(given, list) and any(isinstance(item, dict) for item in given)
    return Input(name, Role.VALUES if several else Role.VALUE, optional=False)
