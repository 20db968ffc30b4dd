import inspect
import math
from fnmatch import fnmatch

import numpy as np
import pytest

from opconform.worker import Target, Tensor
from opconform.worker.dtype_table import PACKED
from opconform.worker.tensor import STORAGE

jax = pytest.importorskip("jax")

X = np.float32([2, 0.5, 1])


@pytest.fixture
def adapter(load):
    return load("jax")


@pytest.fixture(params=["eager", "graph"])
def run(request, adapter, evaluate):
    return lambda op, *inputs, **keywords: evaluate(adapter, op, *inputs, mode=request.param, **keywords)


@pytest.mark.parametrize("dtype", STORAGE)
@pytest.mark.parametrize("shape", [(), (0, 3), (16, 16)])
def test_tensors_travel_bit_for_bit(adapter, dtype, shape):
    storage = STORAGE[dtype]
    raw = np.random.RandomState(0).randint(
        2 if dtype == "bool" else 1 << PACKED.get(dtype, 8), size=math.prod(shape) * storage.itemsize
    )
    tensor = Tensor(dtype, raw.astype("uint8").view(storage).reshape(shape), "transposed")
    assert adapter.from_native(adapter.to_native(tensor, Target("eager", "cpu"))).same_bits(tensor)


def test_64_bit_types_are_not_narrowed(run):
    assert run("add", np.int64([2**40]), np.int64([1])).outputs[0].data[0] == 2**40 + 1
    with jax.enable_x64(False):
        assert run("neg", np.float64([1])).outcome == "fallback"


def test_complex_gradients_are_conjugated(run):
    y, dy = np.complex64([0.3 + 0.2j]), np.complex64([1 - 2j])
    reply = run("sigmoid_grad", y, dy, order=1, cotangents=[np.complex64([0.7 + 0.1j])])
    np.testing.assert_allclose([out.data[0] for out in reply.outputs], [-0.4 + 0.8j, 0.183 - 0.031j], rtol=1e-5)


def test_the_gradient_of_a_real_result_points_uphill(run):
    reply = run("abs", np.complex128([3 + 4j]), order=1, cotangents=[np.float64([5])])
    np.testing.assert_allclose(reply.outputs[0].data, [3 + 4j])


def test_second_derivative(run):
    x, g, h = np.complex128([[0.3 + 0.2j], [2 - 1j], [5 + 3j]])
    reply = run("sin", x, order=2, cotangents=[g, h])
    expected = [g * np.conj(-h * np.sin(x)), h * np.cos(x)]
    np.testing.assert_allclose([out.data for out in reply.outputs], expected)


def test_gelu_is_the_erf_form(run):
    np.testing.assert_allclose(run("gelu", np.float64([1])).outputs[0].data, [(1 + math.erf(0.5**0.5)) / 2])


def test_only_a_refusal_is_unsupported(run):
    assert run("erf", np.complex64([1])).outcome == "unsupported"
    assert run("add", np.ones(2), np.ones(3)).outcome == "error"


@pytest.mark.parametrize(("mode", "traced"), [("eager", [False, False]), ("graph", [True])])
def test_only_eager_mode_runs_python_on_each_call(adapter, mode, traced):
    seen = []
    target = Target(mode, "cpu")
    first, second = (adapter.to_native(Tensor.of(x), target) for x in (X, 2 * X))
    compiled = adapter.compile(lambda x: seen.append(isinstance(x, jax.core.Tracer)) or (-x,), [first], target)
    np.testing.assert_array_equal([compiled(first)[0], compiled(second)[0]], [-X, -2 * X])
    assert seen == traced


def test_disabled_jit_is_a_fallback(adapter, evaluate):
    with jax.disable_jit():
        assert evaluate(adapter, "neg", X, mode="graph").outcome == "fallback"


def test_a_second_device_is_used_even_for_a_constant_result(run):
    assert run("floor", X, order=1, cotangents=[X], device="cpu:1").outcome == "ok"


@pytest.mark.parametrize("stray", [np.negative, lambda x: jax.device_put(-x, jax.devices("cpu")[0])])
def test_a_result_from_elsewhere_is_a_fallback(adapter, evaluate, stray):
    adapter.ops = {"neg": stray}
    assert evaluate(adapter, "neg", X, mode="eager", device="cpu:1").outcome == "fallback"


def test_a_trace_shows_that_jit_fuses(adapter, evaluate):
    assert len(evaluate(adapter, "sigmoid_grad", X, X, mode="eager", trace=True).kernels) == 3
    [kernel] = evaluate(adapter, "sigmoid_grad", X, X, mode="graph", trace=True).kernels
    assert fnmatch(kernel, "*multiply*fusion")


def test_reduced_precision_is_declared(load):
    assert load("jax", matmul_precision="bfloat16").declared() == {"matmul_precision": "bfloat16"}
    assert load("jax").declared() == {}


def test_a_program_is_compiled_once_for_all_requests(adapter, evaluate):
    traces = []
    adapter.ops = {"neg": lambda x: traces.append(x.shape) or -x}
    for x in (X, 2 * X, X[:2]):
        np.testing.assert_array_equal(evaluate(adapter, "neg", x, mode="graph").outputs[0].data, -x)
    assert traces == [(3,), (2,)]


def test_executables_do_not_pile_up(adapter, run, monkeypatch):
    monkeypatch.setattr(inspect.getmodule(adapter), "_MAX_EXECUTABLES", 2)
    for size in range(1, 6):
        assert run("neg", np.ones(size)).outcome == "ok"
    assert len(jax.devices("cpu")[0].client.live_executables()) <= 3
