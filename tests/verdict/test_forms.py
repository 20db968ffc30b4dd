"""An op's other formulas, and the grades that they count for."""

from math import inf, nan

import pytest

from opconform.reference.op import catalogue
from opconform.results.records import Grade


@pytest.fixture
def square_by_cancelling(monkeypatch):
    square = catalogue()["square"]
    monkeypatch.setattr(square, "relaxed_forms", [])
    square.also_relaxed(lambda x: (x + 64) * (x - 64) + 4096)


def test_a_relaxed_formula_counts_only_at_that_grade(bench, square_by_cancelling):
    square = bench("square", x=[1.5])
    assert square.judged([2.25]).grade is Grade.STRICT
    assert square.outcome([2.251]) == "inaccurate"
    assert square.outcome([2.251], profile="relaxed") == "pass"
    assert square.outcome([2.3], profile="relaxed") == "wrong"


def test_where_only_a_relaxed_formula_breaks_down_the_other_grades_still_judge(bench, square_by_cancelling):
    square = bench("square", "float16", x=[255.875, 2.0])
    catalogue()["square"].also_relaxed(lambda x: (x * 4) * (x * 4) / 16)
    assert square.outcome([inf, nan], profile="relaxed") == "special"
    assert square.outcome([1.0, 4.0]) == "inaccurate"
    assert square.outcome([1.0, 4.0], profile="relaxed") == "pass"
    assert square.outcome([nan, 4.0], profile="relaxed") == "special"
