"""Ops that draw random numbers, from the default generator."""

from __future__ import annotations

from typing import Any, Sequence

import torch
from torch.nn import functional

from opconform.worker import Binding, composed


def uniform(shape: Sequence[int], low: float, high: float, dtype: str) -> Any:
    if (low, high) == (0, 1):
        return torch.rand(shape, dtype=getattr(torch, dtype))
    return torch.empty(shape, dtype=getattr(torch, dtype)).uniform_(low, high)


def uniform_like(x: Any, low: float, high: float) -> Any:
    return torch.rand_like(x) if (low, high) == (0, 1) else torch.empty_like(x).uniform_(low, high)


def normal(shape: Sequence[int], mean: float, std: float, dtype: str) -> Any:
    if (mean, std) == (0, 1):
        return torch.randn(shape, dtype=getattr(torch, dtype))
    return torch.empty(shape, dtype=getattr(torch, dtype)).normal_(mean, std)  # torch.normal ignores the default device


def normal_like(x: Any, mean: float, std: float) -> Any:
    return torch.randn_like(x) if (mean, std) == (0, 1) else torch.empty_like(x).normal_(mean, std)


def dropout(x: Any, p: float, training: bool, with_mask: bool) -> Any:
    return torch.native_dropout(x, p, training) if with_mask else functional.dropout(x, p, training)


OPS: dict[str, Binding] = {
    "uniform": uniform,
    "uniform_like": uniform_like,
    "normal": normal,
    "normal_like": normal_like,
    "bernoulli": lambda p: torch.bernoulli(p),
    "multinomial": composed(lambda logits, samples: torch.multinomial(logits.softmax(-1), samples, replacement=True)),
    "permutation": lambda n, dtype: torch.randperm(n, dtype=getattr(torch, dtype)),
    "dropout": dropout,
}
