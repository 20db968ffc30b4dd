"""Each convention that a binding translates, against the op's formula in numpy."""

import numpy as np
import pytest

pytest.importorskip("mindspore")

_draws = np.random.RandomState(0)
X, Y = _draws.uniform(-2, 2, (2, 3, 4)).astype(np.float32)
IMAGE = _draws.uniform(-2, 2, (2, 4, 3, 2)).astype(np.float32)
WEIGHT, BIAS, MEAN, VARIANCE = _draws.uniform(0.5, 2, (4, 4)).astype(np.float32)
LABELS = np.array([2, 0, 3])
LOG_SOFTMAX = X - np.log(np.exp(X).sum(1, keepdims=True))
MASK = (X > 0).astype(np.float32)


def standardise(x, axes):
    return (x - x.mean(axes, keepdims=True)) / np.sqrt(x.var(axes, keepdims=True) + 0.25)


def per_channel(values):
    return values[:, None, None]


def affine(x):
    return x * per_channel(WEIGHT) + per_channel(BIAS)


def window_sums(squares):
    return np.stack([squares[:, max(0, channel - 1) : channel + 2].sum(1) for channel in range(4)], 1)


CONVENTIONS = [
    ("sigmoid_grad", (X, Y), {}, Y * X * (1 - X)),
    ("tanh_grad", (X, Y), {}, Y * (1 - X * X)),
    ("relu_grad", (X, Y), {}, Y * MASK),
    ("elu_grad", (X, Y), {}, Y * np.where(X > 0, 1, X + 1)),
    ("softplus_grad", (X, Y), {}, Y / (1 + np.exp(-X))),
    ("log_softmax_grad", (X, Y), {"axis": 0}, Y - np.exp(X) * Y.sum(0)),
    ("remainder", (X, Y), {}, np.remainder(X, Y)),
    ("fmod", (X, Y), {}, np.fmod(X, Y)),
    ("trunc_divide", (np.int32([-7, 7]), np.int32([2, -2])), {}, np.int32([-3, -3])),
    ("hard_tanh", (X,), {"min": -0.5, "max": 1.0}, X.clip(-0.5, 1)),
    ("prelu", (IMAGE, WEIGHT), {}, np.where(IMAGE > 0, IMAGE, IMAGE * per_channel(WEIGHT))),
    ("softmax_cross_entropy", (X, Y), {"reduction": "none"}, -(Y * LOG_SOFTMAX).sum(1)),
    ("sparse_softmax_cross_entropy", (X, LABELS), {"reduction": "sum"}, -LOG_SOFTMAX[range(3), LABELS].sum()),
    ("nll_loss", (X, LABELS), {"ignore_index": 0, "reduction": "mean"}, -(X[0, 2] + X[2, 3]) / 2),
    ("kl_div", (X, abs(Y)), {"reduction": "mean"}, (abs(Y) * (np.log(abs(Y)) - X)).mean()),
    ("logsumexp", (X,), {"axis": None, "keepdims": False}, np.log(np.exp(X).sum())),
    ("var", (IMAGE,), {"axis": (0, -1), "keepdims": True, "correction": 1}, IMAGE.var((0, -1), ddof=1, keepdims=True)),
    ("prod", (X,), {"axis": None, "keepdims": True}, X.prod(keepdims=True)),
    ("argmin", (X,), {"axis": None, "keepdims": True}, X.argmin(keepdims=True)),
    ("cumsum", (X,), {"axis": 0, "exclusive": True, "reverse": True}, X[::-1].cumsum(0)[::-1] - X),
    ("layer_norm", (IMAGE,), {"axis": -2, "eps": 0.25}, standardise(IMAGE, (2, 3))),
    ("layer_norm", (X, WEIGHT, BIAS), {"axis": -1, "eps": 0.25}, standardise(X, 1) * WEIGHT + BIAS),
    (
        "batch_norm",
        (IMAGE, MEAN, VARIANCE, WEIGHT, BIAS),
        {"eps": 0.25},
        affine((IMAGE - per_channel(MEAN)) / np.sqrt(per_channel(VARIANCE) + 0.25)),
    ),
    ("batch_norm_training", (IMAGE, WEIGHT, BIAS), {"eps": 0.25}, affine(standardise(IMAGE, (0, 2, 3)))),
    ("instance_norm", (IMAGE, WEIGHT, BIAS), {"eps": 0.25}, affine(standardise(IMAGE, (2, 3)))),
    ("l2_normalize", (X,), {"axis": 0, "eps": 2.0}, X / np.maximum(np.linalg.norm(X, axis=0), 2)),
    (
        "local_response_norm",
        (IMAGE,),
        {"size": 3, "alpha": 0.6, "beta": 0.75, "bias": 2.0},
        IMAGE / (2 + 0.2 * window_sums(IMAGE**2)) ** 0.75,
    ),
]


@pytest.mark.parametrize(("op", "inputs", "attrs", "expected"), CONVENTIONS, ids=[row[0] for row in CONVENTIONS])
def test_a_binding_computes_the_op_as_it_is_defined(adapter, evaluate, mode, op, inputs, attrs, expected):
    reply = evaluate(adapter, op, *inputs, mode=mode, **attrs)
    assert reply.outcome == "ok", reply.message
    assert not reply.mutated
    np.testing.assert_allclose(reply.outputs[0].data, expected, rtol=1e-4, atol=1e-5)
    assert (reply.outputs[0].dtype, reply.outputs[0].shape) == (expected.dtype.name, expected.shape)


def test_no_axes_are_not_taken_for_all_axes(adapter, evaluate, mode):
    assert evaluate(adapter, "sum", X, mode=mode, axis=(), keepdims=False).outcome == "unsupported"
