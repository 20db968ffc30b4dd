"""Values that show a misplaced element, for ops whose answer to ordinary ones is much the same everywhere."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from opconform.dtypes import FLOATS, Array, is_exact
from opconform.reference.op import Op
from opconform.suite import draws
from opconform.suite.check import Sample
from opconform.suite.probes.scene import Scene


def position_sensitive(scene: Scene, **options: Any) -> Iterator[Sample]:
    """An ordinary sample, and more of its shape for predicates and for reductions of integers and booleans."""
    yield scene.sample(**options)
    if scene.op.elementwise and gives_booleans(scene.op) and scene.dtype != "bool":
        yield scene.each(partial(_few_values, scene), **options)
    elif not scene.op.elementwise and is_exact(scene.dtype) and "axis" in scene.op.attrs:
        for usual, rare in background_and_outliers(scene):
            yield scene.each(partial(_with_rare_exceptions, scene, usual, rare), **options)


def gives_booleans(op: Op) -> bool:
    return bool(op.definition.__annotations__.get("return") in ("Mask", "Truths"))


def background_and_outliers(scene: Scene) -> list[tuple[int, int]]:
    """Pairs whose second, once among many of the first, changes a maximum, a minimum or a product."""
    if scene.dtype == "bool":
        return [(0, 1), (1, 0)]
    return [(1, 3), (1, 0 if scene.dtype.startswith("u") else -2)]


def _few_values(scene: Scene, name: str) -> Array:
    values = [0, 1, 2] if is_exact(scene.dtype) else [1.0, -0.5] + [math.nan, math.inf] * (scene.dtype in FLOATS)
    picks = draws.unit(scene.seed(name, "few"), scene.shape(name)) * len(values)
    return np.asarray(np.array(values)[picks.astype(np.intp)])


def _with_rare_exceptions(scene: Scene, usual: int, rare: int, name: str) -> Array:
    """`usual` everywhere, but `rare` in about half of the rows, and in the last element, which is oftenest lost."""
    shape, axes = scene.shape(name), scene.op.with_defaults(scene.attrs)["axis"]
    # The axis may be one of the result, or of another input, which this one lacks.
    own = range(len(shape)) if axes is None else [at for at in np.ravel(axes) if -len(shape) <= at < len(shape)]
    terms = math.prod(shape[at] for at in own)
    exceptions = np.array(draws.unit(scene.seed(name, rare), shape) < 0.7 / max(terms, 1))
    exceptions.flat[-1:] = True
    return np.where(exceptions, rare, usual)


telling = position_sensitive  # its name in the first release
