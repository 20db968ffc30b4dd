"""Random weights in place of a model's own, so that what is found on it can be shown to others."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

import numpy as np

from opconform.dtypes import Array, float_format, is_exact, narrow, widen
from opconform.model.source import ModelFile, Stored
from opconform.suite import draws

_MOST_IN_A_FORMULA = 8  # elements of a constant such as an epsilon, a shape or a set of scales


def is_weight(dtype: str, size: int) -> bool:
    """int64 and bool tensors are indices and masks, and small ones are constants of a formula: neither is a weight."""
    return dtype not in ("int64", "bool") and size > _MOST_IN_A_FORMULA


def with_random_weights(model: ModelFile, seed: int) -> ModelFile:
    def read(name: str, stored: Stored) -> Array:
        array = stored.read()
        return _like(array, stored.dtype, draws.seed_from(seed, name)) if is_weight(stored.dtype, array.size) else array

    return replace(model, stored={name: replace(it, read=partial(read, name, it)) for name, it in model.stored.items()})


def _like(array: Array, dtype: str, seed: int) -> Array:
    """Of the same mean and spread. A variance or a scale stays positive, and what a mask hides stays hidden."""
    values = widen(array).real.astype(np.float64)
    usual = np.abs(values) < (np.inf if is_exact(dtype) else float_format(dtype).largest / 2)
    if not usual.any():
        return array
    mean, deviation = values.mean(where=usual), values.std(where=usual)
    noise = draws.normal(seed, array.shape, 0, 1)
    if is_exact(dtype):
        return narrow(np.clip(np.rint(mean + deviation * noise), values.min(), values.max()), dtype)
    if mean > 0 and values.min() >= 0:
        spread = np.log1p((deviation / mean) ** 2)
        drawn = mean * np.exp(np.sqrt(spread) * noise - spread / 2)
    else:
        drawn = mean + deviation * noise
    return narrow(np.where(usual, drawn, values), dtype)
