"""Correct kernels of the random ops. A fault overrides one of their methods."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.special import ndtri, softmax

from opconform.dtypes import Array, float_format, narrow, widen
from opconform.reference.op import Op
from opconform.reference.random.laws import RandomOp
from opconform.selftest.graphs.steps import applied
from opconform.selftest.kernels.traced import Operand, Traced, jvp, vjp, where
from opconform.selftest.request import REFUSALS, param_tensors
from opconform.selftest.styles import PLAIN
from opconform.worker.graph import Step, interpret
from opconform.worker.messages import Call, Reply
from opconform.worker.program import Program, as_tuple
from opconform.worker.tensor import Tensor

Shape = Sequence[int]


class Generator:
    """Draws in float64, and rounds once."""

    name = "rounded"

    def __init__(self, seed: int, ops: Mapping[str, Op]) -> None:
        self.seed, self.ops, self.calls = seed, ops, 0
        self.stream = np.random.default_rng(seed)

    def reply(self, call: Call) -> Reply:
        graph, given = call.as_graph(), param_tensors(call)

        def forward(*fed: Traced) -> tuple[Traced, ...]:
            rest = iter(fed)
            values = [next(rest) if it.is_fed else _traced(x) for it, x in zip(graph.params, given, strict=True)]
            return interpret(graph, values, self.step)

        self.calls += 1
        whole = replace(call, arguments=tuple(range(call.arity)))
        try:
            with np.errstate(all="ignore"):
                results = Program(forward, {}, whole).function(vjp, jvp)(*map(_traced, call.tensors))
        except REFUSALS as error:
            return Reply("error", message=f"{type(error).__name__}: {error}")
        return Reply("ok", tuple(Tensor.of(it.array) for it in results))

    def step(self, position: int, step: Step, inputs: list[Any]) -> list[Traced]:
        if not isinstance(self.ops[step.op], RandomOp):
            return applied(self.ops[step.op], inputs, step.attrs, PLAIN)
        results = as_tuple(getattr(self, step.op)(*inputs, **step.attrs))
        return [it if isinstance(it, Traced) else Traced(it, PLAIN.arithmetic) for it in results]

    def raw(self, count: int) -> Array:
        """The stream that every op draws from."""
        return self.stream.random(count)

    def unit(self, shape: Shape, dtype: str) -> Array:
        return self.raw(int(np.prod(shape))).reshape(shape)

    def uniform(self, shape: Shape, low: float, high: float, dtype: str) -> Array:
        drawn = narrow(low + (high - low) * self.unit(shape, dtype), dtype)
        return np.where(widen(drawn) >= high, narrow(low, dtype), drawn)

    def uniform_like(self, x: Traced, low: float, high: float) -> Array:
        return self.uniform(x.shape, low, high, x.dtype)

    def normal(self, shape: Shape, mean: float, std: float, dtype: str) -> Array:
        return narrow(mean + std * ndtri(np.maximum(self.unit(shape, dtype), 2.0**-54)), dtype)

    def normal_like(self, x: Traced, mean: float, std: float) -> Array:
        return self.normal(x.shape, mean, std, x.dtype)

    def coins(self, chance: Array | float, shape: Shape, dtype: str) -> Array:
        return np.asarray(self.unit(shape, dtype) < chance)

    def bernoulli(self, p: Traced) -> Array:
        return narrow(self.coins(widen(p.array), p.shape, p.dtype), p.dtype)

    def chances(self, logits: Traced) -> Array:
        return softmax(widen(logits.array), 1)

    def multinomial(self, logits: Traced, samples: int) -> Array:
        sums = np.cumsum(self.chances(logits), 1)
        drawn = self.unit((len(sums), samples), logits.dtype) * sums[:, -1:]
        return np.stack([np.searchsorted(*row, side="right") for row in zip(sums, drawn, strict=True)])

    def partners(self, n: int) -> Array:
        """For each place in turn, the one that it swaps with."""
        return np.asarray(self.raw(n) * np.arange(1, n + 1), np.int64)

    def permutation(self, n: int, dtype: str) -> Array:
        order = list(range(n))
        for at, other in enumerate(self.partners(n).tolist()):
            order[at], order[other] = order[other], order[at]
        return np.array(order, dtype)

    def dropout(self, x: Traced, p: float, training: bool, with_mask: bool) -> Operand:
        kept = self.coins(1 - p, x.shape, x.dtype) if training and p else np.ones(x.shape, bool)
        y = self.masked(x, kept, p) if training else x
        return (y, kept) if with_mask else y

    def masked(self, x: Operand, kept: Array, p: float) -> Operand:
        return where(kept, x / (1 - p), 0)


class Stepwise(Generator):
    """Fills the dtype's fraction with random bits, and rounds every step after that."""

    name = "stepwise"

    def unit(self, shape: Shape, dtype: str) -> Array:
        spacing = 2 * float_format(dtype).unit_roundoff
        return np.asarray(np.floor(super().unit(shape, dtype) / spacing) * spacing)

    def _drawn(self, shape: Shape, dtype: str) -> Operand:
        return Traced(narrow(self.unit(shape, dtype), dtype), PLAIN.arithmetic)

    def uniform(self, shape: Shape, low: float, high: float, dtype: str) -> Array:
        return np.asarray((self._drawn(shape, dtype) * (high - low) + low).array)

    def normal(self, shape: Shape, mean: float, std: float, dtype: str) -> Array:
        radius = np.sqrt(-2 * np.log(1 - self._drawn(shape, dtype)))
        return np.asarray((radius * np.cos(self._drawn(shape, dtype) * (2 * np.pi)) * std + mean).array)

    def chances(self, logits: Traced) -> Array:
        shifted: Operand = logits - logits.derived(logits.array.max(1, keepdims=True))
        return widen(np.exp(shifted).array)

    def permutation(self, n: int, dtype: str) -> Array:
        return np.argsort(self.unit((n,), "float32"), kind="stable").astype(dtype)

    def masked(self, x: Operand, kept: Array, p: float) -> Operand:
        return x * (1 / (1 - x.derived(narrow(p, x.dtype)))) * x.derived(narrow(kept, x.dtype))


def _traced(tensor: Tensor) -> Traced:
    return Traced(tensor.numpy(), PLAIN.arithmetic)
