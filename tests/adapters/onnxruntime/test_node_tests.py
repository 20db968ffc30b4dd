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
from opconform.model.onnx_format.ops import OPS
from opconform.model.reading import read_model
from opconform.model.source import Choice
from opconform.model.tracing import ALIAS, Applied, assemble, constant, leading_to, step
from opconform.model.walking import Walk
from opconform.results.records import Grade, Status
from opconform.suite import draws
from opconform.suite.check import Check, CheckKind
from opconform.verdict.trial import Trial
from opconform.worker.messages import Reply
from opconform.worker.tensor import Tensor

onnx = pytest.importorskip("onnx")

LEFT_OUT = re.compile("String|Regex|TfIdf|Image|Optional|^Sequence|(To|From)Sequence")
AGREES, DIFFERS, UNJUDGED = "agrees", "differs", "not judged"
PARTLY = "where the reference does not leave the result open"

WRONG_IN_ONNX = {
    # These are written to four decimals.
    "test_roialign_aligned_false": "RoiAlign",
    "test_roialign_aligned_true": "RoiAlign",
    "test_averagepool_2d_ceil_last_window_starts_on_pad": "AveragePool",
    # The node has no padding, and the answer counts what overhangs the input as padding.
    "test_averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True": "AveragePool",
}
# Their rounding errors pass their own tolerance.
NOISY_IN_ONNX = ("test_dft_inverse", "test_dft_inverse_opset19")
# The right answer is near 1e-17, and our float64 reference gives 0 with an allowance that covers it.
TOO_SMALL_FOR_US = re.compile("small_(log_probability|loss)_float64")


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
    trace = list(joined(applied for visit in visits for applied in visit.trace))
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


def joined(trace):
    """The walk starts afresh after an If, from the same arrays. Here the errors before it must count."""
    givers, met = {}, set()
    for applied in trace:
        for it in applied.operands():
            if it not in met and id(it.array) in givers:
                yield Applied(ALIAS, [givers[id(it.array)]], {}, [it])
            met.add(it)
        met.update(applied.results)
        givers.update({id(it.array): it for it in applied.results})
        yield applied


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


@pytest.fixture(scope="module")
def plain():
    return outcomes()


def share(found):
    return sum(it.kind == AGREES for it in found.values()) / len(found)


def test_nineteen_in_twenty_agree(plain):
    assert len(plain) > 1400
    assert share(plain) >= 0.95


def test_so_do_they_with_the_expanded_ones(plain):
    assert share(plain | outcomes(expanded=True)) >= 0.95


def test_none_differs_but_for_a_known_reason(plain):
    differing = {name for name, it in plain.items() if it.kind == DIFFERS and not TOO_SMALL_FOR_US.search(name)}
    assert differing == {*WRONG_IN_ONNX, *NOISY_IN_ONNX}


def answered_by_the_runtime(test):
    [(inputs, _)] = test.data_sets
    model = onnx.load_from_string(test.model.SerializeToString())
    if model.graph.node[0].op_type == "RoiAlign":
        model.opset_import[0].version = 21  # it has no kernel for 22, which only adds bfloat16
    session = pytest.importorskip("onnxruntime").InferenceSession(model.SerializeToString())
    feeds = {declared.name: it for declared, it in zip(test.model.graph.input, inputs, strict=True)}
    return replace(test, data_sets=[(inputs, session.run(None, feeds))])


@pytest.mark.parametrize("name", WRONG_IN_ONNX)
def test_where_the_stored_answer_is_wrong_onnx_runtime_agrees_with_us(name, tmp_path):
    [test] = [test for _, test in node_tests([WRONG_IN_ONNX[name]]) if test.name == name]
    assert outcome_of(answered_by_the_runtime(test), tmp_path).kind == AGREES


@pytest.mark.parametrize("name", NOISY_IN_ONNX)
def test_where_the_stored_answer_is_noisy_numpy_in_float64_agrees_with_us(name, tmp_path):
    [test] = [test for _, test in node_tests(["DFT"]) if test.name == name]
    [(inputs, _)] = test.data_sets
    exact = np.fft.ifft(inputs[0].astype("float64") @ [1, 1j], axis=1)
    answer = np.stack([exact.real, exact.imag], -1).astype("float32")
    assert outcome_of(replace(test, data_sets=[(inputs, [answer])]), tmp_path) == Outcome(AGREES)


@pytest.mark.parametrize(
    ("op", "entry"),
    [
        ("Softmax", lambda x, *, axis=-1: step("softmax", x, axis=axis) * 1.0002),  # within ONNX's tolerance
        ("Sub", lambda x, y: y - x),
        ("Size", lambda x: constant(x.ndim, "int64")),
    ],
)
def test_a_wrong_entry_differs(monkeypatch, op, entry):
    monkeypatch.setitem(OPS, op, entry)
    assert {it.kind for it in outcomes([op]).values()} == {DIFFERS}


@pytest.mark.parametrize(
    ("shapes", "node"),
    [
        (
            [(3, 2, 4), (2, 12, 4), (2, 12, 3), (2, 24), (2, 9)],
            'y, h, c = LSTM<direction = "bidirectional", hidden_size = 3>(x0, x1, x2, x3, "", "", "", x4)',
        ),
        ([(2, 3, 7, 6)], "y, at = MaxPool<kernel_shape = [3, 2], pads = [1, 0, 2, 1], dilations = [1, 2]>(x0)"),
        ([(2, 3, 7, 6)], 'y, at = MaxPool<kernel_shape = [2, 3], auto_pad = "SAME_UPPER", storage_order = 1>(x0)'),
        ([(2, 3, 4), (3, 4)], 'y, "", spread = LayerNormalization<axis = 1>(x0, x1)'),
        ([(9, 2)], "whole = Round(x0)  y, first, inverse, counts = Unique<axis = 0, sorted = 0>(whole)"),
        (
            [(2, 4, 3, 8), *[(2, 2, 5, 8)] * 2, *[(2, 2, 1, 8)] * 2],
            'y, k, v, scores = Attention<is_causal = 1, qk_matmul_output_mode = 3>(x0, x1, x2, "", x3, x4)',
        ),
    ],
)
def test_forms_that_the_node_tests_leave_loose_agree_with_onnx_runtime(shapes, node, tmp_path):
    """They give all of an LSTM's gates the same weights, for one."""
    inputs = [draws.normal(seed, shape, 0, 1).astype("float32") for seed, shape in enumerate(shapes)]
    declared = ", ".join(f"float{list(shape)} x{at}" for at, shape in enumerate(shapes))
    model = onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["": 23]> g ({declared}) => () {{ {node} }}')
    names = [it for it in model.graph.node[-1].output if it]
    model.graph.output.extend(map(onnx.helper.make_empty_tensor_value_info, names))
    [(_, template)] = node_tests(["Abs"])
    test = replace(template, model=onnx.shape_inference.infer_shapes(model), data_sets=[(inputs, [])], atol=1e-5)
    assert outcome_of(answered_by_the_runtime(test), tmp_path) == Outcome(AGREES)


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
