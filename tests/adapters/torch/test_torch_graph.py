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


def test_aten_calls_do_not_split_a_batch_into_a_file_for_each_program(inductor):
    from torch._inductor.utils import run_and_get_code

    # The gradient of cumsum is an ATen call between two loops that reverse.
    sizes = range(3, 9)
    calls = [
        Call("cumsum", (Tensor.of(np.ones(size)),) * 2, (0,), {"axis": 0}, order=1, wrt=(0,), of=(0,)) for size in sizes
    ]
    found, [source] = run_and_get_code(replies, inductor, calls)
    assert [list(reply.outputs[0].data) for reply in found] == [list(range(size, 0, -1)) for size in sizes]
    assert 1 <= source.count("cpp_pybinding(") <= 2


def test_interleaving_keeps_a_write_and_the_reads_of_its_alias_in_order(inductor):
    # The gradient of a complex QR writes into a diagonal. For one element, q is x/|x| and r is |x|, up to a sign.
    x, one = Tensor.of(np.complex128([[-0.4 - 0.3j]])), Tensor.of(np.complex128([[1]]))
    call = Call("qr", (x, one, one), (0,), {"mode": "reduced"}, order=1, wrt=(0,), of=(0, 1), results=1)
    [(_, reply)] = execute(inductor, [call], GRAPH)
    assert reply.outputs[0].data.item() in (pytest.approx(-0.08 - 1.56j), pytest.approx(0.08 + 1.56j))
