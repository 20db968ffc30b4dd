"""`if`, `while` and `for` in a graph's text mean what they do in Python."""

import json
import subprocess
import sys
import textwrap
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from opconform.cli import main
from opconform.corpus.manifest import Manifest
from opconform.errors import InputError
from opconform.hunt.sources import Sources
from opconform.reference.op import catalogue
from opconform.results.records import Status
from opconform.suite.graph_control import MAX_DEPTH
from opconform.suite.load import load_checks, load_file
from opconform.suite.specimen import Specimen
from opconform.verdict.trial import Trial
from opconform.worker.messages import pack_calls, unpack_calls

COMPILER = Path(__file__).with_name("compiler.py")
SHIPPED = load_checks(globs=["if_*/*/float32/*", "while_*/*/float32/*", "scan_*/*/float32/*"], probes=False)
IN_NUMPY = {name: getattr(np, name) for name in ("sum", "all", "min", "max", "sqrt", "tanh", "sin", "stack")}
IN_NUMPY["gather"] = np.take
COUNTED = "inputs: {x: [1, 2], i: {values: 0, dtype: int32}}"
GATED = """
    ys = []
    for row in xs:
        if gate:
            h = sigmoid(h + row) * h
        else:
            h = h * 0.5
        ys.append(h)
    return stack(ys) + xs
"""
GATED_INPUTS = "inputs: {xs: {uniform: [-1, 1], shape: [3, 4]}, h: [1, 2, 3, 4], gate: false}", "reruns: [{gate: true}]"


def in_python(text, inputs):
    """An update becomes an assignment, since no two names share memory."""
    scope = dict(IN_NUMPY)
    body = textwrap.indent(text.replace("a += 1", "a = a + 1"), "    ")
    exec(f"def graph({', '.join(inputs)}):\n{body}", scope)
    results = scope["graph"](**{name: it.astype(float) if it.dtype.kind == "f" else it for name, it in inputs.items()})
    return results if isinstance(results, tuple) else (results,)


def answers(check):
    return [[it.value for it in answer] for answer in Trial(check, rough=True).candidates[0].outputs]


@pytest.mark.parametrize(
    "check", [it for it in SHIPPED if not it.kind.order and it.case != "no-rows"], ids=lambda it: it.id
)
def test_a_shipped_graph_and_its_print_give_what_python_does(check):
    samples = [replace(it, expected=None) for it in check.build()]
    printed = Specimen.of(check.definition, samples[0], check.dtype).op
    for op in (check.definition, printed):
        for sample, answer in zip(samples, answers(replace(check, definition=op, build=samples.copy)), strict=True):
            for value, due in zip(answer, in_python(check.definition.text, sample.inputs), strict=True):
                np.testing.assert_allclose(value, due, rtol=1e-12)


@pytest.mark.parametrize("check", [it for it in SHIPPED if it.kind.value == "grad"], ids=lambda it: it.id)
def test_gradients_are_the_slopes_of_what_python_gives(check):
    for question, gradients in zip(Trial(check).questions, answers(check), strict=True):
        for (name, x), gradient in zip(question.differentiable_inputs().items(), gradients, strict=True):
            direction, sums = np.random.default_rng(0).uniform(0.5, 1, x.shape), []
            for moved in (x + 1e-6 * direction, x - 1e-6 * direction):
                results = in_python(check.definition.text, {**question.sample.inputs, name: np.asarray(moved)})
                sums.append(sum(np.sum(y * it) for y, it in zip(results, question.cotangents, strict=False)))
            assert np.sum(gradient * direction) == pytest.approx((sums[0] - sums[1]) / 2e-6, rel=1e-5, abs=1e-7)


