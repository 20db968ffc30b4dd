"""Probes for ops that slide a window over a plane, where a special value must fill whole windows to show."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from opconform.dtypes import REALS, integer_range, is_exact
from opconform.suite.check import Sample
from opconform.suite.probes.probe import probe
from opconform.suite.probes.scene import Scene


def _has_windows(scene: Scene) -> bool:
    return scene.op.family in ("convolution", "pooling") and bool(scene.probed)


def _with_regions(scene: Scene, value: float) -> Sample:
    """In the first half of the first plane and in the whole of the last, so that padding lies beside it."""
    name = scene.probed[0]
    values = np.array(scene.ordinary(name))
    values[0, 0, ..., : values.shape[-1] // 2] = value
    values[-1, -1] = value
    return scene.sample({name: values})


@probe(_has_windows, order=0)
def nan_windows(scene: Scene) -> Iterator[Sample]:
    """Whole windows of NaN, among ordinary ones."""
    yield _with_regions(scene, math.nan)


@probe(_has_windows, REALS, order=0)
def lowest_windows(scene: Scene) -> Iterator[Sample]:
    """Whole windows of -inf or of the lowest integer, which a search that starts any higher never finds."""
    yield _with_regions(scene, integer_range(scene.dtype)[0] if is_exact(scene.dtype) else -math.inf)
