"""Symbolic sizes in a sample that is being shrunk."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from opconform.repro import moves
from opconform.suite.check import Sample


def sizes_of(sample: Sample) -> dict[str, int] | None:
    """The value of each, or None if its tensors disagree."""
    sizes: dict[str, int] = {}
    for name, symbolic in sample.shapes.items():
        shape = sample.flat_inputs()[name].shape
        if len(shape) != len(symbolic):
            return None
        for size, value in zip(symbolic, shape, strict=True):
            if isinstance(size, str) and sizes.setdefault(size, value) != value:
                return None
    return sizes


def refitted(sample: Sample) -> Sample:
    """After a cut, which may have changed a fixed size of a symbolic shape."""
    inputs = sample.flat_inputs()
    shapes = {
        name: tuple(
            size if isinstance(size, str) else value for size, value in zip(it, inputs[name].shape, strict=True)
        )
        for name, it in sample.shapes.items()
    }
    return replace(sample, shapes=shapes)


def tiled_like(sample: Sample, other: Sample) -> Sample:
    """Its values in the other's shapes, as a case file's `tile` gives them."""
    shapes = {name: array.shape for name, array in other.flat_inputs().items()}
    return moves.with_tensors(sample, {name: np.resize(it, shapes[name]) for name, it in sample.flat_inputs().items()})
