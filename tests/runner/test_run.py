"""Selection, exit codes, and the ways of splitting a run."""

import pytest

from opconform.runner.judging import judge


def verdicts(results):
    return {(it.id, it.target): (it.status, it.kind, it.digest) for it in results.records}


def adapter(name, body="ops = {'double': lambda x, **attrs: 2 * x}"):
    return f"from opconform.worker import Adapter\nclass Mine(Adapter):\n    name = {name!r}\n    {body}\n"


def test_a_green_run_writes_its_reports(project):
    project.cases(2)
    assert project.run(mode=None).exit_code == 0
    assert {path.name for path in (project.root / "reports/out").iterdir()} >= {"report.html", "junit.xml"}
    [run] = project.results().runs
    assert run.header.backends[0].targets == ("faulty/eager/cpu", "faulty/graph/cpu")
    assert run.header.planned == 4
    assert project.notes("starts") == [""]


def test_jobs_shards_and_batching_do_not_change_verdicts(project):
    for op in ("double", "twice", "duplicate"):
        project.cases(12, {5: "wrong"}, op)
    project.run("--out", "serial", mode="graph")
    project.run("--out", "jobs", "-j", "3", mode="graph")
    assert "16" in project.notes("batches")
    project.write("batches", "")
    project.run("--out", "alone", "--no-batch", mode="graph")
    assert set(project.notes("batches")) == {"1"}
    for index in (1, 2):
        project.run("--out", f"shard{index}", "--shard", f"{index}/2", mode="graph")
    project.invoke("report", "shard1", "shard2", "--out", "shards")
    serial = verdicts(project.results("serial"))
    assert len(serial) == 36
    assert len(project.results("shard1").records) + len(project.results("shard2").records) == 36
    for out in ("jobs", "alone", "shards"):
        assert verdicts(project.results(out)) == serial


def test_an_empty_shard_passes_and_an_empty_run_does_not(project):
    project.cases(1)
    assert [project.run("--shard", f"{index}/2").exit_code for index in (1, 2)] == [0, 0]
    assert project.run("-k", "nothing/*").exit_code == 3
    assert project.run("-k", "nothing/*", "--shard", "1/2").exit_code == 3


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--mode", "grpah"], "did you mean 'graph'?"),
        (["--device", "cpu", "--device", "npu:0"], "no backend has the device 'npu:0'"),
        (["-b", "torch=no/such/python"], "torch is not available: cannot run"),
        (["--against", "faulty/xla"], "which --against names, is not available"),
    ],
)
def test_what_was_asked_for_and_is_missing_exits_3(project, arguments, words):
    project.cases(1)
    outcome = project.run(*arguments)
    assert outcome.exit_code == 3
    assert words in outcome.output


def test_an_unavailable_mode_fails_only_when_asked_for(project):
    body = (
        "modes = ('eager', 'graph'); ops = {'double': lambda x, **attrs: 2 * x}\n"
        "    def why_unavailable(self, target): return 'no C++ compiler' if target.mode == 'graph' else None"
    )
    project.write("mine.py", adapter("mine", body))
    project.cases(1)
    for arguments, code in (([], 0), (["--mode", "graph", "--mode", "eager"], 3)):
        outcome = project.invoke("run", "cases", "-b", "mine.py", *arguments)
        assert outcome.exit_code == code
        assert "no C++ compiler" in outcome.output


def test_bad_input_exits_2_and_keeps_earlier_results(project):
    project.write("reports/out/results.jsonl", "earlier")
    project.write("namesake.py", adapter("faulty"))
    project.write("empty.py", "")
    project.cases(1)

    def refusal(*arguments):
        outcome = project.run(*arguments)
        assert outcome.exit_code == 2
        return outcome.output

    assert "did you mean 'torch'?" in refusal("-b", "troch")
    assert "no adapter file absent.py" in refusal("-b", "absent.py")
    assert "exactly one subclass of Adapter" in refusal("-b", "empty.py")
    assert "both named faulty" in refusal("-b", "namesake.py")
    project.cases(1, op="sigmoyd")
    assert "did you mean 'sigmoid'?" in refusal()
    project.write("cases/sigmoyd.yaml", "op: SIGMOID\ncases:\n  - {name: a, inputs: {x: 0}, expected: 0.5}\n")
    assert "did you mean 'sigmoid'?" in refusal()
    mismatch = "{name: a, dtypes: [float32], inputs: {x: [1, 2], y: [1, 2, 3]}}"
    project.write("cases/sigmoyd.yaml", f"op: add\ncases:\n  - {mismatch}\n")
    assert "sigmoyd.yaml:3" in refusal()
    assert (project.root / "reports/out/results.jsonl").read_text() == "earlier"
    assert not project.notes("batches")


def test_a_backend_that_binds_nothing_selected_builds_no_calls(project, monkeypatch):
    monkeypatch.setattr(judge, "Trial", None)
    project.cases(2, op="vendor_special")
    assert project.run().exit_code == 3
    assert project.deviations() == {0: "unmapped", 1: "unmapped"}


def test_a_fault_of_the_engine_is_not_the_backends(project, monkeypatch):
    monkeypatch.setattr(judge.Trial, "judge", lambda *arguments, **settings: 1 / 0)
    project.cases(2)
    outcome = project.run()
    assert outcome.exit_code == 1
    assert "opconform itself failed on double/c0" in outcome.output
    assert not project.results().records


def test_against_another_backend_or_mode(project):
    project.write("cases/double.yaml", "op: double\ncases: [{name: c0, dtypes: [float32], inputs: {x: [1, 2]}}]")
    project.write("triple.py", adapter("triple", "ops = {'double': lambda x: 3 * x}"))
    assert project.run("--against", "faulty/graph/cpu").exit_code == 0
    assert [record.target for record in project.results().records] == ["faulty/eager/cpu"]
    assert project.run("-b", "triple.py", "--against", "triple").exit_code == 1
    assert {(worst.expected, worst.got) for worst in project.record(0).worst} == {("3", "2"), ("6", "4")}
    assert project.run("--against", "faulty").exit_code == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["run", "--timeout", "nan"], "number of seconds"), (["report", "x" * 300, "--out", "out"], "name too long")],
)
def test_odd_arguments_are_bad_usage(project, arguments, message):
    result = project.invoke(*arguments)
    assert (result.exit_code, message in result.output) == (2, True)


def test_a_complex_scalar_goes_as_a_constant(project):
    assert project.invoke("run", "-b", "numpy", "--tier", "full", "-k", "divide/scalar*/complex64/*").exit_code == 0
    assert {record.status.value for record in project.results().records} == {"pass"}
