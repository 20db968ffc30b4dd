"""What lies in `--out` is of one run, the latest."""

import os
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import pytest

from opconform.runner.scheduling.invocation import invocation


def test_a_finished_run_cannot_be_resumed(project):
    project.cases(2)
    assert project.run("--resume").exit_code == 0
    outcome = project.run("--resume")
    assert (outcome.exit_code, "nothing to resume" in outcome.output) == (2, True)
    assert project.deviations() == {}


@pytest.mark.parametrize(
    "arguments",
    [
        ["run", "cases", "-b", "missing.py"],
        ["run", "lost/"],
        ["run", "--tier", "smok"],
        ["run", "--no-such-flag"],
        ["judge", "lost", "lost"],
        ["report", "lost"],
    ],
    ids=" ".join,
)
def test_bad_input_leaves_no_green_report_and_loses_no_results(project, arguments):
    kept = [project.write(name, "green") for name in ("out/results.jsonl", "reports/out/junit.xml")]
    stale = [project.write(f"out/{name}", "green") for name in ("junit.xml", "report.html", "summary.md")]
    project.cases(1)
    assert project.invoke(*arguments, "--out", "out").exit_code == 2
    assert [path.exists() for path in kept + stale] == [True, True, False, False, False]
    assert project.invoke(*arguments, "--out", "new/folder").exit_code == 2
    assert not (project.root / "new").exists()


def test_a_folder_admits_one_run_until_that_ends_however_it_ends(project):
    project.cases(2, {1: "hang_with_child"})
    assert project.run("-k", "*/c0/*", "--out", "green").exit_code == 0
    with project.spawn() as first:
        try:
            while not project.notes("hanging"):
                assert first.poll() is None
                time.sleep(0.05)
            for outcome in (project.run("-k", "*/c0/*"), project.invoke("report", "green")):
                assert (outcome.exit_code, "another run is writing here" in outcome.output) == (2, True)
            assert project.invoke("report", "reports/out").exit_code == 1
            assert project.results().runs[0].header.planned == 2
        finally:
            first.kill()
    assert project.run("-k", "*/c0/*").exit_code == 0


def paste(output, **settings):
    [command] = [line.partition("rerun: ")[2] for line in output.splitlines() if "rerun: " in line]
    return subprocess.run(command, shell=True, capture_output=True, text=True, **settings)


@pytest.mark.parametrize("out", ["reports/out", "reports/out/rerun"])
def test_a_pasted_command_runs_off_the_path_and_spares_its_report(project, monkeypatch, out):
    monkeypatch.setenv("PATH", os.defpath)
    project.cases(3, {1: "wrong"})
    printed = project.run("--out", out).output
    before = {path: path.read_bytes() for path in (project.root / out).glob("*.*")}
    pasted = paste(printed)
    assert (pasted.returncode, "double/c1/float32/forward" in pasted.stdout) == (1, True), pasted.stderr
    assert len(before) == 4
    assert {path: path.read_bytes() for path in before} == before


def test_an_environment_in_the_project_is_spelt_out_although_tox_puts_it_on_the_path(project, monkeypatch):
    script = project.write(".tox/torch/bin/opconform", "")
    script.chmod(0o755)
    monkeypatch.setenv("PATH", str(script.parent))
    monkeypatch.setattr(sysconfig, "get_path", lambda name: str(script.parent))
    monkeypatch.setattr(sys, "prefix", str(script.parents[1]))
    assert invocation(Path("out")).program == (".tox/torch/bin/opconform",)
    monkeypatch.chdir("cases")
    assert invocation(Path("out")).program == ("opconform",)
    script.unlink()
    assert invocation(Path("out")).program[1:] == ("-m", "opconform")


@pytest.mark.parametrize(
    "arguments", [["-b", "broken.py"], ["-b", "idle.py"], ["-b", "idle.py", "--mode", "lost"]], ids=" ".join
)
def test_a_run_that_verifies_nothing_replaces_no_results(project, arguments):
    project.cases(2)
    project.write("broken.py", "import no_such_framework")
    project.write("idle.py", "from opconform.worker import Adapter\nclass Idle(Adapter):\n  name = 'idle'\n  ops = {}")
    assert project.run().exit_code == 0
    before = project.results()
    outcome = project.invoke("run", "cases", *arguments)
    assert (outcome.exit_code, "is still the earlier run's" in outcome.output) == (3, True)
    assert project.results() == before
    assert "not verified" in (project.root / "reports/out/summary.md").read_text()
    assert project.invoke("report", "reports/out/unverified.jsonl").exit_code == 3
    assert "the latest verified nothing" in project.invoke("diff", "reports/out", "reports/out").output
    assert project.results() == before
    assert project.run("-k", "*/c1/*").exit_code == 0
    assert len(project.results().records) == 1
    assert not (project.root / "reports/out/unverified.jsonl").exists()


def test_an_empty_shard_replaces_yesterdays(project):
    project.cases(2)
    project.run()
    for shard in ("1/2", "2/2"):
        assert project.run("--shard", shard).exit_code == 0
        assert project.results().runs[0].header.selection.shard == (int(shard[0]), 2)
