"""Graphs of several steps, constants and symbolic sizes."""

import numpy as np
import pytest

from opconform.suite.load import load_checks
from opconform.verdict.trial import Trial
from opconform.worker import Target, Tensor
from opconform.worker.execute import execute

torch = pytest.importorskip("torch")

ROWS = "x: {uniform: [-2, 2], shape: [n, 3]}"
WEIGHT = "w: {uniform: [1, 2], shape: [3], constant: true}"


@pytest.fixture
def captured(load, monkeypatch):
    """An adapter whose compiler runs dynamo's graphs as they are, and those graphs."""
    graphs = []
    monkeypatch.setattr(torch._dynamo, "lookup_backend", lambda name: lambda graph, _: graphs.append(graph) or graph)
    return load("torch", compiler="eager"), graphs


@pytest.mark.parametrize("dtype", ["bool", "uint8", "int8", "int64", "float16", "bfloat16", "float32", "float64"])
def test_a_python_number_does_what_its_tensor_would(load, number_mismatches, dtype):
    def describe(binding, inputs):
        result = binding(*inputs)
        return result.dtype, result.bfloat16().tolist()  # another kernel may round otherwise

    assert number_mismatches(load("torch"), dtype, describe) == []


def test_channels_last_is_torchs_own(load):
    tensor = Tensor.of(np.arange(120.0).reshape(2, 3, 4, 5), "channels_last")
    value = load("torch").to_native(tensor, Target("eager", "cpu"))
    assert value.is_contiguous(memory_format=torch.channels_last)
    np.testing.assert_array_equal(value, tensor.data)


@pytest.mark.parametrize("mode", ["eager", "graph"])
def test_an_update_happens_once_and_has_derivatives(captured, judged, mode):
    inputs = "x: {uniform: [-2, 2], shape: [4, 3]}, " + WEIGHT
    graph = "x *= w\nx[1:] = x[:-1]\nreturn clip(x * x, 0.5, 2), clip(x, -1, w)"
    found = judged(captured[0], graph, inputs, mode=mode, more="checks: [forward, grad, gradgrad]")
    assert [it.status for it in found] == ["pass"] * 3


def test_the_compiler_sees_numbers_updates_and_constants(captured, judged):
    adapter, graphs = captured
    judged(adapter, "x += w\nreturn x * 0.5", "x: [1, 2, 3], " + WEIGHT, mode="graph")
    nodes = list(graphs[0].graph.nodes)
    assert [node.op for node in nodes[:2]] == ["placeholder", "get_attr"]
    assert (nodes[2].target, nodes[3].args[1]) == ("add_", 0.5)


def test_the_eager_trial_makes_no_index_that_the_case_does_not(captured, judged):
    adapter, seen = captured[0], []
    adapter.ops = {**adapter.ops, "neg": lambda x: -x if torch.compiler.is_compiling() else seen.append(x.item()) or -x}
    judged(adapter, "return neg(i - 1)", "i: {values: [3], dtype: int64}", mode="graph")
    assert seen == [2]


@pytest.mark.parametrize(
    ("inputs", "sizes", "compilations"),
    [
        (ROWS, "{n: [3, 5, 8]}", 1),
        (ROWS, "{n: [1, 3, 7]}", 2),
        ("x: {uniform: [-2, 2], shape: [n, m]}", "{n: [4, 5], m: [4, 2]}", 1),
        ("x: {uniform: [-2, 2], shape: [n, m], layout: strided}", "{n: [2, 5], m: [2, 3]}", 1),
    ],
    ids=["once", "first of size 1", "equal sizes", "a stride that equals a size"],
)
def test_symbolic_sizes_compile_once(captured, judged, inputs, sizes, compilations):
    adapter, graphs = captured
    more = f"sizes: {sizes}, checks: [forward, grad]"
    found = judged(adapter, "return concat([x, x * 2], axis=0)", inputs, mode="graph", more=more)
    assert [it.status for it in found] == ["pass"] * 2
    assert len(graphs) == 2 * compilations


@pytest.mark.parametrize("trace", [False, True])
def test_compiling_anew_for_a_size_is_a_fallback(captured, judged, trace):
    adapter = captured[0]
    adapter.ops = {"neg": lambda x: torch.stack([-row for row in x.unbind()])}
    [verdict] = judged(adapter, "return -x", ROWS, mode="graph", more="sizes: {n: [2, 3]}", trace=trace)
    assert verdict.status == "fallback"
    assert "compiled anew" in verdict.message
    assert "size" in verdict.message.partition(":")[2]


def test_inductor_folds_constants(load, judged):
    from torch._inductor.utils import run_and_get_code

    adapter = load("torch")
    if reason := adapter.why_unavailable(Target("graph", "cpu")):
        pytest.skip(reason)
    inputs = "x: {uniform: [1, 2], shape: [20]}, w: {uniform: [1, 2], shape: [20], constant: true}"  # not inlined
    more = "checks: [forward, grad]"
    found, sources = run_and_get_code(lambda: judged(adapter, "return x * erf(w)", inputs, mode="graph", more=more))
    assert [it.status for it in found] == ["pass"] * 2
    assert [("_frozen_param" in source, "erf(" in source) for source in sources] == [(True, False)] * 2


def test_a_check_does_not_run_with_the_constants_of_an_earlier_one(load, judged):
    adapter = load("torch")
    if reason := adapter.why_unavailable(Target("graph", "cpu")):
        pytest.skip(reason)
    found = [judged(adapter, f"return minimum(x, {bound})", "x: [1.5, 9.5]", mode="graph")[0] for bound in (2, 3)]
    assert [it.status for it in found] == ["pass"] * 2


@pytest.mark.parametrize("check", ["draws_twice/matrix/float32/forward", "normal/shifted/float32/forward"])
def test_a_step_without_inputs_makes_its_result_on_the_target(load, monkeypatch, check):
    adapter, seen = load("torch"), []
    monkeypatch.setattr(adapter, "from_native", lambda it: seen.append(it.device.type) or Tensor.of(np.zeros(1)))
    call = Trial(load_checks(globs=[check])[0]).calls[0]
    [(_, reply)] = execute(adapter, [call], Target("eager", "meta"))
    assert (reply.outcome, set(seen)) == ("ok", {"meta"}), reply.message
