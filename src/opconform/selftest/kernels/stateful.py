"""Kernels of the layers that carry a state, and of the backward pass that takes one."""

from __future__ import annotations

import math

import numpy as np

from opconform.selftest.kernels import rows
from opconform.selftest.kernels.convolution import picked
from opconform.selftest.kernels.library import above, sigmoid
from opconform.selftest.kernels.sequence import adjacent_heads
from opconform.selftest.kernels.traced import Formula, Operand, joined, term, total, where

_matmul = rows.KERNELS["matmul"]


def rnn_cell(
    x: Operand, h: Operand, x_weight: Operand, h_weight: Operand, *biases: Operand, activation: str
) -> Operand:
    summed = _matmul(joined(x, h), joined(x_weight, h_weight).transpose((1, 0)))
    for bias in biases:
        summed = summed if bias is None else summed + bias
    return np.tanh(summed) if activation == "tanh" else where(above(-summed, 0), 0, summed)


def causal_conv1d(
    x: Operand, weight: Operand, *optional: Operand, dilation: int, activation: str, keeps_past: bool = True
) -> tuple[Operand, Operand]:
    bias, state = (*optional, None, None)[:2]
    back, whole = (weight.shape[2] - 1) * dilation, x if state is None else joined(state, x)
    ends = np.arange(whole.shape[2] - x.shape[2], whole.shape[2])
    taps = picked(whole.accumulator(), 2, ends[:, None] + np.arange(-back, 1, dilation))
    y = total(term(taps, weight.accumulator()), -1)[..., 0].astype(x.dtype)
    y = y if bias is None else y + bias.reshape((-1, 1))
    source = whole if keeps_past else x
    return y * sigmoid(y) if activation == "silu" else y, picked(source, 2, np.arange(-back, 0) + source.shape[2])


def linear_attention(
    query: Operand,
    key: Operand,
    value: Operand,
    *optional: Operand,
    scale: float | None,
    groups: Formula = adjacent_heads,
    recalls_decayed: bool = True,
) -> tuple[Operand, Operand]:
    """The state is held transposed."""
    state, decay, beta = (*optional, None, None, None)[:3]
    (batch, length, heads, features), width = value.shape, key.shape[3]
    outputs = max(query.shape[2], heads)
    zeros = np.zeros((batch, heads, features, width), value.array.dtype)
    state = value.derived(zeros) if state is None else state.transpose((0, 1, 3, 2))
    query, key = query[:, :, groups(outputs, query.shape[2])], key[:, :, groups(heads, key.shape[2])]
    y = value.derived(np.zeros((batch, outputs, features, 0), zeros.dtype))
    for at in range(length):
        kept, news = state if decay is None else state * np.exp(decay[:, at, :, None]), value[:, at, :, :, None]
        if beta is not None:
            recalled = _matmul(kept if recalls_decayed else state, key[:, at, :, :, None])
            news = (news - recalled) * beta[:, at, :, None, None]
        state = kept + news * key[:, at, :, None]
        asked = query[:, at, :, :, None] * (1 / math.sqrt(width) if scale is None else scale)
        y = joined(y, _matmul(state[:, groups(outputs, heads)], asked))
    return y.transpose((0, 3, 1, 2)), state.transpose((0, 1, 3, 2))


def batch_norm_with_state(
    x: Operand, *parameters: Operand, eps: float, momentum: float, correction: int, training: bool
) -> tuple[Operand, Operand, Operand]:
    mean, variance, weight, bias = parameters
    if not training:
        return rows.KERNELS["batch_norm"](x, *parameters, eps), mean, variance
    others = (0, *range(2, x.ndim))
    own_mean, own_variance = (
        rows.KERNELS["mean"](x, others, False),
        rows.KERNELS["var"](x, others, False, correction=correction),
    )
    y = rows.KERNELS["batch_norm_training"](x, weight, bias, eps)
    return y, own_mean * momentum + mean * (1 - momentum), own_variance * momentum + variance * (1 - momentum)


def group_norm_grad(
    x: Operand, dy: Operand, mean: Operand, inverse_std: Operand, weight: Operand, centres: bool = True
) -> tuple[Operand, Operand, Operand]:
    """From two sums for each channel of each sample."""
    shape = (*mean.shape, x.shape[1] // mean.shape[1], math.prod(x.shape[2:]))
    g, factor, gain = dy.reshape(shape), inverse_std[..., None, None], weight.reshape((*shape[1:3], 1))
    z = (x.reshape(shape) - mean[..., None, None]) * factor
    plain, weighted = total(g.accumulator(), 3), total((g * z).accumulator(), 3)
    shift, slope = (
        (total(it * gain.accumulator(), 2) / math.prod(shape[2:])).astype(x.dtype) for it in (plain, weighted)
    )
    dx = (g * gain - (z * slope + shift if centres else z * slope)) * factor
    dweight, dbias = (total(it, 0).reshape(weight.shape).astype(x.dtype) for it in (weighted, plain))
    return dx.reshape(x.shape), dweight, dbias


KERNELS: dict[str, Formula] = {
    "rnn_cell": rnn_cell,
    "causal_conv1d": causal_conv1d,
    "linear_attention": linear_attention,
    "batch_norm_with_state": batch_norm_with_state,
    "group_norm_grad": group_norm_grad,
}
