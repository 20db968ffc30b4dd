"""Rules that change one thing in a graph or its inputs, so that it is nearly the pattern that an optimiser looks for.

A rule only proposes; `sound_mutants` keeps the proposals that are worth running.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from opconform.dtypes import INEXACT, Array, narrow
from opconform.suite.specimen import Specimen
from opconform.worker.graph import Graph, Param, Ref, Step

_COMMUTATIVE = ("add", "multiply", "maximum", "minimum", "squared_difference", "equal", "not_equal")


@dataclass(frozen=True, eq=False)
class Mutant:
    """Mutants of one site are alternatives, of which the first that is sound will do."""

    site: str  # such as `mean2` for the second mean, an input's name, or a number
    specimen: Specimen
    may_agree: bool = False  # it is worth running even if it gives the same values


Rule = Callable[[Specimen], Iterable[Mutant]]


def sound_mutants(rule: Rule, original: Specimen) -> Iterator[Mutant]:
    """For each site, one that is valid and informative, and that the original's answer would fail.

    Where the shapes stand in the way, they are made square.
    """
    for site in dict.fromkeys(mutant.site for mutant in rule(original)):
        tried = ((base, it) for base in (original, original.squared) for it in rule(base) if it.site == site)
        yield from itertools.islice((mutant for base, mutant in tried if _is_sound(mutant, base)), 1)


def _is_sound(mutant: Mutant, base: Specimen) -> bool:
    outcome = mutant.specimen.outcome
    if outcome is None or not outcome.is_informative:
        return False
    return mutant.may_agree or base.outcome is None or outcome.differs_from(base.outcome)


def dropped_axis(specimen: Specimen) -> Iterator[Mutant]:
    """A reduction drops its axis, so that its result broadcasts along another."""
    for site, position, step in reversed(list(_steps(specimen.graph))):
        if step.attrs.get("keepdims"):
            yield Mutant(site, specimen.with_attrs([position], keepdims=False))


def other_axis(specimen: Specimen) -> Iterator[Mutant]:
    """The steps that share an axis work along another, together and each by itself."""
    steps = [it for it in _steps(specimen.graph) if it[2].attrs.get("axis") is not None]
    groups = [(site, [position], step.attrs["axis"]) for site, position, step in steps]
    if len(steps) > 1 and len({axis for _, _, axis in groups}) == 1:
        groups.insert(0, ("all", [position for _, position, _ in steps], groups[0][2]))
    for site, positions, axis in groups:
        for shift in (-1, 1):
            other = axis + shift if isinstance(axis, int) else tuple(at + shift for at in axis)
            yield Mutant(site, specimen.with_attrs(positions, axis=other))


def turned_constant(specimen: Specimen) -> Iterator[Mutant]:
    """A constant vector broadcasts along another axis."""
    for name in _broadcast_constants(specimen):
        array = specimen.inputs[name]
        if array.size > 1 and array.size in array.shape:
            turned = array.reshape((-1, 1) if array.shape[-1] > 1 else -1)
            yield Mutant(name, specimen.with_inputs({name: turned}), may_agree=True)


def nudged_constant(specimen: Specimen) -> Iterator[Mutant]:
    """A number is 0.1% off, which is within what some matchers take for equal."""
    return _with_each_number(specimen, lambda number: number * 1.001)


def other_constant(specimen: Specimen) -> Iterator[Mutant]:
    """A number is half as large again, or 1 in place of 0."""
    return _with_each_number(specimen, lambda number: number * 1.5 or 1.0)


def swapped_operands(specimen: Specimen) -> Iterator[Mutant]:
    """The last two operands of a step change places. Steps to which that matters come first."""
    for site, position, step in sorted(_steps(specimen.graph), key=lambda it: it[2].op in _COMMUTATIVE):
        swappable = step.op in ("matmul", "where") or (specimen.ops[step.op].elementwise and len(step.args) == 2)
        if step.op == "concat" and isinstance(members := step.args[0], tuple):
            yield Mutant(site, specimen.with_steps({position: step.on([members[:-2] + members[:-3:-1]])}))
        elif swappable and not step.in_place and step.args[-1] != step.args[-2]:
            swapped = step.on(step.args[:-2] + step.args[:-3:-1])
            yield Mutant(site, specimen.with_steps({position: swapped}), may_agree=step.op in _COMMUTATIVE)


def higher_rank(specimen: Specimen) -> Iterator[Mutant]:
    """A constant has more axes than any input, all of size 1, and so adds to the rank of the result."""
    for site, base, name in _constants_and_numbers(specimen):
        yield Mutant(site, base.with_inputs({name: _above_every_rank(base, name)}), may_agree=True)


def wider_constant(specimen: Specimen) -> Iterator[Mutant]:
    """A constant stretches what it meets: that has size 1 along the constant's length, or lacks one of its axes."""
    for site, base, name in _constants_and_numbers(specimen):
        array = base.inputs[name]
        if array.size > 1:
            alike = [it for it in _broadcast_constants(base) if base.inputs[it].shape == array.shape]
            narrowed = {
                other: it[tuple(slice(1 if size == max(array.shape) else size) for size in it.shape)]
                for other, it in base.inputs.items()
                if other not in alike and it.ndim
            }
            if any(it.shape != base.inputs[other].shape for other, it in narrowed.items()):
                yield Mutant(site, base.with_inputs(narrowed), may_agree=True)
        doubled = np.concatenate([_above_every_rank(base, name)] * 2)
        yield Mutant(site, base.with_inputs({name: doubled}), may_agree=True)


