"""Layers that carry a state from one call to the next."""

from __future__ import annotations

from typing import Literal

import numpy as np

from opconform.dtypes import FLOATS, HALVES, Array
from opconform.reference.bounds.jumps import reach
from opconform.reference.bounds.limits import require_room
from opconform.reference.bounds.value import Data, Value
from opconform.reference.op import InvalidInput, Undefined, op
from opconform.reference.ops.activation import relu, silu
from opconform.reference.ops.linalg import linear
from opconform.reference.primitives.elementary import exp, tanh
from opconform.reference.primitives.gathering import rearranged
from opconform.reference.primitives.reducing import contract
from opconform.reference.primitives.shaping import concatenate, per_channel, reshape, section, transpose

_OF_MODELS = (*HALVES, "float32")


@op(FLOATS)
def rnn_cell(
    x: Value,
    h: Value,
    x_weight: Value,
    h_weight: Value,
    x_bias: Value | None = None,
    h_bias: Value | None = None,
    *,
    activation: Literal["tanh", "relu"] = "tanh",
) -> Value:
    """One step of a plain recurrent layer: the activation of x x_weight^T + x_bias + h h_weight^T + h_bias.

    x is [batch, features], and h and the result are [batch, hidden].
    """
    if x.ndim != 2 or h.ndim != 2 or (x.shape[0], *x_weight.shape[:1]) != h.shape or h_weight.shape[:1] != h.shape[1:]:
        raise InvalidInput(f"the shapes {x.shape} and {h.shape} are not an input and a state for these weights")
    summed = linear(x, x_weight, x_bias) + linear(h, h_weight, h_bias)
    return tanh(summed) if activation == "tanh" else relu(summed)


@op(_OF_MODELS, differentiable=False)
def causal_conv1d(
    x: Data,
    weight: Data,
    bias: Data | None = None,
    state: Data | None = None,
    *,
    dilation: int = 1,
    activation: Literal["none", "silu"] = "none",
) -> tuple[Value, Value]:
    """Each channel of x [N, C, L] convolved with its own filter in weight [C, 1, K], and the new state.

    The state is the (K - 1) * dilation elements that came before x, or zeros. So the result is as long as x.
    """
    if x.ndim != 3 or weight.ndim != 3 or weight.shape[:2] != (x.shape[1], 1) or min(weight.shape[2], dilation) < 1:
        raise InvalidInput(f"it needs a filter for each channel of {x.shape}, and a positive dilation")
    length, taps = x.shape[2], weight.shape[2]
    require_room(kept := (*x.shape[:2], (taps - 1) * dilation))
    require_room((*x.shape, taps))
    if state is not None and state.shape != kept:
        raise InvalidInput(f"the state has the shape {state.shape}, where {kept} is due")
    whole = concatenate([Value(np.zeros(kept)) if state is None else state, x], 2)
    positions = np.array(range(0, kept[2] + 1, dilation))[:, None] + np.arange(length)
    y = reshape(contract(weight, rearranged(whole, lambda at: at[..., positions])), x.shape)
    y = y if bias is None else y + per_channel(bias, y)
    return silu(y) if activation == "silu" else y, section(whole, 2, length, whole.shape[2])


