"""ONNX's node tests go through the importer of `opconform model`, and their stored answers are judged as a backend's.

For some ops, with the reason for each miss: `python tests/adapters/onnxruntime/test_node_tests.py Resize Pad`.
`--expanded` takes the tests in which a node is replaced by its function's body.
"""

import argparse
import importlib
import pkgutil
import re
import tempfile
import warnings
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest

from opconform.dtypes import is_exact, widen
from opconform.errors import InputError, Location
from opconform.model.reading import read_model
from opconform.model.source import Choice
from opconform.model.tracing import assemble, leading_to
from opconform.model.walking import Walk
from opconform.results.records import Grade, Status
from opconform.suite.check import Check, CheckKind
from opconform.verdict.trial import Trial
from opconform.worker.messages import Reply
from opconform.worker.tensor import Tensor

onnx = pytest.importorskip("onnx")

LEFT_OUT = re.compile("String|Regex|TfIdf|Image|Optional|^Sequence|(To|From)Sequence")
AGREES, DIFFERS, UNJUDGED = "agrees", "differs", "not judged"
PARTLY = "where the reference does not leave the result open"


class Outcome(NamedTuple):
    kind: str
    reason: str = ""


def node_tests(ops=(), *, expanded=False):
    """By op. A module makes its tests when it is imported, which takes seconds for some."""
    package = importlib.import_module("onnx.backend.test.case.node")
    for module in pkgutil.iter_modules(package.__path__):
        if not ops or any(op.lower() in module.name.replace("_", "") for op in ops):
            with warnings.catch_warnings(), np.errstate(all="ignore"):
                warnings.simplefilter("ignore")
                importlib.import_module(f"{package.__name__}.{module.name}")
    tests = {it.name: it for it in package._NodeTestCases}
    for name, test in tests.items():
        plain = name.partition("_expanded")[0]
        node = tests[plain].model.graph.node[0]
        wanted = node.op_type in ops if ops else not (node.domain or LEFT_OUT.search(node.op_type))
        if wanted and (name != plain) == expanded:
            yield node.op_type, test


def arrays(values):
    return [onnx.numpy_helper.to_array(it) if isinstance(it, onnx.TensorProto) else np.asarray(it) for it in values]


def outcome_of(test, folder):
    declared = [it.type.tensor_type.elem_type for it in (*test.model.graph.input, *test.model.graph.output)]
    if {onnx.TensorProto.UNDEFINED, onnx.TensorProto.STRING}.intersection(declared):
        return Outcome(UNJUDGED, "it has a string, a sequence or an optional")
    [(inputs, answers)], path = test.data_sets, folder / "model.onnx"
    path.unlink(missing_ok=True)  # the last one may still be mapped
    onnx.save(test.model, path)
    try:
        return judged(read_model(path), arrays(inputs), arrays(answers), rtol=test.rtol, atol=test.atol)
    except InputError as error:
        return Outcome(UNJUDGED, error.cause)


def judged(model, inputs, answers, **tolerance):
    """All its nodes are one graph. What the importer works out without any op must be equal."""
    walk = Walk(model, lambda visit: None)
    visits = list(walk.every_visit({name: it.copy() for name, it in zip(model.inputs, inputs, strict=True)}))
    for position, reason in walk.skipped.items():
        if not (isinstance(node := model.nodes[position], Choice) or "is not taken" in reason):
            return Outcome(UNJUDGED, f"{node.op}: {reason}")
    trace = [applied for visit in visits for applied in visit.trace]
    given, computed = {id(result.array): result for applied in trace for result in applied.results}, {}
    for name, answer in zip(model.outputs, answers, strict=True):
        array = walk.live[name].array if name in walk.live else model.stored[name].read()
        if result := given.get(id(array)):  # by its array, which an If passes on
            computed[result] = answer
        elif not Tensor.of(array).same_bits(Tensor.of(answer)):
            return Outcome(DIFFERS, f"{name} is not what the importer works out")
    if not computed:
        return Outcome(AGREES)
    return verdict_on(assemble("node", leading_to(computed, trace), list(computed)).specimen, computed, tolerance)


def verdict_on(specimen, answers, tolerance):
    """Theirs must be within our allowance, and ours within their tolerance."""
    samples, where = [replace(specimen.sample, shuffled=True)], Location(Path(__file__))
    trial = Trial(Check("node", "test", specimen.dtype, CheckKind.FORWARD, samples.copy, where, definition=specimen.op))

    reply = Reply("ok", tuple(map(Tensor.of, answers.values())))
    for judge in (trial.likeliest(), trial):
        if not (found := judge.judge([reply], profile=Grade.CONFORMANT, target="")).status.failed:
            break
    else:
        return Outcome(DIFFERS, f"theirs is beyond our allowance: {found.message or found.worst[0]}")
    left_open = [it.open for it in judge.candidates[0].outputs[0] or ()]
    if found.status is not Status.PASS or (all(map(np.all, left_open)) and any(map(np.size, left_open))):
        return Outcome(UNJUDGED, "the reference leaves it all open")
    for (ours, theirs), skipped in zip(answers.items(), left_open, strict=True):
        if not is_close(ours.array[~skipped], theirs[~skipped], **tolerance):
            return Outcome(DIFFERS, f"ours is beyond their tolerance: {ours.array.ravel()[:4]}, {theirs.ravel()[:4]}")
    return Outcome(AGREES, PARTLY if any(it.any() for it in left_open) else "")


def is_close(ours, theirs, rtol, atol):
    """As ONNX's test runner has it."""
    if is_exact(ours.dtype.name):
        return np.array_equal(ours, theirs)
    rtol = max(rtol, 2**-6) if ours.dtype.name == "bfloat16" else rtol
    return np.allclose(widen(ours), widen(theirs), rtol, atol, equal_nan=True)


def outcomes(ops=(), *, expanded=False):
    with tempfile.TemporaryDirectory() as folder:
        return {test.name: outcome_of(test, Path(folder)) for _, test in node_tests(ops, expanded=expanded)}


def test_a_few_ops_agree():
    assert {it.kind for it in outcomes(["Conv", "Shape", "Softmax"]).values()} == {AGREES}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", nargs="*", help="as ONNX spells them; by default, all")
    parser.add_argument("--expanded", action="store_true")
    found = outcomes(**vars(parser.parse_args()))
    for name, outcome in found.items():
        if outcome != Outcome(AGREES):
            print(f"{name}: {outcome.kind}: {outcome.reason}")
    print(f"{len(found)} tests:", dict(Counter(it.kind for it in found.values())))
    print(f"Of those that agree, {list(found.values()).count(Outcome(AGREES, PARTLY))} do so only {PARTLY}.")
