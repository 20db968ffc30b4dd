"""The references of sequence models, against loops in arbitrary precision."""

import math
from functools import partial

import numpy as np
import pytest
from flint import arb

from opconform.suite import draws

MASK = np.array([[True, False, True], [True, True, False]])


def attention(query, key, value, mask=None, bias=None, lengths=None, causal=False, scale=None, **limits):
    y = np.zeros((*query.shape[:3], value.shape[3]), object)
    scale = arb(query.shape[3]).rsqrt() if scale is None else scale
    for batch, head, i in np.ndindex(query.shape[:3]):
        shared = head * key.shape[1] // query.shape[1]
        filled, own = (key.shape[2], i) if lengths is None else (lengths[batch], lengths[batch] - query.shape[2] + i)
        seen = [j for j in range(filled) if (mask is None or mask[i, j]) and not (causal and j > own)]
        seen = [j for j in seen if -limits.get("look_back", math.inf) <= j - own <= limits.get("look_ahead", math.inf)]
        scores = {j: (query[batch, head, i] * key[batch, shared, j]).sum() * scale for j in seen}
        if cap := limits.get("softcap"):
            scores = {j: (score / cap).tanh() * cap for j, score in scores.items()}
        weights = {j: (score if bias is None else score + bias[i, j]).exp() for j, score in scores.items()}
        y[batch, head, i] = sum(value[batch, shared, j] * weights[j] for j in seen) / sum(weights.values())
    return y


def rotary(x, cos, sin, positions=None, interleaved=False):
    y, pairs = x.copy(), cos.shape[-1]
    for batch, head, at, pair in np.ndindex(*x.shape[:3], pairs):
        angle = (batch, at, pair) if positions is None else (positions[batch, at], pair)
        first, second = (
            (batch, head, at, i) for i in ((2 * pair, 2 * pair + 1) if interleaved else (pair, pair + pairs))
        )
        y[first] = x[first] * cos[angle] - x[second] * sin[angle]
        y[second] = x[first] * sin[angle] + x[second] * cos[angle]
    return y


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def share(x, weight, bias, gate, hidden):
    rows = slice(gate * hidden, (gate + 1) * hidden)
    return x @ weight[rows].T + bias[rows]


def lstm(x, h, c, x_weight, h_weight, x_bias, h_bias):
    hidden = h.shape[1]
    i, f, g, o = (share(x, x_weight, x_bias, at, hidden) + share(h, h_weight, h_bias, at, hidden) for at in range(4))
    c = sigmoid(f) * c + sigmoid(i) * np.tanh(g)
    return sigmoid(o) * np.tanh(c), c


def gru(x, h, x_weight, h_weight, x_bias, h_bias, reset_after=True):
    of_x = partial(share, x, x_weight, x_bias, hidden=h.shape[1])
    of_state = partial(share, weight=h_weight, bias=h_bias, hidden=h.shape[1])
    r, z = (sigmoid(of_x(gate) + of_state(h, gate=gate)) for gate in range(2))
    n = np.tanh(of_x(2) + (r * of_state(h, gate=2) if reset_after else of_state(r * h, gate=2)))
    return (1 - z) * n + z * h


OPS = {
    "scaled_dot_product_attention": (
        attention,
        [
            ([(1, 1, 2, 2), (1, 1, 3, 2), (1, 1, 3, 1), MASK, (2, 3)], {}),
            ([(1, 4, 2, 1), (1, 2, 2, 1), (1, 2, 2, 1)], {"causal": True, "scale": 0.375}),
            ([(1, 1, 3, 1), (1, 1, 4, 1), (1, 1, 4, 1)], {"look_back": 1, "look_ahead": 1, "softcap": 0.5}),
            (
                [(2, 1, 2, 1), (2, 1, 3, 1), (2, 1, 3, 1), np.ones((2, 3), bool), (2, 3), np.array([2, 3])],
                {"causal": True, "look_back": 1, "softcap": 0.5},
            ),
        ],
    ),
    "rotary_embedding": (
        rotary,
        [
            ([(1, 1, 2, 5), (1, 2, 2), (1, 2, 2)], {}),
            ([(1, 1, 2, 7), (3, 3), (3, 3), np.array([[2, 0]])], {"interleaved": True}),
        ],
    ),
    "lstm_cell": (lstm, [([(1, 2), (1, 1), (1, 1), (4, 2), (4, 1), (4,), (4,)], {})]),
    "gru_cell": (
        gru,
        [([(1, 1), (1, 2), (6, 1), (6, 2), (6,), (6,)], {"reset_after": after}) for after in (True, False)],
    ),
}


@pytest.mark.parametrize(("op", "variant"), [(op, at) for op in OPS for at in range(len(OPS[op][1]))])
def test_values_and_derivatives(audit, op, variant):
    forms, attrs = OPS[op][1][variant]
    inputs = [draws.uniform(at, form, -1, 1) if isinstance(form, tuple) else form for at, form in enumerate(forms)]
    audit(op, "float64", partial(OPS[op][0], **attrs), inputs, attrs)


@pytest.mark.parametrize(("blind", "outcome"), [(0, "pass"), (math.nan, "pass"), (3, "pass"), (2, "wrong")])
def test_a_query_that_sees_no_key_follows_a_convention(bench, blind, outcome):
    ones, mask = [[[[1], [1]]]], np.array([[False, False], [False, True]])
    trial = bench("scaled_dot_product_attention", query=ones, key=ones, value=[[[[2], [4]]]], mask=mask)
    assert trial.outcome([[[[blind], [4]]]]) == outcome


def test_a_nan_in_a_hidden_value_may_or_may_not_show(bench):
    ones, value = [[[[1], [1]]]], [[[[2, 5], [math.nan, 7]]]]
    trial = bench("scaled_dot_product_attention", attrs={"causal": True}, query=ones, key=ones, value=value)
    assert [trial.outcome([[[[first, 5], [math.nan, 6]]]]) for first in (2, math.nan)] == ["pass", "pass"]
    assert trial.outcome([[[[2, 5], [2, 6]]]]) == "special"


def test_a_step_of_decoding_continues_causal_attention(bench):
    shapes = [(1, 4, 5, 3), (1, 2, 5, 3), (1, 2, 5, 3)]
    whole = [draws.uniform(at, shape, -1, 1).astype(np.float32) for at, shape in enumerate(shapes)]
    attrs = {"look_back": 2, "softcap": 0.75}
    exact = attention(*(np.frompyfunc(arb, 1, 1)(x) for x in whole), causal=True, **attrs).astype(np.float32)
    new = dict(zip(("query", "key", "value"), (x[:, :, 3:] for x in whole), strict=True))
    trial = bench("cached_attention", attrs=attrs, **new, past_key=whole[1][:, :, :3], past_value=whole[2][:, :, :3])
    assert trial.outcome(exact[:, :, 3:], *whole[1:]) == "pass"
    assert trial.outcome(exact[:, :, 2:4], *whole[1:]) == "wrong"
