"""ATen's kernels of normalisation that keep statistics, or take those that were kept."""

from __future__ import annotations

import math
from typing import Any

import torch

from opconform.worker import Binding


def batch_norm_with_state(
    x: Any,
    mean: Any,
    variance: Any,
    weight: Any,
    bias: Any,
    eps: float,
    momentum: float,
    correction: int,
    training: bool,
) -> Any:
    """The two operators that `torch.export` makes of a layer. The one for training updates its inputs."""
    aten, mean, variance = torch.ops.aten, mean.clone(), variance.clone()
    if not training:
        y = aten._native_batch_norm_legit_no_training(x, weight, bias, mean, variance, momentum, eps)[0]
    elif correction == 1:
        y = aten._native_batch_norm_legit(x, weight, bias, mean, variance, True, momentum, eps)[0]
    else:
        raise NotImplementedError("PyTorch's running variance is unbiased")
    return y, mean, variance


def group_norm_grad(x: Any, dy: Any, mean: Any, inverse_std: Any, weight: Any) -> Any:
    """Autograd hands it contiguous tensors. It takes another formula wherever a second derivative may follow."""
    tensors = [it.contiguous() for it in (dy, x, mean, inverse_std, weight)]
    sizes = (*x.shape[:2], math.prod(x.shape[2:]), mean.shape[1])
    return torch.ops.aten.native_group_norm_backward(*tensors, *sizes, [True] * 3)


OPS: dict[str, Binding] = {"batch_norm_with_state": batch_norm_with_state, "group_norm_grad": group_norm_grad}
