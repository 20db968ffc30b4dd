"""Graphs, constants and symbolic sizes, as ONNX models."""

import importlib
import re
from dataclasses import replace

import pytest

from opconform.suite.load import load_checks
from opconform.verdict.trial import Trial
from opconform.worker import Target
from opconform.worker.execute import execute

onnx = pytest.importorskip("onnx")
pytest.importorskip("onnxruntime")
OnnxRuntimeAdapter = importlib.import_module("opconform.adapters.onnxruntime").OnnxRuntimeAdapter

GRAPH = Target("graph", "cpu")
X, SYMBOLIC = "x: {uniform: [-2, 2], shape: [3, 4]}", "x: {uniform: [-2, 2], shape: [n, 4]}"


def case(*lines, inputs=X):
    sizes = "sizes: {n: [1, 2, 5]}, " if re.search(r"\bn\b", inputs) else ""
    graph = "".join(f"  {line}\n" for line in lines)
    return f"op: g\ngraph: |\n{graph}cases:\n  - {{name: c, {sizes}inputs: {{{inputs}}}}}\n"


class Watched(OnnxRuntimeAdapter):
    def load(self, model, target):
        self.models.append(onnx.load_from_string(model))
        return super().load(model, target)


@pytest.fixture
def adapter():
    watched = Watched()
    watched.models = []
    watched.start({})
    return watched


@pytest.fixture
def verdict(adapter, judge_cases):
    return lambda text: judge_cases(adapter, "graph-unoptimized", text)["g/c/float32/forward"]


@pytest.mark.parametrize("mode", OnnxRuntimeAdapter.modes)
def test_graphs_pass(adapter, judge_cases, mode):
    statuses = {(name.rpartition("/")[2], it.status) for name, it in judge_cases(adapter, mode).items()}
    assert statuses == {("forward", "pass"), ("grad", "unsupported")}


def test_a_model_has_one_node_for_each_step_and_one_initializer_for_each_constant(adapter, verdict):
    inputs = f"{X}, w: {{uniform: [-1, 1], shape: [4, 4], constant: true}}"
    assert verdict(case("return relu(x @ w) @ w * 0.5, w", inputs=inputs)).status == "pass"
    [model] = adapter.models
    onnx.checker.check_model(model, full_check=True)
    assert [node.op_type for node in model.graph.node] == ["MatMul", "Relu", "MatMul", "Mul", "Identity"]
    assert [list(tensor.dims) for tensor in model.graph.initializer] == [[4, 4], []]
    assert len(model.graph.input) == 1


@pytest.mark.parametrize(
    "lines",
    [
        ["return argmax(exp(x))"],
        ["return sort(x * 2, axis=0)"],
        ["return var(x + 1, axis=1, correction=1)"],
        ["return var(x + 1, correction=1)"],
        ["return tile(-x, repetitions=[2, 1, 2])"],
        ["return layer_norm(reshape(x, shape=[-1, 2]))"],
        ["return x[::-1] + x"],
        ["x[1:] = x[:-1]", "return x"],
        ["x[::-2, 1:3] = 7", "return x"],
    ],
    ids="; ".join,
)
def test_one_model_serves_every_size(adapter, verdict, lines):
    assert verdict(case(*lines, inputs=SYMBOLIC)).status == "pass"
    [model] = adapter.models
    assert model.graph.input[0].type.tensor_type.shape.dim[0].dim_param == "n"


@pytest.mark.parametrize(("x", "y"), [("n", "3"), ("3", "n"), ("n", "m"), ("n", "n"), ("n", "1")])
def test_a_symbolic_size_of_one_is_broadcast(verdict, x, y):
    sizes = {name: [1, 3] for name in (x, y) if name.isalpha()}
    inputs = f"x: {{uniform: [1, 2], shape: [2, {x}]}}, y: {{uniform: [1, 2], shape: [2, {y}]}}"
    text = f"op: g\ngraph: return cosine_similarity(x, y)\ncases: [{{name: c, sizes: {sizes}, inputs: {{{inputs}}}}}]\n"
    assert verdict(text).status == "pass"


@pytest.mark.parametrize("step", ["layer_norm(x, axis=0)", "trace(x)", "x[-3::-1]"])
def test_a_binding_that_must_know_a_symbolic_size_is_unsupported(verdict, step):
    found = verdict(case(f"return {step}", inputs=SYMBOLIC))
    assert (found.status, "not fixed" in found.message) == ("unsupported", True)


def test_a_dtype_that_a_step_is_given_may_be_lacking_but_not_one_that_its_binding_makes(adapter, verdict):
    assert verdict(case('return cumsum(cast(x > 0, to="int8"), axis=0)')).status == "unsupported"
    adapter.ops["relu"] = lambda x: -x.cast("uint8")
    assert verdict(case('return cast(x > 0, to="uint8"), relu(x)')).status == "error"


@pytest.mark.parametrize(("step", "name"), [("x * sigmoid(x)", "QuickGeluFusion"), ("relu6(relu(x))", "FuseReluClip")])
def test_a_transformer_or_a_rule_can_be_left_out(adapter, tmp_path, step, name):
    (tmp_path / "g.yaml").write_text(case(f"return {step}"))
    [call] = Trial(load_checks([tmp_path / "g.yaml"])[0], trace=True).calls
    calls = [replace(call, without=(name,)), call]
    assert name in adapter.optimizer_passes(GRAPH)
    assert [len(reply.kernels) for _, reply in execute(adapter, calls, GRAPH)] == [2, 1]


def test_every_transformer_in_the_log_is_a_pass_or_cannot_be_left_out(adapter, judge_cases, capfd, monkeypatch):
    def logging(target, usual=adapter.session_options):
        options = usual(target)
        options.log_severity_level = 1
        return options

    monkeypatch.setattr(adapter, "session_options", logging)
    judge_cases(adapter, "graph", case("return -x"))
    logged = set(re.findall(r"GraphTransformer (\w+) modified", capfd.readouterr().err))
    always = {"EnsureUniqueDQForNodeUnit", "RemoveDuplicateCastTransformer", "CastFloat16Transformer"}
    others = {*always, "MemcpyTransformer", "Level1_RuleBasedTransformer", "Level2_RuleBasedTransformer"}
    assert logged - set(adapter.optimizer_passes(GRAPH)) == others
