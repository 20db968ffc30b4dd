"""Normalisation: `jax.nn.standardize`, then a scale and a shift."""

from __future__ import annotations

import inspect
from typing import Any

from jax import nn

from opconform.worker import Binding, composed

_HAS_ALGORITHMS = "algorithm" in inspect.signature(nn.standardize).parameters


def per_channel(values: Any, x: Any) -> Any:
    """Shaped to broadcast along axis 1 of x."""
    return values.reshape(values.shape + (1,) * (x.ndim - 2))


def standardized(x: Any, axes: tuple[int, ...], eps: float) -> Any:
    """The default algorithm is documented to cancel."""
    stable = {"algorithm": "stable"} if _HAS_ALGORITHMS else {"variance": x.var(axes, keepdims=True)}
    return nn.standardize(x, axes, epsilon=eps, **stable)


def affine(y: Any, weight: Any, bias: Any) -> Any:
    return y * per_channel(weight, y) + per_channel(bias, y)


def layer_norm(x: Any, weight: Any = None, bias: Any = None, *, axis: int, eps: float) -> Any:
    y = standardized(x, tuple(range(x.ndim)[axis:]), eps)
    y = y if weight is None else y * weight
    return y if bias is None else y + bias


def batch_norm(x: Any, mean: Any, variance: Any, weight: Any, bias: Any, eps: float) -> Any:
    y = nn.standardize(x, mean=per_channel(mean, x), variance=per_channel(variance, x), epsilon=eps)
    return affine(y, weight, bias)


def batch_norm_training(x: Any, weight: Any, bias: Any, eps: float) -> Any:
    return affine(standardized(x, (0, *range(2, x.ndim)), eps), weight, bias)


def group_norm(x: Any, weight: Any, bias: Any, groups: int, eps: float) -> Any:
    grouped = x.reshape(x.shape[0], groups, x.shape[1] // groups, *x.shape[2:])
    return affine(standardized(grouped, tuple(range(2, grouped.ndim)), eps).reshape(x.shape), weight, bias)


def instance_norm(x: Any, weight: Any, bias: Any, eps: float) -> Any:
    return affine(standardized(x, tuple(range(2, x.ndim)), eps), weight, bias)


OPS: dict[str, Binding] = {
    "layer_norm": composed(layer_norm),
    "batch_norm": composed(batch_norm),
    "batch_norm_training": composed(batch_norm_training),
    "group_norm": composed(group_norm),
    "instance_norm": composed(instance_norm),
}
