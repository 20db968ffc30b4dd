"""The graph builder, and what its bindings translate. ONNX Runtime runs the models."""

import importlib
import inspect

import numpy as np
import pytest

from opconform.results.records import Grade, Status
from opconform.suite.load import load_checks
from opconform.verdict.trial import Trial
from opconform.worker import Target, Tensor
from opconform.worker.binding import unwrap
from opconform.worker.execute import execute

onnx = pytest.importorskip("onnx")
ort = pytest.importorskip("onnxruntime")
graphs = importlib.import_module("opconform.adapters.onnx_graph")

ATTRS = {
    "approximate": "tanh",
    **{"alpha": 0.5, "beta": 0.75, "bias": 1.0, "min": -1.0, "max": 1.0, "threshold": 0.5, "delta": 1.0, "eps": 1e-5},
    **{"axis": -1, "keepdims": False, "correction": 1, "exclusive": False, "reverse": False, "groups": 2, "size": 3},
    **{"reduction": "mean", "ignore_index": -100, "nan": 0.0, "posinf": None, "neginf": None},
}
# The families for which `example` can make up inputs.
FAMILIES = ("activation", "binary", "gradient", "logic", "loss", "normalization", "reduction", "unary")
CHANNELLED = ("prelu", "batch_norm", "batch_norm_training", "group_norm", "instance_norm", "local_response_norm")


def f32(*values):
    return np.array(values, np.float32)


def example(op, binding):
    """Valid inputs and attributes for any binding of FAMILIES."""
    parameters = inspect.signature(binding).parameters.values()
    keywords = [each for each in parameters if each.kind is each.KEYWORD_ONLY]
    attrs = {it.name: ATTRS[it.name] if it.default is it.empty else it.default for it in keywords}
    dtype = "bool" if op.startswith("logical") or op in ("all", "any") else "float32"
    dtype = "uint32" if op.startswith("bitwise") or op.endswith("shift") else dtype
    inputs = [np.ones((4, 4), dtype) for _ in range(len(parameters) - len(attrs))]
    if op in (*CHANNELLED, "layer_norm", "rms_norm"):
        inputs = [np.ones((2, 4, 3, 4), dtype), *(row[0] for row in inputs[1:])]
    elif op in ("nll_loss", "sparse_softmax_cross_entropy"):
        inputs[1:] = [np.arange(4), *(row[0] for row in inputs[2:])]
    elif op == "where":
        inputs[0] = inputs[0] > 0
    return [Tensor.of(value) for value in inputs], attrs


@pytest.fixture(scope="module")
def run(load, evaluate):
    adapter = load("onnxruntime")
    return lambda op, *inputs, on=adapter, **attrs: evaluate(on, op, *inputs, mode="graph-unoptimized", **attrs)


@pytest.mark.parametrize("opset", [21, 23, onnx.defs.onnx_opset_version()])
def test_every_binding_makes_a_model_that_the_onnx_checker_accepts(opset):
    bindings = graphs.bindings(opset)
    ops = [op for family in FAMILIES for op in importlib.import_module(f"{graphs.__name__}.ops.{family}").OPS]
    for op in filter(bindings.__contains__, ops):
        function, route = unwrap(bindings[op])
        inputs, attrs = example(op, function)
        model = onnx.load_from_string(
            graphs.build_model(lambda *values, f=function, attrs=attrs: [f(*values, **attrs)], inputs, opset)
        )
        onnx.checker.check_model(model, full_check=True)
        assert len(model.graph.input) == len(inputs)
        if route == "native":
            assert sum(node.op_type != "Reshape" for node in model.graph.node) == 1, op


def test_a_model_holds_none_of_the_values_of_its_examples():
    first, second = (graphs.build_model(lambda x: [x * x + 1], [Tensor.of(f32(v, v))], 22) for v in (1, 2))
    assert first == second


def test_a_model_without_inputs_starts_from_constants():
    def count(dtype):
        return lambda: [graphs.node("Range", graphs.constant(1, dtype), 4, 1)]

    session = ort.InferenceSession(graphs.build_model(count("int32"), [], 22))
    assert session.run(None, {})[0].tolist() == [1, 2, 3]
    with pytest.raises(NotImplementedError, match="Range takes no uint8"):
        graphs.build_model(count("uint8"), [], 22)


def test_each_output_has_a_name_of_its_own():
    def function(x):
        y = -x
        return x, y, y

    model = onnx.load_from_string(graphs.build_model(function, [Tensor.of(f32(1))], 22))
    assert len({value.name for value in (*model.graph.input, *model.graph.output)}) == 4


@pytest.mark.parametrize(
    "mistake",
    [
        lambda x: graphs.node("Sigmiod", x),
        lambda x: graphs.node("Sigmoid", x, x),
        lambda x: graphs.node("Softmax", x, axes=0),
        lambda x: graphs.node("Softmax", x, axis=5),
        lambda x: graphs.node("Sigmoid", x > 0),
        lambda x: x + x.cast("float64"),
        lambda x: x if x > 0 else -x,
    ],
)
def test_a_mistake_in_a_binding_is_an_error(load, run, mistake):
    adapter = load("onnxruntime")
    adapter.ops = {"mistake": mistake}
    assert run("mistake", f32(1, 2), on=adapter).outcome == "error"


