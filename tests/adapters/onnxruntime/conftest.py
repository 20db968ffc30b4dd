"""`cross_check` holds our references to a second reading of each op: the node cases that come with the onnx package.

ONNX's expected outputs are judged as a backend's would be, so no runtime takes part.

It takes translations by ONNX's op type. Each gets a node's inputs and attributes, and supplies ONNX's defaults. It
returns our op, its inputs (a tuple for a list, None for one left out) and its attributes, and perhaps a function from
ONNX's outputs to ours. It returns None where we have no such op.
"""

import importlib
import pkgutil
from pathlib import Path

import numpy as np
import pytest

from opconform.errors import Location
from opconform.reference.op import catalogue
from opconform.results.records import Grade, Status
from opconform.suite.check import Check, CheckKind, Sample
from opconform.verdict.trial import Trial
from opconform.worker.messages import Reply
from opconform.worker.tensor import Tensor


def node_cases(op_types):
    """A module makes its cases when it is imported. Only those wanted are: some take many seconds."""
    package = importlib.import_module("onnx.backend.test.case.node")
    wanted = {op_type.lower() for op_type in op_types}
    for module in pkgutil.iter_modules(package.__path__):
        if module.name.replace("_", "") in wanted:
            with np.errstate(all="ignore"):
                importlib.import_module(f"{package.__name__}.{module.name}")
    return [case for case in package._NodeTestCases if "_expanded" not in case.name and len(case.model.graph.node) == 1]


def translated(onnx, case, translations):
    """The check that asks what an ONNX case asks, with the outputs that ONNX expects; or None."""

    def as_array(value):
        return onnx.numpy_helper.to_array(value) if isinstance(value, onnx.TensorProto) else np.asarray(value)

    [node], [(arrays, outputs)] = case.model.graph.node, case.data_sets
    given = iter(arrays)
    attrs = {attribute.name: onnx.helper.get_attribute_value(attribute) for attribute in node.attribute}
    attrs = {name: value.decode() if isinstance(value, bytes) else value for name, value in attrs.items()}
    translate = translations.get(node.op_type)
    match = translate and translate(*(as_array(next(given)) if name else None for name in node.input), **attrs)
    if not match:
        return None
    op, outputs = catalogue()[match[0]], [as_array(output) for output in outputs]
    pairs = [(formal, value) for formal, value in zip(op.inputs, match[1], strict=False) if value is not None]
    own = [value for formal, value in pairs if formal.dtype("own") == "own"] or outputs
    dtype = (own[0][0] if isinstance(own[0], tuple) else own[0]).dtype.name
    if dtype not in op.dtypes:
        return None  # such as strings
    sample = Sample({formal.name: value for formal, value in pairs}, match[2])
    check = Check(op.name, case.name, dtype, CheckKind.FORWARD, lambda: [sample], Location(Path(__file__)))
    return check, match[3](*outputs) if len(match) > 3 else outputs


def judge(check, outputs):
    trial = Trial(check)
    reply = Reply("ok", tuple(map(Tensor.of, outputs[: trial.calls[0].results])))
    return trial.judge([reply], profile=Grade.CONFORMANT, target="onnx/graph/cpu")


def spoiled(output):
    return np.asarray(~output if output.dtype.kind in "biu" else output + output + 1, output.dtype)


@pytest.fixture(scope="session")
def cross_check():
    onnx = pytest.importorskip("onnx")

    def agreed(translations):
        """The checks that pass. Others survive: ONNX fixes a few results that we leave open."""
        matched = dict(filter(None, (translated(onnx, case, translations) for case in node_cases(translations))))
        verdicts = {check: judge(check, outputs) for check, outputs in matched.items()}
        assert {check.id: verdict for check, verdict in verdicts.items() if verdict.status.failed} == {}
        caught = set()
        for check, outputs in matched.items():
            if check.op not in caught and judge(check, list(map(spoiled, outputs))).status is Status.FAIL:
                caught.add(check.op)
        assert caught == {check.op for check in matched}, "other outputs would have passed too"
        return [check for check, verdict in verdicts.items() if verdict.status is Status.PASS]

    return agreed


@pytest.fixture
def without_hardmax(monkeypatch):
    """So that a standard node, which the runtime has, lacks a reference."""
    from opconform.model.onnx_format import ops

    monkeypatch.delitem(ops.OPS, "Hardmax")
