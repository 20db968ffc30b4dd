"""The first day with a new runtime: the terminal, the report and the baseline name the same few causes."""

import re

import pytest
import yaml

from opconform.render.overview import survey

RUNTIME = """
import numpy as np
from opconform.worker import Adapter

def narrowly(function):
    return lambda x: function(x.astype(np.float32)).astype(x.dtype)

def without_tail(x):
    y = np.array(-x)
    if y.ndim:
        y[..., y.shape[-1] // 8 * 8 :] = 1
    return y

class Runtime(Adapter):
    name = "rt"
    ops = {
        **{name: narrowly(getattr(np, name)) for name in ("tanh", "exp", "sin", "sqrt")},
        "cos": narrowly(np.sin),
        "neg": without_tail,
        "abs": lambda x: np.where(np.isnan(x), 0, np.abs(x)).astype(x.dtype),
        "square": lambda x: x * x * 2,
        "flip": lambda x, axis: np.flip(np.where(np.abs(x) < np.finfo(x.dtype).tiny, x * 0, x), axis),
        "leaky_relu": lambda x, alpha: np.where(x > 0, x, x * x.dtype.type(0.01)),
        "subtract": lambda x, y: y - x,
    }
"""
CASES = ("table", "ordinary", "dense", "small", "large", "nan", "subnormals", "beyond-float32")


def first_run(project, *ops):
    project.write("rt.py", RUNTIME)
    globs = [word for op in ops for case in CASES for word in ("-k", f"{op}/{case}*/float64/*")]
    outcome = project.invoke("run", "-b", "rt.py", *globs)
    assert outcome.exit_code == 1
    return outcome.output, survey(project.results()).findings


def entries(project):
    return yaml.safe_load((project.root / "known.yaml").read_text())["entries"]


def test_one_cause_is_one_finding_and_one_entry_and_hides_no_bug_beside_it(project):
    printed, findings = first_run(project, "tanh", "exp", "sin", "sqrt", "cos")
    [narrow] = [it for it in findings if it.likely == "it is computed in float32"]
    ordinary = {it.op for it in narrow.records if "/ordinary/" in it.id}
    assert ordinary == {"tanh", "exp", "sin", "sqrt"}
    assert len(narrow.records) > 15
    assert findings[0].title == "cos: wrong values"
    assert len(re.findall("(?m)^FAIL", printed)) == len(findings) <= 3
    assert "likely cause: it is computed in float32" in printed

    said = project.invoke("baseline", "update", "reports/out", "--baseline", "known.yaml").output
    assert f"({len(narrow.records)}); likely cause: it is computed in float32" in said
    assert "rt-computed-in-float32" in [it["id"] for it in entries(project)]
    assert project.invoke("report", "reports/out", "--baseline", "known.yaml", "--out", "again").exit_code == 0
    known = survey(project.results("again")).findings
    assert {frozenset(it.id for it in one.records) for one in known} == {
        frozenset(it.id for it in one.records) for one in findings
    }
    assert narrow.likely in [it.likely for it in known]


def test_each_kind_of_defect_is_named(project):
    _, findings = first_run(project, "neg", "abs", "square", "flip", "leaky_relu", "subtract")
    largest = {it.example.op: it.likely for it in sorted(findings, key=lambda it: len(it.records))}
    assert largest == {
        "neg": "it is wrong only in the tail of a row, after whole vectors",
        "abs": "NaN is dropped",
        "square": "it is off by a constant factor of 2",
        "flip": "subnormal numbers are flushed to zero",
        "leaky_relu": "`alpha` is ignored: the results are right for its default",
        "subtract": "x and y are swapped: the results are right for the other order",
    }


@pytest.mark.parametrize("later", ["tanh", "exp"])
def test_no_autodiff_is_one_line_that_holds_for_ops_to_come(project, later):
    first_run(project, "tanh", "sin", "log")
    project.invoke("baseline", "update", "reports/out", "--baseline", "known.yaml")
    first_run(project, later)
    project.invoke("baseline", "update", "reports/out", "--baseline", "known.yaml")
    [entry] = [it for it in entries(project) if "grad" in str(it["covers"])]
    assert (entry["id"], [it["pattern"] for it in entry["covers"]]) == (
        "rt-no-autodiff",
        ["*/*/*/{grad,gradgrad,gradcheck,gradgradcheck,jvp}"],
    )
