"""Audit the references with arbitrary precision: values from flint, derivatives from its differences.

In float64 the reference's own error must obey the bound that it derives, which is a fifth of the allowance.
"""

import runpy
from pathlib import Path

import numpy as np
import pytest
from flint import acb, arb

from opconform.accuracy.exact import exact
from opconform.accuracy.formulas import FORMULAS
from opconform.reference.op import catalogue
from opconform.suite import draws

KINDS = ("forward", "grad", "gradgrad")
SHARE = 0.3  # of the allowance: the bound, and the last rounding
ONE = {"cotangents": (np.asarray(1.0),)}


@pytest.mark.parametrize("op", sorted(FORMULAS))
def test_unary_ops_from_tiny_to_huge(bench, op):
    spread = [draws.signs(1, (40,)) * draws.log_spaced(2, (40,), *binades) for binades in ((-12, 6), (-200, 200))]
    x = np.concatenate([draws.uniform(0, (40,), -6, 6), *spread])
    truths = exact(op, x, **catalogue()[op].with_defaults({}))
    for order, truth in enumerate(truths if catalogue()[op].differentiable else truths[:1]):
        expected = bench(op, "float64", KINDS[order], x=x, sample=ONE).expected[0]
        scale = 0.75 if order == 2 else 1  # the second cotangent
        judged = np.isfinite(truth.high) & ~expected.open
        error = np.abs((expected.value[judged] - scale * truth.high[judged]) - scale * truth.low[judged])
        assert judged.sum() >= 25
        assert (error <= SHARE * expected.allowance("conformant")[judged]).all(), KINDS[order]
        if order == 1:
            pushed = bench(op, "float64", "jvp", x=x, sample={"tangents": {"x": np.asarray(1.0)}}).expected[0]
            judged = np.isfinite(truth.high) & ~pushed.open
            error = np.abs((pushed.value[judged] - truth.high[judged]) - truth.low[judged])
            assert judged.sum() >= 25
            assert (error <= SHARE * pushed.allowance("conformant")[judged]).all(), "jvp"


def along(x, axis=-1):
    return x.sum(axis, keepdims=True)