def vector_operand(specimen: Specimen) -> Iterator[Mutant]:
    """An input of a matrix product is a vector, whose axis the product drops."""
    for step in specimen.graph.steps:
        for side in (1, 0) if step.op == "matmul" else ():
            name = specimen.input_name(step.args[side])
            if name and (array := specimen.inputs[name]).ndim > 1:
                matrix = array.reshape(-1, *array.shape[-2:])[0]
                yield Mutant(name, specimen.with_inputs({name: matrix[:, 0] if side else matrix[0]}), may_agree=True)


def other_permutation(specimen: Specimen) -> Iterator[Mutant]:
    """Two axes of a transpose change places."""
    for site, position, step in _steps(specimen.graph):
        axes = step.attrs["axes"] if step.op == "transpose" else None
        for first, second in itertools.combinations(range(len(axes or ())), 2):
            assert axes
            order = list(axes)
            order[first], order[second] = order[second], order[first]
            yield Mutant(site, specimen.with_attrs([position], axes=tuple(order)))


def other_window(specimen: Specimen) -> Iterator[Mutant]:
    """A convolution or a pool has another stride, padding or dilation."""
    for key in ("stride", "padding", "dilation"):
        for site, position, step in _steps(specimen.graph):
            if key in step.attrs and not isinstance(step.attrs[key], str):
                usual = 0 if key == "padding" else 1
                other = usual + 1 if step.attrs[key] == usual else usual
                yield Mutant(f"{site}-{key}", specimen.with_attrs([position], **{key: other}))


def also_returned(specimen: Specimen) -> Iterator[Mutant]:
    """An intermediate is returned too, so that it must outlive any fusion. The latest comes first."""
    graph = specimen.graph
    for site, position, _ in reversed(list(_steps(graph))):
        if (ref := graph.first_result(position)) not in graph.returned():
            yield Mutant(site, replace(specimen, graph=replace(graph, outputs=(*graph.returned(), ref))))


# Those that have found the most defects come first.
RULES: Mapping[str, Rule] = {
    rule.__name__.replace("_", "-"): rule
    for rule in (
        dropped_axis,
        other_axis,
        vector_operand,
        nudged_constant,
        turned_constant,
        wider_constant,
        other_permutation,
        higher_rank,
        swapped_operands,
        other_window,
        other_constant,
        also_returned,
    )
}


def _numbered(names: Iterable[str], mark: str = "") -> Iterator[str]:
    """`mean`, `mean2` and so on."""
    counts: dict[str, int] = {}
    for name in names:
        counts[name] = counts.get(name, 0) + 1
        yield name if counts[name] == 1 else f"{name}{mark}{counts[name]}"


def _steps(graph: Graph) -> Iterator[tuple[str, int, Step]]:
    """Its own ops. Those in bodies change only by their numbers and their inputs."""
    named = zip(_numbered(step.op for step in graph.steps), itertools.count(), graph.steps, strict=False)
    return (it for it in named if not it[2].bodies)


def _numbers(graph: Graph) -> list[tuple[str, Ref, float]]:
    """Those with the most digits first: a matcher must compare them loosely."""
    found = [(ref, it.number) for ref, it in enumerate(graph.params) if type(it.number) in (int, float)]
    finite = [(ref, float(number)) for ref, number in found if number is not None and math.isfinite(number)]
    sites = _numbered((f"{number:.4g}" for _, number in finite), "_")
    numbers = [(site, ref, number) for site, (ref, number) in zip(sites, finite, strict=True)]
    return sorted(numbers, key=lambda it: -len(f"{abs(it[2]):.6e}".partition("e")[0].rstrip("0")))


def _with_each_number(specimen: Specimen, change: Callable[[float], float]) -> Iterator[Mutant]:
    def changed(number: float) -> float:
        return float(f"{change(number):.12g}")

    for site, ref, number in _numbers(specimen.graph):
        yield Mutant(site, specimen.with_param(ref, Param(repr(changed(number)), "number", changed(number))))
    for site, position, step in _steps(specimen.graph):
        for key, value in step.attrs.items():
            if key in ("eps", "alpha", "beta", "scale", "value") and value is not None:
                yield Mutant(f"{site}-{key}", specimen.with_attrs([position], **{key: changed(value)}))


def _broadcast_operands(specimen: Specimen) -> list[Ref]:
    steps = [step for _, _, step in _steps(specimen.graph) if specimen.ops[step.op].broadcasts and step.op != "clip"]
    return list(dict.fromkeys(ref for step in steps for ref in step.refs()))


def _broadcast_constants(specimen: Specimen) -> list[str]:
    names = map(specimen.input_name, _broadcast_operands(specimen))
    return [name for name in names if name and name in specimen.constants]


def _constants_and_numbers(specimen: Specimen) -> Iterator[tuple[str, Specimen, str]]:
    """For each constant and number: its site, a specimen in which it is an input, and that input's name."""
    for name in _broadcast_constants(specimen):
        yield name, specimen, name
    name = next(name for count in itertools.count(1) if (name := "c" * count) not in specimen.inputs)
    for site, ref, number in _numbers(specimen.graph):
        if ref in _broadcast_operands(specimen) and specimen.dtype in INEXACT:
            tensor = specimen.with_param(ref, Param(name)).with_inputs({name: narrow(number, specimen.dtype)})
            yield site, replace(tensor, constants={**specimen.constants, name: "tensor"}), name


def _above_every_rank(specimen: Specimen, name: str) -> Array:
    array, rank = specimen.inputs[name], max(it.ndim for it in specimen.inputs.values()) + 1
    return array.reshape((1,) * (rank - array.ndim) + array.shape)
