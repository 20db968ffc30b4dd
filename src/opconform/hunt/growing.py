"""Grow a random graph a step at a time. The reference evaluates each step, so only a valid one is added."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random

import numpy as np

from opconform.dtypes import FLOATS, Array, dtype_of, narrow, widen
from opconform.hunt.scenes import fitted, resized, with_other_attributes
from opconform.hunt.sources import Sources
from opconform.reference.bounds.setting import Setting, precision_of
from opconform.reference.evaluate import evaluate
from opconform.reference.op import InvalidInput, Role, Undefined
from opconform.suite import subscripts
from opconform.suite.probes.scene import Scene
from opconform.suite.specimen import Specimen
from opconform.worker.graph import Argument, Builder, Param, Ref, Step

REFUSALS = (InvalidInput, Undefined, MemoryError, ValueError, IndexError)  # the last two from a probe at odd sizes
# What rewrites are made of. Any other op comes up too, but each less often.
_COMMON = (
    *("add", "multiply") * 3,
    *("subtract", "divide", "matmul", "transpose", "reshape") * 2,
    *("relu", "sum", "mean", "softmax", "cast", "pow", "sqrt", "slice", "concat", "where", "conv2d", "pad", "neg"),
)
_UPDATES = ("add", "subtract", "multiply", "divide", "update_slice")
_NUMBERS = (0, 1, -1, 2, 0.5, 3, -0.25, 6, 1.5, 0.1)
_LARGEST = 10_000  # elements of a tensor
_ATTEMPTS = 6  # for each step


@dataclass
class Growth:
    sources: Sources
    names: Sequence[str]  # of the ops that it may use
    dtype: str
    dice: Random
    _builder: Builder = field(default_factory=Builder)
    _inputs: dict[str, Array] = field(default_factory=dict)
    _constants: dict[str, str] = field(default_factory=dict)
    _values: dict[Ref, Array] = field(default_factory=dict)  # that a step may use: fed inputs and results
    _unused: list[Ref] = field(default_factory=list)

    def grown(self, steps: int) -> Specimen | None:
        common = [name for name in _COMMON if name in self.names] or self.names
        for _ in range(steps * _ATTEMPTS):
            if len(self._builder.steps) < steps:
                self._try(self.dice.choice(common if self.dice.random() < 0.55 else self.names))
        if len(self._builder.steps) < 2:
            return None
        results = [ref for ref in self._values if ref not in self._builder.params]
        outputs = dict.fromkeys([*self._unused, *self.dice.sample(results, self.dice.random() < 0.15)])
        graph = self._builder.finish(list(outputs))
        return Specimen("random", graph, self.sources.ops, self.dtype, self._inputs, self._constants, shuffled=True)

    def _try(self, name: str) -> None:
        dice = self.dice
        ref = dice.choice(self._unused if dice.random() < 0.75 else list(self._values)) if self._values else None
        dtype = self.dtype if ref is None else dtype_of(self._values[ref])
        scenes = [it.scene for it in self.sources.probings(name) if it.probe.name in ("ordinary", "every-bit")]
        if not scenes or dtype not in scenes[0].op.dtypes or not scenes[0].names:
            return
        scene: Scene | None = replace(dice.choice(scenes), dtype=dtype, label=str(dice.random()))
        assert scene is not None
        try:
            scene = resized(scene, dice) if ref is None else fitted(scene, self._values[ref].shape, dice)
            if scene and all(np.prod(scene.shape(it)) <= _LARGEST for it in scene.names):
                self._add(with_other_attributes(scene, self.sources.attribute_values(name), dice), ref)
        except REFUSALS:
            return

    def _add(self, scene: Scene, ref: Ref | None) -> None:
        op, fresh = scene.op, scene.sample().flat_inputs()
        first = next((name for name in scene.probed if self._takes_any(scene, name)), None)
        if ref is not None and (first is None or fresh[first].shape != self._values[ref].shape):
            return
        chosen = {name: self._operand(scene, name, array) for name, array in fresh.items()}
        if ref is not None and first is not None:
            swapped = op.broadcasts and len(scene.probed) == 2 and self.dice.random() < 0.3
            chosen[scene.probed[1] if swapped else first] = ref
        arrays = {name: self._array(it, scene.dtype) for name, it in chosen.items()}
        results = _results(scene, arrays)
        if not all(0 < it.size <= _LARGEST and (np.abs(widen(it).astype(complex)) < 1e4).all() for it in results):
            return
        refs = {name: self._ref(it, is_first=ref is None and name == scene.names[0]) for name, it in chosen.items()}
        attrs = op.with_defaults(scene.attrs)
        step = Step(op.name, _arguments(scene, refs), attrs, op.needed(attrs), len(results))
        step = replace(step, in_place=self._may_update(step, results[0]) and self.dice.random() < 0.3)
        if step.in_place and (param := self._builder.params.get(target := next(step.refs()))):
            self._builder.params[target] = replace(param, role="updated")
        made = self._builder.step(step)
        self._unused = [*(it for it in self._unused if it not in refs.values()), *made]
        self._values.update(zip(made, results, strict=True))

    def _takes_any(self, scene: Scene, name: str) -> bool:
        """Whether the op's cases put no condition on the input's values."""
        hint = scene.hint(name)
        roles = {it.name: it.role for it in scene.op.inputs}
        return roles[name.partition("[")[0]] is not Role.INDEX and not (hint.holds or hint.domain or hint.below)

    def _operand(self, scene: Scene, name: str, fresh: Array) -> Ref | float | Array:
        """An earlier value, a number or a new input."""
        dice = self.dice
        if name in scene.probed and self._takes_any(scene, name):
            alike = [ref for ref, it in self._values.items() if (it.shape, it.dtype) == (fresh.shape, fresh.dtype)]
            if alike and dice.random() < 0.35:
                return dice.choice(alike)
            if scene.op.broadcasts and scene.dtype in FLOATS and name != scene.names[0] and dice.random() < 0.35:
                return float(dice.choice(_NUMBERS))
        if scene.op.broadcasts and name != scene.names[0] and dice.random() < 0.7:
            part = fresh[tuple(slice(None if dice.random() < 0.4 else 1) for _ in fresh.shape)]
            return np.array(dice.choice([part, part, part[0] if part.ndim else part, part[None]]))
        return fresh

    def _array(self, operand: Ref | float | Array, dtype: str) -> Array:
        if isinstance(operand, int):
            return self._values[operand]
        return narrow(operand, dtype) if isinstance(operand, float) else operand

    def _ref(self, operand: Ref | float | Array, *, is_first: bool) -> Ref:
        if isinstance(operand, int):
            return operand
        if isinstance(operand, float):
            return self._builder.param(Param(repr(operand), "number", operand))
        name = f"x{len(self._inputs)}"
        self._inputs[name], ref = operand, self._builder.param(Param(name))
        if not is_first and self.dice.random() < 0.65:
            self._constants[name] = "tensor"
        elif dtype_of(operand) == self.dtype:
            self._values[ref] = operand
        return ref

    def _may_update(self, step: Step, result: Array) -> bool:
        target = self._values.get(next(step.refs()))
        is_spelt = step.op != "update_slice" or subscripts.spelt(dict(step.attrs)) is not None
        return step.op in _UPDATES and target is not None and target.shape == result.shape and is_spelt


def _results(scene: Scene, arrays: dict[str, Array]) -> list[Array]:
    inputs = Specimen("", Builder().finish([]), {}, scene.dtype, arrays).sample.inputs
    setting = Setting(scene.dtype, precision_of(scene.dtype), is_step=True)
    results = evaluate(scene.op, inputs, scene.attrs, (), setting)
    if any(np.isnan(it.error).any() for it in results) or setting.refusable:
        raise Undefined("a part of it is open")
    return [narrow(it.value, it.dtype) for it in results]


def _arguments(scene: Scene, refs: dict[str, Ref]) -> tuple[Argument, ...]:
    arguments: list[Argument] = [
        tuple(ref for name, ref in refs.items() if name.startswith(f"{it.name}["))
        if it.role is Role.VALUES
        else refs.get(it.name)
        for it in scene.op.inputs
    ]
    while arguments[-1] is None:
        arguments.pop()
    return tuple(arguments)