@pytest.mark.parametrize(
    "text",
    [
        "ys = []\nfor row in reversed(x):\n  ys.append(row * 2)\nreturn stack(ys)",
        "ys = []\nfor row in x:\n  ys.insert(0, -row)\nreturn stack(ys)",
        "y = -x\nfor row in x:\n  y[1:] = row\n  row = row * 2\nreturn y + 0",
        "if sum(x) > 0:\n  t = x[0]\n  y = x + t\nelse:\n  t = x\n  y = -t\nreturn y",
        "while sum(x * 2 + 1) / 2 < max(x) + 100:\n  t = x * 3\n  x = t\nt = -x\nreturn t",
    ],
)
def test_other_forms(case_file, text):
    [check] = load_file(case_file(text))
    [sample] = check.build()
    for op in (check.definition, Specimen.of(check.definition, sample, check.dtype).op):
        np.testing.assert_array_equal(answers(replace(check, definition=op))[0], in_python(text, sample.inputs))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("if x > 0:\n  x = -x\nreturn x", 3, "its predicate is bool [2, 2]"),
        ("while sum(x):\n  x = -x\nreturn x", 3, "its predicate is float32 []"),
        ("if True:\n  x = -x\nreturn x", 3, "True stands where a tensor belongs"),
        ("if any(x > 0):\n  x = x[0]\nreturn x", 3, "gives float32 [2] where the other gives float32 [2, 2]"),
        ("if any(x > 0):\n  y = -x\n  x = y\nreturn x + y", 6, "'y' is not a tensor after both branches"),
        ("if any(x > 0):\n  y = -x\nreturn -x", 3, "gives nothing"),
        ("if any(x > 0):\n  return x\nreturn -x", 4, "must come last"),
        ("if any(x > 0):\n  x = -x\nelse:\n  x = x @ x[:1]\nreturn x", 6, "cannot be multiplied"),
        ("while any(x < 0):\n  x = cast(x, to='float16')\nreturn x", 3, "goes from float32 [2, 2] to float16"),
        ("p = any(x > 0)\nwhile p:\n  x, p = x, p\nreturn x", 4, "more trips than the limit of 1,000"),
        ("i = 0\nwhile any(x > i):\n  i = i + 1\nreturn x", 4, "changes 'i', which is no tensor"),
        ("while any(x < 0):\n  x = 0\nreturn x", 3, "not at the end of its body"),
        ("while any(x < 0):\n  y = -x\nreturn x", 3, "changes no tensor"),
        ("while any(x < 0):\n  y = -x\n  x = y\nreturn y", 6, "'y' is set only in a loop"),
        ("while any(x < 0):\n  x = -x\n  break\nreturn x", 5, "ends only by its test"),
        ("while any(x < 0):\n  x = -x\nelse:\n  x = -x\nreturn x", 6, "no `else`"),
        ("for i in range(3):\n  x = -x\nreturn x", 3, "goes through the rows of tensors"),
        ("for a, a in zip(x, x):\n  x = -x\nreturn x", 3, "a name of its own"),
        ("for a, b in zip(x, reversed(x)):\n  x = -x\nreturn x", 3, "in one direction"),
        ("for a, b in zip(x, x[1:]):\n  x = -x\nreturn x", 3, "first axes of one length"),
        ("for a in sum(x):\n  x = -x\nreturn x", 3, "first axes of one length"),
        ("for a in tile(x, repetitions=[501, 1]):\n  x = x + a\nreturn x", 3, "more trips than the limit"),
        ("for a in x:\n  x = dropout(x, p=0.5)\nreturn x", 4, "draws random numbers"),
        ("for a in x:\n  ys.append(a)\nreturn x", 4, "'ys' is no empty list"),
        ("ys = []\nfor a in x:\n  for b in a:\n    ys.append(b)\nreturn stack(ys)", 6, "'ys' is no empty list"),
        ("ys = []\nwhile any(x < 0):\n  x = -x\n  ys.append(x)\nreturn x", 6, "only in the body of a `for`"),
        ("ys = []\nfor a in x:\n  ys.append(a)\nreturn concat(ys)", 6, "can only be stacked"),
        (
            "".join(f"{' ' * at}if any(x > 0):\n" for at in range(MAX_DEPTH + 1)) + "      x = -x\nreturn x",
            3 + MAX_DEPTH,
            "nested deeper than the limit",
        ),
    ],
    ids=lambda it: str(it)[:30],
)
def test_bad_control_flow_is_refused_with_its_line(case_file, text, line, cause):
    with pytest.raises(InputError) as caught:
        answers(*load_file(case_file(text)))
    assert (caught.value.where.line, cause in caught.value.cause) == (line, True), caught.value


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["reruns: [{z: 1}]"], "no input 'z'"),
        (["reruns: [{x: [1, 2, 3]}]"], "whose shape is [2]"),
        (["reruns: [{x: {values: [1, 2], dtype: float16}}]"], "changes only the values"),
        (["reruns: [{w: 1}]"], "is constant"),
        (["reruns: [{x: [1, 1e39]}]"], "float32"),
        (["reruns: [{x: [3, 4]}]", "expected: [2, 4]"], "states its answer"),
        (["reruns: [{x: [3, 4]}]", "checks: [gradcheck]"], "one set of values"),
    ],
)
def test_bad_reruns_are_refused(case_file, lines, cause):
    with pytest.raises(InputError) as caught:
        load_file(case_file("return x * w", "inputs: {x: [1, 2], w: {values: 2, constant: true}}", *lines))
    assert cause in caught.value.cause


def test_reruns_share_one_program_and_draw_anew(case_file):
    inputs = "inputs: {x: {uniform: [0, 1], shape: [3], dtype: float16, layout: strided}}"
    first, second = Trial(
        *load_file(case_file("return -x", inputs, "reruns: [{x: {uniform: [0, 1], shape: [3]}}]"))
    ).calls
    assert first.signature() == second.signature()
    assert not first.tensors[0].same_bits(second.tensors[0])


