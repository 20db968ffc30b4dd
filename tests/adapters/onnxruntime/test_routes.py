"""A check's route follows from the nodes of its model."""

import numpy as np
import pytest

from opconform.worker import composed

pytest.importorskip("onnxruntime")

MATRIX, ROW, STACK = np.ones((2, 2), "f"), np.ones(2, "f"), np.ones((2, 2, 2), "f")
HEADS = np.ones((1, 1, 1, 8), "f")


@pytest.mark.parametrize(
    ("route", "op", "inputs", "attrs"),
    [
        ("native", "linear", [MATRIX, MATRIX, ROW], {}),
        ("composed", "linear", [STACK, MATRIX, ROW], {}),
        ("composed", "linear", [STACK, MATRIX], {}),
        ("native", "argmax", [MATRIX], {"axis": None, "keepdims": True}),  # between two Reshapes
        ("native", "transpose", [MATRIX], {"axes": None}),
        ("native", "cached_attention", [HEADS] * 5, {"scale": None, "look_back": None, "softcap": 0}),
        ("native", "arange", [], {"start": 0, "stop": 3, "step": 1, "dtype": "int32"}),
        ("composed", "nonzero", [MATRIX], {}),
    ],
)
def test_the_nodes_decide(load, evaluate, route, op, inputs, attrs):
    reply = evaluate(load("onnxruntime"), op, *inputs, mode="graph", attrs=attrs)
    assert (reply.outcome, reply.route) == ("ok", route)


def test_a_vendors_binding_is_counted_too_and_its_declaration_holds(load, evaluate):
    adapter = load("onnxruntime")
    adapter.ops = {"one": lambda x: -x, "two": lambda x: -x + 1, "declared": composed(lambda x: -x)}
    found = {op: evaluate(adapter, op, ROW, mode="graph").route for op in adapter.ops}
    assert found == {"one": "native", "two": "composed", "declared": "composed"}


@pytest.mark.parametrize(("rank", "route"), [(2, "native"), (3, "composed")])
def test_each_step_of_a_graph_counts_by_itself(load, judged, rank, route):
    inputs = f"x: {{normal: [0, 1], shape: {[2] * rank}}}, w: {{normal: [0, 1], shape: [2, 2], constant: true}}"
    graph, more = "return relu(linear(x, w)) * 2", "dtypes: [float32], checks: [forward]"
    assert [it.route for it in judged(load("onnxruntime"), graph, inputs, mode="graph", more=more)] == [route]
