"""The kernels of normalisation that keep statistics, or take those that were kept. Channels are on axis 1."""

from __future__ import annotations

import math

from opconform.dtypes import FLOATS
from opconform.reference.bounds.value import Data, Value
from opconform.reference.op import InvalidInput, op
from opconform.reference.ops.normalization import batch_norm, batch_norm_training
from opconform.reference.ops.reduction import var
from opconform.reference.primitives.reducing import average, total
from opconform.reference.primitives.shaping import per_channel, reshape, squeezed


@op(FLOATS, differentiable=False)
def batch_norm_with_state(
    x: Data,
    mean: Data,
    variance: Data,
    weight: Data,
    bias: Data,
    *,
    eps: float = 1e-5,
    momentum: float = 0.1,
    correction: int = 1,
    training: bool = True,
) -> tuple[Value, Value, Value]:
    """A layer's result and its new running mean and variance. Without `training` it is batch_norm, and they stay.

    In training the result is batch_norm_training, and each statistic moves by `momentum` of the way to the batch's
    own. That variance has the `correction` of var: 1 in PyTorch and TensorFlow, and 0 in ONNX.
    """
    if x.ndim < 2 or not mean.shape == variance.shape == x.shape[1:2]:
        raise InvalidInput(f"the statistics are not one value for each channel of {x.shape}")
    if not training:
        return batch_norm(x, mean, variance, weight, bias, eps=eps), mean, variance
    others = (0, *range(2, x.ndim))
    return (
        batch_norm_training(x, weight, bias, eps=eps),
        mean * (1 - momentum) + squeezed(average(x, others), others) * momentum,
        variance * (1 - momentum) + var(x, axis=others, correction=correction) * momentum,
    )


@op(FLOATS, differentiable=False)
def group_norm_grad(x: Data, dy: Data, mean: Data, inverse_std: Data, weight: Data) -> tuple[Value, Value, Value]:
    """The gradients of group_norm for x, weight and bias, from the statistics [batch, groups] of its forward pass.

    With z = (x - mean) inverse_std and g = dy weight, the first is (g - mean(g) - z mean(g z)) inverse_std.
    """
    fits = x.ndim >= 2 and x.shape == dy.shape and mean.ndim == 2 and mean.shape == inverse_std.shape
    if not fits or mean.shape[0] != x.shape[0] or mean.shape[1] == 0 or x.shape[1] % mean.shape[1]:
        raise InvalidInput(f"the shapes {dy.shape}, {mean.shape} and {inverse_std.shape} do not fit {x.shape}")
    grouped, others = (*mean.shape, math.prod(x.shape[1:]) // mean.shape[1]), (0, *range(2, x.ndim))
    centre, factor = (reshape(it, (*it.shape, 1)) for it in (mean, inverse_std))
    z, g = (reshape(x, grouped) - centre) * factor, reshape(dy * per_channel(weight, x), grouped)
    dx = reshape((g - average(g, 2) - z * average(g * z, 2)) * factor, x.shape)
    return dx, squeezed(total(dy * reshape(z, x.shape), others), others), squeezed(total(dy, others), others)
