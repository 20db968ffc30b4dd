"""Layers with a state, bags and distances, against other formulas for them in arbitrary precision."""

import itertools

import numpy as np
import pytest
from flint import arb

from opconform.suite import draws


def norm(x, p):
    return (abs(x) ** p).sum(-1) ** (1 / arb(p))


def delta_rule(query, key, value, state, decay, beta):
    """As a product of matrices, for two heads of the query and one of the rest."""
    state, results = state[0, 0], []
    for q, [k], [v], [g], [rate] in zip(query[0], key[0], value[0], decay[0], beta[0], strict=True):
        state = (np.eye(3, dtype=int) - np.outer(k, k) * rate) @ np.diag(np.exp(g)) @ state + np.outer(k, v) * rate
        results.append(q @ state / arb(3).sqrt())
    return np.array([results]), state[None, None]


def causal(x, weight, bias, state):
    whole = np.concatenate([state, x], -1)
    y = sum(whole[..., 2 * tap : 2 * tap + 3] * weight[..., tap] for tap in range(3)) + bias[:, None]
    return y / (1 + np.exp(-y)), whole[..., 3:]


def running(x, mean, variance, weight, bias):
    centred = x - x.sum(0) / 3
    squares = (centred * centred).sum(0)
    y = centred / np.sqrt(squares / 3 + 0.125) * weight + bias
    return y, mean + (x.sum(0) / 3 - mean) / 4, variance + (squares / 2 - variance) / 4


ROWS, PAIR = (2, 3), (2,)
# op: (formula, the shape of each input or the input itself, attributes)
OPS = {
    "rnn_cell": (
        lambda x, h, w, r, a, b: np.tanh(x @ w.T + h @ r.T + a + b),
        [(1, 3), (1, 2), ROWS, (2, 2), PAIR, PAIR],
        {},
    ),
    "embedding_bag": (
        lambda w, at, offsets, s: np.array([w[1] * s[0] + w[0] * s[2], 0 * w[0], w[1] * s[3]]),
        [(3, 2), np.array([1, 2, 0, 1]), np.array([0, 3, 3]), (4,)],
        {"padding_index": 2},
    ),
    "cdist": (lambda x, y: norm(x[:, None] - y, 1.5), [ROWS, ROWS], {"p": 1.5}),
    "pdist": (lambda x: np.array([norm(a - b, 2) for a, b in itertools.combinations(x, 2)]), [(4, 2)], {}),
}
WITHOUT_DERIVATIVES = {
    "linear_attention": (
        delta_rule,
        [(1, 4, 2, 3), (1, 4, 1, 3), (1, 4, 1, 2), (1, 1, 3, 2), (1, 4, 1, 3), (1, 4, 1)],
        {},
    ),
    "causal_conv1d": (causal, [(1, 2, 3), (2, 1, 3), PAIR, (1, 2, 4)], {"dilation": 2, "activation": "silu"}),
    "batch_norm_with_state": (running, [(3, 2), PAIR, PAIR, PAIR, PAIR], {"eps": 0.125, "momentum": 0.25}),
}


@pytest.mark.parametrize("op", [*OPS, *WITHOUT_DERIVATIVES])
def test_values_and_derivatives(audit, op):
    formula, forms, attrs = (OPS | WITHOUT_DERIVATIVES)[op]
    inputs = [draws.uniform(at, it, -1, 1) if isinstance(it, tuple) else it for at, it in enumerate(forms)]
    audit(op, "float64", formula, inputs, attrs, *([] if op in OPS else [("forward",)]))


def test_group_norm_grad_is_the_audited_gradient_of_group_norm(bench):
    x, dy, weight = (draws.uniform(at, it, -3, 3) for at, it in enumerate([(2, 4, 3), (2, 4, 3), (4,)]))
    grouped, seeded = x.reshape(2, 2, 6), {"cotangents": (dy,)}
    kept = {"mean": grouped.mean(-1), "inverse_std": 1 / np.sqrt(grouped.var(-1) + 1e-5)}
    found = bench("group_norm_grad", "float64", x=x, dy=dy, **kept, weight=weight).expected
    whole = bench("group_norm", "float64", "grad", attrs={"groups": 2}, sample=seeded, x=x, weight=weight, bias=weight)
    assert whole.outcome(*(it.value for it in found)) == "pass"


def test_the_allowance_of_the_delta_rule_does_not_grow_exponentially(bench):
    query, key, value = (draws.uniform(seed, (1, 200, 1, 16), -1, 1) for seed in range(3))
    given = {"query": query, "key": key / np.linalg.norm(key, axis=-1, keepdims=True), "value": value}
    inputs = {name: it.astype("f4") for name, it in {**given, "beta": np.ones((1, 200, 1))}.items()}
    y, _ = bench("linear_attention", **inputs).expected
    assert y.allowance("conformant").max() < 0.01 * np.abs(y.value).max()
