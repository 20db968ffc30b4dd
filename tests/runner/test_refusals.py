"""Raising on invalid inputs counts only from a backend that runs valid ones."""

import pytest

INVALID = "  - {name: bad, inputs: {x: [1, 2], y: [1, 2, 3]}, raises: true}\n"
VALID = "  - {name: good, tier: full, inputs: {x: [1], y: [2]}, expected: [3], tolerance: {atol: 0}}\n"
ADAPTER = """
from opconform.worker import Adapter

def add(x, y):
    {}
    return x + y

class Mine(Adapter):
    name = "mine"
    ops = dict(add=add, vendor_add=add)
"""


@pytest.mark.parametrize(("op", "cases"), [("add", INVALID), ("vendor_add", INVALID + VALID)], ids=["shipped", "own"])
@pytest.mark.parametrize(
    ("code", "status", "exit_code"),
    [
        ("pass", "pass", 0),
        ("raise RuntimeError('not initialised')", "error", 1),
        ("x.shape == y.shape or x.sahpe", "error", 1),
        ("raise ValueError if (x.shape, y.shape) == ((2,), (3,)) else NotImplementedError", "unsupported", 3),
    ],
)
def test_the_valid_form_decides_although_it_is_not_selected(project, op, cases, code, status, exit_code):
    project.write("cases/add.yaml", f"op: {op}\ncases:\n{cases}")
    project.write("mine.py", ADAPTER.format(code))
    assert project.invoke("run", "cases", "-b", "mine.py").exit_code == exit_code
    assert [record.status for record in project.results().records] == [status]


def test_without_a_valid_form_a_refusal_is_not_scored(project):
    project.write("cases/add.yaml", f"op: vendor_add\ncases:\n{INVALID}")
    project.write("mine.py", ADAPTER.format("raise RuntimeError"))
    project.invoke("run", "cases", "-b", "mine.py")
    assert [record.status for record in project.results().records] == ["survived"]


def test_a_valid_case_that_ends_the_worker_is_shown_and_another_is_tried(project):
    fatal = VALID.replace("good", "fatal").replace("[1]", "[7]")
    project.write("cases/add.yaml", f"op: vendor_add\ncases:\n{INVALID}{fatal}{VALID}")
    project.write("mine.py", ADAPTER.format("x[0] == 7 and __import__('os').abort()"))
    outcome = project.invoke("run", "cases", "-b", "mine.py")
    assert (outcome.exit_code, [record.status for record in project.results().records]) == (0, ["pass"])
    assert "vendor_add/fatal/float32/forward: the worker was killed by SIGABRT" in outcome.output


@pytest.mark.parametrize(
    ("code", "status"),
    [
        ("raise RuntimeError('add (v2) is lacking')", "unsupported"),
        ("raise RuntimeError('add v2 is lacking')", "error"),
        ("raise MemoryError('add (v2) is lacking')", "error"),
        ("y = y + 1", "fail"),
    ],
)
def test_the_configuration_lists_the_words_of_a_refusal(project, code, status):
    project.write("cases/add.yaml", "op: add\ncases:\n  - {name: good, inputs: {x: [1], y: [2]}}\n")
    project.write("mine.py", ADAPTER.format(code))
    project.write("opconform.toml", '[backends.mine]\nadapter = "mine.py"\nrefusals = ["(v2) is lacking"]\n')
    project.invoke("run", "cases", "-b", "mine")
    assert [record.status for record in project.results().records] == [status]


@pytest.mark.parametrize("value", ['"lacking"', '[""]', '["lacking", " "]', "[1]"])
def test_refusals_that_are_no_phrases_are_refused(project, value):
    project.write("opconform.toml", f'[backends.mine]\nadapter = "numpy"\nrefusals = {value}\n')
    result = project.invoke("run", "-b", "mine")
    assert result.exit_code == 2
    assert "opconform.toml:3" in result.output
    assert "'refusals' must be a list of strings" in result.output
