"""`--reuse` saves judging, and never changes a verdict."""

from dataclasses import replace

import pytest

from opconform.verdict import trial

ADAPTER = """
import os
import numpy as np
from opconform.worker import Adapter

def exp(x):
    y = np.exp(x) + np.float32(os.environ.get("OFFSET", 0))
    x += np.float32(os.environ.get("SPOIL", 0))
    return y

class Mine(Adapter):
    name = "mine"
    ops = {"exp": exp}
"""


@pytest.fixture
def again(project, monkeypatch):
    """Runs once more after a first run, and gives the record and how many times outputs were judged."""
    project.write("mine.py", ADAPTER)
    project.write("cases/exp.yaml", "op: exp\ncases: [{name: plain, inputs: {x: [1, 2]}}]")
    judged, judge = [], trial.judge_outputs
    monkeypatch.setattr(trial, "judge_outputs", lambda *given: judged.append(1) or judge(*given))

    def again(*flags):
        judged.clear()
        project.invoke("run", "cases", "-b", "mine.py", "--reuse", "reports/out", *flags)
        [record] = project.results().records
        return replace(record, seconds=0), len(judged)

    again.first, count = again()
    assert (again.first.status.value, count) == ("pass", 1)
    assert "holds no results" in project.results().incidents[0].message
    return again


def test_the_same_bits_get_the_same_record_unjudged(project, again):
    assert again() == (again.first, 0)
    assert not project.results().incidents


@pytest.mark.parametrize(("variable", "kind"), [("OFFSET", "wrong"), ("SPOIL", "mutated")])
def test_a_kernel_that_has_gone_wrong_fails(again, monkeypatch, variable, kind):
    monkeypatch.setenv(variable, "1")
    assert again()[0].kind.value == kind


def test_another_profile_is_judged(project, again):
    assert again("--profile", "strict")[1] == 1
    assert "is of the profile conformant" in project.results().incidents[0].message


def test_the_same_bits_fail_an_edited_case(project, again):
    project.write("cases/exp.yaml", "op: exp\ncases: [{name: plain, inputs: {x: [1, 2]}, expected: [3, 7]}]")
    assert again()[0].status.value == "fail"


def test_another_arithmetic_is_judged(project, again):
    project.write("opconform.toml", '[backends.mine]\nadapter = "mine.py"\narithmetic = {flush = ["float32"]}\n')
    project.invoke("run", "cases", "-b", "mine", "--reuse", "reports/out")
    assert "under their arithmetic" in project.results().incidents[0].message
