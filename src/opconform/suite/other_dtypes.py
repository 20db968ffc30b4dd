"""Whatever form of call a shipped op is given in one dtype, it is given once in each of the others.

Kernels are written for each dtype apart, but every new form costs a compilation. So a dtype borrows only as many of the
others' checks as it needs to meet each trait.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from opconform.dtypes import COMPLEX, FLOAT8S, HALVES, INEXACT, INTEGERS, LOW_BIT, UNSIGNED, is_exact
from opconform.reference.additions import additions_in
from opconform.suite.attributes import with_dtype
from opconform.suite.check import Check, CheckKind, Tier
from opconform.suite.probes.cotangents import COTANGENTS
from opconform.suite.probes.expand import Probing
from opconform.suite.probes.scene import Scene
from opconform.worker.graph import Step

_LONG = 1 << 16  # elements
_PLAIN = ("ordinary", "every-bit", "keys", "sparse", "index-patterns")  # probes that keep to an entry's own shapes
_FORMS = {"empty": {"empty"}, "mixed-forms": {"strided"}, "long-views": {"strided", "long"}, "long": {"long"}}
# By probe and order, with the dtypes that take it. They need no program of their own.
_HARD_VALUES: dict[tuple[str, int], tuple[str, ...]] = {
    ("small", 0): HALVES,
    ("large", 0): HALVES,
    ("nan", 0): HALVES,
    ("ties", 1): HALVES,
    ("large-integers", 0): INTEGERS,
}


@dataclass(frozen=True, eq=False)
class _Lendable:
    """A check that other dtypes may borrow."""

    check: Check
    probing: Probing

    @cached_property
    def is_long(self) -> bool:
        return any(math.prod(self.probing.scene.shape(name)) > _LONG for name in self.probing.scene.names)

    @cached_property
    def is_later(self) -> bool:
        scene = self.probing.scene
        op, attrs = scene.op, scene.op.with_defaults(scene.attrs)
        given = tuple(at if it.name in scene.names else None for at, it in enumerate(op.inputs))
        return any(additions_in(op, Step(op.name, given, attrs, op.needed(attrs))))

    @cached_property
    def traits(self) -> set[str]:
        name, scene = self.probing.probe.name, self.probing.scene
        if (name, scene.order) in _HARD_VALUES:
            return {f"order {scene.order}", *(f"{name} {operand}, order {scene.order}" for operand in scene.probed)}
        if name in _FORMS and not scene.order:
            return _FORMS[name]
        if name not in _PLAIN:
            return set()
        traits = {f"order {scene.order}", *(() if scene.order else _settings(scene))}
        if self.is_long and not scene.order:
            has_strides = any(sum(size > 1 for size in scene.shape(name)) > 1 for name in scene.names)
            traits |= {"long", "strided"} if has_strides else {"long"}
        return traits

    @property
    def own_traits(self) -> set[str]:
        """A plain check is transposed only in its twins."""
        return self.traits - {"strided"} if self.probing.probe.name in _PLAIN else self.traits

    def twin(self, dtype: str) -> Check | None:
        probe, scene = self.probing.probe, self.probing.scene
        has_fractions = any(isinstance(it, float) and not it.is_integer() for it in scene.attrs.values())
        if (scene.order and dtype not in INEXACT) or (has_fractions and is_exact(dtype)):
            return None
        if dtype in COMPLEX and scene.attrs.get("reduction") in ("max", "min"):
            return None
        if (hard := _HARD_VALUES.get((probe.name, scene.order))) and not (dtype in hard and dtype in probe.dtypes):
            return None
        scene = replace(scene, dtype=dtype, attrs=with_dtype(scene.op, dict(scene.attrs), dtype, self.check.source))
        lacks_signs = any(scene.hint(name).negative and scene.dtype_of(name) in UNSIGNED for name in scene.names)
        if lacks_signs or not probe.applies(scene):
            return None
        if probe.name in _PLAIN and "strided" in self.traits:
            transposed = Probing(probe, scene, "transposed")
            return replace(self.check, case=f"{scene.label}-views", dtype=dtype, build=transposed)
        return replace(self.check, dtype=dtype, build=Probing(probe, scene))


def with_other_dtypes(checks: Sequence[Check]) -> list[Check]:
    """A borrowed check that the full tier has already moves to the standard tier."""
    models = [_Lendable(it, it.build) for it in checks if isinstance(it.build, Probing) and it.tier is not Tier.FULL]
    models = [it for it in models if it.check.kind is not CheckKind.JVP]
    by_id = {check.id: check for check in checks}
    for dtype in models[0].probing.scene.op.dtypes if models else ():
        own = [model.check for model in models if model.check.dtype == dtype]
        borrowed = [] if dtype in ("float32", "float64", *FLOAT8S, *LOW_BIT) else list(_borrowed(models, dtype))
        for check in (*borrowed, *_with_other_cotangents([*own, *borrowed])):
            by_id[check.id] = replace(by_id.get(check.id, check), tier=Tier.STANDARD)
    return list(by_id.values())


def _borrowed(models: Sequence[_Lendable], dtype: str) -> Iterator[Check]:
    """First whichever adds the most traits, and of those the earliest that is short. Checks of what the op has gained
    come last, so that they displace none whose id is in use.
    """
    met = {trait for model in models if model.check.dtype == dtype for trait in model.own_traits}
    while offers := [model for model in models if model.traits - met]:
        best = max(offers, key=lambda model: (not model.is_later, len(model.traits - met), not model.is_long))
        models = [model for model in offers if model is not best]
        if twin := best.twin(dtype):
            met |= best.traits
            yield twin


def _with_other_cotangents(checks: Sequence[Check]) -> Iterator[Check]:
    """A `cotangents` check for an op that has none. It shares the first gradient's program, and so compiles nothing."""
    gradients = [(it, it.build) for it in checks if isinstance(it.build, Probing) and it.kind is CheckKind.GRAD]
    if all(probing.probe is not COTANGENTS for _, probing in gradients):
        for check, probing in gradients[:1]:
            if check.dtype in COTANGENTS.dtypes:
                yield replace(check, case=COTANGENTS.name, build=Probing(COTANGENTS, probing.scene))


def _settings(scene: Scene) -> Iterator[str]:
    """The traits that the attributes and optional inputs give. Words count one by one; other values as "another"."""
    for name, value in scene.attrs.items():
        attribute = scene.op.attrs[name]
        if name == "axis" and isinstance(value, int) and value < -1:
            yield "inner axis, from the back"
        if name == "steps" and any(step < 0 for step in value or ()):
            yield "a step backwards"
        if isinstance(value, tuple) and any(isinstance(it, tuple) for it in value):
            yield f"{name} for each end"
        if not attribute.required and value != attribute.default and name not in ("dtype", "size"):
            yield f"{name} = {value if isinstance(value, str) else 'another'}"
    yield from (f"{it.name} given" for it in scene.op.inputs if not it.is_usual and it.name in scene.names)
