"""Judging in forked processes gives what judging in one does, and ends with the run."""

import os
import signal
import time
from dataclasses import replace
from pathlib import Path

import pytest

from opconform.runner.judging import forking, judge, panel

pytestmark = pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="judges are forked only on Linux")

SLOPPY = """
import numpy as np
from opconform.worker import Adapter

class Sloppy(Adapter):
    name = "sloppy"
    ops = {"exp": lambda x: np.exp(x).astype("float16").astype(x.dtype), "add": np.add}
"""
GRAPH = (
    "op: mine\ngraph: return exp(x) + x\ncases: [{name: it, dtypes: [float32], inputs: {x: [0.1, 0.7, 1.3]}}]\n---\n"
    "op: add\ncases: [{name: misfit, dtypes: [float32], inputs: {x: [1, 2], y: [1, 2, 3]}, raises: true}]\n---\n"
    "op: exp\ncases: [{name: mine, dtypes: [float32, float16], inputs: {x: {uniform: [-2, 2], shape: [50]}}}]\n"
)


@pytest.fixture
def cores(monkeypatch):
    def use(count):
        monkeypatch.setattr(panel, "FEWEST_SHARED", 1)
        monkeypatch.setattr(panel, "cores_for_judges", lambda: count)

    return use


def records(project, *arguments):
    project.invoke("run", *arguments)
    assert project.results().runs[0].complete
    return {(it.id, it.target): replace(it, seconds=0) for it in project.results().records}


@pytest.mark.parametrize("more", [(), ("-j", "2"), ("--against", "numpy")])
def test_the_records_do_not_depend_on_the_cores(project, cores, more):
    project.write("sloppy.py", SLOPPY)
    project.write("cases/mine.yaml", GRAPH)
    cores(1)
    alone = records(project, "cases", "-b", "sloppy.py", *more)
    cores(3)
    assert records(project, "cases", "-b", "sloppy.py", *more) == alone
    assert {it.status.value for it in alone.values()} == {"pass", "fail"}
    if "--against" not in more:
        assert all(any(getattr(it, found) for it in alone.values()) for found in ("blame", "passes_under", "signs"))


def test_every_core_judges_and_the_run_itself_does_not(project, cores, monkeypatch):
    verdict = judge.Judge.verdict
    monkeypatch.setattr(judge.Judge, "verdict", lambda *it: replace(verdict(*it), message=str(os.getpid())))
    cores(3)
    project.cases(9)
    assert project.run().exit_code == 0
    judges = {int(it.message) for it in project.results().records}
    assert len(judges - {os.getpid()}) == len(judges) == 3
    assert not any(Path(f"/proc/{pid}").exists() for pid in judges)


def test_crashes_and_spoiled_workers_are_still_traced(project, cores):
    cores(2)
    project.cases(12, {2: "segfault", 7: "corrupt_later"})
    project.run(mode="graph")
    assert project.deviations() == {2: "crash", 7: "error"}


def test_a_judge_holds_no_more_than_its_share(project, cores, monkeypatch):
    verdict = judge.Judge.verdict
    monkeypatch.setattr(judge.Judge, "verdict", lambda *it: replace(verdict(*it), message=str(len(it[0]._trials))))
    monkeypatch.setattr(panel, "MOST_ELEMENTS_HELD", 64)
    monkeypatch.setattr("opconform.runner.scheduling.schedule._CHUNK_ELEMENTS", 64)
    cores(2)
    project.cases(200)  # of 4 elements each
    assert project.run().exit_code == 0
    assert max(int(it.message) for it in project.results().records) <= 16


def test_a_fault_in_a_judge_is_not_the_backends(project, cores, monkeypatch):
    monkeypatch.setattr(judge.Trial, "judge", lambda *arguments, **settings: 1 / 0)
    cores(2)
    project.cases(4)
    outcome = project.run()
    assert outcome.exit_code == 1
    assert "opconform itself failed on double/c0" in outcome.output
    assert not project.results().records


def test_a_killed_judge_leaves_a_run_that_can_be_resumed(project, cores, monkeypatch):
    verdict = judge.Judge.verdict
    cores(2)
    project.cases(40)
    with monkeypatch.context() as patch:
        patch.setattr(judge.Judge, "verdict", lambda *it: os.kill(os.getpid(), 9) if "c30/" in it[1] else verdict(*it))
        outcome = project.run()
    assert outcome.exit_code == 1
    assert "a process that judges was killed" in outcome.output
    assert project.run("--resume").exit_code == 0
    assert project.deviations() == {}


@pytest.mark.skipif(forking.cores_for_judges() < 2, reason="one core forks no judge")
def test_judges_do_not_outlive_a_killed_run(project):
    def is_alive(pid):
        stat = Path(f"/proc/{pid}/stat")
        return stat.exists() and stat.read_text().rpartition(")")[2].split()[0] != "Z"

    project.cases(panel.FEWEST_SHARED, {20: "hang"})
    with project.spawn() as run:
        results = project.root / "reports/out/results.jsonl"
        while not (results.exists() and "double/c0" in results.read_text()):
            assert run.poll() is None
            time.sleep(0.05)
        children = Path(f"/proc/{run.pid}/task/{run.pid}/children").read_text().split()
        judges = [it for it in children if os.getsid(int(it)) == os.getsid(0)]
        run.send_signal(signal.SIGKILL)
    assert len(judges) > 1
    for _ in range(600):
        if not any(map(is_alive, judges)):
            return
        time.sleep(0.05)
    pytest.fail("a judge is still there")
