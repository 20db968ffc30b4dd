"""Change a pattern: by the rules that make near misses, and in its sizes, values, constants and dtype."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from random import Random

import numpy as np

from opconform.dtypes import FLOATS, Array, dtype_of, narrow, widen
from opconform.hunt.scenes import MOST_ELEMENTS, random_size
from opconform.suite import draws
from opconform.suite.mutations import RULES
from opconform.suite.specimen import Specimen
from opconform.worker.graph import Builder, Graph, Param, Ref, Step, interpret


def changed(pattern: Specimen, dice: Random) -> Specimen:
    """The pattern with one or two things changed. The result need not be valid."""
    specimen = pattern.squared if dice.random() < 0.2 else pattern
    for _ in range(dice.choice((1, 1, 2))):
        specimen = dice.choice(_CHANGES)(specimen, dice)
    return specimen


def in_dtype(specimen: Specimen, dtype: str) -> Specimen:
    if specimen.dtype not in FLOATS or dtype not in FLOATS:
        return specimen
    arrays = {name: narrow(widen(it), dtype) for name, it in specimen.inputs.items() if dtype_of(it) == specimen.dtype}
    return replace(specimen.with_inputs(arrays), dtype=dtype)


def side_by_side(one: Specimen, other: Specimen) -> Specimen:
    """Two programs in one, which share nothing. An optimiser may yet let one disturb the other."""
    builder = Builder()
    inputs: dict[str, Array] = {}
    constants: dict[str, str] = {}
    outputs: list[Ref] = []
    for side, specimen in zip("ab", (one, other), strict=True):
        names = {name: f"{side}{at}" for at, name in enumerate(specimen.inputs)}
        inputs |= {names[name]: array for name, array in specimen.inputs.items()}
        constants |= {names[name]: how for name, how in specimen.constants.items()}
        outputs += _added(
            builder, specimen.graph, [replace(it, name=names.get(it.name, it.name)) for it in specimen.graph.params]
        )
    return replace(one, name="pair", graph=builder.finish(outputs), inputs=inputs, constants=constants, shuffled=False)


def _added(builder: Builder, graph: Graph, params: list[Param]) -> tuple[Ref, ...]:
    def apply(position: int, step: Step, operands: list[Ref]) -> range:
        return builder.step(step.on(operands))

    return interpret(graph, list(map(builder.param, params)), apply)


def _by_a_rule(specimen: Specimen, dice: Random) -> Specimen:
    for rule in dice.sample(list(RULES.values()), len(RULES)):
        if mutants := list(rule(specimen)):
            return dice.choice(mutants).specimen
    return specimen


def _with_another_size(specimen: Specimen, dice: Random) -> Specimen:
    """One of the inputs' sizes becomes another, on every axis that has it."""
    old = dice.choice(sorted({size for array in specimen.inputs.values() for size in array.shape} or {1}))
    new = random_size(dice)
    shapes = {name: [new if size == old else size for size in it.shape] for name, it in specimen.inputs.items()}
    if sum(map(math.prod, shapes.values())) > MOST_ELEMENTS:
        return specimen
    return specimen.with_inputs({name: _redrawn(specimen.inputs[name], it, dice) for name, it in shapes.items()})


def _with_other_values(specimen: Specimen, dice: Random) -> Specimen:
    name = dice.choice(list(specimen.inputs))
    array = specimen.inputs[name]
    if dtype_of(array) not in FLOATS:
        return specimen
    scaled = widen(array) * dice.choice((-1, -1, 1e-3, 0.05, 8, 100))
    plain = np.full(array.shape, float(dice.choice((0, 1, -1, 2))))
    values = plain if name in specimen.constants and dice.random() < 0.4 else scaled
    return replace(specimen.with_inputs({name: narrow(values, dtype_of(array))}), shuffled=False)


def _with_other_constants(specimen: Specimen, dice: Random) -> Specimen:
    updated = {param.name for param in specimen.graph.params if param.role == "updated"}
    name = dice.choice(list(specimen.inputs))
    constants = {key: how for key, how in specimen.constants.items() if key != name}
    return replace(
        specimen, constants=constants if name in {*specimen.constants, *updated} else constants | {name: "tensor"}
    )


def _with_another_op(specimen: Specimen, dice: Random) -> Specimen:
    """One of its family that takes the same inputs and attributes."""
    position = dice.randrange(len(specimen.graph.steps))
    step = specimen.graph.steps[position]
    own = specimen.ops[step.op]
    alike = [
        it.name
        for it in specimen.ops.values()
        if (it.family, it.attrs.keys(), it.differentiable) == (own.family, own.attrs.keys(), own.differentiable)
        if [one.role for one in it.inputs] == [one.role for one in own.inputs]
    ]
    other = specimen.ops[dice.choice(alike)]
    return specimen.with_steps(
        {position: replace(step, op=other.name, needed=other.needed(step.attrs), in_place=False)}
    )


def _redrawn(array: Array, shape: list[int], dice: Random) -> Array:
    """Values for a new shape: floats from within the array's range, anything else from among its elements."""
    if list(array.shape) == shape or not array.size:
        return array
    unit, values = draws.unit(dice.getrandbits(32), tuple(shape)), widen(array).ravel()
    if dtype_of(array) in FLOATS and np.isfinite(values).all() and len(set(values)) > 3:
        return narrow(values.min() + unit * (values.max() - values.min()), dtype_of(array))
    return np.asarray(array.ravel()[(unit * array.size).astype(int)])


_CHANGES: tuple[Callable[[Specimen, Random], Specimen], ...] = (
    *[_by_a_rule] * 6,
    *[_with_another_size] * 2,
    _with_other_values,
    _with_other_constants,
    _with_another_op,
)
