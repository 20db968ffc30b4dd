"""Whatever a backend does, the right check takes the blame and every other verdict stands."""

import random
from pathlib import Path

import pytest

from opconform.runner.diagnosis import confirm


@pytest.mark.parametrize(
    ("fault", "mode", "status", "words"),
    [
        ("segfault", "graph", "crash", "SIGSEGV"),
        ("abort", "eager", "crash", "SIGABRT"),
        ("exit", "eager", "crash", "exited with code 0"),
        ("garble", "graph", "crash", "garbled reply"),
        ("close_pipe", "eager", "crash", "exited with code 1"),
        ("bloat", "eager", "crash", "memory limit of 300 MB"),
        ("hang", "graph", "timeout", "no answer within"),
        ("error", "graph", "error", "the kernel failed"),
        ("flaky", "eager", "flaky", "passed when run again alone"),
    ],
)
def test_a_fault_lands_on_its_check(project, mode, fault, status, words):
    project.cases(6, {3: fault})
    limit = ["--timeout", "0.7"] if fault == "hang" else ["--memory-limit", "300"]
    assert project.run(*limit, mode=mode).exit_code == 1
    assert project.deviations() == {3: status}
    assert words in project.record(3).message
    assert max(map(int, project.notes("batches"))) == (6 if mode == "graph" else 1)


def test_a_crash_that_needs_a_batch_is_reported_once_and_goes_away_without_batching(project):
    project.cases(6, {3: "crash_in_company"})
    assert project.run(mode="graph").exit_code == 1
    assert list(project.deviations().values()) == ["flaky"]
    assert project.run("--no-batch", mode="graph").exit_code == 0


def test_a_crash_shows_the_end_of_the_log(project):
    project.cases(2, {1: "segfault"})
    project.run()
    assert "about to touch address 0" in project.record(1).log
    assert "in segfault" in project.record(1).log


def test_a_flood_of_output_harms_nothing_and_is_not_kept(project):
    project.cases(4, {0: "flood", 2: "endless_flood"})
    project.run("--timeout", "2")
    assert project.deviations() == {2: "timeout"}
    assert "noise" in project.record(2).log
    assert len(project.record(2).log) <= 4000


@pytest.mark.parametrize(
    ("fault", "status", "position", "mode"),
    [
        ("corrupt_later", "error", 0, "eager"),
        ("corrupt_later", "error", 7, "eager"),  # the last of its chunk
        ("corrupt_later", "error", 4, "graph"),
        ("error_from_now_on", "error", 0, "eager"),
        ("error_from_now_on", "error", 4, "graph"),
        ("crash_later", "crash", 6, "eager"),  # it strikes in the next chunk
        ("crash_from_thread", "crash", 4, "graph"),
    ],
)
def test_a_poisoned_worker_is_not_blamed_on_later_checks(project, fault, status, position, mode):
    project.cases(14, {position: fault, 11: "wrong"})
    assert project.run(mode=mode).exit_code == 1
    assert project.deviations() == {position: status, 11: "fail"}


def test_a_check_that_fails_after_any_other_work_blames_none(project):
    project.cases(8, {6: "reads_used_memory"})
    assert project.run().exit_code == 1
    assert project.deviations() == {6: "flaky"}


def test_a_device_that_stays_broken_ends_the_run_and_fails_no_later_check(project):
    project.cases(100, {20: "break_device"})
    outcome = project.run()
    assert outcome.exit_code == 1
    assert "is cpu out of order?" in outcome.output
    assert {record.status.value for record in project.results().records} == {"pass"}


def test_a_known_poisoner_leaves_the_gate_green(project):
    project.cases(8, {2: "error_from_now_on"})
    project.run()
    project.invoke("baseline", "update", "reports/out", "--baseline", "known.yaml")
    assert project.run("--baseline", "known.yaml").exit_code == 0
    assert project.deviations() == {2: "error"}


def test_known_failures_are_not_run_again(project):
    project.cases(8, {2: "wrong", 5: "abort"})
    project.run()
    project.invoke("baseline", "update", "reports/out", "--baseline", "known.yaml")
    before = len(project.notes("starts"))
    assert project.run("--baseline", "known.yaml").exit_code == 0
    assert len(project.notes("starts")) - before == 2


