"""At each opset, the models are valid and ask only what that opset promises."""

import importlib
import os
from collections import Counter

import numpy as np
import pytest

from opconform.suite.check import CheckKind, Tier
from opconform.suite.load import load_checks
from opconform.verdict.trial import Trial
from opconform.worker import Target
from opconform.worker.lowering import Unmapped, lower

onnx = pytest.importorskip("onnx")
opsets = importlib.import_module("opconform.adapters.onnx_graph.opsets")

OPSETS = range(opsets.OLDEST, opsets.NEWEST + 1)
WHOLE = bool(os.environ.get("OPCONFORM_WHOLE_ROUND_TRIP"))
# With SAME and a stride above the kernel's span, ONNX's text asks for a longer result than its own inference gives.
SELF_CONTRADICTED = {f"conv_transpose{rank}d/ordinary-gaps/float32/forward" for rank in (1, 2)}


@pytest.fixture(scope="module")
def programs():
    """A valid call of each form, with the shapes of its results. In CI they are those of the written cases."""
    found = {}
    checks = [it for it in load_checks(probes=WHOLE, tier=Tier.STANDARD) if it.kind is CheckKind.FORWARD]
    by_case = {(it.op, it.case): it for it in sorted(checks, key=lambda it: it.dtype == "float32")}
    for check in [*by_case.values(), *(it for it in checks if WHOLE and it.case == "ordinary")]:
        if any(it.raises or sum(map(np.size, it.flat_inputs().values())) > 5000 for it in check.build()):
            continue
        trial = Trial(check, rough=True)
        for call, answer in zip(trial.calls, trial.candidates[0].outputs, strict=True):
            if answer:
                found[call.signature()] = check.id, call, [it.value.shape for it in answer]
    return list(found.values())


def _disagreement(model, shapes):
    try:
        onnx.checker.check_model(model, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        return str(error)
    inferred = onnx.shape_inference.infer_shapes(model, strict_mode=True, data_prop=True).graph.output
    for output, shape in zip(inferred, shapes, strict=False):
        sizes = [it.dim_value if it.HasField("dim_value") else None for it in output.type.tensor_type.shape.dim]
        if len(sizes) != len(shape) or any(it not in (None, due) for it, due in zip(sizes, shape, strict=True)):
            return f"ONNX infers {sizes}, and we expect {shape}"
    return None


@pytest.mark.parametrize("opset", OPSETS)
def test_every_model_passes_the_full_check_and_has_the_shapes_that_onnx_infers(load, programs, opset):
    exporter, target = load("onnx_export", opset=opset), Target("graph", "cpu")
    counts, wrong = Counter(), {}
    for position, (name, call, shapes) in enumerate(programs):
        if not (WHOLE or opset == opsets.OLDEST or (position + opset) % 4 == 0):
            continue
        try:
            model = onnx.load_from_string(exporter.export(lower(exporter, call, target), target))
        except (NotImplementedError, Unmapped):
            counts["refused"] += 1
            continue
        counts["built"] += 1
        if reason := _disagreement(model, shapes):
            wrong[name] = reason
    assert {name: reason for name, reason in wrong.items() if name not in SELF_CONTRADICTED} == {}
    assert counts["built"] > counts["refused"]


X = np.float32([[[1, 2, 3, 4, 5]]])
POOL = {"kernel_size": 2, "stride": 2, "ceil_mode": True}
SAMPLING = {"mode": "linear", "padding": "zeros", "align_corners": True}


@pytest.mark.parametrize(
    ("since", "op", "inputs", "attrs"),
    [
        (19, "pad", [X[0, 0]], {"widths": [(1, 1)], "mode": "wrap", "value": 0}),
        (20, "grid_sample", [np.ones((1, 1, 2, 2, 2), "f"), np.zeros((1, 1, 1, 1, 3), "f")], SAMPLING),
        (22, "max_pool1d", [X], {**POOL, "padding": 1, "dilation": 1}),
        (22, "avg_pool1d", [X], {**POOL, "padding": 1, "count_include_pad": False}),
        (18, "segment_max", [X[0, 0], np.arange(5)], {"num_segments": 5}),
        (16, "segment_sum", [X[0, 0], np.arange(5)], {"num_segments": 5}),
        (18, "max", [X], {"axis": (), "keepdims": False}),
        (14, "reshape", [X[:0]], {"shape": (5, 0)}),
    ],
)
def test_what_an_opset_does_not_promise_is_unsupported(load, evaluate, since, op, inputs, attrs):
    before, then = (
        evaluate(load("onnxruntime", opset=opset), op, *inputs, mode="graph", attrs=attrs)
        for opset in (since - 1, since)
    )
    assert (before.outcome, then.outcome) == ("unsupported", "ok")
    assert f"ONNX opset {since - 1}" in before.message


@pytest.mark.parametrize(
    ("op", "attrs", "expected"),
    [
        ("max", {"axis": (0, -1), "keepdims": False}, [[5]]),
        ("max_pool1d", {**POOL, "padding": 0, "dilation": 1}, [[[[2, 4, 5]]]]),
        ("split", {"parts": 5, "axis": 2}, [[[[it]]] for it in range(1, 6)]),
        ("resize_linear", {"size": (5,), "coordinates": "half_pixel", "antialias": False}, [X.tolist()]),
    ],
)
def test_the_oldest_opset_gets_its_own_spelling(load, evaluate, op, attrs, expected):
    reply = evaluate(load("onnxruntime", opset=13), op, X, mode="graph", **attrs)
    assert [it.data.tolist() for it in reply.outputs] == expected
