"""The TVM adapter, on the real compiler."""

import dataclasses
import types

import numpy as np
import pytest

from opconform.worker import Fallback, Program, Target, Tensor
from opconform.worker.dtype_table import PACKED
from opconform.worker.execute import execute
from opconform.worker.messages import Call
from opconform.worker.tensor import STORAGE

tvm = pytest.importorskip("tvm")

MODES = ["graph", "te"]
Y, DY = np.float32([2, 0.5, 1]), np.float32([-1, 1, 6])
X = np.float32([[-1.5, 0.25, 3], [100, -2, 0.5]])
WIDE = X.astype(float)
LOG_SOFTMAX = WIDE - np.logaddexp.reduce(WIDE, axis=1, keepdims=True)


@pytest.fixture(scope="module")
def adapter(load):
    return load("tvm")


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    ("op", "inputs", "attrs", "expected"),
    [
        ("sigmoid", [X], {}, 1 / (1 + np.exp(-WIDE))),
        ("softplus", [X], {}, np.logaddexp(WIDE, 0)),
        ("selu", [np.float32([-1, 2])], {}, [-1.1113307, 2.101402]),
        ("softmax", [X], {"axis": 1}, np.exp(LOG_SOFTMAX)),
        ("softmax_cross_entropy", [X, X], {"reduction": "none"}, -(WIDE * LOG_SOFTMAX).sum(1)),
        ("softmax_cross_entropy", [X, X], {"reduction": "mean"}, -(WIDE * LOG_SOFTMAX).sum(1).mean()),
    ],
)
def test_the_founding_ops(adapter, evaluate, mode, op, inputs, attrs, expected):
    [got] = evaluate(adapter, op, *inputs, mode=mode, **attrs).outputs
    assert got.shape == np.shape(expected)
    np.testing.assert_allclose(got.data, expected, rtol=1e-5, atol=1e-30)


@pytest.mark.parametrize(
    ("mode", "kernels"), [("graph", {"multiply", "subtract"}), ("te", {"T_multiply", "T_subtract"})]
)
def test_sigmoid_grad_and_its_kernels(adapter, evaluate, mode, kernels):
    reply = evaluate(adapter, "sigmoid_grad", Y, DY, mode=mode, trace=True)
    assert reply.outputs[0].data.tolist() == [2, 0.25, 0]
    assert set(reply.kernels) == kernels


@pytest.mark.parametrize("shape", [(), (0, 3), (2,)])
def test_selu_is_tvms_own_in_mode_te(adapter, evaluate, shape):
    reply = evaluate(adapter, "selu", np.full(shape, -1.0), mode="te", trace=True)
    assert (reply.route, reply.kernels, reply.outputs[0].shape) == ("native", ("selu",), shape)
    np.testing.assert_allclose(reply.outputs[0].data, -1.1113307378125628, rtol=1e-14)


def test_both_derivatives_with_their_mixed_terms(adapter, evaluate):
    g, u, v = np.float32([[1, 2, 3], [0.5, -1, 2], [4, 1, -2]])
    first = evaluate(adapter, "sigmoid_grad", Y, DY, cotangents=[g], order=1, mode="graph")
    np.testing.assert_allclose([each.data for each in first.outputs], [g * DY * (1 - 2 * Y), g * Y * (1 - Y)])
    second = evaluate(adapter, "sigmoid_grad", Y, DY, cotangents=[g, u, v], order=2, mode="graph")
    expected = [g * (v * (1 - 2 * Y) - 2 * u * DY), u * g * (1 - 2 * Y), u * DY * (1 - 2 * Y) + v * Y * (1 - Y)]
    np.testing.assert_allclose([each.data for each in second.outputs], expected)


def test_batch_norm_is_differentiated_with_the_statistics_given(adapter):
    mean, variance, weight, bias = np.float32([[1, 2, 3], [4, 4, 16], [1, 2, 3], [0, 0, 0]])
    tensors = tuple(map(Tensor.of, (X, mean, variance, weight, bias, np.ones_like(X))))
    call = Call("batch_norm", tensors, (0, 1, 2, 3, 4), {"eps": 0.0}, order=1, wrt=(0,), of=(0,))
    [(_, reply)] = execute(adapter, [call], Target("graph", "cpu"))
    np.testing.assert_allclose(reply.outputs[0].data, [[0.5, 1, 0.75]] * 2, rtol=1e-6)


def test_an_output_that_no_kernel_writes_holds_no_leftovers(adapter, evaluate):
    """TVM drops a reduction over no elements, its initial value included. 0 would be right."""
    reply = evaluate(adapter, "sum", np.zeros((64, 0), np.float32), axis=1, keepdims=False, mode="graph")
    assert set(reply.outputs[0].data) in ({99}, {0})


