"""Probes of what a compiler is told beforehand: which inputs are constant, and which sizes may change."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from opconform.dtypes import Array, narrow, widen
from opconform.reference.graphs.composite import Composite
from opconform.suite import draws
from opconform.suite.check import Sample, Tier
from opconform.suite.probes.misplacement import position_sensitive
from opconform.suite.probes.probe import PROGRAMS, probe, several_operands
from opconform.suite.probes.scene import Scene

_PREFERRED = ("float32", "int32", "bool", "int8", "complex64")
program_probe = partial(probe, dtypes=_PREFERRED, order=0, first=2, group=PROGRAMS)


def _main_input(scene: Scene) -> str:
    """The one that a model computes. That of `embedding` is its indices."""
    return next((name for name in scene.names if name not in ("weight", "condition")), scene.names[0])


def _others(scene: Scene) -> list[str]:
    """The inputs that a model may hold as constants."""
    params = scene.op.graph(scene.attrs).params if isinstance(scene.op, Composite) else ()
    fed = [_main_input(scene), *(param.name for param in params if param.role == "updated")]
    return [name for name in scene.names if name not in fed]


def _has_weights(scene: Scene) -> bool:
    return bool(scene.names and _others(scene)) and not scene.constants


def _takes_scalars(scene: Scene) -> bool:
    return scene.op.elementwise and scene.op.broadcasts and _has_weights(scene)


@program_probe(lambda scene: _has_weights(scene) and not scene.op.elementwise)
@program_probe(lambda scene: _has_weights(scene) and scene.op.elementwise, tier=Tier.FULL)
def constants(scene: Scene) -> Iterator[Sample]:
    """Every input but the main one is constant, so that it may be packed, folded or inverted beforehand."""
    *_, sample = position_sensitive(scene, constants=dict.fromkeys(_others(scene), "tensor"))
    yield sample


@program_probe(several_operands, dtypes=("float32", "float16"))
def hard_constants(scene: Scene) -> Iterator[Sample]:
    """Constant operands from the smallest normal number to the largest, whose reciprocals and squares do not fit."""
    form, main = scene.format, _main_input(scene)
    special = [0.625 * form.largest, -0.375 * form.largest, 1.25 * form.smallest_normal, 0.0, 1.0, -1.0, 2.0, 0.5]

    def hard(name: str) -> Array:
        spread = scene.signed_magnitudes(name, 2 - scene.top_exponent, scene.top_exponent - 1)
        kinds = draws.unit(scene.seed(name, "kind"), spread.shape)
        return np.select([kinds < 0.25, kinds < 0.5], [scene.filled(name, special), spread], scene.ordinary(name))

    values = {name: hard(name) for name in scene.probed if name != main}
    known = dict.fromkeys(_others(scene), "tensor")
    yield scene.sample(values, constants=known)
    factors = draws.uniform(scene.seed("factors"), scene.shape(main), -1.5, 1.5)
    yield scene.sample(values | {main: scene.filled(main, next(iter(values.values()))) * factors}, constants=known)


def _with_scalars(scene: Scene, names: Sequence[str], value: float | None = None) -> Sample:
    """Some elements of the tensor equal the number, as a comparison needs."""
    current = replace(scene, shapes=dict.fromkeys(names, ()))
    numbers = {name: current.ordinary(name) if value is None else np.asarray(value) for name in names}
    tensors = {name: np.array(current.ordinary(name)) for name in current.probed if name not in names}
    for tensor in tensors.values():
        tensor.flat[::5] = widen(narrow(numbers[names[0]], scene.dtype))
    return current.sample(numbers | tensors, constants=dict.fromkeys(names, "scalar"))


def _later_operands(scene: Scene) -> list[str]:
    return [name for name in _others(scene) if name != "condition"]


@program_probe(_takes_scalars)
def scalars(scene: Scene) -> Iterator[Sample]:
    """The operands after the first are Python numbers, for which frameworks have kernels of their own."""
    yield _with_scalars(scene, _later_operands(scene))


@program_probe(lambda scene: _takes_scalars(scene) and several_operands(scene), tier=Tier.FULL)
def scalar_first(scene: Scene) -> Iterator[Sample]:
    """The first operand is a Python number."""
    yield _with_scalars(scene, [_main_input(scene)])


@program_probe(lambda scene: _takes_scalars(scene) and several_operands(scene), dtypes=("float32",), tier=Tier.FULL)
def special_scalars(scene: Scene) -> Iterator[Sample]:
    """The last operand is a Python number that invites a shortcut, such as 0, 1, 2 or a half. Each is a program."""
    for value in (0.0, 1.0, -1.0, 2.0, 0.5, -0.5, 3.0, math.inf):
        yield _with_scalars(scene, scene.probed[-1:], value)


def _may_vary(size: str, scene: Scene) -> bool:
    named = [name for name in scene.names if size in scene.pattern(name)]
    return bool(named) and not any(name in scene.constants for name in named)


def _at_each(scene: Scene, size: str, values: Sequence[int]) -> Iterator[Sample]:
    shapes = {
        name: tuple(it if it == size else scene.size(it) for it in scene.pattern(name))
        for name in scene.names
        if size in scene.pattern(name)
    }
    for value in dict.fromkeys(values):
        *_, sample = position_sensitive(scene.sized(**{size: value}), shapes=shapes)
        yield sample


@program_probe(partial(_may_vary, "rows"), order=1, first=1)
def symbolic_batch(scene: Scene) -> Iterator[Sample]:
    """One program for any number of rows, run with the usual number, with one, and with more."""
    rows = scene.size("rows")
    yield from _at_each(scene, "rows", (rows, 1, 2 * rows + 3))


@program_probe(partial(_may_vary, "n"), first=1, tier=Tier.FULL)
def symbolic_length(scene: Scene) -> Iterator[Sample]:
    """One program for any length, run with the usual one and with two others."""
    length = scene.size("n")
    yield from _at_each(scene, "n", (length, 1, 16) if scene.op.elementwise else (length, 3 * length, 2 * length))
