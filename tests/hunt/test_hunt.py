from pathlib import Path

import pytest
from click.testing import CliRunner

from opconform.cli import main
from opconform.hunt.generator import CheckGenerator
from opconform.hunt.pursuit import Pursuit
from opconform.hunt.sources import Sources
from opconform.hunt.steering import Steering
from opconform.reference.op import catalogue
from opconform.results.store import read_results
from opconform.suite.load import load_file

REWRITER = f"{Path(__file__).with_name('rewriter.py')}:Rewriter"


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)

    def invoked(*words, fault=""):
        monkeypatch.setenv("REWRITER_FAULT", fault)
        return CliRunner().invoke(main, list(words), catch_exceptions=False)

    return invoked


def hunt(command, *more, fault="", out="out", graphs=160):
    return command("hunt", "-b", REWRITER, "--seed", "1", "--graphs", str(graphs), "--out", out, *more, fault=fault)


def test_a_sound_compiler_has_no_finding(command):
    outcome = hunt(command)
    assert (outcome.exit_code, Path("out/findings").exists()) == (0, False), outcome.output
    assert sum(record.status == "pass" for record in read_results(Path("out")).records) > 130
    assert Path("out/report.html").exists()


@pytest.mark.parametrize(
    ("fault", "ops"),
    [("drop-relu", ["add", "relu"]), ("pack-operand", ["transpose", "matmul"]), ("fuse-root", ["add", "sqrt"])],
)
def test_a_planted_fault_becomes_one_small_finding_that_names_its_pass(command, fault, ops):
    assert hunt(command, fault=fault).exit_code == 1
    [case] = Path("out/findings").glob("*.yaml")
    [check] = load_file(case)
    assert [step.op for step in check.definition.graph({}).steps] == ops
    assert sum(array.size for array in check.build()[0].inputs.values()) <= 8
    assert f"it passes without {fault}" in case.read_text()
    assert case.with_suffix(".py").exists()
    replay = ["run", "out/findings", "-b", REWRITER, "--mode", "graph", "--out", "again"]
    assert [command(*replay, fault=it).exit_code for it in (fault, "")] == [1, 0]


def test_shards_merge_and_a_baseline_keeps_a_defect_from_being_found_again(command):
    for number in (1, 2):
        hunt(command, "--shard", f"{number}/2", fault="drop-relu", out=f"shard{number}")
    assert command("report", "shard1", "shard2", "--out", "both").exit_code == 1
    assert [record.op for record in read_results(Path("both")).records if record.fails_gate] == ["add_relu"]
    Path("known.yaml").write_text("entries: [{reason: known, pattern: add_relu/*, status: fail, kind: wrong}]")
    outcome = hunt(command, "--baseline", "known.yaml", fault="drop-relu")
    assert (outcome.exit_code, Path("out/findings").exists()) == (0, False), outcome.output


@pytest.mark.parametrize(
    ("quoted", "is_known"), [("table of roots is lost", True), ("is lost", False), ("table of sines is lost", False)]
)
def test_an_error_that_a_reason_quotes_is_known_in_any_op(command, quoted, is_known):
    Path("known.yaml").write_text(f"entries: [{{reason: 'It raises \"{quoted}\".', pattern: tan/*, status: error}}]")
    outcome = hunt(command, "--baseline", "known.yaml", fault="lost-table", graphs=32)
    assert (outcome.exit_code == 0, Path("out/findings").exists()) == (is_known, not is_known), outcome.output


def test_a_step_whose_error_varies_is_not_found_again_in_each_graph(command):
    assert hunt(command, fault="stale", graphs=48).exit_code == 1
    assert {check.op for it in Path("out/findings").glob("*.yaml") for check in load_file(it)} == {"add"}


def test_a_rule_knows_a_defect_in_one_of_the_patterns_that_its_graph_returns(command):
    graph = "return relu(x + y), sqrt(x * x) / y - mean(-x)"
    Path("mixed.yaml").write_text(f"op: mixed\ngraph: {graph}\ncases: [{{name: c, inputs: {{x: [-3, 1], y: [1, 2]}}}}]")
    Path("known.yaml").write_text("entries: [{reason: known, pattern: mixed/*, status: fail, kind: wrong}]")
    outcome = hunt(command, "mixed.yaml", "--baseline", "known.yaml", fault="drop-relu")
    assert (outcome.exit_code, Path("out/findings").exists()) == (0, False), outcome.output


def test_a_fault_that_needs_an_earlier_program_is_kept_with_it(command):
    assert hunt(command, fault="lasting-mode", graphs=32).exit_code == 1
    kept = [{op for check in load_file(it) for op in check.bindings} for it in Path("out/findings").glob("*.yaml")]
    assert kept
    assert all(ops == {"sqrt", "neg"} for ops in kept)
    replay = ["run", "out/findings", "-b", REWRITER, "--mode", "graph", "--out", "again"]
    assert [command(*replay, fault=it).exit_code for it in ("lasting-mode", "")] == [1, 0]


def test_a_limit_that_an_op_states_is_shown_as_a_refusal(command):
    outcome = hunt(command, fault="limit", graphs=32)
    assert (outcome.exit_code, Path("out/findings").exists()) == (0, False), outcome.output
    refused = [it for it in read_results(Path("out")).records if "only matrices" in it.message]
    assert [it.status for it in refused] == ["unsupported"]


def test_a_fault_of_the_engine_on_one_graph_is_reported_and_the_hunt_goes_on(command, monkeypatch):
    lead = CheckGenerator.lead
    monkeypatch.setattr(
        CheckGenerator, "lead", lambda self, index, **more: lead(self, index, **more) if index else 1 / 0
    )
    assert hunt(command, graphs=8).exit_code == 0
    results = read_results(Path("out"))
    assert (len(results.records), len(results.incidents)) == (7, 1)
    assert "ZeroDivisionError" in Path("out/results.jsonl").read_text()


def test_an_interruption_keeps_what_was_found(command, monkeypatch):
    def then_interrupted(self, *arguments):
        keep(self, *arguments)
        raise KeyboardInterrupt

    keep = Pursuit._keep
    monkeypatch.setattr(Pursuit, "_keep", then_interrupted)
    assert hunt(command, fault="drop-relu").exit_code == 1
    results = read_results(Path("out"))
    assert (results.complete, sum(record.fails_gate for record in results.records)) == (False, 1)
    assert len(list(Path("out/findings").glob("*.yaml"))) == 1


def test_a_seed_and_an_index_decide_a_graph():
    sources = Sources((), catalogue())

    def made(seed, indices):
        generator = CheckGenerator(
            seed, sources, ("add", "matmul", "tanh", "sum"), True, ("constants", "sizes"), Steering()
        )
        calls = {index: generator.lead(index).trial.calls[0] for index in indices}
        return {index: (it.signature(), it.tensors[0].data.tobytes()) for index, it in calls.items()}

    assert made(3, range(12)) == made(3, reversed(range(12))) != made(4, range(12))


def test_two_limits_are_refused(command):
    assert hunt(command, "--minutes", "1").exit_code == 2
