"""Make up checks from a seed: changed patterns, random graphs and single ops."""

from __future__ import annotations

import itertools
import math
from collections import deque
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

import numpy as np

from opconform.dtypes import INEXACT
from opconform.errors import InputError, Location
from opconform.hunt.changing import changed, in_dtype, side_by_side
from opconform.hunt.growing import REFUSALS, Growth
from opconform.hunt.scenes import MOST_ELEMENTS, resized, with_other_attributes
from opconform.hunt.sources import Sources
from opconform.hunt.steering import Steering
from opconform.results.records import Grade
from opconform.suite.check import Check, CheckKind, Sample
from opconform.suite.graphs import FAMILY
from opconform.suite.specimen import Specimen
from opconform.verdict.trial import Trial

_DTYPES = (*["float32"] * 12, "float16", "float16", "bfloat16", "float64", "float64", "int32", "int64")
_PATTERNS, _GRAPHS = 0.55, 0.85  # cumulative shares: changed patterns, then random graphs; the rest are single ops
_ATTEMPTS = 40
_NOWHERE = Location(Path("hunt"))


@dataclass(frozen=True, eq=False)
class Lead:
    """A check that is worth running."""

    trial: Trial
    specimen: Specimen | None = None


@dataclass(eq=False)
class CheckGenerator:
    seed: int
    sources: Sources
    bound: Collection[str]  # the ops that the backend has
    derivatives: bool
    abilities: Collection[str]
    steering: Steering
    fertile: deque[Specimen] = field(default_factory=lambda: deque(maxlen=200))  # each ran a kernel not seen before

    def __post_init__(self) -> None:
        self._steps = [name for name in self.sources.ops if name in self.bound]
        self._singles = self._steps + [name for name in self.sources.fused if name in self.bound]
        self._patterns = [it for it in self.sources.patterns if all(step.op in self.bound for step in it.graph.steps)]

    def lead(self, index: int, *, trace: bool = False) -> Lead | None:
        dice = Random(f"{self.seed}/{index}")
        sort = dice.random()
        for _ in range(_ATTEMPTS if self._singles else 0):
            with suppress(InputError, *REFUSALS):
                specimen = self._specimen(sort, dice) if sort < _GRAPHS else None
                check = self._graph(specimen, dice) if specimen else self._single(dice)
                if check and not self.steering.avoids(check, dice):
                    trial = Trial(replace(check, case=f"seed{self.seed}-{index}"), trace=trace, rough=True)
                    if trial.elements <= MOST_ELEMENTS and _is_informative(trial):
                        return Lead(trial, specimen)
        return None

    def _specimen(self, sort: float, dice: Random) -> Specimen | None:
        dtype = dice.choice(_DTYPES)
        if sort >= _PATTERNS or not self._patterns:
            return Growth(self.sources, self._steps, dtype, dice).grown(dice.randint(2, 8)) if self._steps else None
        pattern = dice.choice(self.fertile if self.fertile and dice.random() < 0.25 else self._patterns)
        specimen = in_dtype(changed(pattern, dice), dtype if dice.random() < 0.5 else pattern.dtype)
        return side_by_side(specimen, dice.choice(self._patterns)) if dice.random() < 0.05 else specimen

    def _graph(self, specimen: Specimen, dice: Random) -> Check | None:
        sample = specimen.sample if "constants" in self.abilities else replace(specimen.sample, constants={})
        if len(sample.constants) == len(specimen.inputs) or not all(it in self.bound for it in specimen.op.ops):
            return None
        samples = _at_several_sizes(sample, dice) if "sizes" in self.abilities and dice.random() < 0.1 else [sample]
        kind = self._kind(specimen.dtype, dice)
        return Check(specimen.name, "", specimen.dtype, kind, samples.copy, _NOWHERE, FAMILY, definition=specimen.op)

    def _single(self, dice: Random) -> Check | None:
        name = dice.choice(self._singles)
        probings = [it for it in self.sources.probings(name) if it.probe.group == "values"]
        if not probings:
            return None
        probing = dice.choice(probings)
        scene = resized(probing.scene.again(dice.random()), dice) if probing.scene.names else probing.scene
        scene = with_other_attributes(scene, self.sources.attribute_values(name), dice)
        if any(math.prod(scene.shape(it)) > MOST_ELEMENTS for it in scene.names) or not probing.probe.applies(scene):
            return None
        sample = dice.choice(list(itertools.islice(probing.probe.make(scene), 3)))
        if "constants" in self.abilities and dice.random() < 0.3:
            sample = replace(sample, constants=dict.fromkeys(list(sample.flat_inputs())[1:], "tensor"))
        op = scene.op
        kind = self._kind(scene.dtype, dice) if op.differentiable and probing.probe.order else CheckKind.FORWARD
        return Check(name, "", scene.dtype, kind, [sample].copy, _NOWHERE, op.family, definition=op)

    def _kind(self, dtype: str, dice: Random) -> CheckKind:
        return CheckKind.GRAD if dice.random() < 0.2 and self.derivatives and dtype in INEXACT else CheckKind.FORWARD


def _at_several_sizes(sample: Sample, dice: Random) -> list[Sample]:
    """With one size symbolic, wherever the fed inputs have it."""
    fed = {name: it for name, it in sample.inputs.items() if name not in sample.constants and not isinstance(it, tuple)}
    usual = dice.choice([size for it in fed.values() for size in it.shape] or [0])
    shapes = {
        name: tuple("n" if it == usual else it for it in array.shape)
        for name, array in fed.items()
        if usual in array.shape
    }
    samples = []
    for size in dict.fromkeys([usual, *dice.sample((1, 2, 3, 5, 17), 2)]):
        arrays = {
            name: np.resize(fed[name], [size if isinstance(it, str) else it for it in shape])
            for name, shape in shapes.items()
        }
        samples.append(replace(sample, inputs={**sample.inputs, **arrays}, shapes=shapes, shuffled=False))
    return samples if shapes else [sample]


def _is_informative(trial: Trial) -> bool:
    """Most of its elements are judged, and zeros would fail."""
    if any(question.order and not question.differentiable_inputs() for question in trial.questions):
        return False
    if not all(answer for candidate in trial.candidates for answer in candidate.outputs):
        return False
    results = [expected for answer in trial.candidates[0].outputs for expected in answer or ()]
    judged = sum(int(np.count_nonzero(~it.open)) for it in results)
    with np.errstate(all="ignore"):
        shows = any((~it.open & (abs(it.value * 1.0) > 2 * it.allowance(Grade.CONFORMANT))).any() for it in results)
    return shows and 2 * judged > sum(it.open.size for it in results)
