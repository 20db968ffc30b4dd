import pytest
from click.testing import CliRunner

from opconform.cli import main
from opconform.results.records import Kind, Standing, Status

GATE = "y = x + 0.5\ns = sigmoid(y)\nreturn s * x"
INPUTS = "inputs: {x: {uniform: [-9, 1], shape: [40]}}"
KNOWN = """
entries:
  - {{id: rough, reason: absolute accuracy, class: {}, pattern: sigmoid/tails/{}/forward, status: fail, kind: {}}}
"""


@pytest.fixture
def gated(case_file, run, tmp_path):
    def ran(faults, category="accuracy", dtype="float32", kind="inaccurate"):
        (tmp_path / "known.yaml").write_text(KNOWN.format(category, dtype, kind))
        outcome = run(case_file(GATE, INPUTS), "--baseline", "known.yaml", faults=faults)
        return outcome, outcome.records[0]

    return ran


def test_a_graph_that_passes_has_no_blame(gated):
    outcome, record = gated("")
    assert (outcome.exit_code, record.status, record.blame) == (0, Status.PASS, None)


def test_a_faulty_op_is_named_with_its_line(gated):
    outcome, record = gated("wrong-sigmoid")
    [step] = record.blame.steps
    assert (record.blame.culprit, step.op, step.line, step.kind) == ("op", "sigmoid", 1, Kind.WRONG)
    assert outcome.exit_code == 1
    assert "sigmoid in line 2 (wrong)" in outcome.output


@pytest.mark.parametrize(("fault", "status"), [("fusion", Status.FAIL), ("fusion-crashes", Status.CRASH)])
def test_a_faulty_fusion_is_traced_to_its_pass(gated, fault, status):
    outcome, record = gated(fault)
    blame = record.blame
    assert (record.status, blame.culprit, blame.steps) == (status, "combination", ())
    assert (blame.unoptimized, blame.passes) == (Status.PASS, ("fuse-gate",))
    assert "it passes without fuse-gate" in outcome.output


def test_a_step_that_dies_of_what_the_graph_did_to_its_worker_is_not_blamed(gated):
    _, record = gated("fusion fusion-overruns")
    assert (record.status, record.blame.culprit, record.blame.steps) == (Status.FAIL, "combination", ())


def test_a_known_inaccuracy_is_no_new_finding_and_gets_no_rule(gated, tmp_path):
    outcome, record = gated("rough-sigmoid")
    assert (record.status, record.standing, record.cause) == (Status.FAIL, Standing.KNOWN, "known:rough")
    assert outcome.exit_code == 0
    CliRunner().invoke(main, ["baseline", "update", "reports/out", "--baseline", "known.yaml"], catch_exceptions=False)
    assert "g/a" not in (tmp_path / "known.yaml").read_text().partition("entries:")[2].partition("recorded:")[0]


def test_a_known_inaccuracy_hides_no_fault_of_a_fusion(gated):
    outcome, record = gated("rough-sigmoid fusion")
    assert (outcome.exit_code, record.blame.culprit, record.blame.passes) == (1, "combination", ("fuse-gate",))
    assert [step.op for step in record.blame.steps] == ["sigmoid"]


@pytest.mark.parametrize(
    ("fault", "rule"),
    [
        ("rough-sigmoid", {"dtype": "float64"}),
        ("wrong-sigmoid", {}),
        ("wrong-sigmoid", {"category": "bug", "kind": "wrong"}),
    ],
)
def test_a_rule_for_another_dtype_a_milder_fault_or_a_bug_excuses_no_graph(gated, fault, rule):
    outcome, record = gated(fault, **rule)
    assert (outcome.exit_code, record.standing, record.blame.culprit) == (1, Standing.NEW, "op")
