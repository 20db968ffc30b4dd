"""A target's real hardware, from the adapter to the report and the baseline."""

import pytest

from opconform.results.store import read_results

ADAPTER = """
import os
import numpy as np
from opconform.worker import HOST, Adapter

class Board(Adapter):
    name = "board"
    ops = {"neg": np.negative}

    def devices(self):
        return ["npu"]

    def hardware_name(self, target):
        return os.environ["CHIP"] or HOST
"""


@pytest.fixture
def run_on(project, monkeypatch):
    project.write("board.py", ADAPTER)

    def run(chip, *more):
        monkeypatch.setenv("CHIP", chip)
        return project.invoke("run", "-b", "board.py", "-k", "neg/ordinary/float32/forward", "--out", "out", *more)

    return run


def test_the_hardware_is_recorded_and_shown(project, run_on):
    assert "hardware of board/eager/npu: <Chip> 1" in run_on("<Chip> 1").output
    [info] = read_results(project.root / "out").runs[0].header.backends
    assert info.hardware == {"board/eager/npu": "<Chip> 1"}
    assert "&lt;Chip&gt; 1" in (project.root / "out" / "report.html").read_text()
    assert "board/eager/npu, on <Chip> 1" in project.invoke("doctor", "-b", "board.py").output


@pytest.mark.parametrize(("chip", "words", "code"), [("A", None, 0), ("B", "B", 0), ("", "the host's CPU", 1)])
def test_a_baseline_notices_other_hardware_and_fails_on_the_host(project, run_on, chip, words, code):
    run_on("A")
    project.invoke("baseline", "update", "out", "--baseline", "known.yaml")
    outcome = run_on(chip, "--baseline", "known.yaml")
    assert outcome.exit_code == code
    assert (f"was recorded on A, and now runs on {words or ''}" in " ".join(outcome.output.split())) == bool(words)


def test_an_older_adapters_attribute_of_that_name_is_left_alone(project, run_on):
    project.write("board.py", ADAPTER + "    hardware_name = 'mine'\n")
    outcome = run_on("A")
    assert (outcome.exit_code, "hardware of" in outcome.output) == (0, False)
