"""Ops that draw random numbers. A `Generator` draws only float32 and float64."""

from __future__ import annotations

from typing import Any, Sequence

import numpy as np

from opconform.worker import Binding


def drawable(dtype: Any) -> Any:
    if str(dtype) not in ("float32", "float64"):
        raise NotImplementedError(f"numpy draws no {dtype}")
    return dtype


def uniform(shape: Sequence[int], low: float, high: float, dtype: Any) -> Any:
    generator = np.random.default_rng()
    if (low, high) == (0, 1):
        return generator.random(shape, drawable(dtype))
    return generator.uniform(low, high, shape).astype(drawable(dtype))


def normal(shape: Sequence[int], mean: float, std: float, dtype: Any) -> Any:
    generator = np.random.default_rng()
    if (mean, std) == (0, 1):
        return generator.standard_normal(shape, drawable(dtype))
    return generator.normal(mean, std, shape).astype(drawable(dtype))


OPS: dict[str, Binding] = {
    "uniform": uniform,
    "uniform_like": lambda x, low, high: uniform(x.shape, low, high, x.dtype),
    "normal": normal,
    "normal_like": lambda x, mean, std: normal(x.shape, mean, std, x.dtype),
    "bernoulli": lambda p: np.random.default_rng().binomial(1, p, p.shape).astype(p.dtype),
    "permutation": lambda n, dtype: np.random.default_rng().permutation(np.arange(n, dtype=dtype)),
}