@op(_OF_MODELS, differentiable=False)
def linear_attention(
    query: Data,
    key: Data,
    value: Data,
    state: Data | None = None,
    decay: Data | None = None,
    beta: Data | None = None,
    *,
    scale: float | None = None,
) -> tuple[Value, Value]:
    """Attention by a running matrix S for each head of value, on tensors [batch, positions, heads, features].

    At each position the rows of S are multiplied by exp(decay), and S gains the outer product of the key and u. That is
    the value or, with `beta`, beta (value - key S). The result is scale * query S, by default over sqrt(features).
    `state` is the first S, [batch, heads, key's features, value's features], or zeros; the last is returned too.

    `decay` has 1 feature or the key's, and `beta` [batch, positions, heads] may have one head for all. Either the
    query or the value may have more heads than the key, in adjacent groups.
    """
    shape = _state_shape(query, key, value, state, decay, beta)
    (batch, heads, width, _), outputs = shape, max(query.shape[2], value.shape[2])
    if scale == 0:
        raise Undefined("ONNX takes a scale of 0 for the default")
    state = Value(np.zeros(shape)) if state is None else state
    results, drift = [Value(np.zeros((batch, outputs, 0, shape[3])))], _length(state.e)
    for at in range(query.shape[1]):
        k, v = _rows(key, at, heads), _rows(value, at, heads)
        kept = None if decay is None else exp(_columns(_rows(decay, at, heads)))
        if beta is None:
            state = _updated(state, k, v, kept, None)
        else:
            # Element by element, the bound would grow at each step by a factor that the errors themselves do not.
            rate = _rows(reshape(beta, (*beta.shape, 1)), at, heads)
            fresh = _updated(Value(state.v), k, v, kept, rate)
            drift = drift * _stretch(k, kept, rate) + _length(fresh.e)
            state = _updated(state, k, v, kept, rate)
            state = Value(state.v, np.minimum(state.e, drift))
        read = contract(_rows(query, at, outputs), _repeated(state, outputs))
        results.append(read * (width**-0.5 if scale is None else scale))
    return transpose(concatenate(results, 2), (0, 2, 1, 3)), state


def _state_shape(
    query: Value, key: Value, value: Value, state: Value | None, decay: Value | None, beta: Value | None
) -> tuple[int, int, int, int]:
    if {query.ndim, key.ndim, value.ndim} != {4} or 0 in (*query.shape[2:], *key.shape[2:], *value.shape[2:]):
        raise InvalidInput(f"the shapes {query.shape}, {key.shape} and {value.shape} do not fit attention")
    (batch, length, shared, width), heads = key.shape, value.shape[2]
    fewer, more = sorted([query.shape[2], heads])
    if fewer != shared or more % shared:
        raise InvalidInput(f"{query.shape[2]} heads of the query and {heads} of the value cannot share {shared}")
    require_room(shape := (batch, heads, width, value.shape[3]))
    for given, due in (
        (query, [(batch, length, query.shape[2], width)]),
        (value, [(batch, length, *value.shape[2:])]),
        (state, [shape]),
        (decay, [(batch, length, heads, it) for it in (1, width)]),
        (beta, [(batch, length, it) for it in (1, heads)]),
    ):
        if given is not None and given.shape not in due:
            raise InvalidInput(f"an input has the shape {given.shape}, where {' or '.join(map(str, due))} is due")
    return shape


def _repeated(x: Value, heads: int) -> Value:
    return x if x.shape[1] == heads else rearranged(x, lambda at: np.repeat(at, heads // x.shape[1], 1))


def _rows(x: Value, position: int, heads: int) -> Value:
    """[batch, heads, 1, features]."""
    return _repeated(transpose(section(x, 1, position, position + 1), (0, 2, 1, 3)), heads)


def _columns(rows: Value) -> Value:
    return transpose(rows, (0, 1, 3, 2))


def _updated(state: Value, k: Value, v: Value, kept: Value | None, rate: Value | None) -> Value:
    state = state if kept is None else state * kept
    return state + _columns(k) * (v if rate is None else rate * (v - contract(k, state)))


def _length(columns: Array) -> Array:
    return np.asarray(np.hypot.reduce(columns, -2, keepdims=True))


def _stretch(k: Value, kept: Value | None, rate: Value) -> Array:
    """The most by which a step lengthens a column of the state. I - beta k k^T changes only what lies along k."""
    square, widest = (_length(it.swapaxes(-1, -2)) ** 2 for it in (np.abs(k.v), np.abs(k.v) + reach(k)))
    moved = (np.abs(rate.v) + reach(rate)) * widest - np.abs(rate.v) * square
    most_kept = 1 if kept is None else (kept.v + reach(kept)).max(-2, keepdims=True)
    return np.asarray((np.maximum(np.abs(1 - rate.v * square), 1) + moved) * most_kept)
