"""Ops that draw random numbers, with no seed."""

from __future__ import annotations

from typing import Any

import mindspore as ms
from mindspore import ops

from opconform.worker import Binding, composed

_TYPES = {name: getattr(ms, name) for name in ("float16", "bfloat16", "float32", "float64", "int32", "int64")}
_BOUNDS, _MOMENTS = ("low", "high"), ("mean", "std")


def _uniform(shape: Any, low: float, high: float, dtype: Any) -> Any:
    drawn = ops.rand(shape, dtype=dtype)
    return drawn if low == 0 and high == 1 else drawn * (high - low) + low


def _normal(shape: Any, mean: float, std: float, dtype: Any) -> Any:
    drawn = ops.randn(shape, dtype=dtype)
    return drawn if mean == 0 and std == 1 else drawn * std + mean


def _multinomial(logits: Any, samples: int) -> Any:
    return ops.multinomial(ops.softmax(logits), samples, replacement=True).astype(ms.int64)


OPS: dict[str, Binding] = {
    "uniform": composed(lambda shape, low, high, dtype: _uniform(shape, low, high, _TYPES[dtype]), only_with=_BOUNDS),
    "uniform_like": composed(lambda x, low, high: _uniform(x.shape, low, high, x.dtype), only_with=_BOUNDS),
    "normal": composed(lambda shape, mean, std, dtype: _normal(shape, mean, std, _TYPES[dtype]), only_with=_MOMENTS),
    "normal_like": composed(lambda x, mean, std: _normal(x.shape, mean, std, x.dtype), only_with=_MOMENTS),
    "bernoulli": lambda p: ops.bernoulli(p, p),
    "multinomial": composed(_multinomial),
    "permutation": lambda n, dtype: ops.randperm(n, seed=-1, dtype=_TYPES[dtype]),
    "dropout": lambda x, p, training: ops.dropout(x, p, training),
}
