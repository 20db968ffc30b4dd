"""Probes for ops that read or write by index, or find indices."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from opconform.dtypes import ALL, COMPLEX, Array, integer_range, is_exact
from opconform.suite import draws
from opconform.suite.check import Sample
from opconform.suite.probes.probe import probe
from opconform.suite.probes.scene import Scene

_RUN = 9  # longer than a vector of 8, and out of step with it


def _bounded(scene: Scene) -> dict[str, int]:
    """Each input that holds indices, and the size that they count up to."""
    hints = {name: scene.hint(name) for name in scene.names} if scene.op.family == "indexing" else {}
    return {name: scene.size(hint.below) for name, hint in hints.items() if hint.below is not None}


@probe(lambda scene: bool(_bounded(scene)), ("float32", "float64", "int32", "int64"), order=1)
def index_patterns(scene: Scene) -> Iterator[Sample]:
    """Indices that count up, count down, come in runs, are all the same, or lie at the ends of 8 and 16 bits."""
    for name, size in _bounded(scene).items():
        hint, shape = scene.hint(name), scene.shape(name)
        steps = np.arange(math.prod(shape)).reshape(shape)
        patterns = [steps % size, (-1 - steps) % size]
        if not hint.distinct:
            edges = [0, size - 1, *(2**bits + step for bits in (7, 8, 15, 16) for step in (-1, 0) if 2**bits < size)]
            patterns += [steps // _RUN % size, np.full(shape, size - 1), np.resize(edges, shape)]
        for turn, indices in enumerate(patterns):
            yield scene.again(turn).sample({name: indices - size if hint.negative else indices})


@probe(lambda scene: scene.op.name == "nonzero", ALL, order=0)
def sparse(scene: Scene) -> Iterator[Sample]:
    """Zeros of both signs, with none, few, half or all replaced by values that a careless test would take for zero."""
    for share in (0.5, 0.03, 0, 1):
        yield scene.each(partial(_among_zeros, scene.again(share), share))
    if scene.dtype in ("float32", "float64"):
        yield scene.each(partial(_among_zeros, scene, 0.5), layouts=dict.fromkeys(scene.names, "transposed"))


def _among_zeros(scene: Scene, share: float, name: str) -> Array:
    chosen, pick, sign = draws.unit(scene.seed(name), (3, *scene.shape(name)))
    values = np.array(_faint(scene), object if is_exact(scene.dtype) else None)
    zeros = 0 if is_exact(scene.dtype) else np.where(sign < 0.5, -0.0, 0.0)
    return np.where(chosen < share, values[(pick * len(values)).astype(np.intp)], zeros)


def _faint(scene: Scene) -> list[Any]:
    if is_exact(scene.dtype):
        low, high = integer_range(scene.dtype)
        return [*(1 << bit for bit in range(high.bit_length())), low or 1, -1 if low else high]
    sizes = [scene.format.smallest_normal, scene.format.unit_roundoff, 0.25, 1.0, scene.format.largest]
    ways = (1, -1, 1j, 1 - 1j) if scene.dtype in COMPLEX else (1, -1)
    return [size * way for size in sizes for way in ways] + ([] if scene.dtype in COMPLEX else [math.nan, -math.inf])
