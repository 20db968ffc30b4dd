"""The ngraph worker, through the host's own client. OPCONFORM_NGRAPH_PYTHON names the Python that make-env.sh built."""

import os

import numpy as np
import pytest

from opconform import shipped
from opconform.errors import InputError
from opconform.runner.configuration.backends import resolve
from opconform.runner.configuration.config import read_config
from opconform.runner.configuration.options import Limits
from opconform.runner.supervision.client import Client, NotStarted
from opconform.worker import Target, Tensor
from opconform.worker.messages import Call

PYTHON = os.environ.get("OPCONFORM_NGRAPH_PYTHON")
TARGET = Target("graph", "cpu")
X = np.float32([[-2, -0.5, 0.25], [1, 3, 2]])


def started(name):
    if not PYTHON:
        pytest.skip("OPCONFORM_NGRAPH_PYTHON is not set")
    config = read_config(shipped.ADAPTERS / "ngraph" / "opconform.toml")
    client = Client(resolve(f"{name}={PYTHON}", config), Limits())
    yield client
    client.close()


@pytest.fixture(scope="module")
def on():
    yield from started("ngraph")


@pytest.fixture(scope="module")
def off():
    yield from started("ngraph-off")


def call(op, *inputs, cotangents=(), order=0, needed=(), **attrs):
    tensors = tuple(each if isinstance(each, Tensor) else Tensor.of(each) for each in (*inputs, *cotangents))
    positions = tuple(range(len(inputs)))
    derivative = {"order": order, "wrt": positions, "of": (0,)} if order else {}
    return Call(op, tensors, positions, attrs, needed, trace=True, **derivative)


def ask(client, *arguments, **keywords):
    [reply] = [reply for _, reply in client.run([call(*arguments, **keywords)], TARGET) if reply]
    return reply


def test_the_two_sides_have_their_own_names(on, off):
    assert (on.hello.name, off.hello.name) == ("ngraph", "ngraph-off")
    assert on.hello.targets == off.hello.targets == {TARGET: None}


def test_sigmoid_grad_agrees_with_and_without_ngraph(on, off):
    random = np.random.RandomState(0)
    y, dy = (random.uniform(*bounds, (10, 3, 15)).astype("float32") for bounds in ((1, 15), (-3, 10)))
    bridged, plain = ask(on, "sigmoid_grad", y, dy), ask(off, "sigmoid_grad", y, dy)
    assert (bridged.kernels, plain.kernels) == (("NGraphEncapsulate",), ("SigmoidGrad",))
    np.testing.assert_allclose(bridged.outputs[0].data, plain.outputs[0].data, rtol=1e-5)
    np.testing.assert_allclose(bridged.outputs[0].data, dy * y * (1 - y), rtol=1e-5)


def test_softplus_overflows_only_in_ngraph(on, off):
    assert ask(on, "softplus", np.float32([100])).outputs[0].data == np.inf
    assert ask(off, "softplus", np.float32([100])).outputs[0].data == 100


def test_what_tensorflow_keeps_is_a_fallback(on, off):
    reply = ask(on, "selu", X)
    assert (reply.outcome, reply.message) == ("fallback", "TensorFlow kept Selu")
    assert ask(off, "selu", X).outcome == "ok"


def test_taking_only_the_ops_around_it_is_a_fallback(on):
    reply = ask(on, "softmax_cross_entropy", X, X, reduction="mean")
    assert reply.outcome == "fallback"
    assert reply.kernels == ("NGraphEncapsulate", "SoftmaxCrossEntropyWithLogits")


def test_both_derivatives(on):
    g, h, s = X + 5, X - 4, 1 / (1 + np.exp(-X))
    [first] = ask(on, "sigmoid", X, cotangents=[g], order=1).outputs
    for_x, for_g = ask(on, "sigmoid", X, cotangents=[g, h], order=2).outputs
    np.testing.assert_allclose(first.data, g * s * (1 - s), rtol=1e-4)
    np.testing.assert_allclose(for_x.data, h * g * s * (1 - s) * (1 - 2 * s), rtol=1e-4)
    np.testing.assert_allclose(for_g.data, h * s * (1 - s), rtol=1e-4)


def test_each_call_of_a_run_gets_its_own_tensors(on):
    calls_and_outcomes = [
        (call("tanh", Tensor("float8_e4m3fn", np.zeros(3, "uint8"))), "unsupported"),
        (call("tanh", np.int32([1])), "unsupported"),
        (call("argmax", np.int64([1, 2]), axis=0), "unsupported"),
        (call("gelu", X > 0), "unmapped"),
        (call("argmax", X, axis=0, keepdims=True, needed=("keepdims",)), "unmapped"),
        (call("add", X, X.T), "error"),
        (call("tanh", np.zeros((0, 3), "float32")), "ok"),
        (call("sum", X, axis=(0, 1), keepdims=False), "ok"),
    ]
    replies = dict(on.run([each for each, _ in calls_and_outcomes], TARGET))
    assert [reply.outcome for reply in replies.values()] == [outcome for _, outcome in calls_and_outcomes]
    assert replies[6].outputs[0].shape == (0, 3)
    assert replies[7].outputs[0].same_bits(Tensor.of(np.float32(3.75)))


def test_another_python_is_told_what_to_build():
    with pytest.raises(NotStarted, match=r"make-env\.sh") as raised:
        Client(resolve("ngraph", {}), Limits())
    assert not raised.value.broken


def test_a_misspelt_option_is_refused(tmp_path):
    config = tmp_path / "opconform.toml"
    config.write_text("[backends.ngraph]\noptions = { brige = false }\n")
    with pytest.raises(InputError, match="`bridge`"):
        Client(resolve("ngraph", read_config(config)), Limits())