def test_what_the_standard_lacks_is_unsupported(load, run):
    assert run("sigmoid", np.ones(2, np.complex64)).message.endswith("Sigmoid takes no complex64 in ONNX opset 26")
    assert run("gelu", f32(1), on=load("onnxruntime", opset=19)).outcome == "unsupported"


def test_float64_needs_attributes_that_float32_holds(run):
    x = np.array([[1.0, 2.0, 4.0]])
    assert run("layer_norm", x, axis=-1, eps=1e-5).outcome == "unsupported"
    [y] = run("layer_norm", x, axis=-1, eps=2**-17).outputs
    np.testing.assert_allclose(y.data, (x - x.mean()) / np.sqrt(x.var() + 2**-17), rtol=1e-14)


def test_shapes_that_do_not_fit_are_left_for_the_runtime_to_refuse(run):
    reply = run("add", f32(1, 2), f32(1, 2, 3))
    assert reply.outcome == "error"
    assert "ONNXRuntimeError" in reply.message


@pytest.mark.parametrize(("opset", "route"), [(21, "composed"), (28, "native")])
def test_an_op_that_onnx_gained_later_is_composed_before(load, run, opset, route):
    adapter = load("onnxruntime", opset=opset)
    remainder = run("remainder", f32(7, -7, 7, -6), f32(3, 3, -3, 3), on=adapter)
    norm = run("rms_norm", f32([3, 4], [0, 5]), f32(1, 2), on=adapter, axis=1, eps=12.5)
    assert (remainder.route, norm.route) == (route, route)
    assert remainder.outputs[0].data.tolist() == [1, 2, -2, 0]
    np.testing.assert_allclose(norm.outputs[0].data, [[0.6, 1.6], [0, 2]], rtol=1e-6)


X = f32([1, 5, 3], [4, 2, 6])
INF = np.inf


@pytest.mark.parametrize(
    ("op", "inputs", "attrs", "expected"),
    [
        ("floor_divide", [np.int32([7, -7, 7, -7, -6]), np.int32([2, 2, -2, -2, 2])], {}, [3, -4, -4, 3, -3]),
        ("trunc_divide", [f32(7, -7), f32(2, 2)], {}, [3, -3]),
        ("logaddexp", [f32([0], [1]), f32(0)], {}, [[np.log(2)], [np.log(1 + np.e)]]),
        ("xlogy", [f32(0, 2), f32(0, np.e)], {}, [0, 2]),
        ("clip", [f32(1, 5), f32(2, 2), f32(3, 4)], {}, [2, 4]),
        ("clip", [f32(1, 5), np.float32(2), np.float32(3)], {}, [2, 3]),
        ("nan_to_num", [np.float16([np.nan, INF, -INF])], {"nan": 1, "posinf": 2, "neginf": None}, [1, 2, -65504]),
        ("prelu", [f32([[-1, -1], [-1, 1]]), f32(2, 3)], {}, [[[-2, -2], [-3, 1]]]),
        ("glu", [f32([2, 4], [0, 0])], {"axis": 0}, [[1, 2]]),
        ("sum", [X], {"axis": None, "keepdims": False}, 21),
        ("sum", [X], {"axis": (), "keepdims": False}, X),
        ("sum", [X], {"axis": 0, "keepdims": True}, [[5, 7, 9]]),
        ("argmax", [X], {"axis": None, "keepdims": True}, [[5]]),
        ("argmin", [X], {"axis": -1, "keepdims": False}, [0, 1]),
        ("var", [X], {"axis": (1,), "keepdims": False, "correction": 1}, [4, 4]),
        ("cumsum", [X], {"axis": 1, "exclusive": True, "reverse": True}, [[8, 3, 0], [8, 6, 0]]),
    ],
)
def test_conventions_are_translated(run, op, inputs, attrs, expected):
    [got] = run(op, *inputs, **attrs).outputs
    assert got.shape == np.shape(expected)
    np.testing.assert_allclose(got.data, expected, rtol=1e-6)


@pytest.mark.parametrize("op", ["grouped_matmul", "swiglu", "geglu", "matmul_4bit", "cached_attention"])
def test_the_newest_standard_nodes_give_our_tables(op):
    """The runtime cannot read their opset, or has contributed ops in their place."""
    from onnx.reference import ReferenceEvaluator

    class Evaluating(graphs.OnnxAdapter):
        name = "evaluating"

        def load(self, model, target):
            evaluator = ReferenceEvaluator(model)
            return lambda *arrays: evaluator.run(None, dict(zip(evaluator.input_names, arrays, strict=True)))

    adapter = Evaluating()
    adapter.start({"opset": onnx.defs.onnx_opset_version()})
    [trial] = map(Trial, load_checks(globs=[f"{op}/table/float32/forward"], probes=False))
    replies = [reply for _, reply in execute(adapter, trial.calls, Target("graph", "cpu"))]
    assert trial.judge(replies, profile=Grade.CONFORMANT, target="").status is Status.PASS
