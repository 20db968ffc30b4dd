from dataclasses import replace

import numpy as np
import pytest

from opconform.worker import Target, Tensor
from opconform.worker.execute import execute
from opconform.worker.messages import Call

torch = pytest.importorskip("torch")

X = np.float32([2, 0.5, 1])
GRAPH = Target("graph", "cpu")


@pytest.fixture
def quick(load):
    return load("torch", compiler="aot_eager")


@pytest.fixture
def inductor(load):
    adapter = load("torch")
    reason = adapter.why_unavailable(GRAPH)
    if reason:
        pytest.skip(reason)
    return adapter


@pytest.fixture
def graphs(monkeypatch):
    """The functions that are handed to torch.compile."""
    seen, original = [], torch.compile
    monkeypatch.setattr(torch, "compile", lambda function, **kw: seen.append(function) or original(function, **kw))
    return seen


@pytest.fixture
def libraries(monkeypatch):
    """The C++ files that are loaded."""
    from torch._inductor.codecache import CppPythonBindingsCodeCache as Cache

    seen, original = [], Cache.load_pybinding
    monkeypatch.setattr(Cache, "load_pybinding", lambda types, source: seen.append(source) or original(types, source))
    return seen


def call(op, *arrays, **attrs):
    return Call(op, tuple(map(Tensor.of, arrays)), tuple(range(len(arrays))), attrs)


def replies(adapter, calls, **keywords):
    return [reply for _, reply in sorted(execute(adapter, calls, GRAPH, **keywords))]


def test_more_programs_than_the_recompile_limit_all_compile(quick):
    with torch._dynamo.config.patch(recompile_limit=2):
        found = replies(quick, [call("neg", np.ones(size)) for size in range(2, 6)], batch=False)
    assert {reply.outcome for reply in found} == {"ok"}


@pytest.mark.parametrize(
    "sabotage",
    [
        lambda: torch.compiler.set_stance("force_eager"),
        lambda: torch.compiler.set_stance(force_backend="eager"),
        lambda: torch._dynamo.config.patch(disable=True),
        lambda: torch._dynamo.config.patch(recompile_limit=0),
    ],
    ids=["force_eager", "force_backend", "disabled", "recompile_limit"],
)
def test_running_without_the_compiler_is_a_fallback(quick, evaluate, sabotage):
    with sabotage():
        assert evaluate(quick, "neg", X, mode="graph").outcome == "fallback"


def test_dynamo_disabled_by_the_environment_is_a_fallback(quick, evaluate, monkeypatch):
    monkeypatch.setenv("TORCHDYNAMO_DISABLE", "1")
    assert evaluate(quick, "neg", X, mode="graph").outcome == "fallback"


def test_a_graph_break_is_a_fallback(quick, evaluate):
    quick.ops = {"abs": lambda x: x + 0 if x.sum() > 0 else -x}
    assert evaluate(quick, "abs", X, mode="graph").outcome == "fallback"


def test_without_a_compiler_graph_mode_is_unavailable(load, monkeypatch):
    monkeypatch.setenv("CXX", "no-such-compiler")
    assert "C++ compiler" in load("torch").why_unavailable(GRAPH)
    assert load("torch").why_unavailable(Target("eager", "cpu")) is None
    assert "no backend 'inducter'" in load("torch", compiler="inducter").why_unavailable(GRAPH)


def test_a_refused_program_neither_compiles_nor_spoils_its_batch(quick, graphs):
    found = replies(quick, [call("neg", X), call("erf", np.complex64([1])), call("neg", 2 * X), call("abs", -X)])
    assert [reply.outcome for reply in found] == ["ok", "unsupported", "ok", "ok"]
    np.testing.assert_array_equal(found[2].outputs[0].data, -2 * X)
    assert len(graphs) == 1


def test_a_refused_program_can_be_compiled_on_request(load, graphs):
    replies(load("torch", compiler="aot_eager", compile_refused=True), [call("erf", np.complex64([1]))])
    assert len(graphs) == 1


def test_inductor_names_its_kernel(inductor, evaluate):
    reply = evaluate(inductor, "sigmoid_grad", X, np.float32([-1, 1, 6]), mode="graph", trace=True)
    assert reply.kernels == ("cpp_fused_sigmoid_backward",)
    np.testing.assert_array_equal(reply.outputs[0].data, [2, 0.25, 0])


def test_batching_does_not_change_a_bit(inductor):
    x = np.random.RandomState(0).uniform(-3, 3, (3, 37)).astype("float32")
    calls = [
        call("softmax", x, axis=-1),
        call("sum", x, axis=(1,), keepdims=False),
        call("cumsum", x.astype("float16"), axis=1),
        Call("tanh", tuple(map(Tensor.of, (x, x + 1, x - 1))), (0,), order=2, wrt=(0,), of=(0,), results=2),
    ]
    for together, alone in zip(replies(inductor, calls), replies(inductor, calls, batch=False), strict=True):
        assert together.outcome == "ok"
        assert all(one.same_bits(other) for one, other in zip(together.outputs, alone.outputs, strict=True))


def test_aten_calls_do_not_split_a_batch_into_several_libraries(inductor, libraries):
    # The gradient of cumsum is an ATen call between two loops that reverse.
    sizes = range(3, 9)
    calls = [
        Call("cumsum", (Tensor.of(np.ones(size)),) * 2, (0,), {"axis": 0}, order=1, wrt=(0,), of=(0,)) for size in sizes
    ]
    found = replies(inductor, calls)
    assert [list(reply.outputs[0].data) for reply in found] == [list(range(size, 0, -1)) for size in sizes]
    assert len(libraries) == 1


def apart(sizes):
    return [replace(call("neg", np.ones(size)), alone=True) for size in sizes]


def test_programs_outside_a_batch_are_traced_apart_and_once_but_share_a_library(inductor, graphs, libraries):
    sizes = range(2, 12)  # more than the recompile limit
    found = replies(inductor, apart(sizes))
    assert [list(reply.outputs[0].data) for reply in found] == [[-1] * size for size in sizes]
    assert (len(graphs), len(libraries)) == (len(sizes), 1)


def test_an_error_in_a_shared_library_is_that_of_its_own_program(inductor):
    one, zero = np.int32([1]), np.int32([0])
    found = replies(inductor, [replace(call("floor_divide", one, zero), alone=True), *apart([2])])
    assert [reply.outcome for reply in found] == ["error", "ok"]
    assert "ZeroDivisionError" in found[0].message


def test_a_kernel_that_does_not_build_spoils_no_other(inductor, monkeypatch):
    from torch._inductor import config
    from torch._inductor.codegen.cpp import CppOverrides

    monkeypatch.setattr(CppOverrides, "abs", staticmethod(lambda x: f"misspelt({x})"))
    calls = [replace(call("abs", np.ones(1)), alone=True), *apart([2])]
    with config.patch(fx_graph_cache=False):  # or it would keep the misspelling
        bad, good = replies(inductor, calls)
        [by_itself] = replies(inductor, calls[:1], batch=False)
    assert (bad.outcome, good.outcome) == ("error", "ok")
    assert "misspelt" in bad.message
    assert bad.message == by_itself.message
