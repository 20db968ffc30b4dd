"""What lies in `--out` is of one run, the latest."""

import time

import pytest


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
