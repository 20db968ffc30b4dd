"""Work that a run must not do. The benchmarks show what that saves."""

import subprocess
import sys
from pathlib import Path

import ml_dtypes
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from opconform.dtypes import FLOAT8S, FloatFormat, float_format
from opconform.reference import evaluate
from opconform.runner import session
from opconform.runner.configuration.options import RunOptions


def test_the_reference_runs_once_for_a_forward_check_and_on_one_thread(project, monkeypatch):
    threads, run = [], evaluate._run

    def watched(*arguments):
        threads.append(min(pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"))
        return run(*arguments)

    monkeypatch.setattr(evaluate, "_run", watched)
    project.write("cases/exp.yaml", "op: exp\ncases: [{name: plain, inputs: {x: [1, 2]}}]")
    with threadpool_limits(2):
        assert project.invoke("run", "cases", "-b", "numpy").exit_code == 0
    assert threads == [1]


def test_a_float32_check_imports_no_slow_library(project):
    run = "['run', '-b', 'numpy', '-k', 'sigmoid/table/float32/forward']"
    report = "import atexit, sys; atexit.register(lambda: print(*sys.modules))"
    script = f"{report}; from opconform.cli import main; main({run})"
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert {"numpy", "scipy.special", "ml_dtypes"} & set(output.split()) == {"numpy"}


@pytest.mark.parametrize("dtype", ["bfloat16", *FLOAT8S])
def test_the_formats_that_are_written_out_are_those_of_ml_dtypes(dtype):
    info = ml_dtypes.finfo(getattr(ml_dtypes, dtype))
    assert float_format(dtype) == FloatFormat(info.nmant + 1, float(info.max), float(info.smallest_normal))


def known(project, status, *more):
    keys = ", ".join(["pattern: double/c5/*", f"status: {status}", "reason: It always has.", *more])
    project.write("known.yaml", f"entries: [{{{keys}}}]")
    return "--baseline", "known.yaml"


def test_a_known_crash_is_not_looked_for_again(project):
    project.cases(12, {5: "segfault"})
    assert project.run(*known(project, "crash"), mode="graph").exit_code == 0
    assert project.deviations() == {5: "crash"}
    assert len(project.notes("starts")) == 2


def test_a_known_error_spoils_no_batch(project):
    project.cases(12, {5: "error"})
    assert project.run(*known(project, "error"), mode="graph").exit_code == 0
    assert project.deviations() == {5: "error"}
    assert set(project.notes("batches")) == {"1", "11"}


def test_a_known_hang_gets_a_tenth_of_the_time_out(project):
    project.cases(7, {5: "hang"})
    assert project.run(*known(project, "timeout"), "--timeout", "8").exit_code == 0
    assert " 0.8 s" in project.record(5).message


def test_a_hang_that_comes_and_goes_gets_the_whole_time_out(project):
    project.cases(7, {5: "hang"})
    project.run(*known(project, "timeout", "intermittent: true"), "--timeout", "2")
    assert " 2 s" in project.record(5).message


def test_the_search_for_a_crash_tells_how_far_it_is(project):
    project.cases(8, {5: "segfault"})
    told = []
    session.run(RunOptions(paths=(Path("cases"),), backends=(project.adapter,), modes=("graph",)), tell=told.append)
    assert [line.split(" among ")[1] for line in told] == ["8 calls", "4 calls", "2 calls"]