def test_confirming_a_thousand_failures_takes_a_sample(project, monkeypatch):
    monkeypatch.setattr(confirm, "_FREE_SECONDS", 0)
    monkeypatch.setattr(confirm, "_SHARE", 0)
    project.cases(1001, dict.fromkeys(range(1, 1001), "wrong"))
    project.run()
    assert project.deviations() == dict.fromkeys(range(1, 1001), "fail")
    assert len(project.notes("starts")) <= 2
    assert len(project.notes("batches")) < 1001 + 150


def test_a_thousand_checks_with_fifty_crashes_and_hangs(project):
    positions = random.Random(4).sample(range(1000), 50)
    faults = dict(zip(positions, ["segfault", "abort", "exit", "garble", "hang"] * 10, strict=True))
    project.cases(1000, faults)
    assert project.run("--timeout", "1", "-j", "3").exit_code == 1
    assert project.deviations() == {at: "timeout" if fault == "hang" else "crash" for at, fault in faults.items()}


def test_a_backend_that_keeps_crashing_is_given_up_and_can_be_resumed(project):
    project.cases(6, dict.fromkeys(range(1, 5), "exit"))
    outcome = project.run("--max-crashes", "2")
    assert outcome.exit_code == 1
    assert "--max-crashes" in outcome.output
    assert not project.results().runs[0].complete
    assert len(project.notes("starts")) <= 4
    assert [record.status.value for record in project.results().records] == ["pass", "crash", "crash"]
    project.run("--resume")
    assert project.deviations() == dict.fromkeys(range(1, 5), "crash")


def test_a_worker_that_cannot_start_again_ends_the_run(project):
    project.write(
        "once.py",
        "import os\nfrom opconform.worker import Adapter\n"
        "os.mkdir(os.environ['FAULTY_NOTES'] + '/device-lock')\n"
        "class Once(Adapter):\n    name = 'once'\n    ops = {'double': lambda x, **attrs: os.abort()}\n",
    )
    project.cases(3)
    outcome = project.invoke("run", "cases", "-b", "once.py")
    assert outcome.exit_code == 1
    assert "cannot be started again" in outcome.output


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("import time; time.sleep(600)", "no answer within"),
        ("import os; os.abort()", "SIGABRT"),
        ("import vendor_sdk", "No module named 'vendor_sdk'"),
    ],
)
def test_a_fault_at_import_makes_the_backend_missing(project, code, words):
    project.write("broken.py", code)
    project.cases(1)
    outcome = project.invoke("run", "cases", "-b", "broken.py", "--start-timeout", "2" if "sleep" in code else "60")
    assert outcome.exit_code == 3
    assert words in outcome.output


def test_secrets_stay_out_of_the_reports(project, monkeypatch):
    monkeypatch.setenv("VENDOR_TOKEN", "made-up-value-123")
    project.cases(2, {0: "error", 1: "segfault"})
    outcome = project.run()
    assert "[redacted]" in project.record(0).message
    assert "[redacted]" in project.record(1).log
    written = [path.read_text() for path in (project.root / "reports/out").glob("*.*")]
    assert not any("made-up-value" in text for text in [outcome.output, *written])


def test_a_check_that_fails_again_in_a_known_way_is_not_said_to_pass(project):
    project.cases(3, {2: "wrong"})
    project.write(
        "cases/double.yaml", (project.root / "cases/double.yaml").read_text().replace('"atol": 0', '"atol": 0.1')
    )
    project.run()
    project.invoke("baseline", "update", "reports/out", "--baseline", "known.yaml")
    project.write(
        "cases/double.yaml", (project.root / "cases/double.yaml").read_text().replace("wrong", "worse_at_first")
    )
    assert project.run("--baseline", "known.yaml").exit_code == 1
    assert (project.record(2).status, project.record(2).standing) == ("fail", "worse")
    assert project.record(2).message == "run again alone, it failed as the baseline expects (wrong)"


@pytest.mark.skipif(not Path("/proc/self/smaps_rollup").exists(), reason="it needs Linux")
@pytest.mark.parametrize(("fault", "deviations"), [("share_memory", {}), ("bloat_in_children", {0: "crash"})])
def test_memory_that_children_share_counts_once(project, fault, deviations):
    project.cases(1, {0: fault})
    project.run("--memory-limit", "300")
    assert project.deviations() == deviations
