"""Kernels of attention, rotary embeddings and recurrent cells."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from opconform.dtypes import Array
from opconform.selftest.kernels import rows
from opconform.selftest.kernels.indexing import read
from opconform.selftest.kernels.library import sigmoid
from opconform.selftest.kernels.traced import Formula, Operand, joined, total, where

_matmul, _softmax = rows.KERNELS["matmul"], rows.KERNELS["softmax"]
_KEYS_AT_ONCE = 8
_MOST_BLOCKS = 6


def adjacent_heads(heads: int, shared: int) -> Array:
    return np.arange(heads) // (heads // shared)


def _scores_and_values(
    operands: Sequence[Operand],
    causal: bool,
    scale: float | None,
    ahead: int,
    groups: Formula,
    look_back: int | None = None,
    look_ahead: int | None = None,
    softcap: float = 0.0,
    caps_last: bool = False,
) -> tuple[Operand, Operand]:
    query, key, value, *optional = operands
    mask, bias, lengths = (*optional, None, None, None)[:3]
    key, value = (read(x, (slice(None), groups(query.shape[1], x.shape[1]))) for x in (key, value))
    scores = _matmul(query.accumulator(), key.accumulator().transpose((0, 1, 3, 2)))
    scores = scores * (1 / math.sqrt(query.shape[-1]) if scale is None else scale)
    scores = np.tanh(scores * (1 / softcap)) * softcap if softcap and not caps_last else scores
    scores = scores if bias is None else scores + bias.accumulator()
    scores = scores if mask is None else where(mask.array, scores, -math.inf)
    queries, keys = scores.shape[2:]
    seen = np.ones((scores.shape[0], 1, queries, keys), bool)
    for at in range(len(seen)):
        first = ahead if lengths is None else ahead + int(lengths.array[at]) - queries
        seen[at, ..., keys if lengths is None else int(lengths.array[at]) :] = False
        if causal or look_ahead is not None:
            seen[at] &= np.tri(queries, keys, first + (0 if causal else look_ahead or 0), np.bool_)
        if look_back is not None:
            seen[at] &= ~np.tri(queries, keys, first - look_back - 1, np.bool_)
    scores = scores if seen.all() else where(seen, scores, -math.inf)
    return np.tanh(scores * (1 / softcap)) * softcap if softcap and caps_last else scores, value


def attention(
    *operands: Operand, causal: bool, scale: float | None, ahead: int = 0, groups: Formula = adjacent_heads, **more: Any
) -> Operand:
    scores, value = _scores_and_values(operands, causal, scale, ahead, groups, **more)
    return _matmul(_softmax(scores, -1).astype(value.dtype), value)


def blockwise_attention(
    *operands: Operand, causal: bool, scale: float | None, rescales: bool = True, guards: bool = True, **more: Any
) -> Operand:
    """The keys are taken block by block, and what is summed so far is rescaled whenever the maximum grows."""
    scores, value = _scores_and_values(operands, causal, scale, 0, adjacent_heads, **more)
    highest: Operand = -math.inf
    mass: Operand = 0
    y: Operand = 0
    width = max(-(-scores.shape[-1] // _MOST_BLOCKS), _KEYS_AT_ONCE)
    for keys in (slice(start, start + width) for start in range(0, scores.shape[-1], width)):
        higher = np.maximum(rows.peak(scores[..., keys], -1), highest)
        shift = where(np.isinf(higher) & guards, 0, higher)
        decay, weights = np.exp(highest - shift), np.exp(scores[..., keys] - shift)
        mass = mass * decay + total(weights, -1)
        y = (y * decay if rescales else y) + _matmul(weights, value[:, :, keys].accumulator())
        highest = higher
    return (y / where(mass == 0, 1, mass)).astype(value.dtype)


def cached_attention(
    query: Operand, key: Operand, value: Operand, *past: Operand, counts_past: bool = True, **attrs: Any
) -> tuple[Operand, Operand, Operand]:
    if query.shape[2] != key.shape[2]:
        raise ValueError("not one new key for each query")
    keys, values = (
        joined(old.transpose((0, 1, 3, 2)), new.transpose((0, 1, 3, 2))).transpose((0, 1, 3, 2))
        for old, new in zip(past, (key, value), strict=True)
    )
    return attention(query, keys, values, causal=True, ahead=past[0].shape[2] * counts_past, **attrs), keys, values


def rotary_embedding(
    x: Operand, cos: Operand, sin: Operand, positions: Operand = None, *, interleaved: bool
) -> Operand:
    """x cos + x' sin, where x' has the members of each pair exchanged, and the first of them negated."""
    pairs = cos.shape[-1]
    features = np.arange(2 * pairs)
    pair, is_first = (features // 2, features % 2 == 0) if interleaved else (features % pairs, features < pairs)
    cos, sin = ((table if positions is None else table[positions.array])[:, None][..., pair] for table in (cos, sin))
    partners = x[..., features ^ 1 if interleaved else np.roll(features, pairs)]
    return joined(x[..., : 2 * pairs] * cos + where(is_first, -partners, partners) * sin, x[..., 2 * pairs :])


def _shares(x: Operand, weight: Operand, bias: Operand, order: Sequence[int]) -> list[Operand]:
    product, width = _matmul(x, weight.transpose((1, 0))), weight.shape[0] // len(order)
    product = product if bias is None else product + bias
    return [product[:, gate * width : (gate + 1) * width] for gate in order]


def lstm_cell(x: Operand, h: Operand, c: Operand, *parameters: Operand, order: Sequence[int] = range(4)) -> Operand:
    x_weight, h_weight, *biases = parameters
    x_bias, h_bias = (*biases, None, None)[:2]
    bias = h_bias if x_bias is None else x_bias if h_bias is None else x_bias + h_bias
    i, f, g, o = _shares(joined(x, h), joined(x_weight, h_weight), bias, order)
    c = sigmoid(i) * np.tanh(g) + c * sigmoid(f)
    return np.tanh(c) * sigmoid(o), c


def gru_cell(
    x: Operand, h: Operand, *parameters: Operand, reset_after: bool, order: Sequence[int] = range(3)
) -> Operand:
    x_weight, h_weight, x_bias, h_bias = (*parameters, None, None)[:4]
    of_x, of_h = _shares(x, x_weight, x_bias, order), _shares(h, h_weight, h_bias, order)
    r, z = sigmoid(of_x[0] + of_h[0]), sigmoid(of_x[1] + of_h[1])
    n = np.tanh(of_x[2] + (of_h[2] * r if reset_after else _shares(h * r, h_weight, h_bias, order)[2]))
    return (h - n) * z + n


KERNELS: dict[str, Formula] = {
    "scaled_dot_product_attention": attention,
    "cached_attention": cached_attention,
    "rotary_embedding": rotary_embedding,
    "lstm_cell": lstm_cell,
    "gru_cell": gru_cell,
}
REARRANGED: dict[str, Formula] = {"scaled_dot_product_attention": blockwise_attention}