def mean(x, axis=-1):
    return along(x, axis) / (x.size // along(x, axis).size)


def standardized(x, axis=-1):
    centred = x - mean(x, axis)
    return centred / np.sqrt(mean(centred * centred, axis) + 1e-5)


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def log_softmax(x):
    return x - np.log(along(np.exp(x)))


def unit(x):
    return x / np.sqrt(along(x * x))


def channel(x):
    return x.reshape(-1, 1)


def each(function):
    return lambda *arrays: np.frompyfunc(function, len(arrays), 1)(*arrays)


def selu_constants():
    return arb("1.0507009873554804934193349852946"), arb("1.6732632423543772848170429916717")


def gelu_slope(x):
    return (1 + (x / arb(2).sqrt()).erf()) / 2 + x * (-x * x / 2).exp() / (2 * arb.pi()).sqrt()


def local_response(x):
    squares = x * x
    sums = np.stack([squares[:, max(c - 2, 0) : c + 3].sum(1) for c in range(x.shape[1])], 1)
    return x / (1 + arb(1e-4) / 5 * sums) ** 0.75


ROWS, CUBE, PAIR = (2, 3), (2, 2, 2), (2,)
POSITIVE = {"low": 0.1, "high": 0.9}
LABELS = np.array([2, 0])
# op: (formula, the shape of each input or the input itself, options)
OPS = {
    "add": (lambda x, y: x + y, [ROWS, (3,)], {}),
    "subtract": (lambda x, y: x - y, [ROWS, (3,)], {}),
    "multiply": (lambda x, y: x * y, [ROWS, (2, 1)], {}),
    "divide": (lambda x, y: x / y, [ROWS, (3,)], {}),
    "remainder": (each(lambda x, y: x - (x / y).floor() * y), [ROWS, (3,)], {}),
    "fmod": (each(lambda x, y: x - abs(x / y).floor() * (x / y).sgn() * y), [ROWS, (3,)], {}),
    "pow": (lambda x, y: x**y, [ROWS, (3,)], POSITIVE),
    "maximum": (np.maximum, [ROWS, (3,)], {}),
    "minimum": (np.minimum, [ROWS, (3,)], {}),
    "atan2": (each(arb.atan2), [ROWS, (3,)], {}),
    "hypot": (lambda x, y: np.sqrt(x * x + y * y), [ROWS, (3,)], {}),
    "copysign": (each(lambda x, y: abs(x) * y.sgn()), [ROWS, (3,)], {}),
    "logaddexp": (lambda x, y: np.log(np.exp(x) + np.exp(y)), [ROWS, (3,)], {}),
    "xlogy": (lambda x, y: x * np.log(y), [ROWS, (3,)], POSITIVE),
    "squared_difference": (lambda x, y: (x - y) * (x - y), [ROWS, (3,)], {}),
    "clip": (lambda x, a, b: np.minimum(np.maximum(x, a), b), [ROWS, np.array([-1.0]), np.array([1.0])], {}),
    "lerp": (lambda x, y, w: (1 - w) * x + w * y, [PAIR, PAIR, PAIR], {}),
    "where": (np.where, [np.array([True, False]), PAIR, PAIR], {}),
    "nan_to_num": (lambda x: x, [PAIR], {}),
    "prelu": (lambda x, a: np.where(x > 0, x, x * a), [ROWS, (3,)], {}),
    "glu": (lambda x: x[:, :2] * sigmoid(x[:, 2:]), [(2, 4)], {}),
    "sigmoid_grad": (lambda y, dy: dy * y * (1 - y), [PAIR, PAIR], {}),
    "tanh_grad": (lambda y, dy: dy - dy * y * y, [PAIR, PAIR], {}),
    "relu_grad": (lambda x, dy: np.where(x > 0, dy, 0 * dy), [ROWS, ROWS], {}),
    "elu_grad": (lambda y, dy: np.where(y > 0, dy, dy * (y + 1)), [ROWS, ROWS], {}),
    "selu_grad": (
        each(lambda y, dy: dy * (selu_constants()[0] if y > 0 else y + np.prod(selu_constants()))),
        [ROWS, ROWS],
        {},
    ),
    "softplus_grad": (lambda x, dy: dy * sigmoid(x), [PAIR, PAIR], {}),
    "gelu_grad": (each(lambda x, dy: dy * gelu_slope(x)), [PAIR, PAIR], {}),
    "softmax_grad": (lambda y, dy: y * dy - y * along(y * dy), [ROWS, ROWS], {}),
    "log_softmax_grad": (lambda y, dy: dy - np.exp(y) * along(dy), [ROWS, ROWS], {}),
    "softmax": (lambda x: np.exp(log_softmax(x)), [ROWS], {}),
    "log_softmax": (log_softmax, [ROWS], {}),
    "softmax_cross_entropy": (lambda x, t: -(t * log_softmax(x)).sum() / 2, [ROWS, ROWS], {}),
    "sparse_softmax_cross_entropy": (lambda x, t: -log_softmax(x)[[0, 1], t].sum() / 2, [ROWS, LABELS], {}),
    "nll_loss": (lambda x, t: -x[[0, 1], t].sum() / 2, [ROWS, LABELS], {}),
    "binary_cross_entropy": (lambda x, t: -(t * np.log(x) + (1 - t) * np.log(1 - x)).sum() / 2, [PAIR, PAIR], POSITIVE),
    "binary_cross_entropy_with_logits": (
        lambda x, t: -(t * np.log(sigmoid(x)) + (1 - t) * np.log(sigmoid(-x))).sum() / 2,
        [PAIR, PAIR],
        {},
    ),
    "mse_loss": (lambda x, y: ((x - y) * (x - y)).sum() / 2, [PAIR, PAIR], {}),
    "l1_loss": (lambda x, y: abs(x - y).sum() / 6, [ROWS, ROWS], {}),
    "huber_loss": (
        lambda x, y: each(lambda d: d * d / 2 if d < 1 else d - 0.5)(abs(x - y)).sum() / 6,
        [ROWS, ROWS],
        {},
    ),
    "kl_div": (lambda x, y: (y * (np.log(y) - x)).sum() / 2, [PAIR, PAIR], POSITIVE),
    "cosine_similarity": (lambda x, y: (unit(x) * unit(y)).sum(-1), [ROWS, ROWS], {}),
    "sum": (np.sum, [ROWS], {}),
    "mean": (lambda x: x.sum() / 6, [ROWS], {}),
    "prod": (np.prod, [ROWS], {}),
    "max": (np.max, [ROWS], {}),
    "min": (np.min, [ROWS], {}),
    "var": (lambda x: (x * x).sum() / 6 - x.sum() * x.sum() / 36, [ROWS], {}),
    "std": (lambda x: ((x * x).sum() / 6 - x.sum() * x.sum() / 36).sqrt(), [ROWS], {}),
    "logsumexp": (lambda x: np.exp(x).sum().log(), [ROWS], {}),
    "l1_norm": (lambda x: abs(x).sum(), [ROWS], {}),
    "l2_norm": (lambda x: (x * x).sum().sqrt(), [ROWS], {}),
    "cumsum": (lambda x: x.cumsum(-1), [ROWS], {}),
    "cumprod": (lambda x: x.cumprod(-1), [(1, 6)], {}),
    "logcumsumexp": (lambda x: np.log(np.exp(x).cumsum(-1)), [ROWS], {}),
    "layer_norm": (lambda x, w, b: standardized(x) * w + b, [ROWS, (3,), (3,)], {}),
    "rms_norm": (lambda x, w: x / np.sqrt(mean(x * x) + 1e-5) * w, [ROWS, (3,)], {}),
    "batch_norm": (
        lambda x, m, v, w, b: (x - channel(m)) / np.sqrt(channel(v) + 1e-5) * channel(w) + channel(b),
        [(1, 2, 2), PAIR, PAIR, PAIR, PAIR],
        POSITIVE,
    ),
    "batch_norm_training": (lambda x, w, b: standardized(x, (0, 2)) * channel(w) + channel(b), [CUBE, PAIR, PAIR], {}),
    "instance_norm": (lambda x, w, b: standardized(x) * channel(w) + channel(b), [(1, 2, 3), PAIR, PAIR], {}),
    "group_norm": (
        lambda x, w, b: standardized(x, (1, 2)) * channel(w) + channel(b),
        [CUBE, PAIR, PAIR],
        {"attrs": {"groups": 1}},
    ),
    "l2_normalize": (unit, [ROWS], {}),
    "local_response_norm": (local_response, [(1, 6, 1)], {}),
    "matmul": (np.matmul, [ROWS, (3, 2)], {}),
}
COMPLEX_OPS = {
    **{name: each(getattr(acb, name)) for name in ("exp", "expm1", "log", "log1p", "sqrt", "rsqrt")},
    **{name: each(getattr(acb, name)) for name in ("sin", "cos", "tan", "asin", "acos", "atan")},
    **{name: each(getattr(acb, name)) for name in ("sinh", "cosh", "tanh", "asinh", "acosh", "atanh")},
    "exp2": each(lambda x: 2**x),
    "reciprocal": lambda x: 1 / x,
    "sigmoid": sigmoid,
    "abs": each(lambda x: acb(abs(x))),
    "real": each(lambda x: acb(x.real)),
    "imag": each(lambda x: acb(x.imag)),
    "conj": each(acb.conjugate),
    "angle": each(lambda x: acb(x.arg())),
    **{name: OPS[name][0] for name in ("multiply", "divide", "pow", "sigmoid_grad", "tanh_grad")},
    "prod": np.prod,
    "cumprod": np.cumprod,
    "matmul": np.matmul,
}


@pytest.mark.parametrize("op", OPS)
def test_ops_of_several_values(audit, op):
    formula, forms, options = OPS[op]
    low, high = options.get("low", -3), options.get("high", 3)
    inputs = [draws.uniform(at, form, low, high) if isinstance(form, tuple) else form for at, form in enumerate(forms)]
    audit(op, "float64", formula, inputs, options.get("attrs"))


@pytest.mark.parametrize("op", COMPLEX_OPS)
def test_complex_ops_in_every_quadrant(audit, op):
    z = np.array([0.3 + 0.2j, -1.5 + 0.7j, -0.4 - 1.1j, 2.1 - 0.6j])
    audit(op, "complex128", COMPLEX_OPS[op], [z, z[::-1] + 0.25][: len(catalogue()[op].inputs)])


def test_every_differentiable_op_is_audited():
    differentiable = {name for name, op in catalogue().items() if op.differentiable}
    modules = [runpy.run_path(str(path)) for path in Path(__file__).parent.glob("test_*.py")]
    assert differentiable <= {*FORMULAS, *COMPLEX_OPS, *(op for module in modules for op in module.get("OPS", ()))}
