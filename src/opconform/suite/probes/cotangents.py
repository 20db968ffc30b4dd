"""Probes of cotangents. Without one, they are random and well away from zero."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from opconform.dtypes import HALVES, INEXACT
from opconform.reference.bounds.setting import Setting, precision_of
from opconform.reference.evaluate import evaluate
from opconform.reference.graphs.composite import Composite
from opconform.suite import draws
from opconform.suite.check import Sample
from opconform.suite.probes.probe import PROBES, probe
from opconform.suite.probes.scene import Scene

_SCALES = (2.0**-30, 2.0**24)  # past both ends of float16


def _is_gradient_of_one_op(scene: Scene) -> bool:
    return scene.order == 1 and not isinstance(scene.op, Composite)


@probe(_is_gradient_of_one_op, ("float32", *HALVES), order=1, like="ordinary")
def cotangents(scene: Scene) -> Iterator[Sample]:
    """Half of the cotangents are zero, then all, which a kernel may skip but must write. Then tiny ones, and huge."""
    sample = scene.sample()
    results = evaluate(scene.op, sample.inputs, sample.attrs, (), Setting(scene.dtype, precision_of(scene.dtype)))
    shapes = [result.value.shape for result in results if result.dtype in INEXACT]
    scales = () if scene.dtype == "float16" else _SCALES
    for share, scale in ((0.5, 1), (1, 1), *((0, scale) for scale in scales)):
        drawn = [draws.unit(scene.seed(share, at), (2, *shape)) for at, shape in enumerate(shapes)]
        values = (np.where(pick < share, 0.0, scale * (4 * size - 2)) for pick, size in drawn)
        yield replace(sample, cotangents=tuple(values))


[COTANGENTS] = (it for it in PROBES if it.make is cotangents)
