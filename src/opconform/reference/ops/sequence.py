"""The kernels of sequence models: attention, rotary embeddings and recurrent cells."""

from __future__ import annotations

import math

import numpy as np

from opconform.dtypes import FLOATS, HALVES, Array
from opconform.reference.bounds.jumps import is_open
from opconform.reference.bounds.setting import convention, current
from opconform.reference.bounds.value import Data, Index, Mask, Value, left_open
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.ops.loss import softmax
from opconform.reference.primitives.branching import hidden_where, where
from opconform.reference.primitives.elementary import sigmoid, tanh
from opconform.reference.primitives.gathering import rearranged
from opconform.reference.primitives.reducing import average, contract
from opconform.reference.primitives.shaping import concatenate, reshape, section, transpose


@op(FLOATS)
def scaled_dot_product_attention(
    query: Value,
    key: Value,
    value: Value,
    mask: Mask | None = None,
    bias: Value | None = None,
    key_lengths: Index | None = None,
    *,
    causal: bool = False,
    scale: float | None = None,
    look_back: int | None = None,
    look_ahead: int | None = None,
    softcap: float = 0.0,
) -> Value:
    """softmax(scale * query key^T + bias) value, on tensors [batch, heads, positions, features].

    `scale` is 1/sqrt(features) by default. A query sees a key only where `mask` is true and, if `causal`, only keys up
    to its own position, both counted from the first. `mask` and `bias` broadcast to [batch, heads, queries, keys]. With
    fewer heads in key and value, each serves a group of adjacent heads of the query.

    A query sees at most `look_back` keys before its own position, and `look_ahead` after it. `key_lengths` [batch] says
    how much of a cache is filled: later keys are hidden, and the last query has the position of the last key that is
    not. With `softcap`, a score s becomes softcap * tanh(s / softcap) before the bias is added.
    """
    if {query.ndim, key.ndim, value.ndim} != {4} or key.shape[:3] != value.shape[:3] or query.shape[0] != key.shape[0]:
        raise InvalidInput(f"the shapes {query.shape}, {key.shape} and {value.shape} do not fit attention")
    if key.shape[1] == 0 or query.shape[1] % key.shape[1] or query.shape[-1] == 0:
        raise InvalidInput(f"a query of the shape {query.shape} cannot share {key.shape[1]} heads")
    if (group := query.shape[1] // key.shape[1]) > 1:
        key, value = (rearranged(x, lambda at: np.repeat(at, group, 1)) for x in (key, value))
    scores = contract(
        query * (query.shape[-1] ** -0.5 if scale is None else scale), transpose(key, (0, 1, 3, 2)), rescaled=True
    )
    for given in (mask, bias):
        if given is not None and not _broadcasts_to(given.shape, scores.shape):
            raise InvalidInput(f"the shape {given.shape} does not broadcast to that of the scores, {scores.shape}")
    if softcap < 0 or min(look_back or 0, look_ahead or 0) < 0:
        raise Undefined("frameworks give negative numbers meanings of their own")
    seen = _seen(scores.shape, key_lengths, look_back, 0 if causal else look_ahead)
    scores = softcap * tanh(scores / softcap) if softcap else scores
    return _attended(scores if bias is None else scores + bias, seen if mask is None else seen & mask, value)


@op((*HALVES, "float32"), differentiable=False)
def cached_attention(
    query: Data,
    key: Data,
    value: Data,
    past_key: Data,
    past_value: Data,
    *,
    scale: float | None = None,
    look_back: int | None = None,
    softcap: float = 0.0,
) -> tuple[Value, Value, Value]:
    """A step of decoding: the result of causal attention, and the keys and the values with the new ones appended.

    query, key and value are of the same new positions, which follow the past ones. All else is as in
    scaled_dot_product_attention.
    """
    pairs = ((past_key, key), (past_value, value))
    fits = all(
        old.ndim == new.ndim == 4 and old.shape[:2] + old.shape[3:] == new.shape[:2] + new.shape[3:]
        for old, new in pairs
    )
    if not fits or query.ndim != 4 or query.shape[2] != key.shape[2]:
        raise InvalidInput(f"the shapes {query.shape}, {key.shape} and {past_key.shape} are no step of decoding")
    keys, values = (concatenate(list(pair), 2) for pair in pairs)
    lengths = np.full(query.shape[0], keys.shape[2])
    y = scaled_dot_product_attention(
        query, keys, values, None, None, lengths, causal=True, scale=scale, look_back=look_back, softcap=softcap
    )
    return y, keys, values


@op(FLOATS)
def rotary_embedding(
    x: Value, cos: Data, sin: Data, positions: Index | None = None, *, interleaved: bool = False
) -> Value:
    """Pairs (a, b) of features of x [batch, heads, length, features] turned into (a cos - b sin, a sin + b cos).

    `cos` and `sin` are [batch, length, pairs], or tables [any, pairs] whose rows `positions` [batch, length] picks.
    Pair i is the features i and i + pairs or, if `interleaved`, 2i and 2i + 1. Features from 2 pairs on are unchanged.
    """
    if positions is not None:
        if cos.ndim != 2 or cos.shape != sin.shape or ((positions < 0) | (positions >= cos.shape[0])).any():
            raise InvalidInput(f"the positions must be rows of two tables of one shape, not {cos.shape}, {sin.shape}")
        cos, sin = (rearranged(table, lambda at: at[positions]) for table in (cos, sin))
    fits = x.ndim == 4 and cos.shape == sin.shape and cos.shape[:-1] == x.shape[::2] and 2 * cos.shape[2] <= x.shape[3]
    if not fits:
        raise InvalidInput(f"angles of the shapes {cos.shape} and {sin.shape} do not fit the shape {x.shape}")
    pairs, features = cos.shape[2], np.arange(x.shape[3])
    order = np.r_[features[: 2 * pairs].reshape(pairs, 2).T.ravel(), features[2 * pairs :]] if interleaved else features
    halves = rearranged(x, lambda at: at[..., order])
    a, b = section(halves, -1, 0, pairs), section(halves, -1, pairs, 2 * pairs)
    cos, sin = (reshape(table, (x.shape[0], 1, x.shape[2], pairs)) for table in (cos, sin))
    turned = concatenate([a * cos - b * sin, a * sin + b * cos, section(halves, -1, 2 * pairs, x.shape[3])], -1)
    return rearranged(turned, lambda at: at[..., np.argsort(order)])


@op(FLOATS)
def lstm_cell(
    x: Value,
    h: Value,
    c: Value,
    x_weight: Value,
    h_weight: Value,
    x_bias: Value | None = None,
    h_bias: Value | None = None,
) -> tuple[Value, Value]:
    """One step of an LSTM: the new h and c, which are [batch, hidden]. x is [batch, features].

    x x_weight^T + x_bias + h h_weight^T + h_bias holds the gates i, f, g and o, in that order. The new c is
    sigmoid(f) c + sigmoid(i) tanh(g), and the new h is sigmoid(o) times the tanh of that.
    """
    _require_cell(4, x, h, x_weight, h_weight, x_bias, h_bias)
    if c.shape != h.shape:
        raise InvalidInput(f"the states have the shapes {h.shape} and {c.shape}")
    i, f, g, o = _gates(_projected(x, x_weight, x_bias) + _projected(h, h_weight, h_bias), 4)
    kept = sigmoid(f) * c + sigmoid(i) * tanh(g)
    return sigmoid(o) * tanh(kept), kept


@op(FLOATS)
def gru_cell(
    x: Value,
    h: Value,
    x_weight: Value,
    h_weight: Value,
    x_bias: Value | None = None,
    h_bias: Value | None = None,
    *,
    reset_after: bool = True,
) -> Value:
    """One step of a GRU: the new h, which is [batch, hidden]. x is [batch, features].

    x x_weight^T + x_bias and h h_weight^T + h_bias each hold a share of the gates r, z and n, in that order. r and z
    are the sigmoid of their sums, n is tanh(x's share + r * h's share), and the result is (1 - z) n + z h. Without
    `reset_after`, r multiplies h itself, before that share is taken.
    """
    z, n = _update_and_candidate(x, h, x_weight, h_weight, x_bias, h_bias, reset_after=reset_after)
    return (1 - z) * n + z * h


@gru_cell.also
def _(
    x: Value,
    h: Value,
    x_weight: Value,
    h_weight: Value,
    x_bias: Value | None,
    h_bias: Value | None,
    *,
    reset_after: bool,
) -> Value:
    z, n = _update_and_candidate(x, h, x_weight, h_weight, x_bias, h_bias, reset_after=reset_after)
    return n + z * (h - n)  # as PyTorch and MindSpore have it


def _seen(shape: tuple[int, ...], lengths: Array | None, back: int | None, ahead: int | None) -> Array:
    """Which keys each query sees, for scores of this shape."""
    batch, _, queries, keys = shape
    seen, own, at = np.ones((queries, keys), bool), np.arange(queries)[:, None], np.arange(keys)
    if lengths is not None:
        if lengths.shape != (batch,):
            raise InvalidInput(f"the lengths have the shape {lengths.shape}, where {(batch,)} is due")
        if ((lengths < 0) | (lengths > keys)).any():
            raise Undefined("kernels do not check the lengths, which lie on their device")
        filled = lengths.astype(np.int64).reshape(batch, 1, 1, 1)
        seen, own = seen & (at < filled), own + filled - queries
    return np.asarray(seen & (back is None or at >= own - back) & (ahead is None or at <= own + ahead))


def _attended(scores: Value, seen: Array, value: Value) -> Value:
    """A kernel may skip a hidden key, or add -inf to its score and multiply its value by 0. NaN tells those apart."""
    hidden = np.broadcast_to(~seen, scores.shape) | (scores.v == -math.inf)
    spoilt = (hidden & (~(scores.v < math.inf) | is_open(scores))).any(-1, keepdims=True)
    if not np.isfinite(value.v).all():
        spoilt = spoilt | hidden @ ~np.isfinite(value.v)
    y = contract(softmax(scores if seen.all() else hidden_where(~seen, scores), axis=-1), value)
    blind = hidden.all(-1, keepdims=True)
    if blind.any() and current().order == 0:
        fates: dict[str, Value | float] = {"zeros": 0, "NaN": math.nan, "the mean value": average(value, 2)}
        y = where(blind, fates[convention("what a query gets that sees no key", *fates)], y)
    return left_open(y, spoilt)


def _broadcasts_to(shape: tuple[int, ...], whole: tuple[int, ...]) -> bool:
    return len(shape) <= len(whole) and all(a in (1, b) for a, b in zip(shape[::-1], whole[::-1], strict=False))


def _require_cell(gates: int, x: Value, h: Value, *parameters: Value | None) -> None:
    if x.ndim != 2 or h.ndim != 2 or x.shape[0] != h.shape[0]:
        raise InvalidInput(f"the shapes {x.shape} and {h.shape} are not an input and a state for one batch")
    rows = gates * h.shape[1]
    for given, due in zip(parameters, [(rows, x.shape[1]), (rows, h.shape[1]), (rows,), (rows,)], strict=True):
        if given is not None and given.shape != due:
            raise InvalidInput(f"a weight or a bias has the shape {given.shape}, where {due} is due")


def _projected(x: Value, weight: Value, bias: Value | None) -> Value:
    product = contract(x, transpose(weight, (1, 0)))
    return product if bias is None else product + bias


def _gates(joined: Value, count: int) -> list[Value]:
    width = joined.shape[-1] // count
    return [section(joined, -1, gate * width, (gate + 1) * width) for gate in range(count)]


def _update_and_candidate(
    x: Value, h: Value, x_weight: Value, h_weight: Value, x_bias: Value | None, h_bias: Value | None, reset_after: bool
) -> tuple[Value, Value]:
    _require_cell(3, x, h, x_weight, h_weight, x_bias, h_bias)
    x_r, x_z, x_n = _gates(_projected(x, x_weight, x_bias), 3)
    h_r, h_z, h_n = _gates(_projected(h, h_weight, h_bias), 3)
    r = sigmoid(x_r + h_r)
    recurrent = r * h_n if reset_after else _gates(_projected(r * h, h_weight, h_bias), 3)[2]
    return sigmoid(x_z + h_z), tanh(x_n + recurrent)
