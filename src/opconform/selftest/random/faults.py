"""Faults of random kernels, and of compilers that treat them as other ops."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

import numpy as np

from opconform.dtypes import HALVES, KNOWN, Array, narrow
from opconform.reference.random.laws import draws_numbers
from opconform.selftest.kernels.traced import Operand, Traced, where
from opconform.selftest.random.generators import Generator, Shape, Stepwise
from opconform.worker.graph import Step
from opconform.worker.messages import Call, Reply

_UNIFORM, _NORMAL = ("uniform", "uniform_like"), ("normal", "normal_like")
_BY_ELEMENT = (*_UNIFORM, *_NORMAL, "bernoulli", "multinomial", "dropout")
DRAWING = (*_BY_ELEMENT, "permutation")


@dataclass(frozen=True)
class RandomFault:
    name: str
    doc: str
    generator: type[Generator]
    ops: Collection[str]
    dtypes: Collection[str]
    backward: bool
    uses: int  # 0 for a fault of an op. One of a compiler is planted in graphs with so many random steps

    @property
    def where(self) -> str:
        place = f"graphs with {self.uses} or more random steps" if self.uses else ", ".join(self.ops)
        return place if self.dtypes is KNOWN else f"{place}; {', '.join(self.dtypes)}"


RANDOM_FAULTS: list[RandomFault] = []


def _fault(
    ops: Collection[str] = DRAWING, dtypes: Collection[str] = KNOWN, *, backward: bool = False, uses: int = 0
) -> Callable[[type[Generator]], type[Generator]]:
    def register(generator: type[Generator]) -> type[Generator]:
        name = re.sub("(?<=.)(?=[A-Z])", "-", generator.__name__).lower()
        RANDOM_FAULTS.append(RandomFault(name, inspect.getdoc(generator) or "", generator, ops, dtypes, backward, uses))
        return generator

    return register


@_fault()
class BiasedDraws(Generator):
    """The stream leans low: 54% of it is under a half."""

    def raw(self, count: int) -> Array:
        return super().raw(count) ** 1.125


@_fault()
class ReseededEachCall(Generator):
    """Every call starts from the same seed."""

    def reply(self, call: Call) -> Reply:
        self.stream = np.random.default_rng(self.seed)
        return super().reply(call)


@_fault(_BY_ELEMENT)
class OverlappingCalls(Generator):
    """A call moves the counter on by a quarter of what it used."""

    def raw(self, count: int) -> Array:
        return np.random.Generator(np.random.PCG64(self.seed).advance(self.calls * count // 4)).random(count)


@_fault(_BY_ELEMENT)
class ThreadsShareOneSeed(Generator):
    """The second half of the draws repeats the first."""

    def raw(self, count: int) -> Array:
        return np.resize(super().raw((count + 1) // 2), count)


@_fault(_BY_ELEMENT)
class CorrelatedNeighbours(Generator):
    """One draw in four is the one before it."""

    def raw(self, count: int) -> Array:
        drawn = super().raw(count)
        return np.where(np.arange(count) % 4 == 3, np.roll(drawn, 1), drawn)


@_fault(("uniform", "normal", "bernoulli", "permutation", "dropout"), ("float32", "int64"))
class LastDrawStuck(Generator):
    """The tail after the last whole vector is never drawn."""

    def raw(self, count: int) -> Array:
        return np.append(super().raw(count)[:-1], 0.2)[:count]


@_fault((*_UNIFORM, *_NORMAL), ("float32", "float64"))
class SixteenRandomBits(Generator):
    """A draw is made of 16 bits."""

    def raw(self, count: int) -> Array:
        return np.asarray((np.floor(super().raw(count) * 2**16) + 0.5) / 2**16)


@_fault(_UNIFORM, HALVES)
class RoundedUpToOne(Generator):
    """A wider draw is rounded to nearest, which may give 1."""

    def uniform(self, shape: Shape, low: float, high: float, dtype: str) -> Array:
        return narrow(low + (high - low) * self.unit(shape, dtype), dtype)


@_fault(_UNIFORM, ("float32",))
class HighTakenForWidth(Generator):
    """It gives low + high * u."""

    def uniform(self, shape: Shape, low: float, high: float, dtype: str) -> Array:
        return super().uniform(shape, low, low + high, dtype)


@_fault(_NORMAL, ("float16", "float32", "float64"))
class WrongSpread(Generator):
    """The deviation is 5% too large."""

    def normal(self, shape: Shape, mean: float, std: float, dtype: str) -> Array:
        return super().normal(shape, mean, 1.05 * std, dtype)


@_fault(_NORMAL, ("float32", "float64"))
class TailsCut(Generator):
    """No draw is beyond three deviations."""

    def unit(self, shape: Shape, dtype: str) -> Array:
        return 0.00135 + 0.9973 * super().unit(shape, dtype)


@_fault(_NORMAL)
class PairsOfOneSize(Generator):
    """Two neighbours differ only by a random sign."""

    def raw(self, count: int) -> Array:
        twins = np.repeat(super().raw((count + 1) // 2), 2)[:count]
        return np.where(super().raw(count) < 0.5, twins, 1 - twins)


@_fault(("bernoulli", "dropout"))
class ChanceInverted(Generator):
    """p is taken for 1 - p."""

    def coins(self, chance: Array | float, shape: Shape, dtype: str) -> Array:
        return super().coins(1 - chance, shape, dtype)


@_fault(("bernoulli",), ("bfloat16",))
class ImpossibleOutcome(Stepwise):
    """It asks whether u <= p, which holds for a chance of 0 whenever u is 0."""

    def coins(self, chance: Array | float, shape: Shape, dtype: str) -> Array:
        return np.asarray(self.unit(shape, dtype) <= chance)


@_fault(("multinomial",))
class FirstRowForAll(Generator):
    """Every row is drawn with the chances of the first."""

    def chances(self, logits: Traced) -> Array:
        return np.broadcast_to(super().chances(logits)[:1], logits.shape)


@_fault(("multinomial",))
class LastClassLost(Generator):
    """The last class is never drawn."""

    def chances(self, logits: Traced) -> Array:
        return super().chances(logits)[:, :-1]


@_fault(("permutation",))
class OnlyCycles(Generator):
    """No place swaps with itself."""

    def partners(self, n: int) -> Array:
        return np.asarray(self.raw(n) * np.arange(n), np.int64)


@_fault(("permutation",))
class SwapsWithAnyPlace(Generator):
    """Each place swaps with any other, which favours some orders."""

    def partners(self, n: int) -> Array:
        return np.asarray(self.raw(n) * n, np.int64)


@_fault(("dropout",))
class WrongScale(Generator):
    """What is kept is multiplied by 1 + p."""

    def masked(self, x: Operand, kept: Array, p: float) -> Operand:
        return where(kept, x * (1 + p), 0)


@_fault(("dropout",), backward=True)
class FreshMaskInBackward(Generator):
    """The backward pass draws a mask of its own."""

    def masked(self, x: Operand, kept: Array, p: float) -> Operand:
        plain, other = super().masked, self.coins(1 - p, x.shape, x.dtype)
        return x.derived(plain(x, kept, p).array, lambda g: plain(g, other, p))


@_fault(("dropout",), backward=True)
class GradientNotScaled(Generator):
    """The backward pass applies the mask, but not the scale."""

    def masked(self, x: Operand, kept: Array, p: float) -> Operand:
        return x.derived(super().masked(x, kept, p).array, lambda g: where(kept, g, 0))


@_fault(uses=2)
class UsesMerged(Generator):
    """All the random steps of a call start from one state, as if equal ones had been merged."""

    def step(self, position: int, step: Step, inputs: list[Any]) -> list[Traced]:
        self.stream = np.random.default_rng([self.seed, self.calls])
        return super().step(position, step, inputs)


@_fault(uses=1)
class DrawFolded(Generator):
    """The first random step is evaluated once, when the graph is compiled."""

    _folded: int | None = None

    def step(self, position: int, step: Step, inputs: list[Any]) -> list[Traced]:
        if self._folded is None and draws_numbers(self.ops[step.op], step.attrs):
            self._folded = position
        self.stream = np.random.default_rng([self.seed, position, self.calls * (position != self._folded)])
        return super().step(position, step, inputs)


@_fault(uses=1)
class DrawnForEachReader(Generator):
    """A random step is fused into each of its readers, and draws anew there."""

    def reply(self, call: Call) -> Reply:
        self._sources: dict[int, tuple[int, Step, list[Any]]] = {}  # by the result's serial number
        return super().reply(call)

    def step(self, position: int, step: Step, inputs: list[Any]) -> list[Traced]:
        results = super().step(position, step, list(map(self._redrawn, inputs)))
        if draws_numbers(self.ops[step.op], step.attrs):
            self._sources[results[0].serial] = position, step, inputs
        return results

    def _redrawn(self, operand: Any) -> Any:
        source = self._sources.get(operand.serial) if isinstance(operand, Traced) else None
        return super().step(*source)[0] if source else operand
