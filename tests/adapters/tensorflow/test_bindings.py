"""The bindings that translate a convention, against numpy."""

import numpy as np
import pytest

pytest.importorskip("tensorflow")

RANDOM = np.random.RandomState(0)
X, Y = RANDOM.standard_normal((2, 2, 4, 3, 3)).astype("float32")
WEIGHT, BIAS, MEAN, VARIANCE = RANDOM.uniform(0.5, 2, (4, 4)).astype("float32")
ROWS, VECTOR = X[0, 0], Y[0, 0, 0]


def standardized(x, axes):
    return (x - x.mean(axes, keepdims=True)) / np.sqrt(x.var(axes, keepdims=True) + 0.1)


def channels(values):
    return values[:, None, None]


def affine(x):
    return x * channels(WEIGHT) + channels(BIAS)


def window_sums(x):
    padded = np.pad(x, [(0, 0), (1, 1), (0, 0), (0, 0)])
    return padded[:, :-2] + x + padded[:, 2:]


def unit(x, eps):
    return x / np.maximum(np.linalg.norm(x, axis=1, keepdims=True), eps)


LOG_SOFTMAX = ROWS - np.log(np.exp(ROWS).sum(1, keepdims=True))
GAP = np.abs(X - Y)
TRANSLATIONS = [
    ("prelu", (X, WEIGHT), {}, np.where(X > 0, X, X * channels(WEIGHT))),
    ("elu", (X,), {"alpha": 2.0}, np.where(X > 0, X, 2 * np.expm1(X))),
    ("relu_grad", (X, Y), {}, Y * (X > 0)),
    ("elu_grad", (X, Y), {}, Y * np.where(X > 0, 1, X + 1)),
    ("softplus_grad", (X, Y), {}, Y / (1 + np.exp(-X))),
    ("softmax_cross_entropy", (ROWS, Y[0, 0]), {"reduction": "none"}, -(Y[0, 0] * LOG_SOFTMAX).sum(1)),
    ("sparse_softmax_cross_entropy", (ROWS, np.arange(3)), {"reduction": "sum"}, -np.trace(LOG_SOFTMAX)),
    ("binary_cross_entropy_with_logits", (X, Y), {"reduction": "none"}, np.log1p(np.exp(X)) - X * Y),
    ("mse_loss", (X, Y), {"reduction": "mean"}, (GAP**2).mean()),
    ("l1_loss", (X, Y), {"reduction": "none"}, GAP),
    ("huber_loss", (X, Y), {"delta": 2.0, "reduction": "none"}, np.where(GAP < 2, GAP**2 / 2, 2 * GAP - 2)),
    ("cosine_similarity", (X, Y), {"axis": 1, "eps": 2.0}, (unit(X, 2) * unit(Y, 2)).sum(1)),
    ("argmax", (X,), {"axis": None, "keepdims": True}, X.argmax(keepdims=True)),
    ("argmin", (X,), {"axis": -3, "keepdims": True}, X.argmin(-3, keepdims=True)),
    ("l1_norm", (X,), {"axis": (1, 2), "keepdims": False}, np.abs(X).sum((1, 2))),
    ("l2_norm", (X + 1j * Y,), {"axis": 0, "keepdims": False}, np.linalg.norm(X + 1j * Y, axis=0)),
    ("layer_norm", (X, ROWS, ROWS.T), {"axis": -2, "eps": 0.1}, standardized(X, (2, 3)) * ROWS + ROWS.T),
    ("rms_norm", (X, ROWS), {"axis": 2, "eps": 0.1}, X / np.sqrt((X**2).mean((2, 3), keepdims=True) + 0.1) * ROWS),
    (
        "batch_norm",
        (X, MEAN, VARIANCE, WEIGHT, BIAS),
        {"eps": 0.1},
        affine((X - channels(MEAN)) / np.sqrt(channels(VARIANCE) + 0.1)),
    ),
    ("batch_norm_training", (X, WEIGHT, BIAS), {"eps": 0.1}, affine(standardized(X, (0, 2, 3)))),
    (
        "group_norm",
        (X, WEIGHT, BIAS),
        {"groups": 2, "eps": 0.1},
        affine(standardized(X.reshape(2, 2, -1), 2).reshape(X.shape)),
    ),
    ("instance_norm", (X, WEIGHT, BIAS), {"eps": 0.1}, affine(standardized(X, (2, 3)))),
    ("l2_normalize", (X,), {"axis": 1, "eps": 2.0}, unit(X, 2)),
    (
        "local_response_norm",
        (X,),
        {"size": 3, "alpha": 0.6, "beta": 0.7, "bias": 2.0},
        X / (2 + 0.2 * window_sums(X**2)) ** 0.7,
    ),
    ("matmul", (VECTOR, VECTOR), {}, VECTOR @ VECTOR),
    ("matmul", (VECTOR, X), {}, VECTOR @ X),
    ("matmul", (X, VECTOR), {}, X @ VECTOR),
]


@pytest.mark.parametrize("mode", ["eager", "graph"])
@pytest.mark.parametrize(("op", "inputs", "attrs", "expected"), TRANSLATIONS, ids=[row[0] for row in TRANSLATIONS])
def test_translation(adapter, evaluate, mode, op, inputs, attrs, expected):
    reply = evaluate(adapter, op, *inputs, mode=mode, **attrs)
    assert reply.outcome == "ok", reply.message
    assert (reply.outputs[0].dtype, reply.outputs[0].shape) == (expected.dtype.name, expected.shape)
    np.testing.assert_allclose(reply.outputs[0].data, expected, rtol=1e-4, atol=1e-5)


@pytest.mark.parametrize("axis", [2, -3])
@pytest.mark.parametrize("op", ["layer_norm", "rms_norm"])
def test_an_axis_out_of_range_is_not_made_valid(adapter, evaluate, op, axis):
    assert evaluate(adapter, op, ROWS, mode="eager", axis=axis, eps=0.1).outcome == "error"
