"""Signals, `kill -9` and a full disk: nothing is left behind, and `--resume` finishes the run."""

import resource
import signal
import subprocess
import time
from pathlib import Path

import pytest


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout.strip()
    return state[:1] not in ("", "Z")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda number: number.name)
def test_a_stopped_run_leaves_no_process_and_resumes(project, number):
    project.cases(14, {12: "hang_with_child"})
    with project.spawn() as host:
        eventually(lambda: project.notes("hanging"))
        host.send_signal(number)
        output, _ = host.communicate(timeout=60)
    worker, child, scratch = project.notes("hanging")[0].split(" ", 2)
    eventually(lambda: not (is_running(worker) or is_running(child) or Path(scratch).exists()))

    partial = project.results()
    assert not partial.runs[0].complete
    assert project.invoke("report", "reports/out", "--out", "merged").exit_code == 1
    if number != signal.SIGKILL:
        assert host.returncode == 1
        assert f"stopped by {number.name}" in output
        assert len(partial.records) == 12
        assert (project.root / "reports/out/junit.xml").exists()

    project.write("released", "")
    before = len(project.notes("batches"))
    assert project.run("--resume").exit_code == 0
    assert project.deviations() == {}
    assert len(project.notes("batches")) - before < 14


def test_a_full_disk_fails_the_gate_and_resumes(project, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # the limit would cut .pyc files short
    project.cases(60)
    with project.spawn(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (8000, 8000))) as host:
        output, _ = host.communicate(timeout=120)
    assert host.returncode == 1
    assert "--resume" in output
    assert "Traceback" not in output
    assert 0 < len(project.results().records) < 60
    assert project.run("--resume").exit_code == 0
    assert project.deviations() == {}
