"""What the probes of a `graph` or a `reference` learn from its first written case."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from opconform.dtypes import FLOATS, INEXACT, Array, dtype_of, widen
from opconform.reference.graphs.composite import Composite
from opconform.reference.op import Role
from opconform.suite.check import Check, Sample
from opconform.suite.draws import Shape
from opconform.suite.outcomes import Prediction, has_derivative, outcome_of
from opconform.suite.probes.scene import Scene
from opconform.suite.probes.spec import InputHint, ProbeSpec
from opconform.suite.tensors import MAX_ELEMENTS

_ODD = 37  # a size that is unlikely to be there already, and so shows which axes follow it
# For each size: the largest value that a probe gives it, the probes that go so far, and the one that makes it 0.
_EXTREMES = {
    "n": (66001, ("long", "long-constant", "long-exact", "nan-at-lengths"), "empty-rows"),
    "rows": (65539, ("many-rows", "short-rows"), "empty"),
}


def completed(spec: ProbeSpec, written: Check) -> tuple[ProbeSpec, Scene]:
    """The entry, with what it leaves unsaid taken from the case; and the scene that its probes start from."""
    op, [sample, *_] = written.definition, written.build()
    assert isinstance(op, Composite)
    arrays = sample.flat_inputs()
    stated = {name: hint.model_dump(exclude_unset=True) for name, hint in spec.inputs.items()}
    kept = {name: it for name, it in arrays.items() if _is_kept(op, sample, name) and not stated.get(name)}
    hints = {
        name: InputHint.model_validate(_hint(it, written.dtype, is_kept=name in kept) | stated.get(name, {}))
        for name, it in arrays.items()
    }
    attrs = {**sample.attrs, **spec.attrs}
    scene = Scene(op, written.dtype, 0, "", attrs, spec.sizes, hints, constants=sample.constants, kept=kept)
    without = list(spec.without or ())
    if not any("shape" in hint for hint in stated.values()):
        for size in _EXTREMES:
            scene = next(filter(lambda it: _may_vary(it, size), _namings(scene, size)), scene)
            without += _beyond_reach(scene, size) if size in scene.sizes else []
    changes = {"attrs": attrs, "sizes": {**scene.sizes, **spec.sizes}, "inputs": {**spec.inputs, **scene.hints}}
    narrowed = _narrowed(op, replace(scene, hints={name: _as_written(name, scene, arrays) for name in arrays}), spec)
    return spec.model_copy(update=changes | {"without": tuple(without)}), replace(scene, op=narrowed)


def _is_kept(op: Composite, sample: Sample, name: str) -> bool:
    """Nothing says which other values would be valid for indices, masks and constants."""
    return name in sample.constants or any(it.name == name and it.role in (Role.INDEX, Role.MASK) for it in op.inputs)


def _hint(array: Array, dtype: str, *, is_kept: bool) -> dict[str, Any]:
    hint: dict[str, Any] = {"shape": array.shape, "ordinary": is_kept}
    values = np.asarray(widen(array), complex).real
    if (finite := values[np.isfinite(values)]).size:
        hint["range"] = (float(finite.min()), float(finite.max()))
    return hint if dtype_of(array) == dtype else hint | {"dtype": dtype_of(array)}


def _as_written(name: str, scene: Scene, arrays: Mapping[str, Array]) -> InputHint:
    return scene.hint(name).model_copy(update={"shape": arrays[name].shape, "below": None})


def _namings(scene: Scene, size: str) -> Iterator[Scene]:
    """`n` is the last axis of the first fed input, and `rows` its first. Other axes of that size may go with it."""
    patterns = {name: scene.pattern(name) for name in scene.names}
    main = next(pattern for name, pattern in patterns.items() if name not in scene.constants)
    if len(main) < (1 if size == "n" else 2):
        return
    value = main[-1 if size == "n" else 0]
    for at_one_end in (True, False):
        hints = {}
        for name, pattern in patterns.items():
            end = len(pattern) - 1 if size == "n" else 0
            shape = [size if it == value and (at == end or not at_one_end) else it for at, it in enumerate(pattern)]
            hints[name] = scene.hint(name).model_copy(update={"shape": tuple(shape)})
        yield replace(scene, hints=hints, sizes={**scene.sizes, size: scene.size(value)})


def _outcome(scene: Scene) -> Prediction | None:
    assert isinstance(scene.op, Composite)
    return outcome_of(scene.op, scene.sample(), scene.dtype)


def _may_vary(scene: Scene, size: str) -> bool:
    return all(_outcome(scene.sized(**{size: value})) for value in (1, 2, _ODD))


def _beyond_reach(scene: Scene, size: str) -> list[str]:
    """The probes that would make a tensor too large, or leave a step with nothing to work on."""
    largest, large_probes, empty_probe = _EXTREMES[size]
    odd = scene.sized(**{size: _ODD})
    outcome = _outcome(odd)

    def grown(shape: Shape) -> int:
        return math.prod(largest if it == _ODD else it for it in shape)

    too_large = not outcome or max(map(grown, [*outcome.shapes, *map(odd.shape, odd.names)])) > MAX_ELEMENTS
    return [*(large_probes if too_large else ()), *(() if _outcome(scene.sized(**{size: 0})) else [empty_probe])]


def _narrowed(op: Composite, scene: Scene, spec: ProbeSpec) -> Composite:
    """With the dtypes and the derivatives that its steps allow. Probes keep to floats unless others are asked for."""
    asked = spec.dtypes or (FLOATS if scene.dtype in FLOATS else [scene.dtype])
    dtypes = tuple(dtype for dtype in asked if dtype == scene.dtype or _outcome(replace(scene, dtype=dtype)))
    forward = _outcome(scene)
    differentiable = bool(
        forward and scene.dtype in INEXACT and has_derivative(op, scene.sample(), scene.dtype, forward)
    )
    return replace(op, dtypes=dtypes or (scene.dtype,), differentiable=differentiable)