@pytest.mark.parametrize("kind", ["forward", "grad"])
@pytest.mark.parametrize(("limit", "is_open"), [(0.3, True), (0.31, False)])
def test_a_predicate_that_rounding_may_turn_leaves_the_results_open(case_file, kind, limit, is_open):
    text = f"if sum(x) > {limit}:\n  x = x * 2\nreturn x + 1"
    [answer] = Trial(*load_file(case_file(text, f"checks: [{kind}]", "inputs: {x: [0.1, 0.2]}"))).candidates[0].outputs
    assert answer[0].open.tolist() == [is_open] * 2


def test_a_number_in_a_body_that_never_runs_has_its_neighbours_dtype(case_file):
    [call] = Trial(*load_file(case_file("while i < 0:\n  x, i = x * 2, i + 1\nreturn x", COUNTED))).calls
    assert [it.dtype for it in call.constants] == ["int32", "float32", "int32"]


def test_bodies_survive_the_wire_and_other_steps_travel_as_before(case_file):
    call = Trial(*load_file(case_file(GATED, *GATED_INPUTS))).calls[0]
    [header], tensors = pack_calls([call])
    assert unpack_calls([json.loads(json.dumps(header))], tensors)[0].graph == call.graph
    assert ["bodies" in it for it in header["graph"]["steps"]] == [True, False]


@pytest.mark.parametrize(
    ("adapter", "status"), [("Released", "unmapped"), ("Wrapping", "unmapped"), ("Compiler", "pass")]
)
def test_only_an_adapter_that_has_control_flow_is_sent_it(case_file, run, adapter, status):
    [record] = run(case_file(GATED, *GATED_INPUTS), adapter=adapter).records
    assert record.status.value == status


def test_blame_finds_an_op_in_a_body_that_only_one_run_reaches(case_file, run):
    [record] = run(case_file(GATED, *GATED_INPUTS), faults="wrong-sigmoid").records
    assert (record.blame.culprit, [(it.op, it.line) for it in record.blame.steps]) == ("op", [("sigmoid", 3)])


def test_a_faulty_scan_is_shrunk_and_its_script_fails_until_it_is_mended(case_file, run, tmp_path, monkeypatch):
    path = case_file(GATED, *GATED_INPUTS)
    [record] = run(path, faults="backward-scan").records
    assert (record.status, record.blame.culprit) == (Status.FAIL, "combination")
    command = ["repro", record.id, str(path), "-b", f"{COMPILER}:Compiler", "--mode", "graph", "--out", "small"]
    said = CliRunner().invoke(main, command, catch_exceptions=False).output
    assert "from 7 steps to 6" in said
    [script] = (tmp_path / "small").glob("*.py")
    assert subprocess.run([sys.executable, script], capture_output=True).returncode == 1
    monkeypatch.setenv("COMPILER_FAULTS", "")
    assert subprocess.run([sys.executable, script], capture_output=True).returncode == 0


def test_an_export_describes_the_bodies(case_file, tmp_path):
    path = case_file(GATED, *GATED_INPUTS)
    outcome = CliRunner().invoke(main, ["export", str(path), "--out", str(tmp_path / "out")], catch_exceptions=False)
    [check] = Manifest.model_validate_json((tmp_path / "out/manifest.json").read_text()).checks
    assert (outcome.exit_code, len(check.calls)) == (0, 2)
    due = Trial(*load_file(path)).calls[0].graph
    assert [(it.op, it.args) for it in check.calls[0].graph.every_step()] == [
        (it.op, it.args) for it in due.every_step()
    ]


def test_near_misses_keep_the_loop_and_a_hunt_leaves_it_out(case_file):
    path = case_file("while i < 2:\n  x, i = x * 0.75, i + 1\nreturn x - sin(x)", COUNTED)
    path.write_text(f"{path.read_text()}probes: [near-misses]\n")
    _, *mutants = load_file(path)
    assert any("1.125" in it.definition.text for it in mutants)
    assert all(it.definition.graph({}).has_control_flow for it in mutants)
    assert not any(it.graph.has_control_flow for it in Sources([path], catalogue()).patterns)


def test_the_faults_of_control_flow_are_caught(tmp_path):
    graphs = ["if_guarding_nan", "while_guarding_nan", "scan_reversed", "scan_delaying"]
    outcome = CliRunner().invoke(main, ["selftest", *graphs], catch_exceptions=False)
    assert outcome.exit_code == 0, outcome.output
    for fault in ("path-frozen", "backward-of-both-branches", "backward-of-a-masked-trip", "carries-written-in-turn"):
        assert next(line for line in outcome.output.splitlines() if fault in line).split()[1][0] in "123"