@pytest.mark.filterwarnings("ignore:Field 'shape'")
def test_refusals_are_told_from_errors(adapter, evaluate):
    def outcome(op, *inputs, **more):
        return evaluate(adapter, op, *inputs, **more).outcome

    assert outcome("erf", Y, cotangents=[DY], order=1, mode="graph") == "unsupported"
    brain = Y.astype("bfloat16")
    assert outcome("sigmoid", brain, cotangents=[brain], order=1, mode="graph") == "unsupported"
    assert outcome("celu", Y, alpha=1.0, mode="graph") == "unsupported"
    assert outcome("sigmoid", Y, cotangents=[DY], order=1, mode="te") == "unsupported"
    assert outcome("sigmoid", Y.astype(np.complex64), mode="te") == "unsupported"
    assert outcome("tanh", Y, mode="te") == "unsupported"
    assert outcome("add", Y, DY[:2], mode="graph") == "error"
    assert outcome("sigmoid_grad", Y, DY[:2], mode="te") == "error"


@pytest.mark.parametrize("shape", [(), (0, 3), (4, 64)])
@pytest.mark.parametrize("dtype", [dtype for dtype in STORAGE if "complex" not in dtype and dtype not in PACKED])
def test_bits_survive_the_trip(adapter, dtype, shape):
    bits = np.random.RandomState(0).randint(0, 2 if dtype == "bool" else 256, 2048).astype(np.uint8)
    tensor = Tensor(dtype, bits.view(STORAGE[dtype])[: int(np.prod(shape))].reshape(shape), "transposed")
    assert adapter.from_native(adapter.to_native(tensor, Target("graph", "cpu"))).same_bits(tensor)


def test_a_result_on_another_device_is_a_fallback(load):
    adapter = load("tvm")
    adapter.machines["cuda:0"] = dataclasses.replace(adapter.machines["cpu"], device=tvm.cuda(0))
    build = types.SimpleNamespace(run=lambda tensors: ([tvm.runtime.tensor(Y)], []))
    adapter._build = lambda *arguments: build  # there is no GPU to build for
    with pytest.raises(Fallback, match="not on cuda:0"):
        adapter.compile(None, [], Target("graph", "cuda:0"))()


def test_the_code_target_is_an_option(load, evaluate):
    adapter = load("tvm", targets={"cpu": {"kind": "llvm", "opt-level": 1}})
    assert adapter.machines["cpu"].target.attrs["opt-level"] == 1
    assert "opt-level" in adapter.declared()["cpu.target"]
    assert evaluate(adapter, "sigmoid_grad", Y, DY, mode="graph").outputs[0].data.tolist() == [2, 0.25, 0]
    with pytest.raises(ValueError, match="for each of cpu"):
        load("tvm", targets={"npu": "llvm"})


@pytest.mark.parametrize(("op", "attrs"), [("selu", {}), ("softmax", {"axis": -1})])
def test_a_kernel_of_several_stages_is_bound_to_the_threads_of_a_gpu(op, attrs):
    from opconform.adapters.tvm.builds import scheduled
    from opconform.adapters.tvm.expressions import kernel

    lowered = Program(None, attrs, Call(op, (Tensor.of(X),), (0,))).lowered()
    function, _ = kernel(lowered, ["float32"], [X.shape])
    cuda = tvm.target.Target({"kind": "cuda", "arch": "sm_80", "max_threads_per_block": 1024})
    assert "threadIdx.x" in scheduled(function, cuda).script()


def test_numpy_on_the_host_is_a_fallback_for_a_gpu(adapter, evaluate, monkeypatch):
    from opconform.adapters.tvm.builds import RelaxBuild

    assert evaluate(adapter, "unique", Y, mode="graph", counts=False).outcome == "ok"
    monkeypatch.setattr(RelaxBuild, "on_gpu", property(lambda build: True, lambda build, value: None), raising=False)
    assert evaluate(adapter, "unique", Y, mode="graph", counts=False).outcome == "fallback"


def test_graphs_and_their_derivatives_pass_with_constants_and_symbolic_sizes(adapter, judge_cases):
    verdicts = judge_cases(adapter, "graph")
    assert {name: it.message for name, it in verdicts.items() if it.status != "pass"} == {}


def test_mode_te_runs_a_graph_of_its_own_ops(adapter, judge_cases):
    statuses = {name: it.status for name, it in judge_cases(adapter, "te").items()}
    assert statuses.pop("any_batch/symbolic/float32/forward") == "pass"
    assert set(statuses.values()) == {"unsupported"}


@pytest.mark.parametrize("other", ["float16", "float64"])
def test_results_of_different_dtypes_are_differentiated_together(adapter, judge_cases, other):
    case = f"{{name: c, checks: [grad], inputs: {{x: [0.1, 2], y: {{values: [0.3, 4], dtype: {other}}}}}}}"
    [verdict] = judge_cases(adapter, "graph", f"op: g\ngraph: return x * x, y * y\ncases: [{case}]\n").values()
    assert (verdict.status, verdict.message) == ("pass", "")


def test_a_graph_is_fused(adapter, judge_cases):
    case = "{name: c, inputs: {x: [1, 2]}, kernels: {'tvm/*': ['fused_*']}}"
    text = f"op: g\ngraph: return exp(x) + x\ncases: [{case}]\n"
    [verdict] = judge_cases(adapter, "graph", text).values()
    assert (verdict.status, len(verdict.kernels)) == ("pass", 1)


def test_a_function_that_the_code_generator_lacks_is_an_error(load, evaluate):
    reply = evaluate(load("tvm"), "acos", np.float16([0.5]), mode="graph")
    assert (reply.outcome, "unknown intrinsic" in reply.message) == ("error", True)
