"""Nodes that only the newest opsets have."""

import importlib

import numpy as np
import pytest

from opconform.results.records import Grade
from opconform.suite.check import Tier
from opconform.suite.load import load_checks
from opconform.verdict.trial import Trial
from opconform.worker import Target, Tensor
from opconform.worker.execute import execute

onnx = pytest.importorskip("onnx")
evaluators = importlib.import_module("onnx.reference")
graphs = importlib.import_module("opconform.adapters.onnx_graph")


class Evaluator(graphs.OnnxAdapter):
    name = "evaluator"

    def load(self, model, target):
        evaluator = evaluators.ReferenceEvaluator(onnx.load_from_string(model))
        return lambda *arrays: evaluator.run(None, dict(zip(evaluator.input_names, arrays, strict=True)))


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("op", ["pack_codes", "unpack_codes", "dequantize_packed"])
def test_onnx_evaluates_packed_data_as_we_do(op):
    """No shipped runtime reads opset 29."""
    adapter, statuses = Evaluator(), {}
    adapter.start({"opset": 29})
    for check in load_checks(globs=[f"{op}/*"], tier=Tier.FULL):
        trial = Trial(check)
        replies = [reply for _, reply in sorted(execute(adapter, trial.calls, Target("graph", "cpu")))]
        statuses[check.id] = trial.judge(replies, profile=Grade.CONFORMANT, target="").status
    assert statuses == dict.fromkeys(statuses, "pass")
    assert statuses


@pytest.mark.parametrize(
    ("backend", "opset", "nodes"),
    [
        ("onnx_export", 23, "Sigmoid Mul"),
        ("onnx_export", 26, "Swish"),
        ("onnxruntime", 24, "Swish"),
        ("onnxruntime", 26, "Sigmoid Mul"),
    ],
)
def test_silu_is_one_node_where_that_can_run(load, backend, opset, nodes):
    silu = load(backend, opset=opset).ops["silu"]
    model = graphs.build_model(lambda x: [silu(x)], [Tensor.of(np.ones(3, np.float32))], opset)
    assert [it.op_type for it in onnx.load_from_string(model).graph.node] == nodes.split()


def test_the_runtime_computes_swish_at_its_own_opset(load, evaluate):
    [y] = evaluate(load("onnxruntime", opset=24), "silu", np.float32([-2, 3]), mode="graph").outputs
    np.testing.assert_allclose(y.data, [-2 / (1 + np.exp(2)), 3 / (1 + np.exp(-3))], rtol=1e-5)
