"""`jvp` checks through the commands."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from opconform.cli import main
from opconform.results.store import read_results
from opconform.suite.load import load_file
from opconform.verdict.trial import Trial
from opconform.worker.messages import lacking_reply, pack_calls

TOYS = Path(__file__).with_name("stepping.py")
PRODUCT = "op: multiply\ncases: [{name: a, checks: %s, inputs: {x: [2, 3], y: [5, 7]}, %s}]"
TABLE = PRODUCT % ("jvp", "tangent: {x: [1, 0], y: 2}, expected_tangent: [9, 6]")
GRAPH = """\
op: g
graph: |
  y = tanh(x) * w
  return exp(y) * y
cases: [{name: a, checks: [forward, jvp], inputs: {x: {uniform: [-1, 1], shape: [3, 5]}, w: [1, 2, -1, 0.5, 1]}}]
"""
CUSTOM = "op: twice\ncases: [{name: a, checks: jvp, inputs: {x: [1, 2]}, tolerance: {rtol: 1e-6}, %s}]"


@pytest.fixture
def cli(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)

    def invoked(text, *arguments):
        Path("case.yaml").write_text(text)
        return CliRunner().invoke(main, list(arguments), catch_exceptions=False)

    return invoked


@pytest.fixture
def run(cli):
    def records(text, adapter="Stepping"):
        cli(text, "run", "case.yaml", "-b", f"{TOYS}:{adapter}")
        return read_results(Path("reports/out")).records

    return records


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (TABLE, "pass"),
        (TABLE.replace("[9, 6]", "[9, 7]"), "fail"),
        (PRODUCT % ("jvp", "tangent: {y: 1}, expected_tangent: [2, 3]"), "pass"),
        (CUSTOM % "tangent: {x: [3, 4]}, expected_tangent: [6, 8]", "pass"),
        (CUSTOM % "tangent: {x: [3, 4]}, expected_tangent: [3, 4]", "fail"),
    ],
)
def test_a_stated_tangent_is_judged(run, text, status):
    assert [record.status for record in run(text)] == [status]


@pytest.mark.parametrize("adapter", ["Released", "Restating", "Unannounced"])
def test_only_a_class_that_has_announced_its_own_forward_mode_is_asked(run, adapter):
    [record] = run(TABLE, adapter)
    assert (record.status, record.message) == ("unmapped", "toy has not announced the ability 'jvp'")


def test_no_other_call_mentions_forward_mode_on_the_wire(tmp_path):
    (path := tmp_path / "case.yaml").write_text(PRODUCT % ("[grad, jvp]", ""))
    backward, forward = (Trial(check).calls[0] for check in load_file(path))
    assert ["forward_mode" in header for header in pack_calls([backward, forward])[0]] == [False, True]
    assert (lacking_reply("old", (), backward), lacking_reply("old", (), forward).outcome) == (None, "unmapped")
    assert backward.signature() != forward.signature()


def test_a_wrong_tangent_in_a_graph_is_traced_to_its_step(run):
    assert [record.status for record in run(GRAPH)] == ["pass", "pass"]
    forward, jvp = run(GRAPH, "Conjugating")
    assert (forward.status, jvp.status) == ("pass", "fail")
    assert [(step.op, step.check) for step in jvp.blame.steps] == [("exp", "jvp")]
    assert "tangent of out" in Path("reports/out/summary.md").read_text()


def test_repro_writes_a_case_and_a_script_that_fail(cli, run):
    cli(GRAPH, "repro", "g/a/float32/jvp", "case.yaml", "-b", f"{TOYS}:Conjugating", "--out", "bug")
    [case], [script] = Path("bug").glob("*.yaml"), Path("bug").glob("*.py")
    assert "tangent:" in case.read_text()
    assert [run(case.read_text(), it)[0].status for it in ("Conjugating", "Stepping")] == ["fail", "pass"]
    ended = subprocess.run([sys.executable, script], capture_output=True, text=True, check=False)
    assert (ended.returncode, "tangent of" in ended.stdout + ended.stderr) == (1, True)
    assert "the JVP of" in script.read_text()


@pytest.mark.parametrize(("output", "code"), [([9, 6], 0), ([5, 0], 1)])
def test_an_exported_jvp_is_named_as_one_and_judged(cli, output, code):
    assert cli(TABLE, "export", "case.yaml", "--out", "corpus").exit_code == 0
    [check] = json.loads(Path("corpus/manifest.json").read_bytes())["checks"]
    [call] = check["calls"]
    assert (check["op"], call["forward_mode"], call["graph"]["steps"][0]["op"]) == ("jvp", True, "multiply")
    assert [it["name"] for it in call["inputs"]] == ["x", "y", "tangent of x", "tangent of y"]
    (folder := Path("board", call["folder"])).mkdir(parents=True)
    np.save(folder / "output_0.npy", np.float32(output))
    assert cli(TABLE, "judge", "corpus", "board").exit_code == code


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TABLE.replace("[9, 6]", "[9, 7]"), "the reference gives 6"),
        (PRODUCT % ("grad", "tangent: {x: 1}"), "add jvp"),
        (PRODUCT % ("jvp", "cotangent: 1"), "add grad"),
        (PRODUCT % ("jvp", "expected_tangent: [1, 2]"), "depends on a tangent"),
        (PRODUCT % ("jvp", "tangent: {z: 1}"), "no input 'z'"),
        (PRODUCT % ("jvp", "tangent: {x: [1, 2, 3]}"), "the tangent has shape [3]"),
        (PRODUCT % ("jvp", "tangent: {x: 1}, expected_tangent: {outputs: [1, 2]}"), "it states 2 tangents"),
        (CUSTOM % "expected: [2, 4]", "needs 'expected_tangent'"),
        ("op: cast\ncases: [{name: a, checks: jvp, attrs: {to: int32}, inputs: {x: 1}}]", "none of its outputs"),
    ],
)
def test_lint_names_a_mistake_and_its_line(cli, text, words):
    outcome = cli(text, "lint", "case.yaml")
    assert outcome.exit_code
    assert words in outcome.output
    assert "case.yaml:2" in outcome.output


def test_doctor_tries_forward_mode(cli):
    assert "tanh/jvp is right" in cli("", "doctor", "-b", f"{TOYS}:Stepping").output
